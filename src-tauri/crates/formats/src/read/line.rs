//! A line of a document: which of its links are bookmarks, and what its words say of them.

use itertools::Itertools;
use tagloom_page::Page;

use crate::limits;
use crate::syntax::address;

/// What people put between a link and its words.
const DIVIDERS: [char; 11] = ['|', '-', '–', '—', ':', '：', '·', '•', ',', '»', '→'];
/// Texts of links that say nothing of the page.
const POINTERS: [&str; 9] =
    ["link", "here", "website", "site", "url", "source", "visit", "open", "go"];

pub type Line = Vec<Span>;

pub enum Span {
    Text(String),
    /// A bare address has no text.
    Link {
        url: String,
        text: String,
    },
    /// As buku writes them in a comment.
    Tags(Vec<String>),
}

impl Span {
    /// A link that leads to no web page is only its text.
    pub fn link(url: &str, text: String) -> Self {
        let url = if url.starts_with("www.") { address::typed(url) } else { url.to_owned() };
        let text = if text.trim() == url { String::new() } else { text };
        let is_page = url.contains("://") && address::is_complete(&url);
        if is_page { Self::Link { url, text } } else { Self::Text(text) }
    }

    pub fn is_link(&self) -> bool {
        matches!(self, Self::Link { .. })
    }
}

/// The links of one line, or of a few that belong together.
#[derive(Default)]
pub struct Entry {
    pub pages: Vec<Page>,
    /// Whether they stand in the middle of a sentence.
    pub is_mention: bool,
    /// How many further links are part of the description.
    pub asides: usize,
}

/// Text in which addresses stand bare.
pub fn bare(text: &str) -> Line {
    let mut spans = Vec::new();
    for word in text.split_inclusive(char::is_whitespace) {
        let start = ["https://", "http://", "ftp://", "file://"]
            .iter()
            .filter_map(|scheme| word.find(scheme))
            .min();
        let (before, rest) =
            word.split_at(start.or(word.starts_with("www.").then_some(0)).unwrap_or(word.len()));
        let mut url = rest
            .split(['"', '<'])
            .next()
            .unwrap_or_default()
            .trim_end()
            .trim_end_matches(['.', ',', ';', ':', '!', '>', '`', '*', '。', '，']);
        if url.matches(')').count() > url.matches('(').count() {
            url = url.strip_suffix(')').unwrap_or(url);
        }
        spans.push(Span::Text(before.to_owned()));
        if !url.is_empty() {
            spans
                .extend([Span::link(url, String::new()), Span::Text(rest[url.len()..].to_owned())]);
        }
    }
    spans
}

/// A line that is nothing but an address without its scheme, or a bookmarklet.
pub fn alone(line: &str) -> Option<Span> {
    let url = address::typed(line);
    let is_typed = url != line.trim() && !line.contains(char::is_whitespace);
    (is_typed || line.starts_with("javascript:")).then_some(Span::Link { url, text: String::new() })
}

/// The words, on one line.
pub fn text<'a>(spans: impl IntoIterator<Item = &'a Span>) -> String {
    let parts = spans.into_iter().map(|span| match span {
        Span::Link { url, text } if text.is_empty() => url,
        Span::Text(text) | Span::Link { text, .. } => text.as_str(),
        Span::Tags(_) => "",
    });
    parts.collect::<String>().split_whitespace().join(" ")
}

pub fn begins_with_link(line: &[Span]) -> bool {
    line.iter().position(Span::is_link).is_some_and(|at| !has_words(&text(&line[..at])))
}

/// Joins each link's line with the lines of words before it, or else with those after it.
pub fn entries(lines: Vec<Line>) -> Vec<Line> {
    let has_link = |line: &[Span]| line.iter().any(Span::is_link);
    let words_lead = lines.first().is_some_and(|line| !has_link(line));
    let (mut entries, mut last_has_link): (Vec<Line>, bool) = (Vec::new(), false);
    for line in lines {
        let is_bare = |span: &Span| matches!(span, Span::Link { text, .. } if text.is_empty());
        let starts_entry = words_lead || begins_with_link(&line) || line.iter().any(is_bare);
        let is_linked = has_link(&line);
        match entries.last_mut() {
            Some(entry) if !(last_has_link && starts_entry) => {
                last_has_link |= is_linked;
                entry.extend(line);
            }
            _ => {
                last_has_link = is_linked;
                entries.push(line);
            }
        }
    }
    entries
}

/// The first link is the bookmark, and so is each that follows it with no words between.
pub fn read(spans: &[Span], is_listed: bool) -> Entry {
    let links = spans.iter().positions(Span::is_link).collect_vec();
    let Some(&first) = links.first() else { return Entry::default() };
    let is_next = |(from, to): &(&usize, &usize)| {
        let between = text(&spans[**from + 1..**to]);
        let is_joined =
            !has_words(&between) || matches!(between.trim_matches([',', ' ']), "and" | "or");
        is_joined
            && !between.contains(['(', '[', '-', '–', '—', ':'])
            && !is_pointer(&text([&spans[**to]]))
    };
    let count = 1 + links.iter().tuple_windows().take_while(is_next).count();
    let (before, mut after) = (text(&spans[..first]), text(&spans[links[count - 1] + 1..]));
    let mut tags = take_hashtags(&mut after);
    for span in spans {
        if let Span::Tags(listed) = span {
            tags.extend(listed.iter().cloned());
        }
    }
    tags.truncate(limits::FOLDER_TAGS);
    let page = |&at: &usize| match &spans[at] {
        Span::Link { url, text } => Some(Page {
            title: text.split_whitespace().join(" "),
            tags: tags.clone(),
            ..Page::at(url)
        }),
        _ => None,
    };
    let is_labelled = !has_words(&before) || before.ends_with(DIVIDERS);
    let is_named = matches!(&spans[first], Span::Link { text, .. } if !text.is_empty());
    if !is_listed && !is_labelled && (is_named || has_words(&after)) {
        return Entry {
            pages: links.iter().filter_map(page).collect(),
            is_mention: true,
            asides: 0,
        };
    }
    let mut pages = links[..count].iter().filter_map(page).collect_vec();
    if let [page] = &mut pages[..] {
        let mut words =
            [before, after].into_iter().filter(|it| has_words(it)).map(|it| trimmed(&it));
        if page.title.is_empty() || is_pointer(&page.title) {
            page.title = words.next().unwrap_or_default();
        }
        page.description = words.join(" ");
        if !is_labelled && page.title != trimmed(&text(&spans[..first])) {
            page.description = text(spans);
        }
    }
    Entry { pages, is_mention: false, asides: links.len() - count }
}

fn is_pointer(text: &str) -> bool {
    let word = text.trim_matches(|c: char| !c.is_alphanumeric());
    word.is_empty() || (POINTERS.contains(&&*word.to_lowercase()) && word != "Go")
}

/// Not counting the names of emoji, such as `:star:`.
fn has_words(text: &str) -> bool {
    let is_emoji = |word: &str| word.len() > 2 && word.starts_with(':') && word.ends_with(':');
    text.split(' ').any(|word| !is_emoji(word) && word.contains(char::is_alphanumeric))
}

fn trimmed(text: &str) -> String {
    let is_mark = |c: char| DIVIDERS.contains(&c) || c == ' ';
    let text = text.trim_start_matches(|c| is_mark(c) || matches!(c, ')' | '>'));
    text.trim_end_matches(|c| is_mark(c) || matches!(c, '(' | '<')).to_owned()
}

/// Takes `#tags` off the end of a text.
fn take_hashtags(text: &mut String) -> Vec<String> {
    let is_tag =
        |word: &&str| word.strip_prefix('#').is_some_and(|it| it.starts_with(char::is_alphabetic));
    let mut tags =
        text.rsplit(' ').take_while(is_tag).map(|word| word[1..].to_owned()).collect_vec();
    let length: usize = tags.iter().map(|tag| tag.len() + 2).sum();
    text.truncate(text.len().saturating_sub(length));
    tags.reverse();
    tags
}
