//! A generator's configuration. Data is parsed; a script is never run, so only its literals are read.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::matter::{Matter, Node};
use crate::style::Syntax;
use crate::{patch, pattern};

pub const SCRIPTS: &[&str] = &[".js", ".mjs", ".cjs", ".ts", ".mts"];
pub const DATA: &[&str] = &[".toml", ".yaml", ".yml", ".json"];

/// What follows a name: `=`, `:` or a call, and then a string or a list.
static ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| {
    let value = r#"(\[(?:"[^"\n]*"|'[^'\n]*'|[^\]])*\]|"[^"\n]*"|'[^'\n]*')"#;
    pattern(&format!(r#"^["']?\s*(?:\+?=|:|\.append\(|\.extend\(|\()\s*{value}"#))
});
static QUOTED: LazyLock<Regex> = LazyLock::new(|| pattern(r#""([^"\n]*)"|'([^'\n]*)'"#));

pub(crate) struct Config {
    pub folder: PathBuf,
    pub file: PathBuf,
    pub text: String,
    /// The file's own data, then that of the files that it builds on.
    layers: Vec<Node>,
}

impl Config {
    /// The first file in `folder` that has one of `names` and one of `endings`.
    pub fn find(folder: &Path, names: &[&str], endings: &[&str]) -> Option<Self> {
        let names = names.iter().cartesian_product(endings);
        let mut files = names.map(|(name, ending)| folder.join([*name, *ending].concat()));
        let file = files.find(|file| file.is_file())?;
        let text = text_of(&file);
        let layers = parse(&file, &text).into_iter().collect();
        Some(Self { folder: folder.to_owned(), file, text, layers })
    }

    /// For a generator that also runs without one.
    pub fn empty(folder: &Path) -> Self {
        let (folder, file) = (folder.to_owned(), PathBuf::new());
        Self { folder, file, text: String::new(), layers: Vec::new() }
    }

    pub fn of_script(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::empty(Path::new("")) }
    }

    pub fn with_defaults_from(mut self, file: &Path) -> Self {
        self.layers.extend(parse(file, &text_of(file)));
        self
    }

    pub fn mentions(&self, word: &str) -> bool {
        self.text.contains(word)
    }

    /// Whether another of the project's files, such as `package.json`, holds `word`.
    pub fn file_mentions(&self, name: &str, word: &str) -> bool {
        text_of(&self.folder.join(name)).contains(word)
    }

    pub fn root(&self) -> Option<&Node> {
        self.layers.first()
    }

    /// The value at a path such as `theme.name`.
    pub fn node(&self, path: &str) -> Option<&Node> {
        self.layers
            .iter()
            .find_map(|root| path.split('.').try_fold(root, |node, key| node.get(key)))
    }

    pub fn string(&self, path: &str) -> Option<&str> {
        self.node(path)?.text().filter(|text| !text.is_empty())
    }

    pub fn string_or(&self, path: &str, default: &str) -> String {
        self.string(path).unwrap_or(default).to_owned()
    }

    /// The strings of a list, or the one string in its place.
    pub fn list(&self, path: &str) -> Vec<String> {
        let nodes = self.node(path).into_iter().flat_map(|it| [it].into_iter().chain(it.items()));
        nodes.filter_map(Node::text).map(str::to_owned).collect()
    }

    /// The strings that a script gives to `name`, alone or in a list.
    /// A name that starts with `_` stands for any that ends so.
    pub fn assigned(&self, name: &str) -> Vec<String> {
        let is_comment = |line: &&str| ["#", "//"].iter().any(|it| line.trim().starts_with(it));
        let code = self.text.lines().filter(|line| !is_comment(line)).join("\n");
        let is_whole = |at: usize| {
            name.starts_with('_')
                || !code[..at].ends_with(|c: char| c.is_alphanumeric() || c == '_')
        };
        let uses = code.match_indices(name).filter(|&(at, _)| is_whole(at));
        let values = uses.filter_map(|(at, _)| ASSIGNMENT.captures(&code[at + name.len()..]));
        let values = values.map(|found| found.extract::<1>().1[0]);
        let strings = values.flat_map(|value| QUOTED.captures_iter(value));
        strings.map(|found| found.extract::<1>().1[0].to_owned()).collect()
    }

    pub fn assigned_or(&self, name: &str, default: &str) -> String {
        self.assigned(name).into_iter().next().unwrap_or_else(|| default.to_owned())
    }
}

/// Empty if the file cannot be read.
pub fn text_of(file: &Path) -> String {
    String::from_utf8_lossy(&patch::read(file).unwrap_or_default()).into_owned()
}

fn parse(file: &Path, text: &str) -> Option<Node> {
    let syntax = match file.extension()?.to_str()? {
        "toml" => Syntax::Toml,
        "yaml" | "yml" => Syntax::Yaml,
        "json" => Syntax::Json,
        _ => return None,
    };
    let start = text.len() - text.trim_start_matches('\u{feff}').len();
    Matter::parse(text, start..text.len(), syntax).ok()
}
