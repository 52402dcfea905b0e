//! A site in `site/` of a scratch folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::support::Scratch;

pub const PROSE: &str = "Sourdough bread needs a lively starter. Feed the sourdough starter with \
    rye flour, then bake the bread in a hot oven.\n";

/// In `files`, `PAGE` stands for a page with front matter, and `PROSE` for its text.
pub fn site(files: &[(&str, &str)]) -> Scratch {
    let scratch = Scratch::new();
    for (name, text) in files {
        let text = text.replace("PAGE", "---\ntitle: Sourdough bread\n---\nPROSE");
        scratch.write(&format!("site/{name}"), text.replace("PROSE", PROSE));
    }
    scratch
}

/// Every file below `folder` with its text, and every empty folder.
pub fn contents(folder: &Path) -> BTreeMap<String, String> {
    let mut all = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_file() {
            all.insert(name, String::from_utf8_lossy(&fs::read(entry.path()).unwrap()).into());
        } else if entry.path().read_dir().unwrap().next().is_none() {
            all.insert(name + "/", String::new());
        } else {
            all.extend(
                contents(&entry.path())
                    .into_iter()
                    .map(|(it, text)| (format!("{name}/{it}"), text)),
            );
        }
    }
    all
}

/// Runs `keywords site` with `options`. Gives the files that it changed, and its standard error.
#[track_caller]
pub fn changed_by(scratch: &Scratch, options: &[&str]) -> (Vec<String>, String) {
    let before = contents(&scratch.path("site"));
    let output = scratch.attempt(&[&["keywords", "site"], options].concat());
    let mut after = contents(&scratch.path("site"));
    after.retain(|name, text| before.get(name) != Some(text));
    (after.into_keys().collect(), String::from_utf8(output.stderr).unwrap())
}

pub fn keywords_of(scratch: &Scratch, name: &str) -> Vec<String> {
    let records = scratch.records(&["keywords", &format!("site/{name}")]);
    serde_json::from_value(records[0]["existing"].clone()).unwrap()
}
