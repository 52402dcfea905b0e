//! Automatic backups, kept in a folder beside the library, and restoring from them.

mod restore;

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use ts_rs::TS;

pub use self::restore::restore;
use crate::library::{DRAFT_PREFIX, with_suffix};
use crate::{Error, Library, Result};

/// In UTC, and without the colons that Windows forbids.
const TIME_IN_NAME: &str = "%Y-%m-%dT%H-%M-%S%.3fZ";
const DAY: SignedDuration = SignedDuration::from_hours(24);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "BackupReason")]
pub enum Reason {
    Daily,
    Manual,
    BeforeUpgrade,
    BeforeRestore,
    /// The last daily one of a library that was then deleted or damaged.
    BeforeLoss,
}

impl Reason {
    const ALL: [Self; 5] =
        [Self::Daily, Self::Manual, Self::BeforeUpgrade, Self::BeforeRestore, Self::BeforeLoss];

    pub fn name(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::Manual => "manual",
            Self::BeforeUpgrade => "before-upgrade",
            Self::BeforeRestore => "before-restore",
            Self::BeforeLoss => "before-loss",
        }
    }

    /// For how many different days such backups are kept. The kinds that may hold the only copy of
    /// some work stay until the owner removes them.
    fn days_kept(self) -> Option<usize> {
        match self {
            Self::Daily => Some(7),
            Self::BeforeUpgrade => Some(3),
            Self::Manual | Self::BeforeRestore | Self::BeforeLoss => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Backup {
    pub name: String,
    pub path: PathBuf,
    pub reason: Reason,
    #[ts(as = "String")]
    pub made: Timestamp,
    pub bytes: u64,
}

impl Backup {
    fn at(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?.to_owned();
        let (time, reason) = name.strip_suffix(".db")?.split_once('_')?;
        Some(Self {
            reason: Reason::ALL.into_iter().find(|known| known.name() == reason)?,
            made: TimeZone::UTC.to_timestamp(DateTime::strptime(TIME_IN_NAME, time).ok()?).ok()?,
            bytes: path.metadata().ok()?.len(),
            name,
            path,
        })
    }
}

/// The backups of the library at this path, newest first. The library itself may be damaged or gone.
pub fn list(library: &Path) -> Result<Vec<Backup>> {
    let mut backups: Vec<_> =
        files_in(&folder(library))?.into_iter().filter_map(Backup::at).collect();
    backups.sort_by_key(|backup| std::cmp::Reverse(backup.made));
    Ok(backups)
}

/// Makes a backup if the last daily one is a day old.
pub fn daily(library: &Library) -> Result<Option<Backup>> {
    let is_fresh = |backup: &Backup| {
        backup.reason == Reason::Daily && Timestamp::now().duration_since(backup.made).abs() < DAY
    };
    let is_due = || Ok::<_, Error>(!list(library.path())?.iter().any(is_fresh));
    if library.is_blank()? || !is_due()? {
        return Ok(None);
    }
    // Of the commands that start together, the first makes it.
    let _turn = take_turn(library.path())?;
    is_due()?.then(|| copy_and_rotate(library, Reason::Daily)).transpose()
}

pub(crate) fn before_migration(library: &Library) -> Result<()> {
    let is_draft = library.path().file_name().is_some_and(is_draft);
    if is_draft || library.is_blank()? {
        Ok(())
    } else {
        create(library, Reason::BeforeUpgrade).map(drop)
    }
}

/// Before a new library takes the place of a lost one, whose last backup it must not rotate away.
pub(crate) fn before_creation(library: &Path) -> Result<()> {
    let newest = list(library)?.into_iter().next();
    let Some(last) = newest.filter(|it| it.reason.days_kept().is_some()) else { return Ok(()) };
    match fs::rename(&last.path, path_of(library, last.made, Reason::BeforeLoss)) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(Error::file("keep", &last.path)(error))
        }
        _ => Ok(()),
    }
}

pub fn create(library: &Library, reason: Reason) -> Result<Backup> {
    let _turn = take_turn(library.path())?;
    copy_and_rotate(library, reason)
}

/// Deletes the backup of this name from [`list`].
pub fn remove(library: &Path, name: &str) -> Result<()> {
    let backup = list(library)?.into_iter().find(|backup| backup.name == name);
    let missing = || Error::not_found(format!("There is no backup named {name}."));
    remove_if_present(&backup.ok_or_else(missing)?.path)
}

/// Waits until no other process is making a backup. The turn ends when the file is dropped.
fn take_turn(library: &Path) -> Result<File> {
    let folder = folder(library);
    fs::create_dir_all(&folder)
        .and_then(|()| File::create(folder.join(".lock")))
        .and_then(|file| file.lock().map(|()| file))
        .map_err(Error::file("write in", &folder))
}

fn path_of(library: &Path, made: Timestamp, reason: Reason) -> PathBuf {
    folder(library).join(format!("{}_{}.db", made.strftime(TIME_IN_NAME), reason.name()))
}

fn copy_and_rotate(library: &Library, reason: Reason) -> Result<Backup> {
    // Copies of a damaged library would rotate the good ones away.
    if !library.is_intact()? {
        return Err(Error::damaged());
    }
    let path = path_of(library.path(), Timestamp::now(), reason);
    library.copy_to(&path)?;
    let backup =
        Backup::at(path).ok_or_else(|| Error::failed("The backup vanished as it was made."))?;
    rotate(library.path(), &backup)?;
    Ok(backup)
}

/// Keeps the last backup of each recent day. One from the future shows that the clock is or was
/// wrong, and neither counts nor goes.
fn rotate(library: &Path, newest: &Backup) -> Result<()> {
    let Some(days) = newest.reason.days_kept() else { return Ok(()) };
    let mut surplus = list(library)?;
    surplus.retain(|backup| backup.reason == newest.reason && backup.made <= newest.made);
    let day = |backup: &&Backup| TimeZone::UTC.to_datetime(backup.made).date();
    let kept = surplus.iter().unique_by(day).take(days).map(|it| it.made).collect_vec();
    let surplus = surplus.into_iter().filter(|backup| !kept.contains(&backup.made));
    let is_old = |path: &PathBuf| {
        let age = path
            .metadata()
            .and_then(|file| file.modified())
            .ok()
            .and_then(|time| time.elapsed().ok());
        age.is_some_and(|age| age > DAY.unsigned_abs())
    };
    let abandoned = files_in(&folder(library))?
        .into_iter()
        .filter(|path| path.file_name().is_some_and(is_draft));
    for path in surplus.map(|backup| backup.path).chain(abandoned.filter(is_old)) {
        remove_if_present(&path)?;
    }
    Ok(())
}

pub fn folder(library: &Path) -> PathBuf {
    with_suffix(library, ".backups")
}

fn is_draft(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(DRAFT_PREFIX.as_bytes())
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    match fs::read_dir(folder) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Vec::new()),
        entries => (entries.and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()))
            .map_err(Error::file("read", folder)),
    }
}

fn remove_if_present(path: &Path) -> Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(Error::file("remove", path)(error))
        }
        _ => Ok(()),
    }
}
