//! Whatever the keywords and however a file is saved, a write stays inside the field and reads back.

use encoding_rs::WINDOWS_1252;
use itertools::Itertools;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use tagloom_page::tag;
use tagloom_site::Edit;

use crate::support::{Folder, page};

/// A file's name, and its text before, of and after the field, which holds `old` if anything.
type Layout = (&'static str, &'static str, &'static str, &'static str);

const YAML_TOP: &str = "---\n# première\ntitle: 'Été: à côté' # c\n";
const YAML_END: &str = "---\n\nkeywords: déjà là\n";
const TOML_TOP: &str = "+++\n# première\ntitle = \"Été à côté\"\n";
const TOML_END: &str = "\n[menu]\nname = 'déjà'\n+++\nTexte\n";
const HTML_TOP: &str = "<!doctype html>\n<head>\n  <title>Été à côté</title>\n";
const HTML_END: &str = "</head>\n<p>Déjà <!-- là -->\n";

/// Fields that hold all keywords in one string, where a keyword cannot keep its commas.
const JOINED: &[Layout] = &[
    ("a.md", YAML_TOP, "keywords: old\n", YAML_END),
    ("a.md", YAML_TOP, "keywords: 'old' # c\n", YAML_END),
    ("a.md", YAML_TOP, "KEYWORDS: \"old\"\n", YAML_END),
    ("a.md", YAML_TOP, "keywords: >\n  old\n", YAML_END),
    ("a.md", YAML_TOP, "keywords: \"\"\n", YAML_END),
    ("a.md", YAML_TOP, "head: [[meta, {name: keywords, content: old}]]\n", YAML_END),
    ("a.md", TOML_TOP, "keywords = 'old'\n", TOML_END),
    ("a.md", TOML_TOP, "keywords = \"\"\"old\"\"\"\n", TOML_END),
    ("a.html", HTML_TOP, "", HTML_END),
    ("a.html", HTML_TOP, "<meta name=\"keywords\" content=\"old\">\n", HTML_END),
    ("a.html", HTML_TOP, "<META CONTENT='old' NAME=Keywords />\n", HTML_END),
    ("a.html", HTML_TOP, "<meta name=keywords content=old>\n", HTML_END),
];

const LISTED: &[Layout] = &[
    ("a.md", "", "", "# Été à côté, déjà\n"),
    ("a.md", YAML_TOP, "", YAML_END),
    ("a.md", YAML_TOP, "keywords:\n", YAML_END),
    ("a.md", YAML_TOP, "keywords: [old] # c\n", YAML_END),
    ("a.mdx", YAML_TOP, "keywords:\n  - 'old'\n", YAML_END),
    ("a.md", YAML_TOP, "params:\n  keywords:\n  - old\n", YAML_END),
    ("a.md", YAML_TOP, "keywords: [\n  \"old\"\n]\n", YAML_END),
    ("a.md", TOML_TOP, "", TOML_END),
    ("a.md", TOML_TOP, "keywords = ['old']\n", TOML_END),
    ("a.md", TOML_TOP, "keywords = [\n  \"old\", # c\n]\n", TOML_END),
];

#[derive(Debug, Clone, Copy)]
enum Saved {
    Utf8,
    Utf8WithMark,
    Utf16,
    Latin,
}

impl Saved {
    fn mark(self) -> &'static [u8] {
        match self {
            Self::Utf8WithMark => b"\xef\xbb\xbf",
            Self::Utf16 => b"\xff\xfe",
            _ => b"",
        }
    }

    fn bytes(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf16 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Latin => WINDOWS_1252.encode(text).0.into_owned(),
            _ => text.into(),
        }
    }
}

fn keywords() -> impl Strategy<Value = Vec<String>> {
    let awkward =
        r#"(["'\\#:,;&<>{}\[\]|*!%@`?=~ \n\t-]|---|\+\+\+|null|no|&amp;|[a-c0-9é日😀]){1,6}"#;
    prop::collection::vec(prop_oneof![4 => awkward, 1 => ".{1,8}"], 1..4)
}

/// A keyword as any file can hold it: on one line, and without the `marks` that would split it.
fn writable(keyword: &str, marks: &str) -> Option<String> {
    let is_lost = |c: char| c.is_control() || "\u{feff}\u{fffe}\u{ffff}".contains(c);
    tag::tidy(&keyword.replace(|c| is_lost(c) || marks.contains(c), " "))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_write_changes_only_the_field_and_reads_back(
        layout in select([JOINED, LISTED].concat()),
        saved in select(&[Saved::Utf8, Saved::Utf8WithMark, Saved::Utf16, Saved::Latin][..]),
        line_end in select(&["\n", "\r\n"][..]),
        new in keywords(),
        takes_old_off in any::<bool>(),
    ) {
        let (name, top, field, end) = layout;
        let bytes = |text: &str| saved.bytes(&text.replace('\n', line_end));
        let top = [saved.mark(), &bytes(top)].concat();
        let before = [top.clone(), bytes(field), bytes(end)].concat();
        let remove = takes_old_off.then(|| "old".to_owned()).into_iter().collect();
        let edit = Edit { add: new.clone(), remove };

        let after = Folder::published(name, &before).edited(name, &edit).unwrap();

        prop_assert!(after.starts_with(&top) && after[top.len()..].ends_with(&bytes(end)));
        let read = page(name, &after).keywords;
        let old = (field.contains("old") && !takes_old_off).then(|| "old".to_owned());
        let expected = |marks: &str| {
            let new = new.iter().filter_map(|keyword| writable(keyword, marks));
            old.clone().into_iter().chain(new).unique_by(|it| tag::key(it)).collect_vec()
        };
        let (whole, split) = (expected(""), expected(",|，、;；،"));
        // A list of one string with commas in it is read as several keywords, so it gets none.
        let keeps_commas = LISTED.contains(&layout) && whole.len() > 1 && split.len() > usize::from(old.is_some());
        prop_assert_eq!(read, if keeps_commas { whole } else { split });
        prop_assert_eq!(Folder::published(name, &after).edited(name, &edit).unwrap(), after);
    }

    #[test]
    fn no_text_makes_reading_or_editing_panic(
        (name, config) in select(&[
            ("a.md", ".eleventy.js"),
            ("a.html", ".eleventy.js"),
            ("a.php", "_config.yml"),
            ("content/a.md", "hugo.toml"),
            ("docs/a.md", "mkdocs.yml"),
            ("a.md", "pelicanconf.py"),
            ("a.rst", "pelicanconf.py"),
            ("a.rst", "conf.py"),
        ][..]),
        opening in select(&["---\n", "+++\n", "<head>", "", "{\"a\": 1", "a: b\n", ":a: b\n", ".. meta::\n"][..]),
        text in r#"(keywords|head|seo|: |:| = |- |\n|\n  |\r|[\[\]{}"',#|>&*?!%é a\\]|<meta name=keywords|content=|<title>|<\?php ){0,14}"#,
    ) {
        let with = |bytes: &[u8]| Folder::with(&[(name, bytes), (config, b"extensions = []")]);
        let folder = with(format!("{opening}{text}\n{opening}").as_bytes());
        let site = folder.read();
        prop_assert_eq!(site.files.len() + site.skipped.len(), 1);
        let edit = Edit { add: vec!["new".to_owned()], remove: vec!["a".to_owned()] };
        if !site.files.is_empty() && let Ok(after) = folder.edited(name, &edit) {
            prop_assert!(with(&after).read().files[0].keywords.contains(&edit.add[0]));
        }
    }
}
