//! Text stays text in what is written. The core's tests check the round trips.

use tagloom_formats::{ExportFormat, Writer};
use tagloom_page::{Page, Vocabulary};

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
fn tags_become_folders_for_browsers_without_tags() {
    let page = Page { tags: vec!["cake".into(), "tea".into()], ..saying("Kitchen") };
    let found = pages(written(ExportFormat::TagFolders, &page));
    assert_eq!(found.iter().map(|page| &*page.folders[0][0]).collect::<Vec<_>>(), ["cake", "tea"]);
}
