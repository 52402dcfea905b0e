//! Requests for pages that are saved twice.

use serde::Serialize;
use tagloom_core::duplicates::{self, Group, Reason};
use tagloom_core::pages::{self, SavedPage};
use tagloom_core::{PageId, Result};
use ts_rs::TS;

use crate::{App, Routes};

/// More come into view as these are settled.
const GROUPS_SHOWN: usize = 30;

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("duplicates_find", [], duplicates_find);
    routes.add("duplicates_merge", ["keep", "others"], duplicates_merge);
    routes.add("duplicates_merge_all", [], duplicates_merge_all);
    routes.add("duplicates_keep_apart", ["ids"], duplicates_keep_apart);
    routes.add("duplicates_parameters", [], duplicates_parameters);
    routes.add("duplicates_ignore_parameter", ["name"], duplicates_ignore_parameter);
    routes.add("duplicates_forget_parameter", ["name"], duplicates_forget_parameter);
}

#[derive(Serialize, TS)]
struct Duplicates {
    total: usize,
    groups: Vec<DuplicateGroup>,
}

#[derive(Serialize, TS)]
struct DuplicateGroup {
    reason: Reason,
    /// The best one to keep comes first.
    pages: Vec<SavedPage>,
}

fn duplicates_find(app: &App) -> Result<Duplicates> {
    app.read(|library| {
        let groups = duplicates::find(library)?;
        let read = |group: &Group| {
            let pages = group.pages.iter().map(|&id| pages::summary(library, id));
            Ok(DuplicateGroup { reason: group.reason, pages: pages.collect::<Result<_>>()? })
        };
        let shown = groups.iter().take(GROUPS_SHOWN).map(read).collect::<Result<_>>()?;
        Ok(Duplicates { total: groups.len(), groups: shown })
    })
}

fn duplicates_merge(app: &App, keep: PageId, others: Vec<PageId>) -> Result<usize> {
    app.write(|library| pages::merge(library, &[(keep, others)]))
}

fn duplicates_merge_all(app: &App) -> Result<usize> {
    app.write(duplicates::merge_all)
}

fn duplicates_keep_apart(app: &App, ids: Vec<PageId>) -> Result<()> {
    app.write(|library| duplicates::keep_apart(library, &ids))
}

fn duplicates_parameters(app: &App) -> Result<Vec<String>> {
    app.read(duplicates::ignored_parameters)
}

fn duplicates_ignore_parameter(app: &App, name: String) -> Result<String> {
    app.write(|library| duplicates::ignore_parameter(library, &name))
}

fn duplicates_forget_parameter(app: &App, name: String) -> Result<String> {
    app.write(|library| duplicates::forget_parameter(library, &name))
}
