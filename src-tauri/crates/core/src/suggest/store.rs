//! The stamps of revisions, the cached embeddings, and reading the crawled pages.

use rusqlite::Connection;
use tagloom_page::Page;
use tagloom_predict::{Embedding, stored};

use crate::library::revisions;
use crate::library::sql::{self, Json};
use crate::{PageId, Result};

/// How many embeddings are kept of texts that are no bookmark's: names, crawled pages, a site's pages.
const MAX_UNOWNED: i64 = 200_000;

/// A revision of one library. Another library, or a copy that went its own way, has other stamps.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Revision {
    pub number: i64,
    stamp: i64,
}

stored!(Revision { number, stamp });

impl Revision {
    pub fn latest(db: &Connection) -> Result<Self> {
        Self::numbered(db, revisions::latest(db)?)
    }

    /// Whether the library's log has it.
    pub fn is_of(self, db: &Connection) -> Result<bool> {
        Ok(Self::numbered(db, self.number)? == self)
    }

    fn numbered(db: &Connection, number: i64) -> Result<Self> {
        let query = "SELECT stamp FROM cache_revision_stamps WHERE revision = ?";
        Ok(Self { number, stamp: sql::value(db, query, [number])?.unwrap_or_default() })
    }
}

/// Makes every process build its index afresh, so that none keeps the words of pages that are gone.
pub(crate) fn outdate_indexes(db: &Connection) -> Result<()> {
    sql::run(db, "UPDATE cache_revision_stamps SET stamp = random()", []).map(drop)
}

pub(crate) fn crawled_ids(db: &Connection) -> Result<Vec<i64>> {
    // Read from the index on `key`, which spares a pass over the pages' texts.
    let mut ids = sql::column(db, "SELECT id FROM cache_crawled", [])?;
    ids.sort_unstable();
    Ok(ids)
}

pub(crate) fn crawled_page(db: &Connection, id: i64) -> Result<Option<Page>> {
    Ok(sql::value(db, "SELECT page FROM cache_crawled WHERE id = ?", [id])?.map(|Json(page)| page))
}

pub(super) fn embedding(db: &Connection, digest: i64) -> Result<Option<Embedding>> {
    let bytes: Option<Vec<u8>> =
        sql::value(db, "SELECT vector FROM cache_embeddings WHERE digest = ?", [digest])?;
    Ok(bytes.and_then(|bytes| Embedding::from_bytes(&bytes)))
}

/// Replaces the owner's earlier embedding. Nothing is kept of a bookmark deleted in the meantime.
pub(super) fn keep_embedding(
    db: &Connection,
    digest: i64,
    owner: Option<PageId>,
    embedding: &Embedding,
) -> Result<()> {
    sql::run(
        db,
        "INSERT OR REPLACE INTO cache_embeddings (digest, page_id, vector)
         SELECT ?1, ?2, ?3 WHERE ?2 IS NULL OR EXISTS (SELECT 1 FROM pages WHERE id = ?2)",
        (digest, owner, embedding.to_bytes()),
    )
    .map(drop)
}

pub(super) fn drop_oldest_embeddings(db: &Connection) -> Result<()> {
    sql::run(
        db,
        "DELETE FROM cache_embeddings WHERE id IN
         (SELECT id FROM cache_embeddings WHERE page_id IS NULL ORDER BY id DESC LIMIT -1 OFFSET ?)",
        [MAX_UNOWNED],
    )
    .map(drop)
}
