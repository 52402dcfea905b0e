//! Reaching a source: its file or its service, and taking turns with other syncs.

use std::fs::{File, TryLockError};
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use tagloom_formats::{ReadError, ReadOptions, browsers};
use tagloom_page::Page;
use tagloom_services::{Connection, Pace, Service};

use super::{Bookmark, Listing, Source, store};
use crate::secrets::{Secret, Secrets};
use crate::wording::grouped;
use crate::{Error, Library, Progress, Result};

const BETWEEN_TRIES: Duration = Duration::from_millis(200);

/// Waits until no other sync of this library runs, and keeps others waiting while the file is open.
/// A listing that was read before another sync's sending would seem to take that sending back.
pub(super) fn take_turn(library: &Library, progress: &Progress) -> Result<File> {
    let path = library.path().with_added_extension("sync");
    let failed = Error::file("lock", &path);
    let file = File::create(&path).map_err(&failed)?;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(cause)) => return Err(failed(cause)),
            Err(TryLockError::WouldBlock) => progress.report("Waiting for another sync", 0, 0)?,
        }
        std::thread::sleep(BETWEEN_TRIES);
    }
}

pub(super) fn secret_name(address: &str, account: &str) -> String {
    format!("source {address} {account}")
}

pub(super) fn open(
    service: Service,
    address: &str,
    token: Secret,
    pace: Pace,
    progress: &Progress,
) -> Result<Connection> {
    let progress = progress.clone();
    Ok(Connection::new(service, address, token, pace, Arc::new(move || progress.is_cancelled()))?)
}

pub(super) fn reopen(
    library: &Library,
    secrets: &Secrets,
    source: &Source,
    service: Service,
    progress: &Progress,
) -> Result<Connection> {
    let token = secrets.get(&secret_name(&source.location, &source.account))?;
    let token =
        token.ok_or_else(|| Error::failed("This computer has no token for it. Connect again."))?;
    open(service, &source.location, token, library.read(|db| store::pace(db, source.id))?, progress)
}

pub(super) fn list(
    connection: &mut Connection,
    name: &str,
    progress: &Progress,
) -> tagloom_services::Result<Listing> {
    // The connection itself notices a cancellation.
    let report = |stage: String| drop(progress.report(&stage, 0, 0));
    report(format!("Reading {name}"));
    connection.list(&|read| report(format!("Reading {name}: {}", grouped(read))))
}

pub(super) fn read_browser(file: &Path) -> Result<Listing> {
    browsers::check(file).map_err(Error::failed)?;
    let mut pages: Vec<Page> = Vec::new();
    let is_complete = match tagloom_formats::read(file, ReadOptions::default(), &mut pages) {
        Ok(reading) => !reading.cut_off,
        Err(ReadError::NoBookmarks { .. }) => true,
        Err(cause) => return Err(Error::failed(format!("Could not read its bookmarks: {cause}."))),
    };
    let bookmarks = pages.into_iter().map(|page| Bookmark { page, ..Bookmark::default() });
    Ok(Listing { bookmarks: bookmarks.collect(), is_complete })
}
