//! From a page to its tokens and terms.

use percent_encoding::percent_decode_str;
use tagloom_page::{Page, address};

use super::content::{Analysis, Entry, Field, Place, TITLE_COUNT};
use super::folders;
use crate::text::{Gap, Key, Language, Lexicon, Term, Token};

/// Pairs of words are indexed this far into a page, or to the end of its description if that is sooner.
const PAIRED_WORDS: usize = 90;

/// The most folders of a page, and the most levels of a folder or an address, that are read.
const FOLDERS_READ: usize = 8;
const LEVELS_READ: usize = 8;

impl<'a> Analysis<'a> {
    pub fn of(page: &'a Page, lexicon: &mut Lexicon) -> Self {
        let language = Language::from_code(&page.language)
            .unwrap_or_else(|| Language::detect([&*page.title, &page.description, &page.text]));
        let (host, path) = host_and_path(&page.url);
        let folders = &page.folders[..page.folders.len().min(FOLDERS_READ)];
        let (inner, outer) = folders::topical_names(folders);
        let mut tokens = Vec::with_capacity(64);
        let ends = Field::ALL.map(|field| {
            let (text, words_read) = match field {
                Field::Title => (&*page.title, 60),
                Field::Description => (&*page.description, 300),
                Field::Text => (&*page.text, 2500),
                Field::Notes => (&*page.notes, 300),
                Field::Host => (host.rsplit_once('.').map_or(&*host, |(name, _)| name), 24),
                Field::Path => (without_extension(&path), 24),
                Field::Folder => (&*inner, 24),
                Field::OuterFolder => (&*outer, 24),
            };
            lexicon.read(text, language, words_read, &mut tokens);
            tokens.len() as u16
        });
        let mut content = Self {
            is_present: true,
            url: &page.url,
            title: &page.title,
            added: page.added.map(|added| added.as_second()),
            language,
            stamp: Key::of(&page.url).value(),
            places: places(&host, &path, folders, lexicon),
            entries: Default::default(),
            tokens,
            ends,
        };
        content.entries = [content.word_terms(lexicon), content.letter_terms(lexicon)].map(summed);
        content
    }

    fn field(&self, field: Field) -> &[Token] {
        field.of(&self.tokens, &self.ends)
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
                terms.push(Entry::new(form.term, count));
                if let Some(before) =
                    before.replace(token).filter(|_| is_paired && read <= PAIRED_WORDS)
                {
                    terms.push(Entry::new(lexicon.pair(before, token), 1));
                }
            }
        }
        let places = self.places.iter().filter(|(place, _)| place.is_a_word());
        terms.extend(places.map(|&(_, term)| Entry::new(term, 2)));
        terms
    }

    fn letter_terms(&self, lexicon: &mut Lexicon) -> Vec<Entry> {
        let mut terms = Vec::with_capacity(128);
        for &token in
            [Field::Title, Field::Host, Field::Path].map(|it| self.field(it)).into_iter().flatten()
        {
            let form = lexicon.form(token);
            if !form.is_stop_word && !form.is_number {
                terms.extend(lexicon.grams(token).iter().map(|&term| Entry::new(term, 1)));
            }
        }
        terms
    }
}

fn summed(mut terms: Vec<Entry>) -> Vec<Entry> {
    terms.sort_unstable();
    terms.dedup_by(|next, kept| {
        let is_repeat = next.term() == kept.term();
        if is_repeat {
            *kept = Entry::new(kept.term(), kept.count() + next.count());
        }
        is_repeat
    });
    terms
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
) -> Vec<(Place, Term)> {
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
    places
}
