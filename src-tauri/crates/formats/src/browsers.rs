//! Finds the bookmark files of the browsers that are installed for this user.

mod places;

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use itertools::Itertools;
use places::{BROWSERS, Browser};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// Bookmarks that are kept in the owner's account have a file of their own.
const CHROMIUM_FILES: [&str; 2] = ["Bookmarks", "AccountBookmarks"];

/// One profile's bookmarks.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct BrowserProfile {
    pub browser: String,
    /// Its name as the browser shows it. Empty for Safari.
    pub profile: String,
    pub path: PathBuf,
}

impl fmt::Display for BrowserProfile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let separator = if self.profile.is_empty() { "" } else { "/" };
        write!(f, "{}{separator}{}", self.browser, self.profile)
    }
}

/// The folders under which browsers keep their profiles.
#[derive(Debug, Clone)]
pub struct UserFolders {
    pub home: PathBuf,
    /// `XDG_CONFIG_HOME`, `~/Library/Application Support` or `%APPDATA%`.
    pub config: PathBuf,
    /// As `config`, but `%LOCALAPPDATA%` on Windows.
    pub local_config: PathBuf,
}

/// Why a browser's file is not there to be read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error(
    "This browser has encrypted its bookmarks, so no other program can read its file. Use Tagloom's \
     extension, or choose Export bookmarks in the browser's bookmark manager and import that file."
)]
pub struct Encrypted;

/// Chrome's last stage of encrypting `Bookmarks` deletes it, and leaves `EncryptedBookmarks2`.
pub fn check(file: &Path) -> Result<(), Encrypted> {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let is_cipher_of = |cipher: &str, plain: &str| {
        let rest = cipher.strip_prefix("Encrypted").unwrap_or_default();
        rest.trim_end_matches(|c: char| c.is_ascii_digit()) == plain
    };
    let is_encrypted = CHROMIUM_FILES.iter().any(|&plain| {
        let beside = || entries(file.parent().unwrap_or(file));
        is_cipher_of(&name, plain)
            || (name == plain
                && !file.exists()
                && beside().iter().any(|(it, _)| is_cipher_of(it, plain)))
    });
    if is_encrypted { Err(Encrypted) } else { Ok(()) }
}

/// Every profile of this user that has a bookmark file. None of those files is opened.
pub fn installed() -> Vec<BrowserProfile> {
    let folders = || {
        let (home, config) = (dirs::home_dir()?, dirs::config_dir()?);
        Some(UserFolders { home, config, local_config: dirs::config_local_dir()? })
    };
    folders().map(|folders| find(&folders)).unwrap_or_default()
}

pub fn find(user: &UserFolders) -> Vec<BrowserProfile> {
    let of_browser = |browser: &'static Browser| {
        let flatpak = user.home.join(".var/app").join(browser.flatpak).join("config");
        let configs = [user.config.clone(), user.local_config.clone(), flatpak];
        let in_config = browser
            .folders
            .iter()
            .cartesian_product(configs)
            .map(|(folder, config)| config.join(folder));
        let roots =
            browser.home_folders.iter().map(|folder| user.home.join(folder)).chain(in_config);
        roots.flat_map(|root| (browser.profiles)(&root)).map(|(profile, path)| BrowserProfile {
            browser: browser.name.to_owned(),
            profile,
            path,
        })
    };
    // One file can be reached twice, through a link or on a disk that ignores case.
    let real_path =
        |found: &BrowserProfile| found.path.canonicalize().unwrap_or_else(|_| found.path.clone());
    BROWSERS.iter().flat_map(of_browser).unique_by(real_path).collect()
}

/// Those that `profiles.ini` lists, which may lie anywhere, and any others in the usual places.
fn firefox_profiles(root: &Path) -> Vec<(String, PathBuf)> {
    let ini = ini::Ini::load_from_file_noescape(root.join("profiles.ini")).unwrap_or_default();
    let listed = ini
        .iter()
        .filter_map(|(_, keys)| Some((keys.get("Name")?.to_owned(), root.join(keys.get("Path")?))));
    let unlisted = entries(root).into_iter().chain(entries(&root.join("Profiles")));
    // A profile's folder is named with a random prefix, as in `x7k2.default-release`.
    let unlisted = unlisted.map(|(name, folder)| {
        (name.split_once('.').map_or(&*name, |(_, name)| name).to_owned(), folder)
    });
    let files = listed.chain(unlisted).map(|(name, folder)| (name, folder.join("places.sqlite")));
    files.filter(|(_, file)| file.is_file()).collect()
}

/// Opera's older versions keep their one profile in the root. An encrypted profile is listed too.
fn chromium_profiles(root: &Path) -> Vec<(String, PathBuf)> {
    let state = fs::read(root.join("Local State")).unwrap_or_default();
    let state: serde_json::Value = serde_json::from_slice(&state).unwrap_or_default();
    let files = |(folder_name, folder): (String, PathBuf)| {
        let name =
            state["profile"]["info_cache"][&folder_name]["name"].as_str().unwrap_or(&folder_name);
        let [local, account] = CHROMIUM_FILES.map(|file| folder.join(file));
        [(name.to_owned(), local), (format!("{name} (account)"), account)]
    };
    let folders = entries(root).into_iter().chain([("Default".to_owned(), root.to_owned())]);
    folders.flat_map(files).filter(|(_, file)| file.is_file() || check(file).is_err()).collect()
}

/// macOS may deny even a look at the file. It is offered then too, so that the import can say why it fails.
fn safari_profile(root: &Path) -> Vec<(String, PathBuf)> {
    let file = root.join("Bookmarks.plist");
    let is_offered = file.try_exists().unwrap_or_else(|_| root.is_dir());
    is_offered.then(|| (String::new(), file)).into_iter().collect()
}

fn entries(parent: &Path) -> Vec<(String, PathBuf)> {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    entries
        .map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))
        .sorted()
        .collect()
}
