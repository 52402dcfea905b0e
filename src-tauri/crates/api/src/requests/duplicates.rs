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
