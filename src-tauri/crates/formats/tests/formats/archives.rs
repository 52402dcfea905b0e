use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::{assert_refused, pages};

pub fn zip(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in members {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn omnivore_brings_articles_and_highlights_from_every_part() {
    let found = pages(zip(&[
        ("metadata_0_to_1.json", br#"[{"url": "https://example.org/a", "slug": "a"}]"#),
        ("metadata_1_to_2.json", br#"[{"url": "https://example.org/b", "slug": "b"}]"#),
        ("content/a.html", b"<p>Steep <b>gently</b>.</p><p>Pour.</p>"),
        ("highlights/a.md", b"> Steep gently.\n\nTry at home"),
    ]));
    assert_eq!(found.len(), 2);
    assert_eq!(found[0].text, "Steep gently.\nPour.");
    assert_eq!((&*found[0].highlights[0], &*found[0].notes), ("Steep gently.", "Try at home"));
}

#[test]
fn of_safaris_archive_only_the_bookmarks_are_read() {
    const PASSWORDS: &[u8] = b"Title,URL,Username,Password\nBank,https://example.com/,me,secret\n";
    let found = pages(zip(&[
        ("Passwords.csv", PASSWORDS),
        ("History.json", br#"[{"url": "https://example.net/visited"}]"#),
        ("Bookmarks.html", br#"<DL><DT><A HREF="https://example.org/">Home</A></DL>"#),
    ]));
    assert_eq!(found.iter().map(|page| &*page.url).collect::<Vec<_>>(), ["https://example.org/"]);
    assert_refused(PASSWORDS, "holds passwords");
    assert_refused(zip(&[("Passwords.csv", PASSWORDS)]), "holds passwords");
}

#[test]
fn a_workbook_is_refused_with_the_way_out() {
    assert_refused(zip(&[("xl/workbook.xml", b"<workbook/>")]), "save the sheet as CSV");
}
