//! The keywords that authors give their pages, from whichever convention they follow.

use foldhash::HashSet;
use serde_json::Value;
use tagloom_page::tag;

use super::one_line;

const MAX_KEYWORDS: usize = 100;
const MAX_KEYWORD_CHARS: usize = 80;
/// More `rel="tag"` links than this are a cloud or an index of other pages.
const MAX_TAG_LINKS: usize = 20;

/// What stands between the keywords of one list. A space never does.
pub const KEYWORD_SEPARATORS: [char; 7] = [',', ';', '|', '，', '、', '；', '،'];

/// The parts of a list of keywords, trimmed and otherwise as written.
pub fn split_keywords(list: &str) -> impl Iterator<Item = &str> {
    list.split(KEYWORD_SEPARATORS).map(str::trim).filter(|keyword| !keyword.is_empty())
}

#[derive(Default)]
pub struct Keywords {
    found: Vec<String>,
    keys: HashSet<String>,
}

impl Keywords {
    /// Adds a field that holds one keyword, or several with separators.
    pub fn add(&mut self, text: &str) {
        for keyword in split_keywords(text) {
            if self.found.len() == MAX_KEYWORDS {
                return;
            }
            let keyword = one_line(keyword);
            if keyword.chars().any(char::is_alphanumeric)
                && keyword.chars().count() <= MAX_KEYWORD_CHARS
                && self.keys.insert(tag::key(&keyword))
            {
                self.found.push(keyword);
            }
        }
    }

    pub fn add_json_ld(&mut self, json: &str) {
        if json.contains("\"keywords\"")
            && let Ok(value) = serde_json::from_str(json)
        {
            self.add_thing(&value);
        }
    }

    /// Looks at the page's own things only: those nested in other keys are related pages.
    fn add_thing(&mut self, thing: &Value) {
        match thing {
            Value::Array(things) => things.iter().for_each(|thing| self.add_thing(thing)),
            Value::Object(fields) => {
                match fields.get("keywords") {
                    Some(Value::String(list)) => self.add(list),
                    Some(Value::Array(terms)) => terms
                        .iter()
                        .filter_map(|term| term.get("name").unwrap_or(term).as_str())
                        .for_each(|term| self.add(term)),
                    _ => {}
                }
                for inner in ["@graph", "mainEntity"].iter().filter_map(|key| fields.get(*key)) {
                    self.add_thing(inner);
                }
            }
            _ => {}
        }
    }

    pub fn finish(mut self, tag_links: &[String]) -> Vec<String> {
        if tag_links.iter().collect::<HashSet<_>>().len() <= MAX_TAG_LINKS {
            tag_links.iter().for_each(|label| self.add(label.trim().trim_start_matches('#')));
        }
        self.found
    }
}
