//! Requests for the Folders screen.

use std::sync::{Arc, Mutex};

use serde::Serialize;
use tagloom_core::folders::as_tags::{self, Choice, FolderName, Given};
use tagloom_core::folders::{self, Filing, Moved};
use tagloom_core::predict::folders::{FolderSuggester, FolderSuggestion};
use tagloom_core::search::{self, Sort};
use tagloom_core::suggest::View;
use tagloom_core::{Library, PageId, Progress, Result};
use ts_rs::TS;

use crate::{App, Routes, lock};

const FOLDERS_OFFERED: usize = 3;

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("folders_rename", ["from", "to"], folders_rename);
    routes.add("folders_delete", ["path"], folders_delete);
    routes.add("folders_unfiled", [], folders_unfiled);
    routes.add("folders_suggest", ["pages"], folders_suggest);
    routes.add("folders_best", [], folders_best);
    routes.add("folders_file", ["filings"], folders_file);
    routes.add("folders_names", [], folders_names);
    routes.add("folders_to_tags", ["choices"], folders_to_tags);
}

/// The library's revision, and the engine's generation.
type Version = (i64, u64);

/// The suggester, kept for as long as what it learnt from is the same.
#[derive(Default)]
struct Learnt(Mutex<Option<(Version, Arc<FolderSuggester>)>>);

fn suggester(app: &App, library: &Library) -> Result<(View, Arc<FolderSuggester>)> {
    let state = app.state::<Learnt>();
    let mut learnt = lock(&state.0);
    let now = (library.revision()?, app.engine().generation());
    let view = app.engine().view(library, &Progress::default())?;
    let suggester = match &*learnt {
        Some((then, suggester)) if *then == now => suggester.clone(),
        _ => learnt.insert((now, Arc::new(folders::suggester(library, &view)?))).1.clone(),
    };
    Ok((view, suggester))
}

/// A page with its likeliest folders.
#[derive(Serialize, TS)]
struct UnfiledPage {
    id: PageId,
    url: String,
    title: String,
    folders: Vec<FolderSuggestion>,
}

/// A page's likeliest folder.
#[derive(Serialize, TS)]
struct BestFolder {
    page: PageId,
    #[serde(flatten)]
    folder: FolderSuggestion,
}

fn folders_rename(app: &App, from: Vec<String>, to: Vec<String>) -> Result<Moved> {
    app.write(|library| folders::rename(library, &from, &to))
}

fn folders_delete(app: &App, path: Vec<String>) -> Result<Moved> {
    app.write(|library| folders::delete(library, &path))
}

fn folders_unfiled(app: &App) -> Result<Vec<PageId>> {
    app.read(|library| search::find(library, "is:unfiled", Sort::Newest))
}

fn folders_suggest(app: &App, pages: Vec<PageId>) -> Result<Vec<UnfiledPage>> {
    app.read(|library| {
        let (view, suggester) = suggester(app, library)?;
        let (mut answers, progress) = (Vec::new(), Progress::default());
        folders::suggest_each(
            &suggester,
            &view,
            &pages,
            FOLDERS_OFFERED,
            &progress,
            |id, page, folders| {
                let (url, title) = (page.url.to_owned(), page.title.to_owned());
                answers.push(UnfiledPage { id, url, title, folders });
                Ok(())
            },
        )?;
        Ok(answers)
    })
}

/// For every unfiled page, the surest first.
fn folders_best(app: &App) -> Result<Vec<BestFolder>> {
    app.job("folders-best", "Suggesting folders", |library, progress| {
        let view = app.engine().view(library, progress)?;
        let best = folders::sure_filings(library, &view, "", 0.0, progress)?;
        Ok(best.into_iter().map(|(page, folder)| BestFolder { page, folder }).collect())
    })
}

fn folders_file(app: &App, filings: Vec<Filing>) -> Result<usize> {
    app.write(|library| folders::file(library, &filings))
}

fn folders_names(app: &App) -> Result<Vec<FolderName>> {
    app.read(as_tags::names)
}

fn folders_to_tags(app: &App, choices: Vec<Choice>) -> Result<Given> {
    app.write(|library| as_tags::give(library, &choices))
}
