//! Sends waiting changes to services, one page at a time, so that it can stop and resume anywhere.

use sha2::{Digest, Sha256};
use tagloom_page::Page;
use tagloom_services::{self as services, Connection};

use super::outbox::{abandon_sending, waiting_among, waiting_for};
use super::spelling::Spellings;
use super::{Kind, Report, Source, Waiting, begin_sending, reach, record_sent, store};
use crate::secrets::Secrets;
use crate::wording::tag_list;
use crate::{Error, Library, Progress, Result, pages};

/// After this many errors in a row, the fault is the server's and not a bookmark's.
const ERRORS_IN_A_ROW: usize = 5;

/// What the owner has agreed to send.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Consent {
    Nothing,
    /// To the sources that are set to send at once, all but the guesses.
    Standing,
    /// Everything, provided that it still has this [`digest`].
    Seen(String),
    Everything,
}

/// Sends without a look at the sources first. Each bookmark is still read just before it is changed.
pub fn send(
    library: &mut Library,
    secrets: &Secrets,
    consent: &Consent,
    progress: &Progress,
) -> Result<Vec<Report>> {
    let _turn = reach::take_turn(library, progress)?;
    let changes = agreed(library, consent)?;
    let mut reports = Vec::new();
    for source in library.read(store::sources)? {
        let mut report = Report::of(&source);
        if send_to(library, secrets, &source, &changes, &mut report, progress)? {
            report.waiting = library.read(|db| waiting_for(db, &source))?.len();
            reports.push(report);
        }
    }
    Ok(reports)
}

/// The waiting changes that the consent covers.
pub fn agreed(library: &Library, consent: &Consent) -> Result<Vec<Waiting>> {
    let mut changes = Vec::new();
    for source in library.read(store::sources)? {
        let is_covered = match consent {
            Consent::Nothing => false,
            Consent::Standing => source.send_at_once,
            Consent::Seen(_) | Consent::Everything => true,
        };
        if is_covered && matches!(source.kind, Kind::Service(_)) {
            changes.extend(library.read(|db| waiting_for(db, &source))?);
        }
    }
    match consent {
        Consent::Standing => changes.retain_mut(|Waiting { tags, guesses, .. }| {
            tags.add.retain(|name| !guesses.contains(name));
            !tags.is_empty()
        }),
        Consent::Seen(seen) if *seen != digest(&changes) => {
            return Err(Error::invalid(
                "What waits has changed, so nothing was sent. Look at it again.",
            ));
        }
        _ => {}
    }
    Ok(changes)
}

/// Stands for these very changes in [`Consent::Seen`].
pub fn digest(changes: &[Waiting]) -> String {
    let summary: Vec<_> = changes.iter().map(|it| (it.source, it.page, &it.tags)).collect();
    format!("{:.32x}", Sha256::digest(format!("{summary:?}")))
}

/// Says whether any of the changes was for this source.
pub(super) fn send_to(
    library: &mut Library,
    secrets: &Secrets,
    source: &Source,
    changes: &[Waiting],
    report: &mut Report,
    progress: &Progress,
) -> Result<bool> {
    let changes: Vec<&Waiting> = changes.iter().filter(|it| it.source == source.id).collect();
    let (Kind::Service(service), false) = (source.kind, changes.is_empty()) else {
        return Ok(false);
    };
    let outcome =
        reach::reopen(library, secrets, source, service, progress).and_then(|mut connection| {
            let outcome = send_each(library, &mut connection, source, &changes, report, progress);
            library.cache(|db| store::note_pace(db, source.id, &connection.pace)).and(outcome)
        });
    report.bear(outcome)?;
    library.write(|writer| store::note_trouble(writer, source.id, report.trouble.as_deref()))?;
    Ok(true)
}

fn send_each(
    library: &mut Library,
    connection: &mut Connection,
    source: &Source,
    changes: &[&Waiting],
    report: &mut Report,
    progress: &Progress,
) -> Result<()> {
    let spellings = library.read(|db| Spellings::of(db, source))?;
    let (stage, mut errors) = (format!("Sending tags to {}", source.name), 0);
    for (done, &agreed) in changes.iter().enumerate() {
        progress.report(&stage, done as u64, changes.len() as u64)?;
        // Sending can take an hour, and the owner may have taken a change back by now.
        let current = library.read(|db| waiting_among(db, source, &spellings, &[agreed.page]))?;
        let Some(mut change) = current.into_iter().next() else { continue };
        change.tags.add.retain(|name| agreed.tags.add.contains(name));
        change.tags.remove.retain(|name| agreed.tags.remove.contains(name));
        if change.tags.is_empty() {
            continue;
        }
        let mut warn = |warning: String| report.warnings.push(format!("{}: {warning}", change.url));
        begin_sending(library, &change)?;
        match retag(library, connection, &change) {
            Ok(Some(tags)) => {
                let refused = record_sent(library, &change, &Page { tags, ..Page::default() })?;
                if !refused.add.is_empty() {
                    warn(format!("{} did not take {}.", source.name, tag_list(&refused.add)));
                }
                if !refused.remove.is_empty() {
                    warn(format!("{} put {} back.", source.name, tag_list(&refused.remove)));
                }
                (report.sent, errors) = (report.sent + 1, 0);
            }
            Ok(None) => {
                abandon_sending(library, &change)?;
                warn(format!("It is no longer at {}.", source.name));
            }
            Err(services::Error::Declined(reason)) => {
                abandon_sending(library, &change)?;
                warn(reason);
            }
            Err(error @ services::Error::Status { .. }) if errors + 1 < ERRORS_IN_A_ROW => {
                errors += 1;
                warn(error.to_string());
            }
            Err(error) => return Err(error.into()),
        }
    }
    Ok(())
}

/// The tags that the page's bookmarks then have, or `None` if all of them are gone.
fn retag(
    library: &Library,
    connection: &mut Connection,
    change: &Waiting,
) -> services::Result<Option<Vec<String>>> {
    let is_ours = |url: &str| pages::find(library, url) == Ok(Some(change.page));
    let mut stored: Option<Vec<String>> = None;
    for id in &change.ids {
        if let Some(tags) = connection.retag(id, &is_ours, &change.tags)? {
            stored.get_or_insert_default().extend(tags);
        }
    }
    Ok(stored)
}
