//! All that the engine holds of one library, and saving it so that the next process starts at once.

use std::time::{Duration, Instant};

use rusqlite::Connection;
use tagloom_predict::storage::{Column, Stored};
use tagloom_predict::{Suggester, stored};

use super::files::{self, Folder, Part};
use super::mirror::{Mirror, Missed};
use super::store::Revision;
use crate::{Library, Progress, Result};

/// The suggester adapts again once one tagged page in this many has changed, or [`FEWEST_CHANGES`].
const ADAPT_AFTER: usize = 20;
const FEWEST_CHANGES: usize = 10;

/// With so few tagged pages adapting is quick, and a new process does it after any write.
const FEW_TAGGED: usize = 300;

/// The corpus is saved again once a start would have to replay this many pages, or this many writes:
/// well within what the revision log keeps.
const SAVE_AFTER_CHANGES: usize = 200;
const SAVE_AFTER_WRITES: i64 = 300;

/// One process spends at most one part in this many of its time on saving.
const REST_FACTOR: u32 = 200;

#[derive(Clone)]
pub(super) struct State {
    pub mirror: Mirror,
    pub suggester: Suggester,
    /// `None` until [`State::set_up`].
    pub with_model: Option<bool>,
    /// The mirror's [`Mirror::changes`] when the suggester was adapted to it.
    adapted_at: Option<usize>,
    /// Its changes and revision when it was saved.
    saved_at: (usize, i64),
    next_save: Instant,
}

/// What a suggester learnt of the owner, and from what.
struct Adaptation {
    weights: u64,
    mirror: u64,
    changes: usize,
    revision: Revision,
    learnt: Column<u8>,
}

stored!(Adaptation { weights, mirror, changes, revision, learnt });

impl State {
    /// From the saved corpus if that can catch up with the library, or else from the library itself.
    pub fn open(library: &Library, db: &Connection, progress: &Progress) -> Result<Self> {
        let mirror = match saved_mirror(library) {
            Some(mirror) if !matches!(mirror.missed_in(db)?, Missed::TooMuch) => mirror,
            _ => frozen(Mirror::build(db, progress)?, library),
        };
        Ok(Self {
            saved_at: (mirror.changes, mirror.revision.number),
            mirror,
            suggester: Suggester::default(),
            with_model: None,
            adapted_at: None,
            next_save: Instant::now(),
        })
    }

    /// Uses the model's embeddings or ignores them, with the adaptation that was saved for that.
    pub fn set_up(
        &mut self,
        library: &Library,
        unadapted: &Suggester,
        weights: u64,
        with_model: bool,
    ) {
        self.mirror.corpus.ignore_embeddings(!with_model);
        (self.with_model, self.suggester, self.adapted_at) =
            (Some(with_model), unadapted.clone(), None);
        let input =
            Folder::beside(library.path()).and_then(|it| it.read(Part::Adaptation { with_model }));
        if let Some(saved) = input.and_then(|mut input| Adaptation::read(&mut input))
            && (saved.weights, saved.mirror) == (weights, self.mirror.identity)
            && let Some(suggester) =
                unadapted.with_adaptation(&saved.learnt.iter().copied().collect::<Vec<_>>())
        {
            let is_worth_keeping = saved.revision == self.mirror.revision
                || self.mirror.corpus.tagged_count() > FEW_TAGGED;
            (self.suggester, self.adapted_at) =
                (suggester, is_worth_keeping.then_some(saved.changes));
        }
    }

    pub fn is_due_to_adapt(&self) -> bool {
        let enough = FEWEST_CHANGES.max(self.mirror.corpus.tagged_count() / ADAPT_AFTER);
        self.adapted_at.is_none_or(|then| self.mirror.changes.saturating_sub(then) >= enough)
    }

    /// Saves a suggester that was adapted to this very state.
    pub fn save_adaptation(&self, library: &Library, adapted: &Suggester, weights: u64) {
        let Mirror { identity: mirror, changes, revision, .. } = self.mirror;
        let learnt = adapted.adaptation_bytes().into();
        let part = Part::Adaptation { with_model: self.with_model == Some(true) };
        save(library, part, &Adaptation { weights, mirror, changes, revision, learnt }, revision);
    }

    /// Takes on a suggester that was adapted to an earlier state, unless all has been read afresh since.
    pub fn adopt(&mut self, adapted: Suggester, earlier: &Self) {
        if (earlier.mirror.identity, earlier.with_model) == (self.mirror.identity, self.with_model)
        {
            (self.suggester, self.adapted_at) = (adapted, Some(earlier.mirror.changes));
        }
    }

    pub fn is_due_to_save(&self) -> bool {
        let (changes, revision) = self.saved_at;
        let has_grown = self.mirror.changes - changes >= SAVE_AFTER_CHANGES
            || self.mirror.revision.number - revision >= SAVE_AFTER_WRITES;
        has_grown && Instant::now() >= self.next_save
    }

    /// Saves the mirror, and gives it back with nothing kept apart. Also says how long that took.
    pub fn save(&self, library: &Library) -> (Mirror, Duration) {
        let started = Instant::now();
        (frozen(self.mirror.clone(), library), started.elapsed())
    }

    /// Takes on what [`State::save`] gave for an earlier state. Later writes are followed again.
    pub fn take_saved(&mut self, (mirror, took): (Mirror, Duration)) {
        if mirror.identity == self.mirror.identity {
            self.saved_at = (mirror.changes, mirror.revision.number);
            self.mirror = mirror;
            self.mirror.corpus.ignore_embeddings(self.with_model != Some(true));
        }
        self.next_save = Instant::now() + took * REST_FACTOR;
    }
}

fn saved_mirror(library: &Library) -> Option<Mirror> {
    Mirror::read(&mut Folder::beside(library.path())?.read(Part::Corpus)?)
}

/// The same mirror in flat arrays: in its file, or else in memory.
fn frozen(mirror: Mirror, library: &Library) -> Mirror {
    let point = |it: &Mirror| (it.identity, it.revision, it.changes);
    let saved =
        save(library, Part::Corpus, &mirror, mirror.revision).then(|| saved_mirror(library));
    // Another process may have saved its own since.
    let saved = saved.flatten().filter(|saved| point(saved) == point(&mirror));
    saved.or_else(|| Mirror::read(&mut files::in_memory(&mirror).ok()?)).unwrap_or(mirror)
}

/// False if nothing was saved, as on a disk that is full or read-only.
fn save(library: &Library, part: Part, value: &impl Stored, revision: Revision) -> bool {
    let Some(folder) = Folder::beside(library.path()).filter(|_| revision.number > 0) else {
        return false;
    };
    if folder.write(part, value).is_err() {
        return false;
    }
    // The trash may have been emptied meanwhile, which the caller's snapshot would not show.
    let is_current = Library::open(library.path()).and_then(|it| it.read(|db| revision.is_of(db)));
    let is_current = is_current.unwrap_or(false);
    if !is_current {
        folder.remove().ok();
    }
    is_current
}
