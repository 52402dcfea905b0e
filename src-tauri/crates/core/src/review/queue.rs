//! One session of page-by-page review. It follows the library, so an undo from anywhere brings a page back.

use std::collections::VecDeque;

use foldhash::HashSet;
use itertools::Itertools;
use rusqlite::Connection;
use serde::Serialize;
use tagloom_predict::Predictor;
use tagloom_predict::methods::Choice;
use ts_rs::TS;

use super::card::cards;
use super::{Card, Order, Scope, store};
use crate::chat::Advice;
use crate::library::revisions;
use crate::suggest::{Engine, View};
use crate::{Library, PageId, Progress, Result, history};

/// Ordering reads the whole library, which so few pages are not worth.
const FEW_NEWCOMERS: usize = 20;

/// How far a review has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "QueueStatus")]
pub struct Status {
    /// The page whose turn it is.
    pub page: Option<PageId>,
    pub done: usize,
    pub skipped: usize,
    /// With the present page, and without the skipped ones.
    pub left: usize,
    /// Pages of the scope that were reviewed before, and so are not in the queue.
    pub set_aside: usize,
}

/// The status, with the card of the page whose turn it is.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "ReviewTurn")]
pub struct Turn {
    pub status: Status,
    pub card: Option<Card>,
}

pub struct Queue {
    scope: Scope,
    order: Order,
    revision: i64,
    waiting: VecDeque<PageId>,
    /// How many pages at the end of `waiting` came later, and are not yet in order.
    newcomers: usize,
    /// Both in the order in which it happened.
    decided: Vec<PageId>,
    skipped: Vec<PageId>,
    set_aside: usize,
    /// `None` for the default suggester, which learns from every decision.
    method: Option<(Choice, Box<dyn Predictor>)>,
}

impl Queue {
    pub fn open(library: &Library, view: &View, scope: Scope, order: Order) -> Result<Self> {
        let (revision, (waiting, reviewed)) =
            library.read(|db| Ok((revisions::latest(db)?, scope.pages(db)?)))?;
        Ok(Self {
            scope,
            order,
            revision,
            newcomers: 0,
            waiting: order.arrange(view, waiting).into(),
            decided: Vec::new(),
            skipped: Vec::new(),
            set_aside: reviewed.len(),
            method: None,
        })
    }

    pub fn is_of(&self, scope: &Scope, order: Order) -> bool {
        (&self.scope, self.order) == (scope, order)
    }

    /// Has another method fill the cards. It is made ready once, which can take long.
    pub fn use_method(&mut self, view: &View, choice: &Choice, progress: &Progress) -> Result<()> {
        if choice.is_default() {
            self.method = None;
        } else if self.method.as_ref().is_none_or(|(chosen, _)| chosen != choice) {
            self.method = Some((choice.clone(), view.predictor(choice, progress)?));
        }
        Ok(())
    }

    /// The cards of the next pages, as of the last [`Queue::status`].
    pub fn upcoming(&self, library: &Library, engine: &Engine, limit: usize) -> Result<Vec<Card>> {
        let view = engine.view(library, &Progress::default())?;
        let predictor = self.method.as_ref().map_or(view.suggester() as _, |(_, it)| it.as_ref());
        // The papers' methods have no odds to blend with.
        let advice = if self.method.is_none() { Advice::load(library)? } else { Advice::default() };
        cards(
            library,
            &view,
            predictor,
            &advice,
            &self.waiting.iter().copied().take(limit).collect_vec(),
        )
    }

    /// The pages after the one whose turn it is.
    pub fn after_this(&self, limit: usize) -> Vec<PageId> {
        self.waiting.iter().copied().skip(1).take(limit).collect()
    }

    /// Takes in every decision and other change made since it was last called.
    pub fn status(&mut self, library: &Library) -> Result<Status> {
        library.read(|db| self.follow(db))?;
        Ok(Status {
            page: self.waiting.front().copied(),
            done: self.decided.len(),
            skipped: self.skipped.len(),
            left: self.waiting.len(),
            set_aside: self.set_aside,
        })
    }

    /// The card is ranked only now, so it has learnt from the decision just before it.
    pub fn turn(&mut self, library: &Library, engine: &Engine) -> Result<Turn> {
        library.read(|db| self.follow(db))?;
        if self.newcomers > FEW_NEWCOMERS {
            let view = engine.view(library, &Progress::default())?;
            let first = self.waiting.len().saturating_sub(std::mem::take(&mut self.newcomers));
            let newcomers = self.waiting.split_off(first);
            self.waiting.extend(self.order.arrange(&view, newcomers.into()));
        }
        let status = self.status(library)?;
        Ok(Turn { status, card: self.upcoming(library, engine, 1)?.pop() })
    }

    /// Passes over the page, if it is its turn. Nothing is written.
    pub fn skip(&mut self, page: PageId) {
        self.skipped.extend(self.waiting.pop_front_if(|front| *front == page));
    }

    /// Brings back the pages that were skipped last.
    pub fn unskip(&mut self, count: usize) {
        let returning = self.skipped.split_off(self.skipped.len().saturating_sub(count));
        returning.into_iter().rev().for_each(|page| self.waiting.push_front(page));
    }

    fn follow(&mut self, db: &Connection) -> Result<()> {
        let followed = match revisions::touched_since(db, self.revision)?.as_deref() {
            Some([]) => true,
            Some(&[page]) => self.follow_one(db, page)?,
            _ => false,
        };
        if !followed {
            self.refill(db)?;
            self.lead_with_undone(db)?;
        }
        self.revision = revisions::latest(db)?;
        Ok(())
    }

    /// A decision and its undoing, which cost the same in a library of any size.
    fn follow_one(&mut self, db: &Connection, page: PageId) -> Result<bool> {
        if store::is_finished(db, page)? {
            let decided = self.waiting.pop_front_if(|front| *front == page);
            self.decided.extend(decided);
            return Ok(decided.is_some());
        }
        let undone = self.decided.pop_if(|last| *last == page);
        undone.into_iter().for_each(|page| self.waiting.push_front(page));
        Ok(undone.is_some())
    }

    /// Undoing a decision of an earlier review shows its page too.
    fn lead_with_undone(&mut self, db: &Connection) -> Result<()> {
        if self.newcomers == 1
            && history::store::last_undone(db)?
                .is_some_and(|step| step.page == self.waiting.back().copied())
        {
            self.waiting.rotate_right(1);
            self.newcomers = 0;
        }
        Ok(())
    }

    /// Searches again. Pages keep their places, undone ones lead, and newcomers go last.
    fn refill(&mut self, db: &Connection) -> Result<()> {
        let (found, reviewed) = self.scope.pages(db)?;
        let (pending, finished) = (found.iter().collect::<HashSet<_>>(), store::finished(db)?);
        let undone = self.decided.extract_if(.., |page| !finished.contains(page)).collect_vec();
        let unsettled = self.waiting.iter().chain(&self.skipped);
        self.decided.extend(unsettled.filter(|page| finished.contains(page)));
        self.skipped.retain(|page| pending.contains(page));
        let skipped: HashSet<_> = self.skipped.iter().collect();
        let known: HashSet<_> = undone.iter().chain(&self.waiting).collect();
        let newcomers =
            found.iter().filter(|page| !known.contains(page) && !skipped.contains(page));
        self.newcomers = newcomers.clone().count();
        let staying = undone.iter().chain(&self.waiting).filter(|page| pending.contains(page));
        self.waiting = staying.chain(newcomers).copied().collect();
        let decided: HashSet<_> = self.decided.iter().collect();
        self.set_aside = reviewed.iter().filter(|page| !decided.contains(page)).count();
        Ok(())
    }
}
