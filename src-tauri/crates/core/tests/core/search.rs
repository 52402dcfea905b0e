//! The query language, ranking and highlights.

use tagloom_core::page::Origin;
use tagloom_core::pages::{self, NewPage, PageEdit};
use tagloom_core::search::{self, Finder, Sort, Span};
use tagloom_core::suggest::Engine;
use tagloom_core::{Progress, history, tagging};

use crate::support::{Fixture, strings};

fn sample() -> Fixture {
    let mut library = Fixture::new();
    let pages = [
        (
            "https://www.example.org/1",
            "Crème brûlée at home",
            &["cooking", "French food"][..],
            &["Food", "Sweet/Sour"][..],
        ),
        ("https://docs.example.net/2", "Rust ownership", &["rust", "C++"], &["Work"]),
        ("https://example.net/3", "東京の天気とデータ", &[], &["Work", "Food"]),
        ("https://notexample.net/4", "Rustic home -> bread", &["cooking", "12\""], &[]),
    ];
    for (url, title, tags, folder) in pages {
        let page = NewPage {
            url: url.into(),
            title: title.into(),
            tags: strings(tags),
            folder: strings(folder),
            ..NewPage::default()
        };
        pages::add(&mut library, &page).unwrap();
    }
    library
}

#[test]
fn each_kind_of_term_finds_its_pages() {
    let library = sample();
    let cases: &[(&str, &[i64])] = &[
        ("CREME brul", &[1]),
        ("rust", &[2, 4]),
        ("\"rust\"", &[2]),
        ("“at home”", &[1]),
        ("\"home at\"", &[]),
        ("home -bread", &[1]),
        ("ownership or bread cooking", &[4]),
        ("天気", &[3]),
        ("データ", &[3]),
        ("京東", &[]),
        ("\"->\"", &[4]),
        ("#COOKING -#\"french food\"", &[4]),
        ("#c++", &[2]),
        ("site:example.net", &[2, 3]),
        ("site:https://www.example.org/", &[1]),
        ("folder:food", &[1, 3]),
        ("folder:/Food", &[1]),
        ("folder:sweet/sour", &[1]),
        ("is:untagged", &[3]),
        ("is:unfiled", &[4]),
        ("after:2020 -before:2020-02-29", &[1, 2, 3, 4]),
        ("before:2020/1/1", &[]),
        ("id:2,3,99", &[2, 3]),
        ("is:any", &[1, 2, 3, 4]),
    ];
    for &(query, expected) in cases {
        let mut found = library.find(query);
        found.sort_unstable();
        assert_eq!(found, expected, "{query}");
    }
}

#[test]
fn an_unclear_term_is_refused_in_a_selection_and_passed_over_in_a_list() {
    let library = sample();
    let terms = [
        "#",
        "-#",
        "#\"\"",
        "site:",
        "site:.",
        "folder:/",
        "-",
        "\"\"",
        "-\u{200b}",
        "is:privat",
        "-is:privat",
        "id:1,x",
        "before:24",
        "after:2024-13",
        "after:2024-",
        "bulk:",
        "or",
    ];
    for term in terms {
        let query = format!("rust {term}");
        let refusal = search::find(&library, &query, Sort::Newest).unwrap_err();
        assert!(refusal.message.contains(&format!("“{term}”")), "{refusal}");
        assert_eq!(search::browse(&library, &query, Sort::Relevance).unwrap(), [2, 4], "{term}");
    }
    assert_eq!(search::browse(&library, "rust # or bread", Sort::Newest).unwrap(), [4]);
    assert!(search::check(&format!("{} -is:private", "rust ".repeat(64))).is_err());
    assert!(search::check("-stie:example.org").is_err());
    assert_eq!(search::browse(&library, "rust:ownership", Sort::Newest).unwrap(), [2]);
    for words in ["\"re:invent\"", "std::vec", "https://example.org/", "10:30", "Rust: a book"] {
        assert_eq!(search::check(words), Ok(()));
    }
}

#[test]
fn a_word_finds_its_forms_and_the_words_that_hold_it() {
    let mut library = Fixture::new();
    let titles = [
        "Templates in C++",
        "Records in C#",
        "Vitamin C",
        "New in .NET",
        "Network cables",
        "A database",
        "Two libraries",
        "Running the universe",
        "Roggensauerteig",
        "Trust MySQL",
        "Старые книги",
    ];
    for (number, title) in titles.iter().enumerate() {
        library.add(&number.to_string(), title, &[]);
    }
    library.add("%D0%B3%D0%BB%D0%B8%D0%BD%D0%B0/Annual%20Report", "", &[]);
    let url = "https://xn--tpferei-90a.studiopotter.net/".into();
    pages::add(&mut library, &NewPage { url, ..NewPage::default() }).unwrap();
    let cases: &[(&str, &[i64])] = &[
        ("C++", &[1]),
        ("c#", &[2]),
        ("c", &[3]),
        (".net", &[4]),
        ("net", &[4, 5, 13]),
        ("databases", &[6]),
        ("\"databases\"", &[]),
        ("library", &[7]),
        ("runs", &[8]),
        ("university", &[]),
        ("sauerteig", &[9]),
        ("teig", &[9]),
        ("sauer", &[9]),
        ("rust", &[]),
        ("sql", &[10]),
        ("книга", &[11]),
        ("глина", &[12]),
        ("report", &[12]),
        ("Annual%20Report", &[12]),
        ("potter", &[13]),
        ("töpferei", &[13]),
    ];
    for &(query, expected) in cases {
        let mut found = library.find(query);
        found.sort_unstable();
        assert_eq!(found, expected, "{query}");
    }
    let title = &search::hits(&library, &[9], "sauer").unwrap()[0].title;
    assert_eq!((title[1].text.as_str(), title[1].marked), ("sauer", true));
}

#[test]
fn a_slip_is_offered_the_common_word() {
    let mut library = Fixture::new();
    library.add("a", "JavaScript closures", &["web"]);
    library.add("b", "Rust and dust on the net", &[]);
    let correction = |query| search::correction(&library, query).unwrap();
    assert_eq!(correction("javscript #web clsoures").as_deref(), Some("javascript #web closures"));
    for fine in ["javascript", "rust", "\"javscript\"", "javscript rust", "zzzzzz", ".net"] {
        assert_eq!(correction(fine), None, "{fine}");
    }
}

#[test]
fn pages_near_in_meaning_are_apart_from_those_found() {
    let mut library = Fixture::new();
    library.add("a", "Puppy and terrier breeds", &["pets"]);
    library.add("b", "Dogs of the world", &[]);
    library.add("c", "Compiling the kernel", &[]);
    let view = Engine::default().view(&library, &Progress::default()).unwrap();
    let near = |query| search::near_in_meaning(&library, &view, query).unwrap();
    assert_eq!((near("dogs"), library.find("dogs")), (vec![1], vec![2]));
    assert!(near("dogs -#pets").is_empty() && near("#pets").is_empty());
}

#[test]
fn the_last_term_is_completed() {
    let mut library = sample();
    library.add("a", "", &["craft/pottery", "crafts"]);
    library.add("b", "", &["crafts"]);
    let complete = |query| -> Vec<String> {
        search::complete(&library, query).unwrap().into_iter().map(|it| it.query).collect()
    };
    assert_eq!(complete("home -#fr"), ["home -#\"French food\" "]);
    assert_eq!(complete("#craft"), ["#craft ", "#crafts ", "#craft/pottery "]);
    assert_eq!(complete("is:unt"), ["is:untagged "]);
    assert_eq!(complete("folder:wo")[0], "folder:/Work ");
    assert!(complete("#fr ").is_empty() && complete("rust").is_empty());
}

/// Edits, deletions and undos leave the index in many segments, which are merged as they go.
#[test]
fn the_index_always_agrees_with_the_pages() {
    const WORDS: [&str; 6] = ["ant", "bee", "cow", "doe", "elk", "fox"];
    let mut random = fastrand::Rng::with_seed(5);
    let mut library = Fixture::new();
    for round in 0..200 {
        let title =
            (0..random.usize(..40)).map(|_| WORDS[random.usize(..6)]).collect::<Vec<_>>().join(" ");
        let page = random.choice(library.find("")).into_iter().collect::<Vec<_>>();
        match random.u8(..12) {
            0..5 => drop(library.add(&round.to_string(), &title, &[])),
            5..8 if !page.is_empty() => {
                let edit = PageEdit { title: Some(title), ..PageEdit::default() };
                pages::edit(&mut library, &page, &edit).unwrap();
            }
            8 => drop(history::undo(&mut library)),
            9 => drop(history::redo(&mut library)),
            10 => drop(pages::trash(&mut library, &page).unwrap()),
            _ => drop(pages::empty_trash(&mut library).unwrap()),
        }
        let phrase =
            (0..random.usize(1..4)).map(|_| WORDS[random.usize(..6)]).collect::<Vec<_>>().join(" ");
        let mut expected = search::find(&library, "", Sort::Oldest).unwrap();
        expected
            .retain(|&page| pages::summary(&library, page).unwrap().page.title.contains(&phrase));
        let found = search::find(&library, &format!("\"{phrase}\""), Sort::Oldest).unwrap();
        assert_eq!(found, expected, "{phrase} in round {round}");
    }
}

#[test]
fn invisible_marks_break_no_word() {
    let mut library = Fixture::new();
    library.add("a", "Donau\u{ad}dampf\u{ad}schiff und Java\u{200b}Script\u{200e}", &[]);
    for query in ["donaudampfschiff", "\"javascript\"", "donau\u{2060}dampf"] {
        assert_eq!(library.find(query), [1], "{query}");
    }
}

#[test]
fn tags_are_found_by_how_they_came_and_by_their_parents() {
    let mut library = Fixture::new();
    library.add("a", "", &["craft/pottery"]);
    library.add("b", "", &["Craft/weaving/looms", "rust"]);
    library.add("c", "", &["crafty", "craft/ misc"]);
    tagging::give(&mut library, &[1, 2], &strings(&["rust"]), Origin::Bulk).unwrap();
    tagging::give(&mut library, &[2], &strings(&["wool"]), Origin::Auto).unwrap();
    let cases: &[(&str, &[i64])] = &[
        ("#craft", &[2, 1]),
        ("#craft/weaving", &[2]),
        ("#pottery", &[]),
        ("is:bulk", &[1]),
        ("is:auto #rust", &[2]),
        ("auto:rust", &[]),
        ("bulk:rust", &[1]),
        ("is:rule or is:machine", &[]),
    ];
    for &(query, expected) in cases {
        assert_eq!(library.find(query), expected, "{query}");
    }
}

#[test]
fn a_whole_word_ranks_above_a_beginning() {
    assert_eq!(sample().find("rust"), [2, 4]);
}

#[test]
fn every_tag_and_folder_is_found_by_its_own_term() {
    let library = sample();
    for tag in tagging::counts(&library).unwrap() {
        assert_eq!(
            library.find(&search::tag_term(&tag.name)).len(),
            tag.pages as usize,
            "{}",
            tag.name
        );
    }
    let folders = search::folders(&library).unwrap();
    assert_eq!(folders.iter().map(|folder| folder.pages).collect::<Vec<_>>(), [1, 1, 2, 1]);
    for folder in folders {
        assert_eq!(library.find(&folder.query).len(), folder.pages as usize, "{}", folder.query);
    }
}

#[test]
fn the_index_follows_edits_the_trash_and_undo() {
    let mut library = sample();
    pages::edit(
        &mut library,
        &[2],
        &PageEdit { title: Some("Lifetimes".into()), ..PageEdit::default() },
    )
    .unwrap();
    assert_eq!((library.find("ownership"), library.find("lifetimes")), (vec![], vec![2]));
    pages::trash(&mut library, &[2]).unwrap();
    assert_eq!(
        (library.find("lifetimes"), library.find("lifetimes is:trashed")),
        (vec![], vec![2])
    );
    history::undo(&mut library).unwrap();
    history::undo(&mut library).unwrap();
    assert_eq!((library.find("ownership"), library.find("lifetimes")), (vec![2], vec![]));
}

#[test]
fn highlights_mark_the_text_as_it_was_written() {
    let marked = |spans: &[Span]| {
        spans.iter().filter(|span| span.marked).map(|span| span.text.clone()).collect::<Vec<_>>()
    };
    let hits = search::hits(&sample(), &[1, 3], "creme or 天気 or hom").unwrap();
    assert_eq!(marked(&hits[0].title), ["Crème", "home"]);
    assert_eq!(marked(&hits[1].title), ["天気"]);
}

#[test]
fn no_query_fails() {
    let library = sample();
    let pieces = [
        " ", " ", "\"", "“", "-", "#", "*", "(", ")", "^", ":", "{", "'", "\\", "\0", "%", "or",
        "AND", "NEAR", "site:", "folder:", "is:", "id:", "before:", "after:", "9999", "-1", "/",
        "rust", "é", "\u{301}", "天", "😀", "\u{fe0f}", "ำ",
    ];
    let mut random = fastrand::Rng::with_seed(9);
    for _ in 0..1500 {
        let query: String = (0..random.usize(1..10))
            .map(|_| {
                if random.u8(..8) == 0 {
                    random.char(..).into()
                } else {
                    random.choice(pieces).unwrap().to_owned()
                }
            })
            .collect();
        let found = search::browse(&library, &query, Sort::Relevance);
        assert!(found.is_ok(), "{query:?}: {found:?}");
        let is_refused = search::find(&library, &query, Sort::Relevance).is_err();
        assert_eq!(is_refused, !search::unclear(&query).is_empty(), "{query:?}");
        assert_eq!(search::hits(&library, &[1, 2, 3, 4], &query).unwrap().len(), 4);
    }
}

#[test]
fn a_finder_and_the_totals_agree_with_a_fresh_search_through_changes() {
    let (mut library, mut finder) = (Fixture::new(), Finder::default());
    let mut random = fastrand::Rng::with_seed(2);
    for round in 0..30 {
        let tags = ["red", "blue"];
        let title = random.choice(["red fox", "blue fox", "owl"]).unwrap();
        library.add(&round.to_string(), title, &tags[..random.usize(..3)]);
        if random.bool() {
            pages::trash(&mut library, &[random.i64(1..=round + 1)]).unwrap();
        }
        let sort = random.choice([Sort::Relevance, Sort::Title]).unwrap();
        for query in ["", "fox", "fox", "#blue -owl", ""] {
            let fresh = search::find(&library, query, sort).unwrap();
            assert_eq!(*finder.find(&library, query, sort).unwrap(), fresh);
        }
        let totals = search::totals(&library).unwrap();
        let counted =
            ["", "is:untagged", "is:trashed"].map(|query| library.find(query).len() as u32);
        assert_eq!([totals.pages, totals.untagged, totals.trashed], counted);
    }
}

#[test]
fn listed_ids_keep_their_order() {
    let mut library = Fixture::new();
    for path in ["a", "b", "c"] {
        library.add(path, "", &[]);
    }
    assert_eq!(library.find("id:2,3,1"), [2, 3, 1]);
}
