//! Installing the language model, once for all libraries. No file is used before its hash is checked.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use serde::Serialize;
use sha2::{Digest, Sha256};
use tagloom_embed::{FILES, MODEL_NAME, ModelFile, ORIGIN, REPOSITORY, REVISION};
use tagloom_web::Failure;
use tempfile::NamedTempFile;
use ts_rs::TS;

use crate::library::DRAFT_PREFIX;
use crate::{Error, Library, Progress, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "ModelState")]
pub enum State {
    Missing,
    Installed,
    Damaged,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ModelStatus")]
pub struct Status {
    pub name: String,
    pub state: State,
    pub folder: PathBuf,
    /// The size of the download.
    pub bytes: u64,
    /// Where the download comes from.
    pub origin: String,
}

pub fn status() -> Result<Status> {
    let folder = folder()?;
    let state = if FILES.iter().any(|file| !folder.join(file.name).exists()) {
        State::Missing
    } else if FILES.iter().all(|file| is_genuine(&folder.join(file.name), file)) {
        State::Installed
    } else {
        State::Damaged
    };
    Ok(Status {
        name: MODEL_NAME.to_owned(),
        state,
        folder,
        bytes: total_bytes(),
        origin: origin(),
    })
}

/// The installed model's folder, or `None` if it is not installed.
pub(crate) fn checked_folder() -> Result<Option<PathBuf>> {
    let Status { state, folder, .. } = status()?;
    match state {
        State::Missing => Ok(None),
        State::Installed => Ok(Some(folder)),
        State::Damaged => Err(Error::failed(format!(
            "The language model in {} is damaged. `tagloom model install` mends it.",
            folder.display()
        ))),
    }
}

/// Gets the files that are missing or damaged: from the folder `from`, or else by download.
pub fn install(from: Option<&Path>, progress: &Progress) -> Result<()> {
    let folder = folder()?;
    let (sound, wanted): (Vec<&ModelFile>, Vec<_>) =
        FILES.iter().partition(|file| is_genuine(&folder.join(file.name), file));
    let mut done = sound.iter().map(|file| file.bytes).sum();
    let mut drafts = Vec::new();
    for file in wanted {
        fs::create_dir_all(&folder).map_err(Error::file("create", &folder))?;
        let mut draft = NamedTempFile::with_prefix_in(DRAFT_PREFIX, &folder)
            .map_err(Error::file("write to", &folder))?;
        let source = match from {
            Some(from) => copy(file, from, draft.as_file_mut())?,
            None => download(file, draft.as_file_mut(), done, progress)?,
        };
        if !is_genuine(draft.path(), file) {
            return Err(Error::failed(format!(
                "{source} is not the file that this version of Tagloom needs: its SHA-256 differs, so nothing \
                 was installed. Try again, or save {} in a folder and run `tagloom model install --from FOLDER`. \
                 Suggestions work without the model.",
                FILES.map(|file| address_of(&file, ORIGIN, REVISION)).join(" and ")
            )));
        }
        done += file.bytes;
        drafts.push((draft, folder.join(file.name)));
    }
    for (draft, path) in drafts {
        draft.persist(&path).map_err(|refused| Error::file("write", &path)(refused.error))?;
    }
    Ok(())
}

/// Deletes the model's files, and nothing else in their folder.
pub fn remove() -> Result<()> {
    let folder = folder()?;
    FILES.iter().map(|file| folder.join(file.name)).try_for_each(|path| {
        match fs::remove_file(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed.map_err(Error::file("remove", &path)),
        }
    })
}

/// Returns the source's name. `from` holds the files themselves, or a copy of the model's repository.
fn copy(file: &ModelFile, from: &Path, to: &mut File) -> Result<String> {
    let mut places =
        ["", "onnx", MODEL_NAME].map(|inside| from.join(inside).join(file.name)).into_iter();
    let path = places.find(|path| path.is_file()).ok_or_else(|| {
        let address = address_of(file, ORIGIN, REVISION);
        Error::not_found(format!("{} has no {}, which is at {address}", from.display(), file.name))
    })?;
    File::open(&path)
        .and_then(|source| io::copy(&mut source.take(file.bytes + 1), to))
        .map_err(Error::file("copy", &path))?;
    Ok(path.display().to_string())
}

/// Returns the source's name.
fn download(file: &ModelFile, to: &mut File, before: u64, progress: &Progress) -> Result<String> {
    let report = |done, _| match progress.report(
        "Downloading the language model",
        before + done,
        total_bytes(),
    ) {
        Ok(()) => ControlFlow::Continue(()),
        Err(_) => ControlFlow::Break(()),
    };
    let mut get = |revision| {
        tagloom_web::download_file(&address_of(file, &origin(), revision), to, file.bytes, report)
    };
    let downloaded = match get(REVISION) {
        // Some mirrors keep only the newest files, which will do for as long as their hashes match.
        Err(Failure::Gone(_) | Failure::Refused(_)) => get("main"),
        downloaded => downloaded,
    };
    match downloaded {
        // A file that is too long is another file, as its hash will show.
        Ok(_) | Err(Failure::TooLarge { .. }) => Ok(format!("The download of {}", file.name)),
        Err(_) if progress.is_cancelled() => Err(Error::cancelled()),
        Err(failure) => Err(Error::failed(format!(
            "The language model could not be downloaded from {}. {failure}. Suggestions work without it.",
            origin()
        ))),
    }
}

fn address_of(file: &ModelFile, origin: &str, revision: &str) -> String {
    format!("{origin}/{REPOSITORY}/resolve/{revision}/{}", file.path)
}

fn is_genuine(path: &Path, file: &ModelFile) -> bool {
    let mut hash = Sha256::new();
    File::open(path)
        .and_then(|source| io::copy(&mut source.take(file.bytes + 1), &mut hash))
        .is_ok()
        && format!("{:x}", hash.finalize()) == file.sha256
}

fn total_bytes() -> u64 {
    FILES.iter().map(|file| file.bytes).sum()
}

/// `HF_ENDPOINT` names a mirror, as it does for Hugging Face's own clients.
fn origin() -> String {
    let mirror = std::env::var("HF_ENDPOINT").ok().filter(|mirror| !mirror.is_empty());
    mirror.as_deref().unwrap_or(ORIGIN).trim_end_matches('/').to_owned()
}

fn folder() -> Result<PathBuf> {
    let models = match std::env::var_os("TAGLOOM_MODELS").filter(|path| !path.is_empty()) {
        Some(path) => path.into(),
        None => Library::data_folder()?.join("models"),
    };
    Ok(models.join(MODEL_NAME))
}
