mod edit;
mod nesting;
mod rules;
mod tidy;

use serde_json::Value;
use tagloom_core::transfer::{self, ImportOptions};
use tagloom_core::{Progress, tagging};

use crate::support::Fixture;

fn import(library: &mut Fixture, pages: &[Value]) {
    let file = library.folder.path().join("pages.jsonl");
    std::fs::write(&file, pages.iter().map(|page| format!("{page}\n")).collect::<String>())
        .unwrap();
    transfer::import(library, &[file], ImportOptions::default(), &Progress::default()).unwrap();
}

fn tags_in_use(library: &Fixture) -> Vec<String> {
    tagging::counts(library)
        .unwrap()
        .into_iter()
        .map(|it| format!("{} {}", it.name, it.pages))
        .collect()
}
