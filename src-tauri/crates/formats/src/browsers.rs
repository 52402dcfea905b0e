//! Finds the bookmark files of the browsers that are installed for this user.

use std::path::{Path, PathBuf};
use std::{fmt, fs};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// One profile's bookmarks.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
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

struct Browser {
    name: &'static str,
    /// Under a folder of configuration, on Linux, macOS and Windows.
    folders: &'static [&'static str],
    /// Under the home folder.
    home_folders: &'static [&'static str],
    flatpak: &'static str,
    profiles: fn(&Path) -> Vec<(String, PathBuf)>,
}

const BROWSERS: [Browser; 7] = [
    Browser {
        name: "Firefox",
        folders: &["mozilla/firefox", "Firefox", "Mozilla/Firefox"],
        home_folders: &[
            ".mozilla/firefox",
            "snap/firefox/common/.mozilla/firefox",
            ".var/app/org.mozilla.firefox/.mozilla/firefox",
        ],
        flatpak: "org.mozilla.firefox",
        profiles: firefox_profiles,
    },
    Browser {
        name: "Chrome",
        folders: &[
            "google-chrome",
            "google-chrome-beta",
            "google-chrome-unstable",
            "Google/Chrome",
            "Google/Chrome/User Data",
        ],
        home_folders: &[],
        flatpak: "com.google.Chrome",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Chromium",
        folders: &["chromium", "Chromium", "Chromium/User Data"],
        home_folders: &["snap/chromium/common/chromium", "snap/chromium/current/.config/chromium"],
        flatpak: "org.chromium.Chromium",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Edge",
        folders: &[
            "microsoft-edge",
            "microsoft-edge-beta",
            "microsoft-edge-dev",
            "Microsoft Edge",
            "Microsoft/Edge/User Data",
        ],
        home_folders: &[],
        flatpak: "com.microsoft.Edge",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Brave",
        folders: &["BraveSoftware/Brave-Browser", "BraveSoftware/Brave-Browser/User Data"],
        home_folders: &["snap/brave/current/.config/BraveSoftware/Brave-Browser"],
        flatpak: "com.brave.Browser",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Vivaldi",
        folders: &["vivaldi", "vivaldi-snapshot", "Vivaldi", "Vivaldi/User Data"],
        home_folders: &["snap/vivaldi/current/.config/vivaldi"],
        flatpak: "com.vivaldi.Vivaldi",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Safari",
        folders: &[],
        home_folders: &["Library/Safari"],
        flatpak: "",
        profiles: safari_profile,
    },
];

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
    let unlisted = subfolders(root).into_iter().chain(subfolders(&root.join("Profiles")));
    // A profile's folder is named with a random prefix, as in `x7k2.default-release`.
    let unlisted = unlisted.map(|(name, folder)| {
        (name.split_once('.').map_or(&*name, |(_, name)| name).to_owned(), folder)
    });
    let files = listed.chain(unlisted).map(|(name, folder)| (name, folder.join("places.sqlite")));
    files.filter(|(_, file)| file.is_file()).collect()
}

/// Bookmarks that are kept in the owner's account have a file of their own.
fn chromium_profiles(root: &Path) -> Vec<(String, PathBuf)> {
    let state = fs::read(root.join("Local State")).unwrap_or_default();
    let state: serde_json::Value = serde_json::from_slice(&state).unwrap_or_default();
    let files = |(folder_name, folder): (String, PathBuf)| {
        let name =
            state["profile"]["info_cache"][&folder_name]["name"].as_str().unwrap_or(&folder_name);
        [
            (name.to_owned(), folder.join("Bookmarks")),
            (format!("{name} (account)"), folder.join("AccountBookmarks")),
        ]
    };
    subfolders(root).into_iter().flat_map(files).filter(|(_, file)| file.is_file()).collect()
}

/// macOS may deny even a look at the file. It is offered then too, so that the import can say why it fails.
fn safari_profile(root: &Path) -> Vec<(String, PathBuf)> {
    let file = root.join("Bookmarks.plist");
    let is_offered = file.try_exists().unwrap_or_else(|_| root.is_dir());
    is_offered.then(|| (String::new(), file)).into_iter().collect()
}

fn subfolders(parent: &Path) -> Vec<(String, PathBuf)> {
    let entries = fs::read_dir(parent).into_iter().flatten().flatten();
    entries
        .map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))
        .sorted()
        .collect()
}
