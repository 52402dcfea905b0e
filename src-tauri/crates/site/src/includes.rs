//! Finds the files that pages take in as parts of themselves. Keywords in one would show as text.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex::Regex;

use crate::generator::resolve;
use crate::pattern;

/// What starts an inclusion: in MkDocs, VitePress, Liquid and Jinja, Hugo, Sphinx, SSI and PHP.
static DIRECTIVE: LazyLock<Regex> = LazyLock::new(|| {
    let starts = [
        r"--8<--[ \t]*\r?\n(?s:.*?)--8<--|--8<--|\{!|@include:|<<< ",
        r"\{%-?\s*(?:include|render)",
        r"\{\{[<%]\s*[a-zA-Z/_-]*(?i:include|read|import|snippet)",
        r"\.\. [a-z]*include::|\{[a-z]*include\}",
        r"#include\s|(?:include|require)(?:_once)?[ (]+['\x22$_d]",
    ];
    pattern(&format!(r"(?:{})\s*[^\n]*", starts.join("|")))
});
static FILE: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"[\w./-]*\w\.(?:mdx?|markdown|rst|s?html?|php|njk|liquid)(?-u:\b)"));

/// The files that `text` takes in, as it names them.
pub fn named_in(text: &str) -> Vec<String> {
    let files = DIRECTIVE.find_iter(text).flat_map(|line| FILE.find_iter(line.as_str()));
    files.map(|file| file.as_str().trim_start_matches('/').to_owned()).collect()
}

/// Whether the line only takes in a file, and so is none of the page's words.
pub fn is_directive(line: &str) -> bool {
    ["--8<--", "{!", "<<< "].iter().any(|start| line.trim_start().starts_with(start))
}

/// Those of `files` that one of the others names. Each comes with the names that it holds.
pub fn among<'a>(files: &[(&'a Path, &[String])]) -> HashSet<PathBuf> {
    let known: HashSet<&Path> = files.iter().map(|(file, _)| *file).collect();
    // Any ending of a path that only one file has.
    let mut endings: HashMap<&Path, Option<&'a Path>> = HashMap::new();
    for (file, _) in files {
        for ending in file.ancestors().skip(1).filter_map(|folder| file.strip_prefix(folder).ok()) {
            endings.entry(ending).and_modify(|only| *only = None).or_insert(Some(file));
        }
    }
    // A name starts at the page's folder, at one above it, or at one that the configuration adds.
    let find = |from: &Path, name: &str| {
        let mut near = from.ancestors().skip(1).map(|folder| resolve(folder, name.as_ref()));
        let found = near.find(|file| known.contains(&**file) || file.is_file());
        found.or_else(|| Some((*endings.get(Path::new(name))?)?.to_owned())).filter(|it| it != from)
    };
    files
        .iter()
        .flat_map(|(from, names)| names.iter().filter_map(|name| find(from, name)))
        .collect()
}
