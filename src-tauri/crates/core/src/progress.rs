//! How long work tells its caller where it is, and learns that it should stop.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use ts_rs::TS;

use crate::{Error, Result};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct ProgressReport {
    /// What is being done, such as "Reading bookmarks".
    pub stage: String,
    pub done: u64,
    /// Zero where the total is not known.
    pub total: u64,
}

/// Clones share one cancel switch. The default reports to no one.
#[derive(Clone, Default)]
pub struct Progress {
    cancelled: Arc<AtomicBool>,
    listener: Option<Arc<dyn Fn(ProgressReport) + Send + Sync>>,
}

impl Progress {
    pub fn new(listener: impl Fn(ProgressReport) + Send + Sync + 'static) -> Self {
        Self::default().reporting_to(listener)
    }

    /// The same cancel switch, with another listener.
    #[must_use]
    pub fn reporting_to(&self, listener: impl Fn(ProgressReport) + Send + Sync + 'static) -> Self {
        Self { cancelled: Arc::clone(&self.cancelled), listener: Some(Arc::new(listener)) }
    }

    /// Fails once the work is cancelled, so that `?` unwinds it and rolls its transaction back.
    pub fn report(&self, stage: &str, done: u64, total: u64) -> Result<()> {
        if let Some(listener) = &self.listener {
            listener(ProgressReport { stage: stage.to_owned(), done, total });
        }
        if self.is_cancelled() { Err(Error::cancelled()) } else { Ok(()) }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}
