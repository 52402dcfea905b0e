//! Text stays text in what is written. The core's tests check the round trips.

use tagloom_formats::{ExportFormat, Writer};
use tagloom_page::{BrowserRoot, Page, Vocabulary};

use crate::pages;

fn written(format: ExportFormat, page: &Page) -> String {
    let mut bytes = Vec::new();
    let mut writer = Writer::new(format, Vocabulary::default(), &mut bytes);
    writer.page(page).unwrap();
    writer.finish().unwrap();
    String::from_utf8(bytes).unwrap()
}

fn saying(text: &str) -> Page {
    Page {
        title: text.into(),
        description: text.into(),
        notes: text.into(),
        tags: vec![text.into()],
        folders: vec![vec![text.into()]],
        ..Page::at("https://example.org/a_(b)")
    }
}

#[test]
fn no_cell_of_a_table_is_a_formula() {
    for formula in ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "\r=1", "＝1"] {
        let table = written(ExportFormat::Csv, &saying(formula));
        let row =
            csv::Reader::from_reader(table.as_bytes()).into_records().next().unwrap().unwrap();
        let texts = row.iter().filter(|cell| cell.contains(formula.trim())).collect::<Vec<_>>();
        assert!(texts.len() == 5 && texts.iter().all(|it| it.starts_with(['\'', '['])), "{row:?}");
    }
}

#[test]
fn markup_in_a_text_is_escaped() {
    for format in [ExportFormat::Html, ExportFormat::TagFolders, ExportFormat::Markdown] {
        let file = written(format, &saying("\"><script>x</script>"));
        assert!(!file.contains("<script>") && file.contains("script"), "{file}");
    }
}

#[test]
fn markdown_links_only_to_the_web_and_can_be_read_again() {
    let bookmarklet = Page { title: "Go".into(), ..Page::at("javascript:go()") };
    assert!(!written(ExportFormat::Markdown, &bookmarklet).contains("]("));
    let page = Page { title: "[a] *b*".into(), ..Page::at("https://example.org/a_(b)") };
    assert_eq!(pages(written(ExportFormat::Markdown, &page)), [page]);
}

#[test]
fn no_control_code_reaches_a_terminal() {
    let page =
        Page { url: "https://example.org/\u{9b}a".into(), ..saying("a\u{9b}2J\u{1b}[0m\u{7f}") };
    for format in ExportFormat::ALL {
        let file = written(format, &page);
        assert!(!file.contains(|c: char| c.is_control() && !c.is_ascii_whitespace()), "{file:?}");
    }
}

#[test]
fn tag_folders_stand_beside_the_owners_and_come_back_from_the_browser_as_tags() {
    let page = Page { tags: vec!["cake".into(), "drink/tea".into()], ..saying("Kitchen") };
    let file = written(ExportFormat::TagFolders, &page);
    for folder in ["Kitchen", "cake", "drink", "tea"] {
        assert!(file.contains(&format!("<H3>{folder}</H3>")), "{file}");
    }
    // Chrome drops the tags and marks, and puts everything into a new folder.
    let from_chrome = file.replace(" TAGS=", " X=").replace("UNFILED_", "").replacen(
        "<DL><p>",
        "<DL><p><DT><H3>Imported</H3><DL><p>",
        1,
    );
    let found = pages(from_chrome + "</DL><p>");
    assert_eq!(found.iter().flat_map(|page| &page.folders).collect::<Vec<_>>(), [&["Kitchen"]]);
    assert_eq!(found.iter().flat_map(|page| &page.tags).collect::<Vec<_>>(), ["cake", "drink/tea"]);
}

#[test]
fn a_root_that_a_browser_made_a_folder_is_a_root_again() {
    let roots = [("Work".to_owned(), BrowserRoot::Mobile)].into();
    let page = Page { browser_roots: roots, ..saying("Work") };
    let file = written(ExportFormat::Firefox, &page).replace("MOBILE_", "").replace("DATA-", "");
    let found = pages(file).remove(0);
    assert_eq!((found.folders, found.browser_roots), (page.folders, page.browser_roots));
}
