//! What is kept of one page: its words by number, and the weighted terms under which it is indexed.

use foldhash::HashMap;
use tagloom_page::{Page, address};

use crate::text::{Gap, Key, Language, Lexicon, Term, Token};

/// The most words that are read of each field.
const TITLE_WORDS: usize = 60;
const DESCRIPTION_WORDS: usize = 300;
const TEXT_WORDS: usize = 700;
const ADDRESS_WORDS: usize = 30;

/// A term of a page.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Entry {
    pub term: Term,
    /// Occurrences, those in the title counting for several.
    pub count: u16,
}

impl Entry {
    pub fn weight(self) -> f32 {
        f32::from(self.count).sqrt()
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
    pub entries: Box<[Entry]>,
    tokens: Box<[Token]>,
    /// Where title, description and text end in `tokens`; the words of the address follow.
    ends: [usize; 3],
}

impl Content {
    pub fn read(page: &Page, lexicon: &mut Lexicon) -> Self {
        let language = Language::from_code(&page.language)
            .unwrap_or_else(|| Language::detect([&*page.title, &page.description, &page.text]));
        let mut tokens = Vec::new();
        let fields = [
            (&page.title, TITLE_WORDS),
            (&page.description, DESCRIPTION_WORDS),
            (&page.text, TEXT_WORDS),
        ];
        let ends = fields.map(|(text, limit)| {
            lexicon.read(text, language, limit, &mut tokens);
            tokens.len()
        });
        let place = page.url.split_once("://").map_or("", |(_, place)| place);
        lexicon.read(place, language, ADDRESS_WORDS, &mut tokens);

        let mut terms: Vec<(Term, u16)> = Vec::new();
        for (at, &token) in tokens.iter().enumerate() {
            let form = lexicon.form(token).clone();
            if form.is_stop_word {
                continue;
            }
            terms.push((form.term, if at < ends[0] { 3 } else { 1 }));
            if at < ends[0] && token.gap() != Gap::Break {
                let pair = lexicon.form(tokens[at - 1]).stem.then_byte(b' ').then(form.stem);
                terms.push((lexicon.term(pair), 1));
            }
        }
        let places = address::host(&page.url)
            .into_iter()
            .chain(page.folders.iter().map(|path| path.join("/")));
        terms.extend(places.map(|place| (lexicon.term(Key::of("/").then(Key::of(&place))), 2)));

        let mut slots = HashMap::default();
        let mut entries: Vec<Entry> = Vec::new();
        for (term, count) in terms {
            let slot = *slots.entry(term).or_insert_with(|| {
                entries.push(Entry { term, count: 0 });
                entries.len() - 1
            });
            entries[slot].count = entries[slot].count.saturating_add(count);
        }
        Self {
            is_present: true,
            url: page.url.as_str().into(),
            title: page.title.as_str().into(),
            added: page.added.map(|added| added.as_second()),
            language,
            stamp: Key::of(&page.url).value(),
            entries: entries.into(),
            tokens: tokens.into(),
            ends,
        }
    }

    /// Title and description.
    pub fn head(&self) -> &[Token] {
        &self.tokens[..self.ends[1]]
    }

    /// Title, description and text.
    pub fn prose(&self) -> &[Token] {
        &self.tokens[..self.ends[2]]
    }
}
