//! What is kept of each page: its words by number, and the weighted terms under which it is indexed.

use bytemuck::{Pod, Zeroable};

use super::Slot;
use crate::storage::{Column, Lists, Strings};
use crate::text::{Language, Term, Token};

/// What a word of the title counts for, against one of the text.
pub(super) const TITLE_COUNT: u32 = 3;

/// Only [`Content::prose`] goes further into a text than this.
const WORDS_INDEXED: usize = 700;

/// Where in a page a word stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Field {
    Title,
    Description,
    Text,
    Notes,
    Host,
    Path,
    /// The name of a folder that holds the page.
    Folder,
    /// The name of a folder further out.
    OuterFolder,
}

impl Field {
    pub const ALL: [Self; 8] = [
        Self::Title,
        Self::Description,
        Self::Text,
        Self::Notes,
        Self::Host,
        Self::Path,
        Self::Folder,
        Self::OuterFolder,
    ];

    pub fn is_folder(self) -> bool {
        matches!(self, Self::Folder | Self::OuterFolder)
    }

    /// Its words among a page's `tokens`, where the fields end at `ends`.
    pub(super) fn of<'a>(self, tokens: &'a [Token], ends: &FieldEnds) -> &'a [Token] {
        let start = (self as usize).checked_sub(1).map_or(0, |before| ends[before]);
        let tokens = &tokens[start.into()..ends[self as usize].into()];
        &tokens[..tokens.len().min(WORDS_INDEXED)]
    }
}

pub(super) type FieldEnds = [u16; Field::ALL.len()];

/// A way of turning a page into terms.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Analyzer {
    /// Stems, pairs of stems, host and folder.
    Words,
    /// Runs of letters in title and address.
    Letters,
}

impl Analyzer {
    pub const ALL: [Self; 2] = [Self::Words, Self::Letters];
}

/// Something that holds pages.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Host,
    /// The start of an address, longer than its host.
    Path,
    Folder,
    OuterFolder,
}

/// A number, and how often something occurs, in four bytes. They sort by the number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Counted(u32);

impl Counted {
    const COUNT_BITS: u32 = u32::BITS - Term::BITS;
    const MOST: u32 = (1 << Self::COUNT_BITS) - 1;

    pub fn new(number: usize, count: u32) -> Self {
        Self((number as u32) << Self::COUNT_BITS | count.min(Self::MOST))
    }

    pub fn number(self) -> usize {
        (self.0 >> Self::COUNT_BITS) as usize
    }

    pub fn count(self) -> u32 {
        self.0 & Self::MOST
    }

    pub fn weight(self) -> f32 {
        (self.count() as f32).sqrt()
    }
}

/// A term of a page, with its occurrences. Those in the title count for several.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Entry(Counted);

impl Entry {
    pub(super) fn new(term: Term, count: u32) -> Self {
        Self(Counted::new(term.index(), count))
    }

    pub fn term(self) -> Term {
        Term::new(self.0.number())
    }

    pub(super) fn count(self) -> u32 {
        self.0.count()
    }

    pub fn weight(self) -> f32 {
        self.0.weight()
    }

    /// Whether the term is in the title, or is repeated as much.
    pub fn is_prominent(self) -> bool {
        self.count() >= TITLE_COUNT
    }
}

/// A page's content before it is stored. The default is that of an empty slot.
#[derive(Default)]
pub(super) struct Analysis<'a> {
    pub is_present: bool,
    pub url: &'a str,
    pub title: &'a str,
    pub added: Option<i64>,
    pub language: Language,
    pub stamp: u64,
    pub places: Vec<(Place, Term)>,
    pub entries: [Vec<Entry>; Analyzer::ALL.len()],
    pub tokens: Vec<Token>,
    pub ends: FieldEnds,
}

#[derive(Debug, Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    added: i64,
    stamp: u64,
    ends: FieldEnds,
    language: Language,
    is_present: u8,
    is_dated: u8,
    padding: [u8; 5],
}

/// The content of all pages. A removed page leaves an empty slot, so that the others keep their numbers.
#[derive(Debug, Clone, Default)]
pub(super) struct Contents {
    headers: Column<Header>,
    urls: Strings,
    titles: Strings,
    /// Each a [`Place`] and a [`Term`].
    places: Lists<[u32; 2]>,
    words: Lists<Entry>,
    letters: Lists<Entry>,
    tokens: Lists<Token>,
}

crate::stored!(Contents { headers, urls, titles, places, words, letters, tokens });

impl Contents {
    pub fn len(&self) -> usize {
        self.headers.len()
    }

    #[inline]
    pub fn get(&self, page: Slot) -> Content<'_> {
        let header = &self.headers[page.index()];
        Content {
            is_present: header.is_present != 0,
            added: (header.is_dated != 0).then_some(header.added),
            language: header.language,
            stamp: header.stamp,
            ends: &header.ends,
            all: self,
            at: page.index(),
        }
    }

    pub fn set(&mut self, page: Slot, content: &Analysis) {
        let at = page.index();
        self.headers.grow(at + 1);
        self.headers[at] = Header {
            added: content.added.unwrap_or_default(),
            stamp: content.stamp,
            ends: content.ends,
            language: content.language,
            is_present: content.is_present.into(),
            is_dated: content.added.is_some().into(),
            padding: Default::default(),
        };
        self.urls.set(at, content.url);
        self.titles.set(at, content.title);
        let places =
            content.places.iter().map(|&(place, term)| [place as u32, term.index() as u32]);
        self.places.set(at, &places.collect::<Vec<_>>());
        self.words.set(at, &content.entries[Analyzer::Words as usize]);
        self.letters.set(at, &content.entries[Analyzer::Letters as usize]);
        self.tokens.set(at, &content.tokens);
    }
}

/// One page's content.
#[derive(Clone, Copy)]
pub(crate) struct Content<'a> {
    pub is_present: bool,
    pub added: Option<i64>,
    pub language: Language,
    /// Settles ties between pages, whatever their order.
    pub stamp: u64,
    ends: &'a FieldEnds,
    all: &'a Contents,
    at: usize,
}

impl<'a> Content<'a> {
    pub fn url(self) -> &'a str {
        &self.all.urls[self.at]
    }

    pub fn title(self) -> &'a str {
        &self.all.titles[self.at]
    }

    /// Of each kind, the widest first.
    pub fn places(self) -> impl DoubleEndedIterator<Item = (Place, Term)> + use<'a> {
        const KINDS: [Place; 4] = [Place::Host, Place::Path, Place::Folder, Place::OuterFolder];
        let places = self.all.places[self.at].iter();
        places.map(|&[place, term]| (KINDS[place as usize], Term::new(term as usize)))
    }

    pub fn field(self, field: Field) -> &'a [Token] {
        field.of(&self.all.tokens[self.at], self.ends)
    }

    /// Title, description and text.
    pub fn prose(self) -> &'a [Token] {
        &self.all.tokens[self.at][..self.ends[Field::Text as usize].into()]
    }

    /// In the order of the terms.
    #[inline]
    pub fn entries(self, analyzer: Analyzer) -> &'a [Entry] {
        match analyzer {
            Analyzer::Words => &self.all.words[self.at],
            Analyzer::Letters => &self.all.letters[self.at],
        }
    }

    /// The page's entry for a term of [`Analyzer::Words`].
    #[inline]
    pub fn entry(self, term: Term) -> Option<Entry> {
        let entries = self.entries(Analyzer::Words);
        entries.binary_search_by_key(&term.index(), |it| it.0.number()).ok().map(|at| entries[at])
    }

    /// Everything under which the page is indexed, each term once.
    pub fn all_entries(self) -> impl Iterator<Item = (Analyzer, Entry)> + use<'a> {
        let of = move |analyzer| self.entries(analyzer).iter().map(move |&entry| (analyzer, entry));
        let places = self.places().filter(|(place, _)| !place.is_a_word());
        let places = places.map(|(_, term)| (Analyzer::Words, Entry::new(term, 1)));
        of(Analyzer::Words).chain(of(Analyzer::Letters)).chain(places)
    }
}

impl Place {
    /// Whether it is also among the terms of [`Analyzer::Words`].
    pub(super) fn is_a_word(self) -> bool {
        matches!(self, Self::Host | Self::Folder)
    }
}
