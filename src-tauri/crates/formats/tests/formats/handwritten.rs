//! Tables, lists and JSON as people really save or type them.

use tagloom_page::Page;

use crate::{assert_refused, attempt, pages};

#[test]
fn a_table_reads_alike_however_it_was_saved() {
    let clean = "url,title,tags,added\nhttps://example.org/a,Café,\"tea, cake\",2024-03-25\n";
    let expected = Page {
        title: "Café".into(),
        tags: vec!["tea".into(), "cake".into()],
        added: "2024-03-25T00:00:00Z".parse().ok(),
        ..Page::at("https://example.org/a")
    };
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved: [Vec<u8>; 6] = [
        clean.into(),
        utf16,
        b"URL;Title;Tags;Date added\r\nhttps://example.org/a;Caf\xe9;tea, cake;25.03.2024\r\n;;;\r\n".into(),
        "My links\n\nName\tLink\tLabels\tDate\nCafé\texample.org/a\ttea; cake\t3/25/24\n".into(),
        "sep=;\rurl;title;tags;added\rhttps://example.org/a;Café;#tea #cake;25 Mar 2024\r".into(),
        "URL , Title , Tags , Added\n\n https://example.org/a , Café , tea|cake , 45376".into(),
    ];
    for (index, table) in saved.iter().enumerate() {
        assert_eq!(pages(table), std::slice::from_ref(&expected), "table {index}");
    }
}

#[test]
fn what_could_be_misread_is_refused_with_its_cause() {
    assert_refused("url,date\nhttps://example.org/a,01/02/2024\n", "01/02/2024");
    assert_refused("https://example.org,tea\nhttps://example.net,tea,cake\n", "without a header");
    assert_refused("```json\n[{\"url\": \"https://example.org/\"}]\n```\n", "code fence");
    assert_refused("[{\"name\": \"Tea\"}]", "nothing in it has a \"url\"");
    assert_refused("Dear reader,\nthis is a letter.\n", "not a bookmark export");
    assert_refused("url,title\n", "no bookmarks were found");
}

#[test]
fn a_list_may_have_its_titles_on_either_side() {
    for line in [
        "https://example.org/a | Tea | Cake",
        "https://example.org/a Tea | Cake",
        "https://example.org/a\u{a0}|\u{a0}Tea | Cake",
        "1. <https://example.org/a> - Tea | Cake",
        "Tea | Cake: https://example.org/a",
        "[notes]\r- [Tea \\| Cake](https://example.org/a)",
    ] {
        let expected = Page { title: "Tea | Cake".into(), ..Page::at("https://example.org/a") };
        assert_eq!(pages(line), [expected], "{line}");
    }
    assert_eq!(pages("https://example.org/a https://example.org/b").len(), 2);
}

#[test]
fn other_programs_json_is_read_by_its_usual_keys() {
    let item = r#"{"uri": "https://example.org/a", "name": "Tea", "tags": "hot, green"}"#;
    let tags = vec!["hot".into(), "green".into()];
    let expected = [Page { title: "Tea".into(), tags, ..Page::at("https://example.org/a") }];
    for json in [item.to_owned(), format!("[{item}]"), format!("{{\"bookmarks\": [{item}]}}")] {
        assert_eq!(pages(&json), expected, "{json}");
    }
}

#[test]
fn a_bad_line_costs_that_line_and_is_reported() {
    let lines =
        "{\"url\":\"https://example.org/a\"}\r{oops}\r{\"url\":\"https://example.org/b\"}\r";
    let (pages, reading) = attempt(lines).unwrap();
    assert_eq!((pages.len(), &*reading.skipped[0].reason), (2, "line 2 is not a JSON object"));
}

#[test]
fn an_unknown_word_in_a_private_column_means_private() {
    for (word, private) in
        [("WAHR", true), ("tak", true), ("", false), ("FALSCH", false), ("public", false)]
    {
        let page = &pages(format!("url;private\nhttps://example.org/a;{word}\n"))[0];
        assert_eq!((page.private, page.shared), (private, false), "{word}");
    }
}

#[test]
fn a_page_is_shared_only_if_its_source_says_so() {
    let link = |attribute| format!("<DT><A HREF=\"https://example.org/\" {attribute}>A</A>");
    let post = |member| format!("[{{\"href\": \"https://example.org/\"{member}}}]");
    for (file, shared) in [
        (link("PRIVATE=\"0\""), true),
        (link("PRIVATE=\"\""), false),
        (link(""), false),
        (post(", \"shared\": \"yes\""), true),
        (post(", \"shared\": \"no\""), false),
        (post(""), false),
    ] {
        assert_eq!(pages(&file)[0].shared, shared, "{file}");
    }
}
