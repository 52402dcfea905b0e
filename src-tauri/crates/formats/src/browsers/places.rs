//! Where each browser keeps its profiles. Firefox's channels share one folder.

use std::path::{Path, PathBuf};

use super::{chromium_profiles, firefox_profiles, safari_profile};

pub(super) struct Browser {
    pub name: &'static str,
    /// Under a folder of configuration, on Linux, macOS and Windows.
    pub folders: &'static [&'static str],
    /// Under the home folder.
    pub home_folders: &'static [&'static str],
    pub flatpak: &'static str,
    pub profiles: fn(&Path) -> Vec<(String, PathBuf)>,
}

pub(super) const BROWSERS: &[Browser] = &[
    Browser {
        name: "Firefox",
        folders: &["mozilla/firefox", "Firefox", "Mozilla/Firefox"],
        home_folders: &[
            ".mozilla/firefox",
            ".mozilla/firefox-esr",
            "snap/firefox/common/.mozilla/firefox",
            ".var/app/org.mozilla.firefox/.mozilla/firefox",
        ],
        flatpak: "org.mozilla.firefox",
        profiles: firefox_profiles,
    },
    Browser {
        name: "LibreWolf",
        folders: &["librewolf", "librewolf/librewolf"],
        home_folders: &[".librewolf", ".var/app/io.gitlab.librewolf-community/.librewolf"],
        flatpak: "io.gitlab.librewolf-community",
        profiles: firefox_profiles,
    },
    Browser {
        name: "Zen",
        folders: &["zen"],
        home_folders: &[
            ".zen",
            ".var/app/app.zen_browser.zen/.zen",
            ".var/app/app.zen_browser.zen/zen",
        ],
        flatpak: "app.zen_browser.zen",
        profiles: firefox_profiles,
    },
    Browser {
        name: "Chrome",
        folders: &["google-chrome", "Google/Chrome", "Google/Chrome/User Data"],
        home_folders: &[],
        flatpak: "com.google.Chrome",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Chrome Beta",
        folders: &["google-chrome-beta", "Google/Chrome Beta", "Google/Chrome Beta/User Data"],
        home_folders: &[],
        flatpak: "",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Chrome Dev",
        folders: &["google-chrome-unstable", "Google/Chrome Dev", "Google/Chrome Dev/User Data"],
        home_folders: &[],
        flatpak: "com.google.ChromeDev",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Chrome Canary",
        folders: &["google-chrome-canary", "Google/Chrome Canary", "Google/Chrome SxS/User Data"],
        home_folders: &[],
        flatpak: "",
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
        folders: &["microsoft-edge", "Microsoft Edge", "Microsoft/Edge/User Data"],
        home_folders: &[],
        flatpak: "com.microsoft.Edge",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Edge Beta",
        folders: &["microsoft-edge-beta", "Microsoft Edge Beta", "Microsoft/Edge Beta/User Data"],
        home_folders: &[],
        flatpak: "",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Edge Dev",
        folders: &["microsoft-edge-dev", "Microsoft Edge Dev", "Microsoft/Edge Dev/User Data"],
        home_folders: &[],
        flatpak: "com.microsoft.EdgeDev",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Edge Canary",
        folders: &["Microsoft Edge Canary", "Microsoft/Edge SxS/User Data"],
        home_folders: &[],
        flatpak: "",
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
        name: "Brave Beta",
        folders: &[
            "BraveSoftware/Brave-Browser-Beta",
            "BraveSoftware/Brave-Browser-Beta/User Data",
        ],
        home_folders: &[],
        flatpak: "",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Brave Nightly",
        folders: &[
            "BraveSoftware/Brave-Browser-Nightly",
            "BraveSoftware/Brave-Browser-Nightly/User Data",
        ],
        home_folders: &[],
        flatpak: "",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Vivaldi",
        folders: &["vivaldi", "Vivaldi", "Vivaldi/User Data"],
        home_folders: &["snap/vivaldi/current/.config/vivaldi"],
        flatpak: "com.vivaldi.Vivaldi",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Vivaldi Snapshot",
        folders: &["vivaldi-snapshot", "Vivaldi Snapshot"],
        home_folders: &[],
        flatpak: "",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Opera",
        folders: &["opera", "com.operasoftware.Opera", "Opera Software/Opera Stable"],
        home_folders: &["snap/opera/current/.config/opera"],
        flatpak: "com.opera.Opera",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Opera Beta",
        folders: &["opera-beta", "com.operasoftware.OperaNext", "Opera Software/Opera Next"],
        home_folders: &[],
        flatpak: "",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Opera Developer",
        folders: &[
            "opera-developer",
            "com.operasoftware.OperaDeveloper",
            "Opera Software/Opera Developer",
        ],
        home_folders: &[],
        flatpak: "",
        profiles: chromium_profiles,
    },
    Browser {
        name: "Opera GX",
        folders: &["opera-gx", "com.operasoftware.OperaGX", "Opera Software/Opera GX Stable"],
        home_folders: &[],
        flatpak: "",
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
