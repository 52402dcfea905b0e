//! Requests that read and change pages.

use tagloom_core::page::Origin;
use tagloom_core::pages::{self, PageEdit, SavedPage};
use tagloom_core::predict::Ask;
use tagloom_core::review::{MOST_OFFERS, Offer, offers};
use tagloom_core::tagging::{self, Decision, TagCount};
use tagloom_core::{PageId, Progress, Result, search};

use crate::{App, Routes};

const MOST_ALIKE: usize = 50;

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("pages_edit", ["ids", "edit"], pages_edit);
    routes.add("pages_tag", ["ids", "tag"], pages_tag);
    routes.add("pages_untag", ["ids", "tag"], pages_untag);
    routes.add("pages_decide", ["id", "decision"], pages_decide);
    routes.add("pages_trash", ["ids"], pages_trash);
    routes.add("pages_restore", ["ids"], pages_restore);
    routes.add("pages_empty_trash", [], pages_empty_trash);
    routes.add("pages_tags", ["ids"], pages_tags);
    routes.add("pages_summary", ["id"], pages_summary);
    routes.add("pages_suggest", ["id"], pages_suggest);
    routes.add("pages_related", ["id"], pages_related);
}

fn pages_edit(app: &App, ids: Vec<PageId>, edit: PageEdit) -> Result<()> {
    app.write(|library| pages::edit(library, &ids, &edit))
}

fn pages_tag(app: &App, ids: Vec<PageId>, tag: String) -> Result<usize> {
    app.write(|library| tagging::give(library, &ids, &[tag], Origin::Typed))
}

fn pages_untag(app: &App, ids: Vec<PageId>, tag: String) -> Result<usize> {
    app.write(|library| tagging::untag(library, &ids, &[tag]))
}

fn pages_decide(app: &App, id: PageId, decision: Decision) -> Result<()> {
    app.write(|library| tagging::decide(library, id, &decision))
}

fn pages_trash(app: &App, ids: Vec<PageId>) -> Result<usize> {
    app.write(|library| pages::trash(library, &ids))
}

fn pages_restore(app: &App, ids: Vec<PageId>) -> Result<usize> {
    app.write(|library| pages::restore(library, &ids))
}

fn pages_empty_trash(app: &App) -> Result<usize> {
    app.write(pages::empty_trash)
}

fn pages_tags(app: &App, ids: Vec<PageId>) -> Result<Vec<TagCount>> {
    app.read(|library| search::tags_of(library, &ids))
}

fn pages_summary(app: &App, id: PageId) -> Result<SavedPage> {
    app.read(|library| pages::summary(library, id))
}

fn pages_suggest(app: &App, id: PageId) -> Result<Vec<Offer>> {
    let ask = Ask::with_reasons(MOST_OFFERS);
    app.read(|library| {
        Ok(offers(app.engine().suggest(library, &[id], ask, &Progress::default())?.concat()))
    })
}

fn pages_related(app: &App, id: PageId) -> Result<Vec<PageId>> {
    app.read(|library| app.engine().related(library, id, MOST_ALIKE))
}
