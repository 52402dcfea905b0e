//! The plain text of an article that a read-later service saved as HTML.

use html5gum::{DefaultEmitter, Token, Tokenizer};
use itertools::Itertools;

const HIDDEN: [&str; 5] = ["script", "style", "noscript", "template", "title"];
const BLOCKS: [&str; 22] = [
    "article",
    "blockquote",
    "br",
    "dd",
    "div",
    "dt",
    "figcaption",
    "h1",
    "h2",
    "h3",
    "h4",
    "h5",
    "h6",
    "hr",
    "li",
    "p",
    "pre",
    "section",
    "td",
    "th",
    "tr",
    "ul",
];

/// One paragraph a line.
pub fn text(html: &str) -> String {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let among = |names: &[&str], name: &[u8]| names.iter().any(|known| known.as_bytes() == name);
    let (mut text, mut hidden) = (String::new(), false);
    for Ok(token) in Tokenizer::new_with_emitter(html, emitter) {
        let (name, opens) = match token {
            Token::StartTag(tag) => (tag.name, true),
            Token::EndTag(tag) => (tag.name, false),
            Token::String(words) if !hidden => {
                text.push_str(&String::from_utf8_lossy(&words).replace('\n', " "));
                continue;
            }
            _ => continue,
        };
        if among(&HIDDEN, &name) {
            hidden = opens;
        } else if among(&BLOCKS, &name) {
            text.push('\n');
        }
    }
    let paragraphs = text.lines().map(|line| line.split_ascii_whitespace().join(" "));
    paragraphs.filter(|line| !line.is_empty()).join("\n")
}

#[cfg(test)]
mod tests {
    #[test]
    fn paragraphs_stay_apart_and_scripts_go() {
        let html = "<h1>Tea</h1><p>Steep <b>gent</b>ly\n &amp; wait.<script>a<b</script><p>Pour";
        assert_eq!(super::text(html), "Tea\nSteep gently & wait.\nPour");
    }
}
