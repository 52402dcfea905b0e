//! Commands for the Tags screen and the starting vocabulary.

use tagloom_core::page::Rule;
use tagloom_core::vocabulary::rules::{self, RuleId, SavedRule};
use tagloom_core::vocabulary::{self, Exploration, Merged, TagSummary, starter, tidy};
use tagloom_core::{Progress, Result};
use tauri::ipc::Invoke;

use crate::app::{App, blocking};

pub fn handler() -> impl Fn(Invoke) -> bool {
    tauri::generate_handler![
        vocabulary_list,
        vocabulary_explore,
        vocabulary_merge,
        vocabulary_delete,
        vocabulary_add_alias,
        vocabulary_remove_alias,
        vocabulary_set_never_suggest,
        vocabulary_propose_merges,
        vocabulary_merge_all,
        vocabulary_dismiss,
        vocabulary_rules,
        vocabulary_preview_rule,
        vocabulary_save_rule,
        vocabulary_apply_rules,
        vocabulary_remove_rule,
        vocabulary_propose_starter,
        vocabulary_adopt_starter,
    ]
}

pub fn setup(_app: &App) {}

#[tauri::command]
async fn vocabulary_list(app: App) -> Result<Vec<TagSummary>> {
    app.read(vocabulary::list).await
}

#[tauri::command]
async fn vocabulary_explore(app: App, tags: Vec<String>) -> Result<Exploration> {
    app.read(move |library| vocabulary::explore(library, &tags)).await
}

#[tauri::command]
async fn vocabulary_merge(app: App, tags: Vec<String>, into: String) -> Result<Merged> {
    app.write(move |library| vocabulary::merge(library, &tags, &into)).await
}

#[tauri::command]
async fn vocabulary_delete(app: App, tags: Vec<String>) -> Result<u32> {
    app.write(move |library| vocabulary::delete(library, &tags)).await
}

#[tauri::command]
async fn vocabulary_add_alias(app: App, alias: String, tag: String) -> Result<()> {
    app.write(move |library| vocabulary::add_alias(library, &alias, &tag)).await
}

#[tauri::command]
async fn vocabulary_remove_alias(app: App, alias: String) -> Result<()> {
    app.write(move |library| vocabulary::remove_alias(library, &alias)).await
}

#[tauri::command]
async fn vocabulary_set_never_suggest(app: App, tag: String, never: bool) -> Result<()> {
    app.write(move |library| vocabulary::set_never_suggest(library, &tag, never)).await
}

/// The model may have thousands of names to read first, so the screen asks without it, then with it.
#[tauri::command]
async fn vocabulary_propose_merges(app: App, with_model: bool) -> Result<Vec<tidy::Proposal>> {
    let embedder = app.engine().embedder().filter(|_| with_model);
    let propose =
        move |library: &mut _| tidy::propose(library, embedder.as_deref(), &Progress::default());
    blocking(move || app.connect(propose)).await
}

#[tauri::command]
async fn vocabulary_merge_all(app: App, merges: Vec<tidy::Merge>) -> Result<()> {
    app.write(move |library| tidy::merge_all(library, &merges)).await
}

#[tauri::command]
async fn vocabulary_dismiss(app: App, one: String, other: String) -> Result<()> {
    app.write(move |library| tidy::dismiss(library, &one, &other)).await
}

#[tauri::command]
async fn vocabulary_rules(app: App) -> Result<Vec<SavedRule>> {
    app.read(rules::list).await
}

#[tauri::command]
async fn vocabulary_preview_rule(app: App, rule: Rule) -> Result<rules::Preview> {
    app.read(move |library| rules::preview(library, &rule)).await
}

#[tauri::command]
async fn vocabulary_save_rule(
    app: App,
    rule: Rule,
    replaces: Option<RuleId>,
    old_pages_too: bool,
) -> Result<rules::Outcome> {
    app.write(move |library| rules::save(library, &rule, replaces, old_pages_too)).await
}

#[tauri::command]
async fn vocabulary_apply_rules(app: App, ids: Vec<RuleId>) -> Result<usize> {
    app.write(move |library| rules::apply(library, &ids)).await
}

#[tauri::command]
async fn vocabulary_remove_rule(app: App, id: RuleId, untag: bool) -> Result<usize> {
    app.write(move |library| rules::remove(library, id, untag)).await
}

#[tauri::command]
async fn vocabulary_propose_starter(app: App, limit: usize) -> Result<Vec<starter::Proposal>> {
    let shared = app.clone();
    app.job("starter", "Finding tags to start with", move |library, progress| {
        starter::propose(library, shared.engine(), limit, progress)
    })
    .await
}

#[tauri::command]
async fn vocabulary_adopt_starter(app: App, choices: starter::Choices) -> Result<usize> {
    app.write(move |library| starter::adopt(library, &choices)).await
}
