//! Turns a page's source into plain HTML, so that one reader finds the text and links of any page.

use pulldown_cmark::{Options, Parser, html};

/// Template tags that stand for the address of another page, in Hugo and Jekyll.
const LINK_TAGS: [&str; 4] = ["ref", "relref", "link", "post_url"];
const TAG_BRACKETS: [(&str, &str); 2] = [("{{", "}}"), ("{%", "%}")];
/// A brace that is not closed this soon opens no template tag.
const MAX_TAG_BYTES: usize = 500;

pub fn from_markdown(markdown: &str) -> String {
    let is_module_line = |line: &&str| {
        line.starts_with("import ") && line.contains(['"', '\''])
            || line.starts_with("export const ")
    };
    let prose: String = markdown.split_inclusive('\n').filter(|it| !is_module_line(it)).collect();
    let options =
        Options::ENABLE_TABLES | Options::ENABLE_FOOTNOTES | Options::ENABLE_HEADING_ATTRIBUTES;
    let mut page = String::from("<main>");
    html::push_html(&mut page, Parser::new_ext(&without_template_tags(&prose), options));
    page + "</main>"
}

/// Leaves of each template tag only the address that it stands for, if any.
pub fn without_template_tags(mut source: &str) -> String {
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
