use std::fs;

use tagloom_formats::browsers::{UserFolders, find};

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
            "Chrome/Default",
            "Chrome/Home",
            "Chromium/Default",
            "Edge/Default",
            "Brave/Default",
            "Vivaldi/Default",
            "Safari"
        ]
    );
}
