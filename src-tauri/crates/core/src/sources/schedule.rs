//! When a host that stays, such as the window, looks at each source by itself.

use std::time::{Duration, Instant, SystemTime};
use std::{fs, mem};

use foldhash::HashMap;

use super::{Consent, Kind, Source, SourceId, TagChange, agreed, list};
use crate::{Library, PageId, Result, history};

const BETWEEN_SERVICE_LOOKS: Duration = Duration::from_secs(15 * 60);
/// Firefox writes its file at every page visited.
const BETWEEN_FIREFOX_LOOKS: Duration = Duration::from_secs(30);
/// A sync is an undo step, and must not slip in between a change of the owner's and its undoing.
const AFTER_A_CHANGE: Duration = Duration::from_secs(10);

/// When a browser's file and its write-ahead log were last written.
type Stamp = [Option<SystemTime>; 2];

#[derive(Default)]
pub struct Schedule {
    looks: HashMap<SourceId, (Instant, Stamp)>,
    /// The step that an undo would take back, and when that was first seen, unless at the start.
    latest_step: Option<(Option<i64>, Option<Instant>)>,
    /// What could be sent at once when the library had `revision`.
    offered: HashMap<(SourceId, PageId), TagChange>,
    revision: Option<i64>,
}

impl Schedule {
    /// The sources to look at now, which then count as looked at. Ask every few seconds.
    pub fn take_due(&mut self, library: &Library) -> Result<Vec<SourceId>> {
        let is_start = self.latest_step.is_none();
        if self.is_owner_busy(library)? {
            return Ok(Vec::new());
        }
        let mut due = Vec::new();
        for source in list(library)? {
            let (stamp, last) = (stamp(&source), self.looks.get(&source.id));
            let is_due = match (source.kind, last) {
                (Kind::Browser, None) => true,
                // One that was connected since the start has just been read.
                (Kind::Service(_), None) => is_start,
                (Kind::Service(_), Some((time, _))) => time.elapsed() >= BETWEEN_SERVICE_LOOKS,
                (Kind::Browser, Some((time, old))) => {
                    *old != stamp && (stamp[1].is_none() || time.elapsed() >= BETWEEN_FIREFOX_LOOKS)
                }
                _ => false,
            };
            if is_due || last.is_none() {
                self.looks.insert(source.id, (Instant::now(), stamp));
            }
            due.extend(is_due.then_some(source.id));
        }
        Ok(due)
    }

    /// Whether there is something new to send at once. What failed or was cancelled waits for the next look.
    pub fn take_sending(&mut self, library: &Library) -> Result<bool> {
        let revision = Some(library.revision()?);
        if mem::replace(&mut self.revision, revision) == revision {
            return Ok(false);
        }
        let changes = agreed(library, &Consent::Standing)?.into_iter();
        let changes = changes.map(|change| ((change.source, change.page), change.tags)).collect();
        let before = mem::replace(&mut self.offered, changes);
        Ok(self.offered.iter().any(|(place, tags)| before.get(place) != Some(tags)))
    }

    fn is_owner_busy(&mut self, library: &Library) -> Result<bool> {
        let step = history::latest(library)?.map(|step| step.id);
        let (seen, since) = self.latest_step.get_or_insert((step, None));
        if *seen != step {
            (*seen, *since) = (step, Some(Instant::now()));
        }
        Ok(since.is_some_and(|since| since.elapsed() < AFTER_A_CHANGE))
    }
}

fn stamp(source: &Source) -> Stamp {
    let modified =
        |suffix| fs::metadata(format!("{}{suffix}", source.location)).ok()?.modified().ok();
    if source.kind == Kind::Browser { ["", "-wal"].map(modified) } else { Stamp::default() }
}
