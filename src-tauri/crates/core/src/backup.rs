//! Automatic backups, kept in a folder beside the library, and restoring from them.

use std::ffi::OsStr;
use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::Serialize;
use ts_rs::TS;

use crate::library::DRAFT_PREFIX;
use crate::{Error, ErrorCode, Library, Result};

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
}

impl Reason {
    const ALL: [Self; 4] = [Self::Daily, Self::Manual, Self::BeforeUpgrade, Self::BeforeRestore];

    pub fn name(self) -> &'static str {
        match self {
            Self::Daily => "daily",
            Self::Manual => "manual",
            Self::BeforeUpgrade => "before-upgrade",
            Self::BeforeRestore => "before-restore",
        }
    }

    /// Each kind is rotated by itself, so that routine backups never push out the rare ones.
    fn kept(self) -> usize {
        match self {
            Self::Daily => 7,
            Self::Manual | Self::BeforeUpgrade | Self::BeforeRestore => 3,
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
    let is_fresh = |backup: &Backup| Timestamp::now().duration_since(backup.made).abs() < DAY;
    if library.is_blank()?
        || list(library.path())?.iter().any(|last| last.reason == Reason::Daily && is_fresh(last))
    {
        return Ok(None);
    }
    create(library, Reason::Daily).map(Some)
}

pub(crate) fn before_migration(library: &Library) -> Result<()> {
    let is_draft = library.path().file_name().is_some_and(is_draft);
    if is_draft || library.is_blank()? {
        Ok(())
    } else {
        create(library, Reason::BeforeUpgrade).map(drop)
    }
}

pub fn create(library: &Library, reason: Reason) -> Result<Backup> {
    // Copies of a damaged library would rotate the good ones away.
    if !library.is_intact()? {
        return Err(Error::damaged());
    }
    let folder = folder(library.path());
    fs::create_dir_all(&folder).map_err(Error::file("create", &folder))?;
    let path =
        folder.join(format!("{}_{}.db", Timestamp::now().strftime(TIME_IN_NAME), reason.name()));
    library.copy_to(&path)?;
    rotate(library.path(), reason)?;
    Backup::at(path).ok_or_else(|| Error::failed("The backup vanished as it was made."))
}

fn rotate(library: &Path, reason: Reason) -> Result<()> {
    let surplus =
        list(library)?.into_iter().filter(|backup| backup.reason == reason).skip(reason.kept());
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

/// Puts the library back as it was in `backup`: a name from [`list`], or the path of any library.
/// Returns where the library as it was just now has been kept, if there was one.
pub fn restore(library: &Path, backup: &Path) -> Result<Option<PathBuf>> {
    let listed = list(library)?.into_iter().find(|listed| backup == Path::new(&listed.name));
    let (source, _draft) =
        Library::open_copy(listed.as_ref().map_or(backup, |listed| &listed.path), library)?;
    let kept =
        match Library::open(library).and_then(|current| create(&current, Reason::BeforeRestore)) {
            Ok(kept) => Some(kept.path),
            Err(error) if error.code == ErrorCode::NoLibrary => None,
            Err(error) if error.code == ErrorCode::Damaged => Some(set_aside(library)?),
            Err(error) => return Err(error),
        };
    Library::open_or_create(library)?.replace_with(&source)?;
    Ok(kept)
}

/// Moves a damaged library out of the way together with its log, which would damage its successor.
fn set_aside(library: &Path) -> Result<PathBuf> {
    let aside =
        with_suffix(library, &format!(".damaged-{}", Timestamp::now().strftime(TIME_IN_NAME)));
    remove_if_present(&with_suffix(library, "-shm"))?;
    for suffix in ["-wal", ""] {
        let part = with_suffix(library, suffix);
        if part.exists() {
            fs::rename(&part, with_suffix(&aside, suffix)).map_err(Error::file("move", &part))?;
        }
    }
    Ok(aside)
}

pub fn folder(library: &Path) -> PathBuf {
    with_suffix(library, ".backups")
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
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
