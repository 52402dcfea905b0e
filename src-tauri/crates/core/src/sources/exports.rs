//! Tells whether a file is plainly a newer export of one that was imported before.
//!
//! The doubt goes to "no": such a file then only adds, as any import does.

use std::fs::File;
use std::io;
use std::path::Path;

use foldhash::HashMap;
use jiff::Timestamp;
use sha2::{Digest, Sha256};
use tagloom_formats::{Format, Reading};
use tagloom_page::{Page, address, tag};

use super::record::Record;
use super::{Kind, Source, store};
use crate::library::Writer;
use crate::{Error, PageId, Result, pages};

/// How many tags, or pages, an export may lack without that meaning anything.
const A_FEW: usize = 3;

/// How a file stands to the earlier exports.
pub(crate) enum Standing {
    /// It starts a line of its own.
    First,
    Newer(Source),
    /// Older, or partial.
    NotNewer(Source),
    ImportedBefore(Source),
}

impl Standing {
    /// Takes from a page what the line knows better, such as that it has been read since.
    pub fn withhold(&self, writer: &Writer, page: &mut Page) -> Result<()> {
        let (Self::NotNewer(line) | Self::ImportedBefore(line)) = self else { return Ok(()) };
        let Some(id) = pages::store::find(writer, &address::key(&page.url))? else { return Ok(()) };
        if store::record(writer, line.id, id)? != Record::default() {
            (page.read_later, page.archived, page.favorite) = (false, false, false);
            if matches!(self, Self::ImportedBefore(_)) {
                (page.folders, page.description, page.notes) = Default::default();
            }
        }
        Ok(())
    }
}

/// What tells one file of a line from another.
pub(crate) struct Edition {
    pub(super) digest: String,
    pub(super) modified: i64,
    pub(super) newest_bookmark: Option<i64>,
}

impl Edition {
    pub fn of(path: &Path, newest_bookmark: Option<Timestamp>) -> Result<Self> {
        let read = || -> io::Result<Self> {
            let (mut file, mut hasher) = (File::open(path)?, Sha256::new());
            io::copy(&mut file, &mut hasher)?;
            let modified = Timestamp::try_from(file.metadata()?.modified()?).unwrap_or_default();
            let digest = format!("{:.32x}", hasher.finalize());
            Ok(Self {
                digest,
                modified: modified.as_millisecond(),
                newest_bookmark: newest_bookmark.map(Timestamp::as_second),
            })
        };
        read().map_err(Error::file("read", path))
    }
}

/// Tagloom's own files, plain lists, documents and shortcuts are not where anyone's bookmarks live.
pub(crate) fn is_export(format: Format) -> bool {
    use Format::*;
    !matches!(format, JsonLines | List | Markdown | Org | Shortcut | Tagloom)
}

/// Spares [`is_export`] the files whose name gives them away, and pipes, which can be read only once.
pub(crate) fn may_be_export(file: &Path) -> bool {
    let is_plain = file.extension().is_some_and(|ending| ending == "jsonl" || ending == "txt");
    file.is_file() && !file.starts_with("/dev") && !is_plain
}

pub(crate) fn has_lines(writer: &Writer) -> Result<bool> {
    Ok(store::sources(writer)?.iter().any(|source| source.kind == Kind::Export))
}

/// A line for a file whose format is not known yet. [`extend_line`] or [`drop_line`] must follow.
pub(crate) fn start_line(writer: &Writer, folders_as_tags: bool) -> Result<Source> {
    store::find_or_insert(writer, Kind::Export, "", "", folders_as_tags)
}

pub(crate) fn extend_line(
    writer: &Writer,
    line: &Source,
    name: &str,
    format: Format,
    edition: &Edition,
) -> Result<()> {
    store::set_folders_as_tags(writer, line.id, line.folders_as_tags)?;
    store::add_edition(writer, line.id, name, &format.to_string(), edition)
}

pub(crate) fn drop_line(writer: &Writer, line: &Source) -> Result<()> {
    store::delete(writer, line.id)
}

/// A first reading of a file, which changes nothing.
#[derive(Default)]
pub(crate) struct Survey {
    known: HashMap<PageId, Sighting>,
    /// The dates of the bookmarks that the library lacks.
    unknown: Vec<Option<i64>>,
    newest_bookmark: Option<Timestamp>,
}

#[derive(Default)]
struct Sighting {
    added: Option<i64>,
    /// Keys, also of its folders' names, which may have been made tags.
    tags: Vec<String>,
    is_filed: bool,
}

/// How the file compares with one line.
#[derive(Default)]
struct Comparison {
    present: usize,
    common: usize,
    other_dates: usize,
    /// Pages that the line has lost, and the file has.
    revenants: usize,
    tags: usize,
    lost_tags: usize,
    filed: usize,
    unfiled: usize,
}

impl Survey {
    pub fn take(&mut self, writer: &Writer, page: &Page) -> Result<()> {
        let (key, added) = (address::key(&page.url), page.added.map(Timestamp::as_second));
        self.newest_bookmark = self.newest_bookmark.max(page.added);
        if let Some(id) = pages::store::find(writer, &key)? {
            let sighting = self.known.entry(id).or_default();
            sighting.added = sighting.added.into_iter().chain(added).min();
            sighting.tags.extend(
                page.tags.iter().chain(page.folders.iter().flatten()).map(|it| tag::key(it)),
            );
            sighting.is_filed |= !page.folders.is_empty();
        } else if !pages::store::is_purged(writer, &key)? {
            self.unknown.push(added);
        }
        Ok(())
    }

    pub fn standing(&self, writer: &Writer, file: &Path, reading: &Reading) -> Result<Standing> {
        let line = self.closest_line(writer, Some(reading.format))?;
        let Some((line, comparison)) = line else { return Ok(Standing::First) };
        let earlier = store::editions(writer, line.id)?;
        let edition = Edition::of(file, self.newest_bookmark)?;
        Ok(if earlier.iter().any(|it| it.digest == edition.digest) {
            Standing::ImportedBefore(line)
        } else if !reading.cut_off && self.is_newer(&comparison, &edition, &earlier) {
            Standing::Newer(line)
        } else {
            Standing::NotNewer(line)
        })
    }

    /// The line of exports, in any format, that a service's listing plainly continues.
    pub(super) fn forerunner(&self, writer: &Writer) -> Result<Option<Source>> {
        let line = self.closest_line(writer, None)?;
        Ok(line.filter(|(_, comparison)| comparison.covers_most()).map(|(line, _)| line))
    }

    fn closest_line(
        &self,
        writer: &Writer,
        format: Option<Format>,
    ) -> Result<Option<(Source, Comparison)>> {
        let (mut lines, size) = (Vec::new(), self.known.len() + self.unknown.len());
        for line in store::sources(writer)? {
            if line.kind == Kind::Export && format.is_none_or(|it| line.location == it.to_string())
            {
                let comparison = self.compare(writer, &line)?;
                lines.extend(comparison.is_same_collection(size).then_some((line, comparison)));
            }
        }
        Ok(lines.into_iter().max_by_key(|(_, comparison)| comparison.common))
    }

    fn compare(&self, writer: &Writer, line: &Source) -> Result<Comparison> {
        let mut comparison = Comparison::default();
        for id in store::recorded(writer, line.id)? {
            let record = store::record(writer, line.id, id)?;
            let sighting = self.known.get(&id);
            if record.gone {
                comparison.revenants += usize::from(sighting.is_some());
                continue;
            }
            comparison.present += 1;
            let Some(sighting) = sighting else { continue };
            let (tags, was_filed) = (record.keys_there(), !record.fields.folders.is_empty());
            comparison.common += 1;
            comparison.other_dates += usize::from(sighting.added != record.fields.added);
            comparison.tags += tags.len();
            comparison.lost_tags += tags.iter().filter(|key| !sighting.tags.contains(key)).count();
            comparison.filed += usize::from(was_filed);
            comparison.unfiled += usize::from(was_filed && !sighting.is_filed);
        }
        Ok(comparison)
    }

    fn is_newer(&self, comparison: &Comparison, edition: &Edition, earlier: &[Edition]) -> bool {
        let Comparison { present, common, revenants, .. } = *comparison;
        let newest = earlier.iter().filter_map(|it| it.newest_bookmark).max();
        if !comparison.covers_most() {
            return false;
        }
        if edition.newest_bookmark != newest {
            return edition.newest_bookmark > newest;
        }
        // With no new bookmark to go by, the file must be later, nearly whole, and bring nothing back.
        earlier.iter().all(|it| it.modified <= edition.modified)
            && present - common <= A_FEW.max(present / 10)
            && revenants == 0
            && self.unknown.iter().all(Option::is_none)
    }
}

impl Comparison {
    fn covers_most(&self) -> bool {
        3 * self.common >= 2 * self.present
    }

    /// Another program's export of the same bookmarks has other dates, or lacks their tags or folders.
    fn is_same_collection(&self, pages_in_file: usize) -> bool {
        let lacks_most =
            |lost: usize, had: usize| 2 * lost > had && (lost > A_FEW || (lost == had && had > 1));
        self.common > 0
            && 2 * self.common >= self.present.min(pages_in_file)
            && 2 * self.other_dates <= self.common
            && !lacks_most(self.lost_tags, self.tags)
            && !lacks_most(self.unfiled, self.filed)
    }
}
