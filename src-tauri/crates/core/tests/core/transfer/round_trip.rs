//! Export, then import into an empty library, whatever the text.

use std::fmt::Debug;

use itertools::Itertools;
use jiff::Timestamp;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;
use serde_json::json;
use tagloom_core::formats::ExportFormat;
use tagloom_core::page::{Origin, Page};
use tagloom_core::tagging;

use super::{export, import};
use crate::support::{Fixture, strings, url};

const AWKWARD: &[&str] = &[
    "<",
    ">",
    "&",
    "&amp;",
    "\"",
    "'",
    ",",
    ";",
    "\\",
    " ",
    " / ",
    "\n",
    "\r\n",
    "\t",
    "\0",
    "\u{9b}",
    "=",
    "[",
    "#",
    "</A>",
    "<DT><A HREF=\"x:y\">",
    "</DL><p>",
    "<DD>",
    "<!--",
    "[linkding-notes]",
    "[/linkding-notes]",
    "no_tag",
    "linkding:archived",
    "Unsorted",
    "é",
    "日本",
    "👩‍💻",
    "\u{a0}",
    "\u{2028}",
    "\u{feff}",
    "word",
];

fn text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![4 => select(AWKWARD).prop_map(String::from), 1 => "\\PC{1,6}"];
    vec(piece, 0..5).prop_map(|pieces| pieces.concat())
}

prop_compose! {
    fn page()(
        texts in vec(text(), 5),
        lists in vec(vec(text(), 0..3), 4),
        folders in vec(vec(text(), 1..3), 0..3),
        added in proptest::option::of(400_000_000..1_700_000_000i64),
        flags in any::<[bool; 5]>(),
        origin in select(&Origin::ALL[..]),
        edited in subsequence(&["title", "notes", "folders", "private"][..], 0..3),
    ) -> Page {
        let address = |kind: &str| url(&format!("{kind}{}", texts[0]));
        Page {
            url: address("?"),
            title: texts[1].clone(),
            description: texts[2].clone(),
            notes: texts[3].clone(),
            text: texts[4].clone(),
            origins: lists[0].iter().map(|tag| (tag.clone(), origin)).collect(),
            tags: lists[0].clone(),
            keywords: lists[1].clone(),
            highlights: lists[2].clone(),
            rejected: lists[3].clone(),
            links: vec![address("link")],
            former_urls: vec![address("old")],
            moved_to: if flags[4] { url("new") } else { String::new() },
            language: "en".into(),
            intranet: flags[0],
            reviewed: flags[1].then_some(flags[2]),
            folders,
            added: added.map(|second| Timestamp::from_second(second).unwrap()),
            read_later: flags[0],
            archived: flags[1],
            favorite: flags[2],
            private: flags[3],
            edited: strings(&edited),
..Page::default()
        }
    }
}

fn library_of(pages: &[Page]) -> Fixture {
    let mut library = Fixture::new();
    import(&mut library, pages.iter().map(|page| json!(page)).join("\n"));
    library
}

fn pages_of(library: &Fixture) -> Vec<Page> {
    library.snapshot().into_iter().map(|saved| saved.page).collect()
}

/// What `kept` picks from each page is the same after a trip through `format`.
fn assert_kept<T: Ord + Debug>(library: &Fixture, format: ExportFormat, kept: impl Fn(Page) -> T) {
    let mut copy = Fixture::new();
    import(&mut copy, export(library, "", format));
    let picked = |library| pages_of(library).into_iter().map(&kept).sorted().collect_vec();
    assert_eq!(picked(&copy), picked(library), "{format:?}");
}

/// The other formats do not keep control characters, or the white space around a text.
fn plain(text: &str) -> String {
    text.replace(|c: char| c.is_control() || c.is_whitespace(), "")
}

fn plain_set(texts: impl IntoIterator<Item = String>) -> Vec<String> {
    texts
        .into_iter()
        .map(|text| plain(&text))
        .filter(|it| !it.is_empty())
        .sorted()
        .dedup()
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        max_shrink_iters: 200,
        ..ProptestConfig::with_cases(24)
    })]

    #[test]
    fn json_lines_lose_nothing(pages in vec(page(), 1..12), names in vec(text(), 3)) {
        let mut library = library_of(&pages);
        let plain_lines = export(&library, "", ExportFormat::Jsonl);
        let as_pages = plain_lines.split_terminator('\n').map(|line| serde_json::from_str::<Page>(line).unwrap());
        prop_assert_eq!(as_pages.collect_vec(), pages_of(&library));

        let name = |prefix: &str, at: usize| format!("{prefix}{}", names[at]);
        import(&mut library, json!({"vocabulary": {
            "aliases": [{"alias": name("alias", 0), "tag": name("tag", 1)}],
            "never_suggest": [name("never", 2)],
            "rules": [{"field": "host", "pattern": "example.org", "tag": name("rule", 0)}],
        }}).to_string());
        let mut copy = Fixture::new();
        import(&mut copy, export(&library, "", ExportFormat::Jsonl));
        prop_assert_eq!(pages_of(&copy), pages_of(&library));
        let vocabulary = tagging::vocabulary(&copy).unwrap();
        prop_assert_eq!([vocabulary.aliases.len(), vocabulary.never_suggest.len(), vocabulary.rules.len()], [1; 3]);
        prop_assert_eq!(vocabulary, tagging::vocabulary(&library).unwrap());
    }

    #[test]
    fn reading_any_export_back_changes_nothing(mut pages in vec(page(), 1..8)) {
        for (number, page) in pages.iter_mut().enumerate() {
            page.url = url(&format!("{number}{}", plain(&page.url)));
        }
        let mut library = library_of(&pages);
        import(&mut library, json!({"url": url("plain")}).to_string());
        let before = pages_of(&library);
        for format in ExportFormat::ALL {
            let file = export(&library, "", format);
            import(&mut library, file);
            prop_assert_eq!(&pages_of(&library), &before, "{:?}", format);
        }
    }

    #[test]
    fn the_other_formats_keep_what_they_have_room_for(mut pages in vec(page(), 1..12)) {
        for (number, page) in pages.iter_mut().enumerate() {
            page.url = url(&format!("{number}{}", plain(&page.url)));
        }
        let library = library_of(&pages);
        for format in [ExportFormat::Html, ExportFormat::Csv] {
            assert_kept(&library, format, |page| (
                (page.url, page.added, [page.title, page.description, page.notes].map(|text| plain(&text))),
                [page.read_later, page.archived, page.favorite, page.private],
                plain_set(page.tags),
                plain_set(page.folders.iter().map(|path| path.concat())),
            ));
        }
        assert_kept(&library, ExportFormat::Pinboard, |page| (
            (page.url, page.added, plain(&page.title), plain(&(page.description + &page.notes))),
            [page.read_later, page.private],
            plain_set(page.tags.iter().map(|tag| tag.replace('_', ""))),
        ));
    }
}
