//! Requests for the Tags screen.

use tagloom_core::page::Rule;
use tagloom_core::tagging::TagCount;
use tagloom_core::vocabulary::rules::{self, RuleId, SavedRule};
use tagloom_core::vocabulary::{self, Exploration, Merged, TagNode, TagSummary, tidy};
use tagloom_core::{Progress, Result};

use crate::{App, Routes};

const MOST_COMPLETIONS: usize = 40;

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("vocabulary_list", [], vocabulary_list);
    routes.add("vocabulary_fitting", ["typed"], vocabulary_fitting);
    routes.add("vocabulary_complete", ["typed"], vocabulary_complete);
    routes.add("vocabulary_tree", [], vocabulary_tree);
    routes.add("vocabulary_explore", ["tags"], vocabulary_explore);
    routes.add("vocabulary_merge", ["tags", "into"], vocabulary_merge);
    routes.add("vocabulary_delete", ["tags"], vocabulary_delete);
    routes.add("vocabulary_add_alias", ["alias", "tag"], vocabulary_add_alias);
    routes.add("vocabulary_remove_alias", ["alias"], vocabulary_remove_alias);
    routes.add("vocabulary_set_never_suggest", ["tag", "never"], vocabulary_set_never_suggest);
    routes.add("vocabulary_propose_merges", ["withModel"], vocabulary_propose_merges);
    routes.add("vocabulary_merge_all", ["merges"], vocabulary_merge_all);
    routes.add("vocabulary_dismiss", ["one", "other"], vocabulary_dismiss);
    routes.add("vocabulary_rules", [], vocabulary_rules);
    routes.add("vocabulary_preview_rule", ["rule"], vocabulary_preview_rule);
    routes.add("vocabulary_save_rule", ["rule", "replaces", "oldPagesToo"], vocabulary_save_rule);
    routes.add("vocabulary_apply_rules", ["ids"], vocabulary_apply_rules);
    routes.add("vocabulary_remove_rule", ["id", "untag"], vocabulary_remove_rule);
}

fn vocabulary_list(app: &App) -> Result<Vec<TagSummary>> {
    app.read(vocabulary::list)
}

fn vocabulary_fitting(app: &App, typed: String) -> Result<Vec<TagSummary>> {
    app.read(|library| vocabulary::list_fitting(library, &typed))
}

fn vocabulary_complete(app: &App, typed: String) -> Result<Vec<TagCount>> {
    app.read(|library| vocabulary::complete(library, &typed, MOST_COMPLETIONS))
}

fn vocabulary_tree(app: &App) -> Result<Vec<TagNode>> {
    app.read(vocabulary::tree)
}

fn vocabulary_explore(app: &App, tags: Vec<String>) -> Result<Exploration> {
    app.read(|library| vocabulary::explore(library, &tags))
}

fn vocabulary_merge(app: &App, tags: Vec<String>, into: String) -> Result<Merged> {
    app.write(|library| vocabulary::merge(library, &tags, &into))
}

fn vocabulary_delete(app: &App, tags: Vec<String>) -> Result<u32> {
    app.write(|library| vocabulary::delete(library, &tags))
}

fn vocabulary_add_alias(app: &App, alias: String, tag: String) -> Result<()> {
    app.write(|library| vocabulary::add_alias(library, &alias, &tag))
}

fn vocabulary_remove_alias(app: &App, alias: String) -> Result<()> {
    app.write(|library| vocabulary::remove_alias(library, &alias))
}

fn vocabulary_set_never_suggest(app: &App, tag: String, never: bool) -> Result<()> {
    app.write(|library| vocabulary::set_never_suggest(library, &tag, never))
}

/// The model may have thousands of names to read first, so the screen asks without it, then with it.
fn vocabulary_propose_merges(app: &App, with_model: bool) -> Result<Vec<tidy::Proposal>> {
    let embedder = app.engine().embedder().filter(|_| with_model);
    app.connect(|library| tidy::propose(library, embedder.as_deref(), &Progress::default()))
}

fn vocabulary_merge_all(app: &App, merges: Vec<tidy::Merge>) -> Result<()> {
    app.write(|library| tidy::merge_all(library, &merges))
}

fn vocabulary_dismiss(app: &App, one: String, other: String) -> Result<()> {
    app.write(|library| tidy::dismiss(library, &one, &other))
}

fn vocabulary_rules(app: &App) -> Result<Vec<SavedRule>> {
    app.read(rules::list)
}

fn vocabulary_preview_rule(app: &App, rule: Rule) -> Result<rules::Preview> {
    app.read(|library| rules::preview(library, &rule))
}

fn vocabulary_save_rule(
    app: &App,
    rule: Rule,
    replaces: Option<RuleId>,
    old_pages_too: bool,
) -> Result<rules::Outcome> {
    app.write(|library| rules::save(library, &rule, replaces, old_pages_too))
}

fn vocabulary_apply_rules(app: &App, ids: Vec<RuleId>) -> Result<usize> {
    app.write(|library| rules::apply(library, &ids))
}

fn vocabulary_remove_rule(app: &App, id: RuleId, untag: bool) -> Result<usize> {
    app.write(|library| rules::remove(library, id, untag))
}
