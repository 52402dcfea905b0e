//! Where each browser looks for host manifests.

use std::path::{Path, PathBuf};

use crate::{Family, HOST};

pub(crate) struct Browser {
    pub name: &'static str,
    pub family: Family,
    /// Its command on Linux, by which it is found before its first start.
    program: &'static str,
    /// Its own folder among the user's settings, on Linux and on macOS. On Windows that is the
    /// latter in `%LOCALAPPDATA%`, or for Firefox in `%APPDATA%`.
    folders: [&'static str; 2],
    /// On Windows, under `HKCU\Software`.
    registry_key: &'static str,
}

const fn chromium(
    name: &'static str,
    program: &'static str,
    folders: [&'static str; 2],
    registry_key: &'static str,
) -> Browser {
    Browser { name, family: Family::Chromium, program, folders, registry_key }
}

const CHROME_KEY: &str = r"Google\Chrome";

pub(crate) const BROWSERS: [Browser; 8] = [
    Browser {
        name: "Firefox",
        family: Family::Firefox,
        program: "firefox",
        folders: ["mozilla", "Mozilla"],
        registry_key: "Mozilla",
    },
    chromium("Chrome", "google-chrome", ["google-chrome", "Google/Chrome"], CHROME_KEY),
    chromium(
        "Chrome Beta",
        "google-chrome-beta",
        ["google-chrome-beta", "Google/Chrome Beta"],
        CHROME_KEY,
    ),
    chromium("Chromium", "chromium", ["chromium", "Chromium"], "Chromium"),
    chromium("Edge", "microsoft-edge", ["microsoft-edge", "Microsoft Edge"], r"Microsoft\Edge"),
    chromium(
        "Edge Beta",
        "microsoft-edge-beta",
        ["microsoft-edge-beta", "Microsoft Edge Beta"],
        r"Microsoft\Edge",
    ),
    chromium("Brave", "brave-browser", ["BraveSoftware/Brave-Browser"; 2], CHROME_KEY),
    chromium("Vivaldi", "vivaldi", ["vivaldi", "Vivaldi"], CHROME_KEY),
];

/// Browsers that may not start programs outside their sandbox, by their folder in the home.
pub(crate) const SANDBOXED: [(&str, &str); 7] = [
    ("Firefox (Snap)", "snap/firefox"),
    ("Chromium (Snap)", "snap/chromium"),
    ("Brave (Snap)", "snap/brave"),
    ("Firefox (Flatpak)", ".var/app/org.mozilla.firefox"),
    ("Chromium (Flatpak)", ".var/app/org.chromium.Chromium"),
    ("Chrome (Flatpak)", ".var/app/com.google.Chrome"),
    ("Brave (Flatpak)", ".var/app/com.brave.Browser"),
];

impl Browser {
    fn folder(&self) -> Option<PathBuf> {
        let settings = if self.family == Family::Firefox {
            dirs::config_dir()
        } else {
            dirs::config_local_dir()
        };
        let folder = self.folders[usize::from(!cfg!(target_os = "linux"))];
        Some(settings?.join(if cfg!(windows) {
            folder.replace("Microsoft ", "Microsoft/")
        } else {
            folder.into()
        }))
    }

    pub fn manifest_path(&self) -> Option<PathBuf> {
        let folder = if self.family == Family::Firefox && cfg!(target_os = "linux") {
            // Also where it keeps its profiles under `~/.config`.
            dirs::home_dir()?.join(".mozilla/native-messaging-hosts")
        } else {
            self.folder()?.join("NativeMessagingHosts")
        };
        Some(folder.join(format!("{HOST}.json")))
    }

    pub fn registry_key(&self) -> String {
        format!(r"HKCU\Software\{}\NativeMessagingHosts\{HOST}", self.registry_key)
    }

    pub fn is_present(&self) -> bool {
        let manifest = self.manifest_path();
        let own = manifest.as_deref().and_then(|path| path.ancestors().nth(2));
        let commands = std::env::var_os("PATH").unwrap_or_default();
        own.into_iter().chain(self.folder().as_deref()).any(Path::is_dir)
            || std::env::split_paths(&commands).any(|folder| folder.join(self.program).exists())
    }
}
