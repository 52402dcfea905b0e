//! Records the rows that a change alters, and plays them back in reverse.
//!
//! Temporary triggers do the recording, so no change has to describe its own inverse and none can get
//! it wrong. A reversal is recorded in turn, which makes redo the same operation as undo. Every table
//! is journaled except `settings`, `history_*` and `cache_*`. A journaled table needs a primary key,
//! holds no blobs, and calls its reference to a page `page_id`.

use foldhash::HashMap;
use itertools::Itertools;
use rusqlite::Connection;

use crate::library::{Writer, sql};
use crate::{Error, ErrorCode, PageId, Result};

/// Its rows start empty and are filled by updates. Not journaling their creation lets an undo take
/// back what an import filled in, and keep what a fetch has added since.
const SHARED_WITH_FETCH: &str = "page_contents";

pub(super) struct Recorded {
    pub rows: i64,
    /// In order of id.
    pub pages: Vec<PageId>,
}

/// Runs `change`, journaling under `step` what it does.
pub(super) fn record<T>(
    writer: &Writer,
    step: i64,
    change: impl FnOnce() -> Result<T>,
) -> Result<(T, Recorded)> {
    let first_row = last_row(writer)? + 1;
    // Asked for each step, since one transaction may reverse many.
    let newest_old_page =
        sql::value(writer, "SELECT id FROM pages ORDER BY id DESC", [])?.unwrap_or(0);
    let triggers: String =
        tables(writer)?.iter().map(|table| table.triggers(step, newest_old_page)).collect();
    writer.execute_batch(&triggers)?;
    let outcome = change()?;
    let drops: Vec<String> = sql::column(
        writer,
        "SELECT 'DROP TRIGGER ' || name || ';' FROM sqlite_temp_schema WHERE type = 'trigger'",
        [],
    )?;
    writer.execute_batch(&drops.concat())?;

    // One row stands for all the pages created, which spares an import half its writing.
    writer.execute(
        "INSERT INTO history_journal (step_id, table_name, action, new)
         SELECT ?1, 'pages', 'create_pages', jsonb_array(?2 + 1, max(id)) FROM pages HAVING max(id) > ?2",
        (step, newest_old_page),
    )?;
    let pages: Vec<PageId> = sql::column(
        writer,
        "SELECT page_id FROM history_journal WHERE id >= ?1 AND page_id IS NOT NULL
         UNION SELECT page_id FROM page_tags WHERE tag_id IN (
             SELECT old ->> 0 FROM history_journal
             WHERE id >= ?1 AND table_name = 'tags' AND action = 'update' AND old ->> 2 != new ->> 2)
         UNION SELECT id FROM pages WHERE id > ?2 ORDER BY 1",
        (first_row, newest_old_page),
    )?;
    pages.iter().for_each(|&page| writer.touch(page));
    Ok((outcome, Recorded { rows: last_row(writer)? + 1 - first_row, pages }))
}

/// Plays the step's journal backwards, and leaves in its place the journal of doing so.
pub(super) fn reverse(writer: &Writer, step: i64) -> Result<()> {
    let entries: Vec<(i64, String)> = sql::rows(
        writer,
        "SELECT id, action || ' ' || table_name FROM history_journal WHERE step_id = ? ORDER BY id DESC",
        [step],
        |row| row.try_into(),
    )?;
    let last_old_row = last_row(writer)?;
    let references = references(writer)?;
    let mut inverses: HashMap<String, String> =
        tables(writer)?.iter().flat_map(|table| table.inverses(&references)).collect();
    inverses.insert("create_pages pages".into(), DELETE_CREATED_PAGES.into());
    // A cascade is journaled children first, so it comes back in an order that is only right in the end.
    writer.pragma_update(None, "defer_foreign_keys", true)?;
    record(writer, step, || {
        for run in entries.chunk_by(|a, b| a.1 == b.1) {
            let unknown = || Error::new(ErrorCode::Damaged, "The undo history is damaged.");
            let mut inverse =
                writer.prepare_cached(inverses.get(&run[0].1).ok_or_else(unknown)?)?;
            for (entry, _) in run {
                inverse.execute([entry])?;
            }
        }
        Ok(())
    })?;
    writer.execute(
        "DELETE FROM history_journal WHERE step_id = ? AND id <= ?",
        (step, last_old_row),
    )?;
    Ok(())
}

const DELETE_CREATED_PAGES: &str = "
    DELETE FROM pages WHERE id BETWEEN (SELECT new ->> 0 FROM history_journal WHERE id = ?1)
                                   AND (SELECT new ->> 1 FROM history_journal WHERE id = ?1)";

fn last_row(writer: &Writer) -> Result<i64> {
    Ok(sql::value(writer, "SELECT id FROM history_journal ORDER BY id DESC", [])?.unwrap_or(0))
}

/// A column whose rows keep the row that they refer to from being deleted.
pub(super) struct Reference {
    pub parent: String,
    pub table: String,
    pub column: String,
    pub position: i64,
    /// The table also has a `page_id`.
    pub is_of_page: bool,
}

pub(super) fn references(db: &Connection) -> Result<Vec<Reference>> {
    sql::rows(
        db,
        r#"SELECT link."table", t.name, c.name, c.cid,
                  EXISTS (SELECT 1 FROM pragma_table_info(t.name) WHERE name = 'page_id')
           FROM sqlite_schema t, pragma_foreign_key_list(t.name) link, pragma_table_info(t.name) c
           WHERE t.type = 'table' AND link.on_delete = 'NO ACTION' AND c.name = link."from""#,
        [],
        |row| {
            let (parent, table, column, position, is_of_page) = row.try_into()?;
            Ok(Reference { parent, table, column, position, is_of_page })
        },
    )
}

/// An SQL condition: some row refers to the row `id` of `parent`.
pub(super) fn is_referred_to(references: &[Reference], parent: &str, id: &str) -> String {
    let exists = |Reference { table, column, .. }: &Reference| {
        format!(" OR EXISTS (SELECT 1 FROM {table} child WHERE child.{column} = {id})")
    };
    let conditions = references.iter().filter(|it| it.parent == parent).map(exists);
    format!("false{}", conditions.collect::<String>())
}

struct Table {
    name: String,
    columns: Vec<Column>,
}

struct Column {
    /// In double quotes, ready for a statement.
    name: String,
    position: i64,
    in_key: bool,
}

fn tables(writer: &Writer) -> Result<Vec<Table>> {
    let columns = sql::rows(
        writer,
        r#"SELECT t.name, format('"%w"', c.name), c.cid, c.pk > 0 FROM sqlite_schema t, pragma_table_info(t.name) c
           WHERE t.type = 'table' AND t.name != 'settings' AND t.name NOT GLOB '*[^a-z_]*'
             AND t.name NOT GLOB 'history_*' AND t.name NOT GLOB 'cache_*' AND t.name NOT GLOB 'sqlite_*'"#,
        [],
        |row| {
            Ok((
                row.get(0)?,
                Column { name: row.get(1)?, position: row.get(2)?, in_key: row.get(3)? },
            ))
        },
    )?;
    Ok(columns
        .into_iter()
        .into_group_map()
        .into_iter()
        .map(|(name, columns)| Table { name, columns })
        .collect())
}

impl Table {
    fn page_column(&self) -> Option<&'static str> {
        if self.name == "pages" {
            return Some("id");
        }
        self.columns.iter().any(|column| column.name == r#""page_id""#).then_some("page_id")
    }

    fn triggers(&self, step: i64, newest_old_page: PageId) -> String {
        let table = &self.name;
        if self.page_column().is_some() && newest_old_page == 0 {
            return String::new();
        }
        let values = |row| {
            format!("jsonb_array({})", self.list(|column| format!("{row}.{}", column.name), ", "))
        };
        let trigger = |action: &str, row: &str, old: &str, new: &str, condition: &str| {
            let page =
                self.page_column().map_or("NULL".to_owned(), |column| format!("{row}.{column}"));
            format!(
                "CREATE TEMP TRIGGER journal_{action}_{table} AFTER {action} ON main.{table}
                 WHEN coalesce({page}, 0) <= {newest_old_page} AND ({condition}) BEGIN
                     INSERT INTO history_journal (step_id, table_name, action, page_id, old, new)
                     VALUES ({step}, '{table}', '{action}', {page}, {old}, {new});
                 END;"
            )
        };
        let differs = self.list(|column| format!("old.{0} IS NOT new.{0}", column.name), " OR ");
        [
            trigger(
                "insert",
                "new",
                "NULL",
                &values("new"),
                if table == SHARED_WITH_FETCH { "false" } else { "true" },
            ),
            trigger("update", "old", &values("old"), &values("new"), &differs),
            trigger("delete", "old", &values("old"), "NULL", "true"),
        ]
        .concat()
    }

    /// For each action, the statement that reverses the journal row whose id is `?1`.
    fn inverses(&self, references: &[Reference]) -> [(String, String); 3] {
        let table = &self.name;
        let entry = "FROM history_journal WHERE history_journal.id = ?1";
        let key = || self.columns.iter().filter(|column| column.in_key);
        let key_names = key().map(|column| &column.name).join(", ");
        let key_values = key().map(|column| format!("new ->> {}", column.position)).join(", ");
        let is_that_row = format!("({key_names}) = (SELECT {key_values} {entry})");
        let names = self.list(|column| column.name.clone(), ", ");
        let old_values = self.list(|column| format!("old ->> {}", column.position), ", ");
        // Only the columns that the step altered go back; background work may have filled others since.
        let restored = self.list(
            |Column { name, position, .. }| {
                format!("iif(old ->> {position} IS new ->> {position}, {table}.{name}, old ->> {position})")
            },
            ", ",
        );
        // A tag or folder that work outside the history has since taken up stays.
        let is_in_use = is_referred_to(references, table, &format!("{table}.rowid"));
        [
            ("insert", format!("DELETE FROM {table} WHERE {is_that_row} AND NOT ({is_in_use})")),
            ("update", format!("UPDATE {table} SET ({names}) = (SELECT {restored} {entry}) WHERE {is_that_row}")),
            ("delete", format!("INSERT INTO {table} SELECT {old_values} {entry} ON CONFLICT ({key_names}) DO NOTHING")),
        ]
        .map(|(action, statement)| (format!("{action} {table}"), statement))
    }

    fn list(&self, item: impl Fn(&Column) -> String, separator: &str) -> String {
        self.columns.iter().map(item).join(separator)
    }
}
