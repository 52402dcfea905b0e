//! Erases deleted pages from the history, and the names that only they had from the whole library.

use foldhash::HashSet;
use itertools::Itertools;
use rusqlite::Connection;
use tagloom_page::tag;

use super::journal::{self, Reference};
use super::store;
use crate::library::sql::{self, Json};
use crate::{PageId, Result};

/// Runs `delete`, which deletes `pages` and gives their keys. Pages that were merged into them go
/// from the history too, and every other step can still be undone and redone.
pub(crate) fn purge(
    db: &Connection,
    pages: &[PageId],
    delete: impl FnOnce() -> Result<Vec<String>>,
) -> Result<()> {
    let (mut tags, mut folders) = (Names::of(db, "tags")?, Names::of(db, "folders")?);
    tags.suspect_present(db, pages)?;
    folders.suspect_present(db, pages)?;
    let pages: Vec<PageId> = sql::column(
        db,
        "SELECT value FROM json_each(?1) UNION SELECT page_id FROM history_journal
         WHERE table_name = 'pages' AND action = 'delete' AND old ->> 1 IN (SELECT value FROM json_each(?2))",
        (Json(pages), Json(delete()?)),
    )?;
    tags.suspect_past(db, &pages)?;
    folders.suspect_past(db, &pages)?;
    drop_undone_merges(db, &pages)?;
    db.execute(
        "DELETE FROM history_journal WHERE page_id IN (SELECT value FROM json_each(?))",
        [Json(&pages)],
    )?;
    folders.drop_unused(db)?;
    blank_in_labels(db, &tags.drop_unused(db)?)?;
    drop_empty_steps(db)
}

/// Redoing a merge into a page that is gone would only delete the other page.
fn drop_undone_merges(db: &Connection, pages: &[PageId]) -> Result<()> {
    let from_first_merge = "
        SELECT id FROM history_steps WHERE id >= (
            SELECT min(step_id) FROM history_journal JOIN history_steps step ON step.id = step_id
            WHERE undone AND table_name = 'former_urls' AND page_id IN (SELECT value FROM json_each(?)))";
    store::drop_steps(db, &sql::column(db, from_first_merge, [Json(pages)])?)
}

fn drop_empty_steps(db: &Connection) -> Result<()> {
    // A created page that a later step deleted still comes back when that step is undone.
    db.execute(
        "WITH deleted AS MATERIALIZED (
             SELECT page_id FROM history_journal WHERE table_name = 'pages' AND action = 'delete')
         DELETE FROM history_journal WHERE action = 'create_pages'
         AND NOT EXISTS (SELECT 1 FROM pages WHERE pages.id BETWEEN new ->> 0 AND new ->> 1)
         AND NOT EXISTS (SELECT 1 FROM deleted WHERE deleted.page_id BETWEEN new ->> 0 AND new ->> 1)",
        [],
    )?;
    let empty =
        "SELECT id FROM history_steps WHERE id NOT IN (SELECT step_id FROM history_journal)";
    store::drop_steps(db, &sql::column(db, empty, [])?)
}

/// A label quotes a tag as it was typed.
fn blank_in_labels(db: &Connection, tag_keys: &HashSet<String>) -> Result<()> {
    let labels: Vec<(i64, String)> =
        sql::rows(db, "SELECT id, label FROM history_steps", [], |row| row.try_into())?;
    for (step, label) in labels {
        let blank = |part: &str| match part.split_once('”') {
            Some((name, rest)) if tag_keys.contains(&tag::key(name.trim())) => format!("…”{rest}"),
            _ => part.to_owned(),
        };
        let blanked = label.split('“').map(blank).join("“");
        if blanked != label {
            sql::run(db, "UPDATE history_steps SET label = ? WHERE id = ?", (blanked, step))?;
        }
    }
    Ok(())
}

/// The rows of `tags` or `folders` that the purged pages ever had. In both, an id comes first and
/// then what identifies the row.
struct Names {
    table: &'static str,
    references: Vec<Reference>,
    suspects: HashSet<i64>,
}

impl Names {
    fn of(db: &Connection, table: &'static str) -> Result<Self> {
        let mut references = journal::references(db)?;
        references.retain(|reference| reference.parent == table);
        Ok(Self { table, references, suspects: HashSet::default() })
    }

    fn suspect_present(&mut self, db: &Connection, pages: &[PageId]) -> Result<()> {
        for Reference { table, column, .. } in self.references.iter().filter(|it| it.is_of_page) {
            let select = format!(
                "SELECT {column} FROM {table} WHERE {column} NOT NULL AND page_id IN (SELECT value FROM json_each(?))"
            );
            self.suspects.extend(sql::column::<i64>(db, &select, [Json(pages)])?);
        }
        Ok(())
    }

    fn suspect_past(&mut self, db: &Connection, pages: &[PageId]) -> Result<()> {
        let pages: HashSet<_> = pages.iter().copied().collect();
        let mentions = self.mentions(db)?.into_iter();
        let on_pages = mentions.filter(|it| it.page.is_some_and(|page| pages.contains(&page)));
        self.suspects.extend(on_pages.map(|mention| mention.id));
        Ok(())
    }

    fn mentions(&self, db: &Connection) -> Result<Vec<Mention>> {
        let select = "
            SELECT value, step_id, page_id FROM history_journal, json_each(json_array(old ->> ?2, new ->> ?2))
            WHERE table_name = ?1 AND value NOT NULL";
        let of = |it: &Reference| {
            sql::rows(db, select, (&it.table, it.position), |row| {
                row.try_into().map(|(id, step, page)| Mention { id, step, page })
            })
        };
        self.references.iter().map(of).flatten_ok().collect()
    }

    /// Drops the suspects that nothing else uses or could use again, and gives their keys.
    fn drop_unused(&self, db: &Connection) -> Result<HashSet<String>> {
        let table = self.table;
        let last_mention = self.mentions(db)?.into_iter().map(|it| (it.id, it.step));
        let last_mention = last_mention.into_grouping_map().max();
        let own_entries = "
            SELECT coalesce(new, old) ->> 0, journal.id, step_id, action = 'insert' AND NOT undone, coalesce(old, new) ->> 1
            FROM history_journal journal JOIN history_steps step ON step.id = step_id WHERE table_name = ?";
        let entries = sql::rows(db, own_entries, [table], |row| {
            row.try_into()
                .map(|(id, entry, step, creates, key)| (id, Entry { entry, step, creates, key }))
        })?;
        let entries = entries.into_iter().into_group_map::<i64, _>();
        let (key, is_marked) =
            if table == "tags" { ("key", "never_suggest") } else { ("path", "false") };
        let is_used = journal::is_referred_to(&self.references, table, "?1");
        let is_needed = format!(
            "SELECT {is_used} OR EXISTS (SELECT 1 FROM {table} WHERE id = ?1 AND {is_marked})"
        );
        let delete = format!("DELETE FROM {table} WHERE id = ? RETURNING {key}");
        let mut keys = HashSet::default();
        for &id in &self.suspects {
            let entries = entries.get(&id).map_or(&[][..], Vec::as_slice);
            // Ids are reused, so what came before the row's creation is about another row.
            let created =
                entries.iter().filter(|it| it.creates).map(|it| it.step).max().unwrap_or(0);
            if last_mention.get(&id).is_some_and(|&step| step >= created)
                || sql::value(db, &is_needed, [id])? == Some(true)
            {
                continue;
            }
            keys.extend(sql::column::<String>(db, &delete, [id])?);
            for Entry { entry, key, .. } in entries.iter().filter(|it| it.step >= created) {
                sql::run(db, "DELETE FROM history_journal WHERE id = ?", [entry])?;
                keys.insert(key.clone());
            }
        }
        Ok(keys)
    }
}

/// A journal entry of a row that refers to a name.
struct Mention {
    id: i64,
    step: i64,
    page: Option<PageId>,
}

/// A journal entry of a name's own row.
struct Entry {
    entry: i64,
    step: i64,
    creates: bool,
    key: String,
}
