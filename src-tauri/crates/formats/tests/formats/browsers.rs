use std::fs;

use tagloom_formats::browsers::{UserFolders, check, find};

#[test]
fn every_profile_is_found_once_under_its_own_name() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    for (path, content) in [
        (".mozilla/firefox/profiles.ini", "[Profile0]\nName=Work\nIsRelative=1\nPath=x1.work\n"),
        (".mozilla/firefox/x1.work/places.sqlite", ""),
        ("snap/firefox/common/.mozilla/firefox/k9.default/places.sqlite", ""),
        (
            ".config/google-chrome/Local State",
            r#"{"profile":{"info_cache":{"Profile 2":{"name":"Home"}}}}"#,
        ),
        (".config/google-chrome/Default/Bookmarks", ""),
        (".config/google-chrome/Profile 2/Bookmarks", ""),
        (".config/google-chrome/Guest Profile/History", ""),
        ("snap/chromium/common/chromium/Default/Bookmarks", ""),
        (".config/Microsoft/Edge/User Data/Default/Bookmarks", ""),
        (".var/app/com.brave.Browser/config/BraveSoftware/Brave-Browser/Default/Bookmarks", ""),
        (".config/vivaldi/Default/Bookmarks", ""),
        (".librewolf/a1.default/places.sqlite", ""),
        (".zen/b2.Default (release)/places.sqlite", ""),
        (".config/google-chrome-beta/Default/EncryptedBookmarks2", ""),
        (".config/opera/Bookmarks", ""),
        (".config/Opera Software/Opera GX Stable/Default/Bookmarks", ""),
        ("Library/Safari/Bookmarks.plist", ""),
    ] {
        fs::create_dir_all(home.join(path).parent().unwrap()).unwrap();
        fs::write(home.join(path), content).unwrap();
    }
    let config = home.join(".config");
    let found = find(&UserFolders { home: home.into(), local_config: config.clone(), config });
    assert_eq!(
        found.iter().map(ToString::to_string).collect::<Vec<_>>(),
        [
            "Firefox/Work",
            "Firefox/default",
            "LibreWolf/default",
            "Zen/Default (release)",
            "Chrome/Default",
            "Chrome/Home",
            "Chrome Beta/Default",
            "Chromium/Default",
            "Edge/Default",
            "Brave/Default",
            "Vivaldi/Default",
            "Opera/Default",
            "Opera GX/Default",
            "Safari"
        ]
    );
    let encrypted = found.iter().filter(|profile| check(&profile.path).is_err());
    assert_eq!(encrypted.map(|it| &it.browser).collect::<Vec<_>>(), ["Chrome Beta"]);
}
