//! Reads a page's HTML in one pass, in time and memory proportional to its length.
//!
//! A full HTML tree builder is quadratic in the depth of nesting, so the tokens go into a flat
//! [`outline`] that records only what it takes to tell the main text from the page around it.

mod charset;
mod consent;
mod head;
mod keywords;
mod language;
mod main_text;
mod outline;
mod plain;
mod role;
mod tokens;

use foldhash::HashSet;
use tagloom_page::address::without_section;
use tagloom_page::title;
use url::Url;

pub use charset::{decode_html, decode_text, encoding_of};
pub use consent::is_consent_notice;
use head::Head;
pub use keywords::{KEYWORD_SEPARATORS, split_keywords};
use outline::Outline;
pub use plain::read_text;
use tokens::Token;

const MAX_TEXT_BYTES: usize = 100_000;
const MAX_TITLE_BYTES: usize = 500;
const MAX_DESCRIPTION_BYTES: usize = 2_000;
const MAX_LINKS: usize = 1_000;
const MAX_ADDRESS_BYTES: usize = 2_000;

/// What a page says. An empty string or list means that it does not say.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Content {
    pub title: String,
    /// What the site calls itself.
    pub site_name: String,
    pub description: String,
    /// A two-letter code where there is one.
    pub language: String,
    /// The main text, without menus and banners, a line for each paragraph.
    pub text: String,
    /// The links of the main text to other pages: absolute, each once, without `#section`.
    pub links: Vec<String>,
    /// The keywords that the author gave the page.
    pub keywords: Vec<String>,
    /// Where a `<meta http-equiv="refresh">` sends the reader at once.
    pub forwards_to: Option<Url>,
    /// The icon that suits a list best, of those that the page names.
    pub icon: Option<Url>,
    pub asks_for_password: bool,
    /// It has a button to accept something, as a banner or a wall about cookies has.
    pub asks_for_consent: bool,
    /// The page asks robots not to index it.
    pub noindex: bool,
    /// Every link that a robot may follow, menus included. Gathered only for a crawl.
    pub exits: Vec<String>,
}

/// Reads the page whose address, after any redirects, is `url`.
///
/// Links are kept if they are web addresses or share the scheme of `url`, which may be a `file:`.
pub fn read_html(html: &str, url: &Url) -> Content {
    read(html, url, false)
}

/// As [`read_html`], and with `with_exits` also gathers [`Content::exits`].
pub fn read(html: &str, url: &Url, with_exits: bool) -> Content {
    let (head, outline) = scan(html);
    let base = head.base.as_ref().and_then(|base| url.join(base).ok());
    let base = base.filter(|base| base.as_str().len() <= MAX_ADDRESS_BYTES);
    let base = base.as_ref().unwrap_or(url);
    let main = main_text::find(&outline);
    let text = clip(&main.text, MAX_TEXT_BYTES).to_owned();
    let exits = outline.links.iter().filter(|link| with_exits && !head.nofollow && !link.nofollow);
    Content {
        title: best_title(&head, &main.heading, url),
        site_name: first_line(&[&head.site_name], MAX_TITLE_BYTES),
        icon: head.icon.as_ref().and_then(|(_, href)| base.join(href).ok()),
        asks_for_consent: head.has_accept_button,
        description: first_line(
            &[&head.description, &head.social_description],
            MAX_DESCRIPTION_BYTES,
        ),
        language: language::of(&text, &head.language),
        links: resolve(main.links.into_iter(), base, url),
        exits: resolve(exits.map(|link| link.href.as_str()), base, url),
        keywords: head.keywords.finish(&outline.tag_links()),
        forwards_to: head.refresh.and_then(|to| base.join(&to).ok()).filter(|to| to != url),
        asks_for_password: head.has_password_field,
        noindex: head.noindex,
        text,
    }
}

/// A `<title>` that only names the site or the address yields to one that names the page. That of an
/// error or a wall stays, since it is how they are known.
fn best_title(head: &Head, heading: &str, url: &Url) -> String {
    let choices = [head.title.as_str(), &head.social_title, heading];
    let says_something = |choice: &&str| {
        title::is_obstacle(choice)
            || !title::is_placeholder(choice, url.as_str())
                && !title::is_site_name(choice, &head.site_name, url.as_str())
    };
    match choices.map(|choice| clip(choice, MAX_ADDRESS_BYTES)).into_iter().find(says_something) {
        Some(title) => first_line(&[title], MAX_TITLE_BYTES),
        None => first_line(&choices, MAX_TITLE_BYTES),
    }
}

fn scan(html: &str) -> (Head, Outline) {
    let mut head = Head::default();
    let mut outline = outline::Builder::default();
    tokens::each(html.as_bytes(), |token| match token {
        Token::Start(tag) => {
            head.start(tag, outline.is_unseen());
            outline.start(tag);
        }
        Token::End(name) => {
            head.end(name);
            outline.end(name);
        }
        Token::Text(text) => {
            head.text(text);
            outline.text(text);
        }
    });
    (head, outline.finish())
}

fn resolve<'a>(hrefs: impl Iterator<Item = &'a str>, base: &Url, page: &Url) -> Vec<String> {
    let mut seen = HashSet::default();
    seen.insert(without_section(page.as_str()).to_owned());
    hrefs
        .filter(|href| href.len() <= MAX_ADDRESS_BYTES)
        .filter_map(|href| base.join(href).ok())
        .filter(|link| matches!(link.scheme(), "http" | "https") || link.scheme() == page.scheme())
        .map(|link| without_section(link.as_str()).to_owned())
        .filter(|link| seen.insert(link.clone()))
        .take(MAX_LINKS)
        .collect()
}

/// The first of `choices` that is not blank, as one line.
fn first_line(choices: &[&str], max_bytes: usize) -> String {
    let line = choices.iter().map(|text| one_line(text)).find(|line| !line.is_empty());
    clip(&line.unwrap_or_default(), max_bytes).to_owned()
}

fn one_line(text: &str) -> String {
    let mut line = String::new();
    append_words(&mut line, text);
    line.truncate(line.trim_end().len());
    line
}

/// Appends `text` with each run of white space or control characters as one space.
fn append_words(to: &mut String, text: &str) {
    for (index, word) in text.split(|c: char| c.is_whitespace() || c.is_control()).enumerate() {
        if index > 0 && !to.is_empty() && !to.ends_with([' ', '\n']) {
            to.push(' ');
        }
        to.push_str(word);
    }
}

fn clip(text: &str, max_bytes: usize) -> &str {
    text[..text.floor_char_boundary(max_bytes)].trim_end()
}
