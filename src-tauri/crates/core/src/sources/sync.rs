//! Reads sources, merges them as one undo step, and sends what may be sent.

use std::path::Path;

use serde::Serialize;
use tagloom_services::Pace;
use ts_rs::TS;

use super::merge::{check, merge_listing};
use super::outbox::waiting_for;
use super::send::{agreed, send_to};
use super::{Consent, Kind, Listing, News, Source, SourceId, reach, store};
use crate::secrets::Secrets;
use crate::{Error, ErrorCode, Library, Progress, Result};

/// What a sync came to for one source.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "SyncReport")]
pub struct Report {
    pub source: SourceId,
    pub name: String,
    #[serde(flatten)]
    pub news: News,
    /// Pages whose tags were changed there.
    pub sent: usize,
    /// Pages whose changes still wait to be sent.
    pub waiting: usize,
    /// What stopped the reading or the sending.
    pub trouble: Option<String>,
    pub warnings: Vec<String>,
}

impl Report {
    pub(super) fn of(source: &Source) -> Self {
        Self { source: source.id, name: source.name.clone(), ..Self::default() }
    }

    /// Notes a failure as the source's trouble. A cancellation is none, and ends the whole sync.
    pub(super) fn bear<T>(&mut self, outcome: Result<T>) -> Result<Option<T>> {
        match outcome {
            Ok(value) => Ok(Some(value)),
            Err(error) if error.code == ErrorCode::Cancelled => Err(error),
            Err(error) => {
                self.trouble = Some(error.message);
                Ok(None)
            }
        }
    }
}

/// Reads the chosen browsers and services, and then sends as `consent` allows. Trouble with one
/// source is in its report, and does not hold up the others.
pub fn sync(
    library: &mut Library,
    secrets: &Secrets,
    is_chosen: impl Fn(&Source) -> bool,
    consent: &Consent,
    progress: &Progress,
) -> Result<Vec<Report>> {
    let mut sources = library.read(store::sources)?;
    sources.retain(|it| matches!(it.kind, Kind::Browser | Kind::Service(_)) && is_chosen(it));
    if sources.is_empty() {
        return Ok(Vec::new());
    }
    let _turn = reach::take_turn(library, progress)?;
    let mut looks = Vec::new();
    for source in sources {
        let mut look = Look { report: Report::of(&source), source, listing: None, pace: None };
        let listing = look.read(library, secrets, progress);
        look.listing = look.report.bear(listing)?;
        looks.push(look);
    }
    progress.report("Merging", 0, 0)?;
    library.change("Sync", |writer| {
        let mut with_news = Vec::new();
        for Look { source, listing, report, .. } in &mut looks {
            // The source may have been removed, or its last merge undone, while it was read.
            let (Some(listing), Some(source)) = (listing.take(), store::find(writer, source.id)?)
            else {
                continue;
            };
            if report.bear(check(writer, &source, &listing))?.is_some() {
                report.news = merge_listing(writer, &source, listing)?;
                with_news.extend((report.news != News::default()).then_some(source.name));
            }
        }
        if let [name] = &with_news[..] {
            writer.relabel(format!("Sync with {name}"));
        }
        Ok(())
    })?;
    library.write(|writer| {
        looks.iter().try_for_each(|Look { source, report, pace, .. }| {
            store::note_look(writer, source.id, report.trouble.as_deref())?;
            let kept = pace.as_ref().filter(|_| report.trouble.is_none());
            kept.map_or(Ok(()), |pace| store::note_pace(writer, source.id, pace))
        })
    })?;

    let (changes, mut reports) = (agreed(library, consent)?, Vec::new());
    for Look { source, mut report, .. } in looks {
        if report.trouble.is_none() {
            send_to(library, secrets, &source, &changes, &mut report, progress)?;
        }
        report.waiting = library.read(|db| waiting_for(db, &source))?.len();
        reports.push(report);
    }
    Ok(reports)
}

struct Look {
    source: Source,
    report: Report,
    listing: Option<Listing>,
    /// To be noted once the listing is merged.
    pace: Option<Pace>,
}

impl Look {
    fn read(
        &mut self,
        library: &mut Library,
        secrets: &Secrets,
        progress: &Progress,
    ) -> Result<Listing> {
        let source = &self.source;
        let Kind::Service(service) = source.kind else {
            progress.report(&format!("Reading {}", source.name), 0, 0)?;
            return reach::read_browser(Path::new(&source.location));
        };
        let mut connection = reach::reopen(library, secrets, source, service, progress)?;
        let merged_version = connection.pace.version.clone();
        let listing = reach::list(&mut connection, &source.name, progress);
        self.report.warnings.extend(connection.remark.map(str::to_owned));
        self.pace = Some(connection.pace.clone());
        connection.pace.version = merged_version;
        library.cache(|db| store::note_pace(db, source.id, &connection.pace))?;
        listing.map_err(Error::from)
    }
}
