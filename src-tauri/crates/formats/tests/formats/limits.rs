use tagloom_formats::limits::{ENTRY_BYTES, FILE_BYTES, NESTING, PATH_BYTES, WHOLE_FILE_BYTES};
use tagloom_formats::{ReadError, ReadOptions};

use crate::archives::zip;
use crate::{assert_refused, pages};

const URL: &str = "https://example.org/";

/// One bookmark that many folders deep, in each format that nests.
fn nested(depth: usize) -> [String; 5] {
    let nest =
        |open: &str, link: String, close: &str| open.repeat(depth) + &link + &close.repeat(depth);
    let html = nest("<DT><H3>f</H3><DL>", format!("<DT><A HREF=\"{URL}\">t</A>"), "</DL>");
    let xbel = nest("<folder><title>f</title>", format!("<bookmark href=\"{URL}\"/>"), "</folder>");
    let chromium = nest(r#"{"name":"f","children":["#, format!(r#"{{"url":"{URL}"}}"#), "]}");
    let link = format!(r#"{{"type":"text/x-moz-place","uri":"{URL}"}}"#);
    let firefox = nest(r#"{"title":"f","children":["#, link, "]}");
    let kind = "<dict><key>WebBookmarkType</key><string>WebBookmarkType";
    let safari = nest(
        &format!("{kind}List</string><key>Title</key><string>f</string><key>Children</key><array>"),
        format!("{kind}Leaf</string><key>URLString</key><string>{URL}</string></dict>"),
        "</array></dict>",
    );
    [
        format!("<DL>{html}</DL>"),
        format!("<xbel>{xbel}</xbel>"),
        format!(r#"{{"roots":{{"other":{{"children":[{chromium}]}}}}}}"#),
        format!(r#"{{"root":"placesRoot","children":[{{"root":"menu","children":[{firefox}]}}]}}"#),
        format!("<plist><dict><key>Children</key><array>{safari}</array></dict></plist>"),
    ]
}

#[test]
fn folders_nest_up_to_the_limit_and_no_further() {
    for file in nested(NESTING) {
        assert_eq!(pages(&file)[0].folders[0].len(), NESTING, "{file:.60}");
    }
    for file in [nested(NESTING + 1), nested(20_000)].concat() {
        assert_refused(file, "deep");
    }
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(FILE_BYTES + 1).unwrap();
    let outcome = tagloom_formats::read(file.path(), ReadOptions::default(), &mut Vec::new());
    assert!(matches!(outcome, Err(ReadError::TooLarge { limit: FILE_BYTES, .. })));
}

#[test]
fn an_endless_entry_or_folder_name_is_refused() {
    assert_refused(format!("{URL} {}", "a".repeat(ENTRY_BYTES as usize)), "one entry is larger");
    let name = "a".repeat(PATH_BYTES + 1);
    assert_refused(
        format!("<DT><H3>{name}</H3><DL><DT><A HREF=\"{URL}\">t</A></DL>"),
        "folder's path",
    );
}

#[test]
fn packed_data_is_judged_by_the_size_that_it_claims() {
    let claim = [&b"mozLz40\0"[..], &(WHOLE_FILE_BYTES as u32 + 1).to_le_bytes()].concat();
    let block = |bytes: u64| [claim.clone(), vec![0; bytes as usize]].concat();
    assert_refused(block(2), "cut off");
    assert_refused(block(WHOLE_FILE_BYTES / 200), "unpacked backup is larger");
    let mut archive = zip(&[("part_000000.csv", b"url\nhttps://example.org/\n")]);
    let listing = archive.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap();
    archive[listing + 24..][..4].copy_from_slice(&2_000_000_000u32.to_le_bytes());
    assert_refused(archive, "200 times its size");
}
