//! The line that prints a page's keywords, escaped, in each template language.

use itertools::Itertools;
use regex::Regex;

use crate::pattern;

#[derive(Clone)]
pub(crate) struct Printer {
    /// The conditions and their tags, without the end of the last.
    branches: String,
    is_go: bool,
    /// Finds code that reads the page's keywords.
    pub reads: Regex,
}

impl Printer {
    /// Go's templates escape by themselves.
    pub fn go(value: &str, content: &str, reads: &str) -> Self {
        let branches = format!("{{{{ with {value} }}}}{}", meta(content));
        Self { branches, is_go: true, reads: pattern(reads) }
    }

    pub fn liquid(value: &str) -> Self {
        Self::of(&[("", value)], |value| format!("{{{{ {value} | join: ', ' | escape }}}}"))
    }

    /// Also for Nunjucks. Each of `values` comes with what must be true before it can be read.
    pub fn jinja(values: &[(&str, &str)]) -> Self {
        Self::of(values, |it| {
            format!("{{{{ ({it} if {it} is string else {it} | join(', ')) | escape }}}}")
        })
    }

    /// Tera escapes by itself.
    pub fn tera(values: &[(&str, &str)]) -> Self {
        Self::of(values, |it| {
            format!(
                "{{% if {it} is string %}}{{{{ {it} }}}}{{% else %}}{{{{ {it} | join(sep=', ') }}}}{{% endif %}}"
            )
        })
    }

    fn of(values: &[(&str, &str)], content: impl Fn(&str) -> String) -> Self {
        let mut branches = values.iter().enumerate().map(|(index, (guard, value))| {
            let word = if index == 0 { "if" } else { "elif" };
            format!("{{% {word} {guard}{value} %}}{}", meta(&content(value)))
        });
        let names = values.iter().map(|(_, value)| *value);
        Self { branches: branches.join(""), is_go: false, reads: reading(names) }
    }

    pub fn line(&self) -> String {
        self.branches.clone() + if self.is_go { "{{ end }}" } else { "{% endif %}" }
    }

    /// Prints the page's keywords if it has any, and else what `other` does.
    pub fn or_else(&self, other: &str) -> String {
        let (otherwise, end) =
            if self.is_go { ("{{ else }}", "{{ end }}") } else { ("{% else %}", "{% endif %}") };
        [&self.branches, otherwise, other, end].concat()
    }
}

/// Finds any of these variables, but not as a field of another, nor as the name of the tag.
pub(super) fn reading<'a>(variables: impl Iterator<Item = &'a str>) -> Regex {
    let any = variables.map(regex::escape).join("|");
    pattern(&format!(r"(?i)(?:[\s({{\[,!]|content=|props\.|data\.|frontmatter\.)(?:{any})\b"))
}

fn meta(content: &str) -> String {
    format!("<meta name=\"keywords\" content=\"{content}\">")
}
