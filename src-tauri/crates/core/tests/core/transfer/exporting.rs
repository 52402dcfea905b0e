use std::fs;
use std::path::Path;

use itertools::Itertools;
use serde_json::{Value, json};
use tagloom_core::formats::ExportFormat::{
    self, Html, Jsonl, Linkding, Markdown, MarkdownNotes, Pinboard, Shaarli, TagFolders,
};
use tagloom_core::{Progress, Result, backup, transfer};

use super::{export, import, write};
use crate::support::{Fixture, url};

fn export_to(library: &Fixture, path: &Path, progress: &Progress) -> Result<usize> {
    transfer::export_to_file(library, "", Jsonl, path, progress).map(|report| report.pages)
}

#[test]
fn a_search_exports_its_pages_and_nothing_of_the_rest() {
    let mut library = Fixture::new();
    import(
        &mut library,
        json!({"url": url("a"), "vocabulary": {"never_suggest": ["secret"]}}).to_string(),
    );
    library.add("b", "B", &["tea"]);
    let lines = export(&library, "#tea", Jsonl);
    assert!(
        lines.lines().count() == 1 && lines.contains("/b") && !lines.contains("secret"),
        "{lines}"
    );
}

#[test]
fn a_failed_export_leaves_the_old_file_and_no_draft() {
    let mut library = Fixture::new();
    library.add("a", "A", &[]);
    let file = write(&library, "out.jsonl", "last week's");
    let files = || fs::read_dir(library.folder.path()).unwrap().count();
    let (before, cancelled) = (files(), Progress::default());
    cancelled.cancel();
    export_to(&library, &file, &cancelled).unwrap_err();
    assert_eq!((fs::read_to_string(&file).unwrap().as_str(), files()), ("last week's", before));
    assert_eq!(export_to(&library, &file, &Progress::default()), Ok(1));
    assert_eq!(fs::read_to_string(&file).unwrap(), export(&library, "", Jsonl));
}

#[test]
fn an_export_never_replaces_the_library_or_a_backup() {
    let mut library = Fixture::new();
    library.add("a", "A", &[]);
    let folder = library.folder.path();
    fs::hard_link(library.path(), folder.join("twin")).unwrap();
    let backup = backup::create(&library, backup::Reason::Manual).unwrap().path;
    let own =
        ["library.db", "./library.db-wal", "library.db-shm", "twin"].map(|name| folder.join(name));
    for path in own.iter().chain([&backup]) {
        let message = export_to(&library, path, &Progress::default()).unwrap_err().message;
        assert!(message.contains("never replaces"), "{message}");
    }
}

#[cfg(unix)]
#[test]
fn an_export_writes_through_a_link_and_keeps_the_files_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let mut library = Fixture::new();
    library.add("a", "A", &[]);
    let (file, link) = (write(&library, "out.jsonl", ""), library.folder.path().join("link"));
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    export_to(&library, &link, &Progress::default()).unwrap();
    let written = fs::metadata(&file).unwrap();
    assert!(link.is_symlink() && written.len() > 0);
    assert_eq!(written.permissions().mode() & 0o777, 0o640);
}

#[test]
fn an_export_of_nothing_replaces_no_file() {
    let mut library = Fixture::new();
    import(&mut library, json!({"url": url("a"), "private": true}).to_string());
    let file = write(&library, "out", "last week's");
    for (query, format, cause) in [("nowhere", Jsonl, "no page"), ("", Markdown, "private")] {
        let refused =
            transfer::export_to_file(&library, query, format, &file, &Progress::default());
        assert!(refused.unwrap_err().message.contains(cause));
        assert_eq!(fs::read_to_string(&file).unwrap(), "last week's");
    }
}

/// Only the pages titled "Open" were shared by their source and give nothing away.
fn library_with_secrets() -> Fixture {
    let pages = [
        json!({"url": url("open"), "title": "Open", "shared": true}),
        json!({"url": url("noted"), "title": "Open too", "shared": true, "notes": "swordfish", "highlights": ["swordfish"]}),
        json!({"url": url("plain"), "title": "Plain", "notes": "swordfish"}),
        json!({"url": url("hidden"), "title": "Secret", "shared": true, "private": true}),
        json!({"url": url("wiki"), "title": "Secret", "shared": true, "intranet": true}),
        json!({"url": "http://wiki.internal/", "title": "Secret", "shared": true}),
        json!({"url": "file:///home/payslips.pdf", "title": "Secret", "shared": true}),
        json!({"url": "https://bob:hunter2@example.org/", "title": "Secret", "shared": true}),
        json!({"url": url("?token=abc123def456"), "title": "Secret", "shared": true}),
    ];
    let mut library = Fixture::new();
    import(&mut library, pages.iter().join("\n"));
    library
}

#[test]
fn only_what_its_source_shared_is_written_as_shared_and_never_with_notes() {
    let library = library_with_secrets();
    for (format, shared) in [(Pinboard, 2), (Linkding, 2), (Shaarli, 2), (Html, 1), (TagFolders, 1)]
    {
        let file = export(&library, "", format);
        let (start, closed) = match format {
            Pinboard => ("{\"href\"", "\"shared\":\"no\""),
            _ => ("<DT><A", "PRIVATE=\"1\""),
        };
        let open = file.split(start).skip(1).filter(|entry| !entry.contains(closed)).collect_vec();
        assert_eq!(open.len(), shared, "{file}");
        assert!(open.iter().all(|it| it.contains("Open") && !it.contains("swordfish")), "{file}");
        assert!(file.contains("swordfish"), "a private page keeps its notes: {file}");
    }
}

#[test]
fn markdown_to_publish_holds_no_private_page_note_or_credential() {
    let library = library_with_secrets();
    let file = export(&library, "", Markdown);
    assert_eq!(file.matches("\n- ").count(), 3, "{file}");
    assert!(!file.contains("Secret") && !file.contains("swordfish"), "{file}");
    let own = export(&library, "", MarkdownNotes);
    assert!(own.matches("\n- ").count() == 9 && own.contains("swordfish"), "{own}");
}

#[test]
fn the_intranet_mark_survives_an_export() {
    let library = library_with_secrets();
    for format in ExportFormat::ALL.into_iter().filter(|format| format.extension() != "md") {
        let mut copy = Fixture::new();
        import(&mut copy, export(&library, "", format));
        let marked = copy.snapshot().into_iter().filter(|saved| saved.page.intranet);
        assert_eq!(marked.map(|saved| saved.page.url).collect_vec(), [url("wiki")], "{format:?}");
    }
}

#[test]
fn tags_are_made_to_fit_their_reader() {
    let (mut library, long) = (Fixture::new(), "x".repeat(120));
    let tags = ["wood firing", "salt, soda", &long];
    import(&mut library, json!({"url": url("a"), "tags": tags, "archived": true}).to_string());
    for (format, written) in [
        (Html, format!("TAGS=\"wood firing,salt soda,{}\"", &long[..100])),
        (
            Linkding,
            format!("TAGS=\"wood-firing,salt-soda,{},linkding:bookmarks.archived\"", &long[..64]),
        ),
        (Shaarli, format!("TAGS=\"wood-firing,salt-soda,{long}\"")),
    ] {
        assert!(export(&library, "", format).contains(&written), "{format:?}");
    }
    let mut file = Vec::new();
    let report = transfer::export(&library, "", Pinboard, &mut file, &Progress::default()).unwrap();
    let posts: Value = serde_json::from_slice(&file).unwrap();
    assert_eq!(posts[0]["tags"], format!("wood_firing salt_soda {long}"));
    assert_eq!(
        report.remarks(),
        ["Respelled to fit: 2 tags, such as “salt, soda” as “salt_soda”."]
    );
}

#[test]
fn roots_and_icons_survive_a_round_trip() {
    let link = |name: &str| json!({"type": "url", "name": name, "url": url(name)});
    let root = |name: &str| {
        let folder =
            json!({"type": "folder", "name": "Work", "children": [link(&format!("{name}-filed"))]});
        json!({"type": "folder", "name": name, "children": [link(name), folder]})
    };
    let (mut library, icon) = (Fixture::new(), "data:image/png;base64,iVBORw==");
    let roots =
        json!({"bookmark_bar": root("bar"), "other": root("other"), "synced": root("mobile")});
    import(&mut library, json!({ "roots": roots }).to_string());
    import(&mut library, json!({"url": url("bar"), "icon": icon, "tags": ["tea"]}).to_string());
    let lines = export(&library, "", Jsonl);
    assert!(
        lines.contains(r#""browser_roots":{"Work":"mobile"}"#) && lines.contains(icon),
        "{lines}"
    );
    for format in [Html, TagFolders, Jsonl] {
        // By what a browser reads, without Tagloom's own attribute.
        let file =
            export(&library, "", format).replace("DATA-TAGLOOM", "X").replace("PRIVATE", "Y");
        let mut copy = Fixture::new();
        import(&mut copy, file);
        assert_eq!(export(&copy, "", Jsonl), lines, "{format:?}");
    }
}

#[test]
fn a_page_filed_here_joins_its_folder_on_the_bar() {
    let mut library = Fixture::new();
    let pages = [
        json!({"url": url("new"), "folders": [["Work"]], "edited": ["folders"]}),
        json!({"url": url("old"), "folders": [["Work"]], "browser_roots": {"Work": "bar"}}),
    ];
    import(&mut library, pages.iter().join("\n"));
    let (before, file) = (export(&library, "", Jsonl), export(&library, "", Html));
    assert_eq!(file.matches("<H3>Work").count(), 1, "{file}");
    assert!(file.find("PERSONAL_TOOLBAR_FOLDER").unwrap() < file.find("/new").unwrap(), "{file}");
    import(&mut library, file);
    assert_eq!(export(&library, "", Jsonl), before);
}
