//! Translates between the library's tags and a source's, so that a tag which the source spells its
//! own way does not come back as a second one.

use foldhash::HashMap;
use rusqlite::Connection;
use tagloom_page::tag;

use super::{Kind, Source, store};
use crate::{PageId, Result};

pub(super) struct Spellings {
    kind: Kind,
    /// How the source already writes a tag, by the key here.
    there: HashMap<String, String>,
    /// The tags in use that the source writes differently, by the key there.
    here: HashMap<String, String>,
}

impl Spellings {
    pub fn of(db: &Connection, source: &Source) -> Result<Self> {
        let mut spellings =
            Self { kind: source.kind, there: HashMap::default(), here: HashMap::default() };
        if source.kind.takes_tags() {
            let pairings = store::distinct_pairings(db, source.id)?.into_iter();
            let whole = pairings.filter(|it| spellings.are_alike(&it.here, &it.there));
            spellings.there = whole.map(|it| (it.here, it.there)).collect();
            for name in store::tags_in_use(db)? {
                let key_there = tag::key(&spellings.there(&name));
                if key_there != tag::key(&name) {
                    spellings.here.entry(key_there).or_insert(name);
                }
            }
        }
        Ok(spellings)
    }

    /// What to send for one of the library's tags.
    pub fn there(&self, name: &str) -> String {
        self.there.get(&tag::key(name)).cloned().unwrap_or_else(|| self.kind.spell(name))
    }

    /// The library's name for a tag that the source lists on this page.
    pub fn here(&self, db: &Connection, page: Option<PageId>, name: &str) -> Result<String> {
        let key = tag::key(name);
        let Some(ours) = self.here.get(&key) else { return Ok(name.to_owned()) };
        // Where the library uses both spellings, the page decides.
        let is_ours = !store::is_in_use(db, &key, None)?
            || page.is_some() && store::is_in_use(db, &tag::key(ours), page)?;
        Ok(if is_ours { ours } else { name }.to_owned())
    }

    fn are_alike(&self, here: &str, there: &str) -> bool {
        !there.is_empty() && is_spelling_of(self.kind, here, there)
    }
}

/// Whether `there` is the source's way to write the library's tag `here`.
pub(super) fn is_spelling_of(kind: Kind, here: &str, there: &str) -> bool {
    tag::spelling_key(&kind.spell(here)) == tag::spelling_key(there)
}
