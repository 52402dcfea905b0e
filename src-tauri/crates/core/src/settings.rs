//! Preferences that are kept in the library, outside the undo history.

use rusqlite::OptionalExtension;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Library, Result};

pub fn get<T: DeserializeOwned>(library: &Library, name: &str) -> Result<Option<T>> {
    library.read(|db| {
        let value: Option<String> = db
            .query_row("SELECT value FROM settings WHERE name = ?", [name], |row| row.get(0))
            .optional()?;
        Ok(value.map(|value| serde_json::from_str(&value)).transpose()?)
    })
}

pub fn set(library: &mut Library, name: &str, value: &impl Serialize) -> Result<()> {
    library.write(|writer| {
        writer.execute(
            "INSERT OR REPLACE INTO settings VALUES (?, ?)",
            (name, serde_json::to_string(value)?),
        )?;
        Ok(())
    })
}
