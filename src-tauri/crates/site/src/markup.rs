//! Turns a page's source into plain HTML, so that one reader finds the text and links of any page.

use std::sync::LazyLock;

use pulldown_cmark::{Options, Parser, html};
use regex::Regex;

use crate::document::Kind;
use crate::{includes, keyword, pattern, rst};

/// Template tags that stand for the address of another page, in Hugo and Jekyll.
const LINK_TAGS: [&str; 4] = ["ref", "relref", "link", "post_url"];
const TAG_BRACKETS: [(&str, &str); 2] = [("{{", "}}"), ("{%", "%}")];
/// A brace that is not closed this soon opens no template tag.
const MAX_TAG_BYTES: usize = 500;
const MAX_HEADINGS: usize = 50;

static HEADING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?is)<h[1-3](?:\s[^<>]*)?>(.*?)</h[1-3]>"));
static ELEMENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"<[^<>]*>"));
static SHORTCODE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\[/?[a-z_][a-z0-9_-]*(?: [^\[\]\n]*=[^\[\]\n]*)?\]"));
/// PHP may run to the end of the file.
static PHP: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?is)<\?(?:php|=|\s).*?(?:\?>|\z)"));

pub fn to_html(source: &str, kind: Kind) -> String {
    match kind {
        Kind::Html | Kind::Template => without_template_tags(source),
        Kind::Script => without_php(source),
        Kind::Rst => from_markdown(&rst::to_markdown(source)),
        Kind::Markdown | Kind::OtherMarkup => from_markdown(source),
    }
}

/// A post's content, where an empty line may stand for a paragraph's tags.
pub fn from_wordpress(content: &str) -> String {
    format!("<main><p>{}</main>", SHORTCODE.replace_all(content, " ").replace("\n\n", "<p>"))
}

/// With as many spaces in place of the code, so that positions stay.
pub fn without_php(source: &str) -> String {
    PHP.replace_all(source, |code: &regex::Captures| " ".repeat(code[0].len())).into_owned()
}

pub fn headings(html: &str) -> Vec<String> {
    let texts =
        HEADING.captures_iter(html).map(|found| ELEMENT.replace_all(&found[1], "").into_owned());
    texts.filter_map(|text| keyword::clean(&htmlize::unescape(text))).take(MAX_HEADINGS).collect()
}

fn from_markdown(markdown: &str) -> String {
    let is_code = |line: &&str| {
        line.starts_with("import ") && line.contains(['"', '\''])
            || line.starts_with("export const ")
            || includes::is_directive(line)
    };
    let prose: String = markdown.split_inclusive('\n').filter(|it| !is_code(it)).collect();
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_HEADING_ATTRIBUTES;
    let mut page = String::from("<main>");
    html::push_html(&mut page, Parser::new_ext(&without_template_tags(&prose), options));
    page + "</main>"
}

/// Leaves of each template tag only the address that it stands for, if any.
fn without_template_tags(mut source: &str) -> String {
    let mut plain = String::with_capacity(source.len());
    while let Some(brace) = source.find('{') {
        plain.push_str(&source[..brace]);
        source = &source[brace..];
        let near = &source[..source.floor_char_boundary(MAX_TAG_BYTES)];
        let tag = TAG_BRACKETS.iter().find_map(|(open, close)| {
            near.strip_prefix(open)?.split_once(close).map(|(inside, _)| inside)
        });
        plain.push_str(tag.map_or("{", address_in));
        source = &source[tag.map_or(1, |inside| inside.len() + "{{}}".len())..];
    }
    plain + source
}

fn address_in(tag: &str) -> &str {
    let mut words = tag.trim_matches(['<', '>', '%', '-']).split_whitespace();
    let address = match words.next() {
        Some(name) if LINK_TAGS.contains(&name) => words.next(),
        // `{{ "/about/" | relative_url }}`
        first => first.filter(|word| word.starts_with(['"', '\'']) && tag.contains("url")),
    };
    address.unwrap_or_default().trim_matches(['"', '\''])
}
