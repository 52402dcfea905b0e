mod built;
mod pages;
mod remote;
mod support;
mod wording;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;

use serde_json::{Value, json};

use crate::support::Scratch;

const BREAD: &str = "---\r\ntitle: Sourdough bread # mine\r\n---\r\nKnead the sourdough bread.\r\n";

/// `site/` with pages about baking, and `bread.md`, which has no keywords.
fn bakery() -> Scratch {
    let scratch = Scratch::new();
    for loaf in ["rye", "spelt", "wheat", "barley"] {
        let text =
            format!("---\ntitle: {loaf} bread\nkeywords: baking, {loaf}\n---\nKnead the bread.");
        scratch.write(&format!("site/{loaf}.md"), text);
    }
    scratch.write("site/bread.md", BREAD);
    scratch
}

fn read(scratch: &Scratch, name: &str) -> String {
    fs::read_to_string(scratch.path(name)).unwrap()
}

/// The record of `bread.md`, with all that is suggested for it.
fn bread(scratch: &Scratch) -> Value {
    let records = scratch.records(&["keywords", "site", "--limit", "500"]);
    records.into_iter().find(|record| record["path"] == "bread.md").unwrap()
}

fn offers(record: &Value, keyword: &str) -> bool {
    record["suggestions"].as_array().unwrap().iter().any(|it| it["tag"] == keyword)
}

#[test]
fn looking_writes_nothing_and_creates_no_library() {
    let scratch = bakery();
    let record = bread(&scratch);
    assert!(offers(&record, "baking") && record["existing"] == json!([]), "{record}");
    assert!(scratch.run(&["keywords", "site"]).contains("rye.md\n  Has: baking, rye\n"));
    let diff = scratch.run(&["keywords", "site", "--diff"]);
    assert!(
        diff.starts_with("--- a/bread.md\n") && diff.contains("# mine\r\n+keywords: "),
        "{diff}"
    );
    assert!(scratch.run(&["keywords", "site", "--audit"]).contains("keywords: 1\n  bread.md\n"));
    scratch.run(&["keywords", "site/rye.md", "--write"]);
    assert_eq!(read(&scratch, "site/bread.md"), BREAD);
    assert!(!scratch.library().exists());
}

#[test]
fn writing_fills_only_the_gaps_once_and_can_be_undone() {
    let scratch = bakery();
    let rye = read(&scratch, "site/rye.md");
    assert!(scratch.refusal(&["keywords", "site", "--check"]).contains("1 of 5 pages"));
    scratch.run(&["keywords", "site", "--write"]);
    let written = read(&scratch, "site/bread.md");
    let others = written.split_inclusive('\n').filter(|line| !line.starts_with("keywords: "));
    assert!(written.contains("baking") && others.collect::<String>() == BREAD, "{written}");
    scratch.run(&["keywords", "site", "--check"]);

    assert_eq!(scratch.run(&["keywords", "site", "--write"]), "");
    assert_eq!(
        (read(&scratch, "site/bread.md"), read(&scratch, "site/rye.md")),
        (written.clone(), rye)
    );
    scratch.run(&["undo"]);
    assert_eq!(read(&scratch, "site/bread.md"), BREAD);
    scratch.run(&["redo"]);
    assert_eq!(read(&scratch, "site/bread.md"), written);
}

#[test]
fn undo_leaves_a_file_that_was_edited_since() {
    let scratch = bakery();
    scratch.write("site/more.md", BREAD);
    scratch.run(&["keywords", "site", "--write"]);
    let edited = read(&scratch, "site/more.md") + "More.";
    scratch.write("site/more.md", &edited);
    let warning = String::from_utf8(scratch.attempt(&["undo"]).stderr).unwrap();
    assert!(warning.contains("more.md was left as it is"), "{warning}");
    assert_eq!(
        (read(&scratch, "site/bread.md"), read(&scratch, "site/more.md")),
        (BREAD.into(), edited)
    );
}

#[test]
fn a_broken_file_is_reported_and_fails_the_check() {
    let scratch = bakery();
    scratch.write("site/broken.md", "---\ntitle: [\n---\n");
    let output = scratch.attempt(&["keywords", "site", "--write"]);
    let notes = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success() && notes.contains("broken.md was left alone"), "{notes}");
    assert!(scratch.refusal(&["keywords", "site", "--check"]).contains("1 file could not be read"));
    assert!(scratch.refusal(&["keywords", "site/broken.md"]).contains("front matter"));
    assert!(scratch.refusal(&["keywords", "nowhere"]).contains("Could not read nowhere"));
    assert_eq!(scratch.attempt(&["keywords", "site", "--write", "--check"]).status.code(), Some(2));
}

#[test]
fn keywords_can_be_added_removed_and_rejected_by_name() {
    let scratch = bakery();
    scratch.run(&["keywords", "site/rye.md", "--add", "dark bread", "--remove", "RYE"]);
    assert!(read(&scratch, "site/rye.md").contains("keywords: baking, dark bread\n"));
    for path in ["site/bread.md", "site"] {
        scratch.run(&["keywords", path, "--reject", "Baking"]);
        assert!(!offers(&bread(&scratch), "baking"));
        scratch.run(&["keywords", path, "--unreject", "baking"]);
        assert!(offers(&bread(&scratch), "baking"));
    }
}

#[test]
fn only_public_keywords_come_from_the_library() {
    let scratch = Scratch::new();
    scratch.write("site/bread.md", BREAD);
    let page = |url: &str, more: Value| {
        let mut page =
            json!({ "url": url, "title": "Sourdough bread", "text": "Knead the bread." });
        page.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
        page
    };
    let public = json!({ "keywords": ["fermentation"], "tags": ["secret1"], "notes": "secret2" });
    scratch.load(&[
        page("https://a.example.org/", public.clone()),
        page("https://b.example.org/", public),
        page("https://c.example.org/", json!({ "keywords": ["secret3"], "private": true })),
        page("https://e.example.org/", json!({ "keywords": ["secret7"], "intranet": true })),
        page("http://wiki.internal/", json!({ "keywords": ["secret4"] })),
        page("http://192.168.1.2/", json!({ "keywords": ["secret5"] })),
        page("https://d.example.org/?token=abc", json!({ "keywords": ["secret6"] })),
    ]);
    let record = bread(&scratch);
    assert!(offers(&record, "fermentation"), "{record}");
    assert!(!record.to_string().contains("secret"), "{record}");
}

#[test]
fn text_and_addresses_get_snippets() {
    let scratch = Scratch::new();
    let html = "<title>Bread</title><meta name=keywords content='a, b'><p>Knead the bread.";
    let mut command = scratch.command(&["keywords", "-", "--snippet", "toml"]);
    let output = command.stdin(File::open(scratch.write("page", html)).unwrap()).output().unwrap();
    assert_eq!(output.stdout, b"keywords = [\"a\", \"b\"]\n");

    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let url = format!("http://{}/", server.local_addr().unwrap());
    assert!(scratch.refusal(&["keywords", &url]).contains("private network"));
    let serving = std::thread::spawn(move || {
        let (mut stream, _) = server.accept().unwrap();
        BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
        let head = "HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nConnection: close";
        write!(stream, "{head}\r\n\r\n{html}").unwrap();
    });
    let snippet = scratch.run(&["keywords", &url, "--allow-host", &url, "--snippet", "meta"]);
    assert_eq!(snippet, "<meta name=\"keywords\" content=\"a, b\">\n");
    serving.join().unwrap();
}
