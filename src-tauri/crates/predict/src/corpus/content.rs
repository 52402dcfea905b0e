//! What is kept of one page: its words by number, and the weighted terms under which it is indexed.

use percent_encoding::percent_decode_str;
use tagloom_page::{Page, address};

use super::folders;
use crate::text::{Gap, Key, Language, Lexicon, Term, Token};

/// What a word of the title counts for, against one of the text.
const TITLE_COUNT: u16 = 3;

/// Only [`Content::prose`] goes further into a text than this.
const WORDS_INDEXED: usize = 700;

/// Pairs of words are indexed this far into a page, or to the end of its description if that is sooner.
const PAIRED_WORDS: usize = 90;

/// The most folders of a page, and the most levels of a folder or an address, that are read.
const FOLDERS_READ: usize = 8;
const LEVELS_READ: usize = 8;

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

    fn words_read(self) -> usize {
        match self {
            Self::Title => 60,
            Self::Description | Self::Notes => 300,
            Self::Text => 2500,
            Self::Host | Self::Path | Self::Folder | Self::OuterFolder => 24,
        }
    }
}

/// A way of comparing pages.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum View {
    /// By stems, pairs of stems, host and folder.
    Words,
    /// By runs of letters in title and address.
    Letters,
}

impl View {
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

/// A term of a page.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Entry {
    pub term: Term,
    /// Occurrences, those in the title counting for several.
    count: u16,
}

impl Entry {
    pub fn weight(self) -> f32 {
        f32::from(self.count).sqrt()
    }

    /// Whether the term is in the title, or is repeated as much.
    pub fn is_prominent(self) -> bool {
        self.count >= TITLE_COUNT
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Content {
    pub is_present: bool,
    pub url: Box<str>,
    pub title: Box<str>,
    pub added: Option<i64>,
    pub language: Language,
    /// Settles ties between pages, whatever their order.
    pub stamp: u64,
    /// Of each kind, the widest first.
    pub places: Box<[(Place, Term)]>,
    /// For each [`View`], in the order of the terms.
    entries: [Box<[Entry]>; View::ALL.len()],
    tokens: Box<[Token]>,
    /// Where each [`Field`] ends in `tokens`.
    ends: [u32; Field::ALL.len()],
}

impl Content {
    pub fn read(page: &Page, lexicon: &mut Lexicon) -> Self {
        let language = Language::from_code(&page.language)
            .unwrap_or_else(|| Language::detect([&*page.title, &page.description, &page.text]));
        let (host, path) = host_and_path(&page.url);
        let folders = &page.folders[..page.folders.len().min(FOLDERS_READ)];
        let (inner, outer) = folders::topical_names(folders);
        let mut tokens = Vec::new();
        let ends = Field::ALL.map(|field| {
            let text = match field {
                Field::Title => &page.title,
                Field::Description => &page.description,
                Field::Text => &page.text,
                Field::Notes => &page.notes,
                Field::Host => host.rsplit_once('.').map_or(&*host, |(name, _)| name),
                Field::Path => without_extension(&path),
                Field::Folder => &inner,
                Field::OuterFolder => &outer,
            };
            lexicon.read(text, language, field.words_read(), &mut tokens);
            tokens.len() as u32
        });
        let mut content = Self {
            is_present: true,
            url: page.url.as_str().into(),
            title: page.title.as_str().into(),
            added: page.added.map(|added| added.as_second()),
            language,
            stamp: Key::of(&page.url).value(),
            places: places(&host, &path, folders, lexicon),
            entries: Default::default(),
            tokens: tokens.into(),
            ends,
        };
        content.entries = [content.word_terms(lexicon), content.letter_terms(lexicon)].map(summed);
        content
    }

    pub fn field(&self, field: Field) -> &[Token] {
        let start = (field as usize).checked_sub(1).map_or(0, |before| self.ends[before]);
        let tokens = &self.tokens[start as usize..self.ends[field as usize] as usize];
        &tokens[..tokens.len().min(WORDS_INDEXED)]
    }

    /// Title, description and text.
    pub fn prose(&self) -> &[Token] {
        &self.tokens[..self.ends[Field::Text as usize] as usize]
    }

    pub fn entries(&self, view: View) -> &[Entry] {
        &self.entries[view as usize]
    }

    /// The page's entry for a term of [`View::Words`].
    pub fn entry(&self, term: Term) -> Option<Entry> {
        let entries = self.entries(View::Words);
        entries.binary_search_by_key(&term, |entry| entry.term).ok().map(|at| entries[at])
    }

    /// Everything under which the page is indexed, each term once.
    pub fn all_entries(&self) -> impl Iterator<Item = Entry> {
        let places = self.places.iter().filter(|&&(_, term)| self.entry(term).is_none());
        self.entries
            .iter()
            .flatten()
            .copied()
            .chain(places.map(|&(_, term)| Entry { term, count: 1 }))
    }

    fn word_terms(&self, lexicon: &mut Lexicon) -> Vec<Entry> {
        let mut terms = Vec::with_capacity(self.tokens.len() * 2);
        let mut read = 0;
        for field in Field::ALL.into_iter().filter(|field| !field.is_folder()) {
            let count = if field == Field::Title { TITLE_COUNT } else { 1 };
            let is_paired = matches!(field, Field::Title | Field::Description);
            let mut before = None;
            for &token in self.field(field) {
                read += 1;
                before = before.filter(|_| token.gap() != Gap::Break);
                let form = lexicon.form(token);
                if form.is_stop_word {
                    continue;
                }
                terms.push(Entry { term: form.term, count });
                if let Some(before) =
                    before.replace(token).filter(|_| is_paired && read <= PAIRED_WORDS)
                {
                    terms.push(Entry { term: lexicon.pair(before, token), count: 1 });
                }
            }
        }
        let places =
            self.places.iter().filter(|(place, _)| matches!(place, Place::Host | Place::Folder));
        terms.extend(places.map(|&(_, term)| Entry { term, count: 2 }));
        terms
    }

    fn letter_terms(&self, lexicon: &mut Lexicon) -> Vec<Entry> {
        let mut terms = Vec::new();
        for &token in
            [Field::Title, Field::Host, Field::Path].map(|it| self.field(it)).into_iter().flatten()
        {
            let form = lexicon.form(token);
            if !form.is_stop_word && !form.is_number {
                terms.extend(lexicon.grams(token).iter().map(|&term| Entry { term, count: 1 }));
            }
        }
        terms
    }
}

fn summed(mut terms: Vec<Entry>) -> Box<[Entry]> {
    terms.sort_unstable_by_key(|entry| entry.term);
    terms.dedup_by(|next, kept| {
        let is_repeat = next.term == kept.term;
        kept.count = kept.count.saturating_add(if is_repeat { next.count } else { 0 });
        is_repeat
    });
    terms.into()
}

/// An address without a host, such as a file's within a site, is all path.
fn host_and_path(url: &str) -> (String, String) {
    let rest =
        url.split_once("://").map_or(url, |(_, rest)| rest.split_once('/').map_or("", |it| it.1));
    let path = rest.split(['?', '#']).next().unwrap_or_default();
    let path = percent_decode_str(path).decode_utf8_lossy().into_owned();
    (address::host(url).unwrap_or_default(), path)
}

fn without_extension(path: &str) -> &str {
    const OF_PAGES: [&str; 8] = ["html", "htm", "shtml", "php", "asp", "aspx", "jsp", "md"];
    path.rsplit_once('.').filter(|(_, end)| OF_PAGES.contains(end)).map_or(path, |(rest, _)| rest)
}

fn places(
    host: &str,
    path: &str,
    folders: &[Vec<String>],
    lexicon: &mut Lexicon,
) -> Box<[(Place, Term)]> {
    let mut places: Vec<(Place, Term)> = Vec::new();
    let mut add = |place, key| {
        let term = lexicon.term(key);
        if places.iter().all(|&(_, known)| known != term) {
            places.push((place, term));
        }
    };
    let within = |key: Key, name: &str| key.then_byte(b'/').then(Key::of(name));
    let mut key = within(Key::EMPTY, host);
    if !host.is_empty() {
        add(Place::Host, key);
    }
    for segment in path.split('/').filter(|segment| !segment.is_empty()).take(LEVELS_READ) {
        key = within(key, segment);
        add(Place::Path, key);
    }
    for folder in folders {
        let mut key = Key::of("\n");
        for (level, name) in folder.iter().enumerate() {
            key = within(key, name);
            match folder.len() - level {
                1 => add(Place::Folder, key),
                2..=LEVELS_READ => add(Place::OuterFolder, key),
                _ => {}
            }
        }
    }
    places.into()
}
