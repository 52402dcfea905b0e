//! The owner's standing decisions as one value, for the suggester, exports and imports.

use rusqlite::Connection;
use tagloom_page::{Alias, Vocabulary, tag};

use super::{rules, store};
use crate::Result;
use crate::tagging::store as tags;

pub(crate) fn read(db: &Connection) -> Result<Vocabulary> {
    Ok(Vocabulary {
        aliases: store::aliases(db)?,
        never_suggest: store::never_suggested(db)?,
        rules: rules::store::all(db)?.into_iter().map(|(_, rule)| rule).collect(),
        deleted: store::deleted(db)?,
        distinct: store::distinct_pairs(db)?,
        ..Vocabulary::default()
    })
}

/// Adds another library's decisions, but none that would hide or delete a tag of this library.
pub(crate) fn extend(db: &Connection, vocabulary: &Vocabulary) -> Result<()> {
    for Alias { alias, tag } in &vocabulary.aliases {
        if let (Some(tag), Some(alias), None) =
            (tags::find_or_create(db, tag)?, tag::tidy(alias), tags::find(db, alias)?)
        {
            store::set_alias(db, &alias, tag)?;
        }
    }
    for name in &vocabulary.deleted {
        if tags::find(db, name)?.is_none()
            && let Some(tag) = tags::find_or_create(db, name)?
        {
            store::delete(db, tag)?;
        }
    }
    for name in &vocabulary.never_suggest {
        if let Some(tag) = tags::find_or_create(db, name)? {
            store::set_never_suggest(db, tag, true)?;
        }
    }
    for rule in &vocabulary.rules {
        if let Some(tag) = tags::find_or_create(db, &rule.tag)?
            && !store::is_deleted(db, tag)?
        {
            rules::store::insert(db, rule, tag)?;
        }
    }
    vocabulary.distinct.iter().try_for_each(|[one, other]| store::set_distinct(db, one, other))
}
