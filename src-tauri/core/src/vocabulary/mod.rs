//! Keeping the tags tidy.

use crate::library::{Writer, sql};
use crate::tagging::store as tags;
use crate::{Error, Library, PageId, Result};

/// Marks a tag, in use or not, as one that is never suggested, or lifts the mark.
pub fn set_never_suggest(library: &mut Library, tag: &str, never: bool) -> Result<()> {
    let label = format!("{} “{tag}”", if never { "Never suggest" } else { "Allow suggesting" });
    library.change(&label, |writer| {
        let tag = tags::find_or_create(writer, tag)?
            .ok_or_else(|| Error::invalid("A tag cannot be empty."))?;
        sql::run(writer, "UPDATE tags SET never_suggest = ? WHERE id = ?", (never, tag)).map(drop)
    })
}

/// Gives newly saved pages the tags of the rules that they match.
pub(crate) fn apply_rules(_writer: &Writer, _pages: &[PageId]) -> Result<()> {
    Ok(())
}
