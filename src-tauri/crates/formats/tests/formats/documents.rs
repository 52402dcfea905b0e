//! Markdown, Org, OPML and shortcuts.

use itertools::Itertools;
use tagloom_formats::ReadOptions;

use crate::{attempt, outlined, pages};

#[test]
fn markdown_headings_and_parent_items_are_folders() {
    let list = "\
# Pottery [![Badge](https://img.example/b.svg)](https://badge.example)

Inspired by [another list](https://example.org/other).

## Contents
- [Firing](#firing)

## Firing
- ⭐ **[Wood kilns](https://example.org/kilns)** - Long
  burns. ([Demo](https://example.org/demo)) #fire #wood
- Gas:
    - [Burners][b] <!-- TAGS: gas,how to -->
    - [One](https://example.org/1), [Two](https://example.org/2)

### Raku ###
1. Smoke: https://example.org/_smoke_(raku).
   > Cool it fast.

Materials
---------
| Name | Where | Remark |
|---|---|---|
| Clay | [Link](https://example.org/clay) | Dig it |
| Ash | https://example.org/ash | |

```
https://example.org/code
```

[b]: https://example.org/burners
";
    for text in [list.to_owned(), list.replace('\n', "\r\n"), list.replace('\n', "\r")] {
        let (pages, reading) = attempt(text).unwrap();
        assert_eq!(
            outlined(&pages),
            [
                "Firing: Wood kilns <kilns> Long burns. (Demo) #fire #wood",
                "Firing/Gas: Burners <burners> #gas #how to",
                "Firing/Gas: One <1>",
                "Firing/Gas: Two <2>",
                "Firing/Raku: Smoke <_smoke_(raku)>",
                "Materials: Clay <clay> Dig it",
                "Materials: Ash <ash>",
            ]
        );
        assert_eq!(
            (&pages[0].description[..], &pages[4].highlights[0][..]),
            ("Long burns. (Demo)", "Cool it fast.")
        );
        assert_eq!((reading.skipped_count, reading.warnings.len()), (1, 1));
    }
}

#[test]
fn notes_without_lists_keep_all_their_links() {
    let notes = "# Monday\nRead [this](https://example.org/a) and then [that](https://example.org/b).\n\n\
                 # Tuesday\nKilns\nhttps://example.org/c\nGlazes\nhttps://example.org/d\n";
    assert_eq!(
        outlined(&pages(notes)),
        ["Monday: this <a>", "Monday: that <b>", "Tuesday: Kilns <c>", "Tuesday: Glazes <d>"]
    );
}

#[test]
fn org_headlines_are_folders_and_pass_on_their_tags() {
    let found = pages(
        "#+TITLE: Links\n* Firing :fire:\n** TODO [[https://example.org/kilns][Wood kilns]]   :wood:\n   Long burns.\n\
         ** Gas\n- [[https://example.org/burners]] :: Burners\n* Clay\n:PROPERTIES:\n:URL: https://example.org/clay\n\
         :CREATED: [2024-03-25 Mo 10:00]\n:END:\n#+begin_src sh\ncurl https://example.org/code\n#+end_src\n",
    );
    assert_eq!(
        outlined(&found),
        [
            "Firing: Wood kilns <kilns> Long burns. #fire #wood",
            "Firing/Gas: Burners <burners> #fire",
            "Clay <clay>"
        ]
    );
    assert_eq!(found[2].added, "2024-03-25T10:00:00Z".parse().ok());
}

#[test]
fn opml_gives_links_and_the_sites_of_feeds() {
    let opml = r#"<opml version="2.0"><body><outline text="Studio">
        <outline type="link" text="Kilns" url="https://example.org/kilns" category="/craft/fire,wood"/>
        <outline type="rss" text="Blog" xmlUrl="https://example.org/feed" htmlUrl="https://example.org/blog"/>
        </outline><outline text="Clay https://example.org/clay"/></body></opml>"#;
    assert_eq!(
        outlined(&pages(opml)),
        ["Studio: Kilns <kilns> #craft/fire #wood", "Studio: Blog <blog>", "Clay <clay>"]
    );
}

#[test]
fn a_shortcut_is_named_for_its_page() {
    let url = "https://example.org/kilns?a=1;b#c";
    let link = plist::Value::Dictionary([("URL", url)].into_iter().collect());
    let (mut xml, mut binary) = (Vec::new(), Vec::new());
    link.to_writer_xml(&mut xml).unwrap();
    link.to_writer_binary(&mut binary).unwrap();
    let folder = tempfile::tempdir().unwrap();
    for (name, content) in [
        ("Kilns.url", format!("[{{000214A0}}]\r\nProp3=19,11\r\n[InternetShortcut]\r\nURL={url}\r\nIconFile=C:\\x.ico\r\n").into()),
        ("Kilns.webloc", xml),
        ("Kilns.WEBLOC", binary),
        ("a.desktop", format!("[Desktop Entry]\nType=Link\nName=Kilns\nURL={url}\n").into()),
    ] {
        let (path, mut pages) = (folder.path().join(name), Vec::new());
        std::fs::write(&path, content).unwrap();
        tagloom_formats::read(&path, ReadOptions::default(), &mut pages).unwrap();
        assert_eq!(outlined(&pages), ["Kilns <kilns?a=1;b#c>"], "{name}");
    }
}

#[test]
fn no_jumble_of_markup_panics() {
    let pieces = [
        "\n",
        "\n\n",
        " ",
        "  ",
        "    ",
        "# ",
        "* ",
        "** ",
        "- ",
        "> ",
        "|",
        "|---|\n",
        "[",
        "]",
        "](",
        ")",
        "[[",
        "]]",
        "][",
        "![",
        "https://example.org/é",
        "www.",
        "#tag",
        ":a:",
        ":URL:",
        "`",
        "```",
        "---",
        "é",
        "<!-- TAGS: a -->",
        "#+begin_src",
    ];
    for seed in 0..1500 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let text = (0..rng.usize(..40)).map(|_| pieces[rng.usize(..pieces.len())]).join("");
        let pages = attempt(&text).map_or(Vec::new(), |(pages, _)| pages);
        assert!(pages.iter().all(|page| page.url.contains(':')), "{text}");
    }
}

#[test]
fn a_plain_list_with_headings_loses_no_address() {
    let list = "# Work\nhttps://example.org/a | A\nexample.org/b\njavascript:go()\nftp://example.org/c\n\n\
                # Home\n- <a href=\"https://example.org/d\">D</a>\n";
    assert_eq!(
        outlined(&pages(list)),
        [
            "Work: A <a>",
            "Work: <b>",
            "Work: <javascript:go()>",
            "Work: <ftp://example.org/c>",
            "Home: D <d>"
        ]
    );
}
