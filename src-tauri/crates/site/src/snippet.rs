//! Keywords in the forms that a page can carry them, for pasting by hand.

use itertools::Itertools;
use serde::Deserialize;
use ts_rs::TS;

use crate::charset::Charset;
use crate::matter::Formatter;
use crate::style::{Shape, Style, Syntax};
use crate::{html, keyword};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum SnippetFormat {
    Meta,
    JsonLd,
    ArticleTag,
    Yaml,
    Toml,
}

impl SnippetFormat {
    pub fn write(self, keywords: &[String]) -> String {
        let listed = keywords.iter().filter_map(|it| keyword::clean(it)).collect_vec();
        let joined = keywords.iter().filter_map(|it| keyword::without_separators(it)).join(", ");
        let meta = |name: &str, content: &str| {
            format!("<meta {name} content=\"{}\">", html::escape(content, Charset::UNICODE))
        };
        let field = |syntax| {
            let formatter =
                Formatter { syntax, charset: Charset::UNICODE, style: &Style::default() };
            formatter
                .field("keywords", formatter.list(&listed, Shape::Inline { padded: false }, false))
                .concat()
        };
        match self {
            Self::Meta => meta("name=\"keywords\"", &joined),
            Self::ArticleTag => {
                listed.iter().map(|it| meta("property=\"article:tag\"", it)).join("\n")
            }
            Self::Yaml => field(Syntax::Yaml),
            Self::Toml => field(Syntax::Toml),
            Self::JsonLd => {
                // A `<` could end the script early.
                let list = serde_json::Value::from(listed).to_string().replace('<', "\\u003c");
                format!(
                    "<script type=\"application/ld+json\">\n\
                     {{\"@context\": \"https://schema.org\", \"@type\": \"WebPage\", \"keywords\": {list}}}\n\
                     </script>"
                )
            }
        }
    }
}
