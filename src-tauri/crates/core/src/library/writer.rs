//! A write transaction, which keeps what is derived from the pages in step as it commits.

use std::cell::RefCell;
use std::ops::Deref;

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::revisions;
use crate::{PageId, Result, search};

/// Rolls back when dropped.
pub(crate) struct Writer<'a> {
    transaction: Transaction<'a>,
    newest_old_page: PageId,
    changes_at_start: u64,
    touched: RefCell<Vec<PageId>>,
    label: RefCell<Option<String>>,
}

impl<'a> Writer<'a> {
    pub(super) fn begin(db: &'a mut Connection) -> Result<Self> {
        // Taking the lock at once waits for other writers; taking it late would fail instead.
        let transaction = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        Ok(Self {
            newest_old_page: transaction.query_row(
                "SELECT coalesce(max(id), 0) FROM pages",
                [],
                |row| row.get(0),
            )?,
            changes_at_start: transaction.total_changes(),
            transaction,
            touched: RefCell::default(),
            label: RefCell::default(),
        })
    }

    /// Pages with a higher id were created in this transaction.
    pub(crate) fn newest_old_page(&self) -> PageId {
        self.newest_old_page
    }

    /// Notes that a page was altered. Changes in the undo history do so by themselves.
    pub(crate) fn touch(&self, page: PageId) {
        self.touched.borrow_mut().push(page);
    }

    /// Replaces the label of the change, once it is known what the change did.
    pub(crate) fn relabel(&self, label: String) {
        self.label.replace(Some(label));
    }

    pub(crate) fn take_label(&self) -> Option<String> {
        self.label.take()
    }

    pub(super) fn commit(self) -> Result<()> {
        if self.total_changes() != self.changes_at_start {
            let mut touched = self.touched.take();
            touched.sort_unstable();
            touched.dedup();
            search::index::reindex(&self, &touched)?;
            revisions::append(&self, &touched)?;
        }
        Ok(self.transaction.commit()?)
    }
}

impl Deref for Writer<'_> {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.transaction
    }
}
