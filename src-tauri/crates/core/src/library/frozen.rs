//! Lending the library to work that must leave it exactly as it is.

use super::Library;
use crate::Result;

impl Library {
    /// Runs `work` while SQLite refuses every write on this connection, even to a cache.
    pub(crate) fn frozen<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.db.pragma_update(None, "query_only", true)?;
        let outcome = work(self);
        self.db.pragma_update(None, "query_only", false)?;
        outcome
    }
}
