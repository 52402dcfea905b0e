use std::time::Duration;

use serde_json::json;

use super::stand_in::{Mark, StandIn};
use super::{connected, found, page, sorted_tags, url};

#[test]
fn linkding_is_followed_and_gets_tags_only_when_the_owner_says_so() {
    let server = StandIn::start("linkding", &[&["Rust"], &["old"], &[], &[], &["tea"], &[]]);
    server.edit(5, |mark| mark.archived = true);
    let scratch = connected("linkding", &format!("{}/bookmarks?q=a", server.address));
    assert_eq!((scratch.pages().len(), found(&scratch, "is:archived")), (6, vec![url(5)]));
    assert!(found(&scratch, "is:new").is_empty());

    scratch.run(&["accept", &url(2), "machine learning", "rust", "a, b"]);
    scratch.run(&["untag", &url(2), "old"]);
    server.edit(1, |mark| (mark.unread, mark.title) = (false, "Renamed".into()));
    server.edit(2, |mark| mark.tags.push("theirs".into()));
    server.edit(4, |mark| mark.url = url(40));
    server.state().marks.remove(&3);
    server.state().marks.insert(7, Mark::new(7, &[]));
    let said = scratch.run(&["sync"]);
    assert!(
        said.contains("1 new, 3 updated, 1 gone, 1 page waiting")
            && said.contains("+machine-learning"),
        "{said}"
    );
    assert_eq!((server.writes(), found(&scratch, "is:unsent")), (0, vec![url(2)]));
    assert_eq!([found(&scratch, "is:gone"), found(&scratch, "is:new")], [[url(3)], [url(7)]]);
    assert_eq!(found(&scratch, "Renamed -is:unread"), [url(1)]);
    assert_eq!(page(&scratch, &url(40))["former_urls"], json!([url(4)]));

    scratch.run(&["sync", "--send"]);
    assert_eq!(server.tags(2), ["Rust", "a-b", "machine-learning", "theirs"]);
    server.edit(6, |mark| mark.tags.push("machine-learning".into()));
    scratch.run(&["sync", "--send"]);
    assert_eq!(
        sorted_tags(&page(&scratch, &url(2))),
        ["Rust", "a, b", "machine learning", "theirs"]
    );
    assert_eq!(sorted_tags(&page(&scratch, &url(6))), ["machine learning"]);

    let history = scratch.records(&["history"]);
    assert!(scratch.run(&["sync", "--send"]).contains("nothing new"));
    assert_eq!((server.writes(), scratch.records(&["history"])), (1, history));
    scratch.run(&["source", "trash-gone"]);
    assert_eq!(found(&scratch, "is:trashed"), [url(3)]);
}

#[test]
fn undoing_what_was_sent_makes_the_reverse_wait_and_an_undone_sync_is_read_again() {
    let server = StandIn::start("linkding", &[&["tea"]]);
    let scratch = connected("linkding", &server.address);
    server.edit(1, |mark| mark.tags.push("theirs".into()));
    scratch.run(&["sync"]);
    scratch.run(&["accept", &url(1), "ours"]);
    scratch.run(&["sync", "--send"]);
    scratch.run(&["undo"]);
    assert!(scratch.run(&["undo"]).contains("Sync with linkding"));
    assert_eq!(sorted_tags(&page(&scratch, &url(1))), ["tea"]);

    let change = &scratch.records(&["sync"])[0]["changes"][0];
    assert_eq!((&change["add"], &change["remove"]), (&json!([]), &json!(["ours"])));
    scratch.run(&["sync", "--send"]);
    assert_eq!(server.tags(1), ["tea", "theirs"]);
}

#[test]
fn a_renamed_tag_is_renamed_there_and_one_that_a_rule_puts_back_is_not_sent_forever() {
    let server = StandIn::start("linkding", &[&["js", "web"]]);
    server.state().rule = Some("web".into());
    let scratch = connected("linkding", &server.address);
    scratch.run(&["tag", "rename", "js", "javascript"]);
    scratch.run(&["untag", &url(1), "web"]);
    let warnings = &scratch.records(&["sync", "--send"])[0]["warnings"];
    assert!(warnings[0].as_str().unwrap().contains("put “web” back"));
    scratch.run(&["sync", "--send"]);
    assert_eq!((server.writes(), server.tags(1)), (1, vec!["javascript".into(), "web".into()]));
    assert_eq!(sorted_tags(&page(&scratch, &url(1))), ["javascript"]);
}

#[test]
fn sending_at_once_holds_back_guesses() {
    let server = StandIn::start("linkding", &[&[]]);
    let scratch = connected("linkding", &server.address);
    scratch.load(&[json!({"url": url(1), "tags": ["guess"], "origins": {"guess": "auto"}})]);
    scratch.run(&["accept", &url(1), "chosen"]);
    scratch.run(&["source", "send-at-once", "linkding", "on"]);
    assert_eq!(scratch.records(&["sync"])[0]["waiting"], 1);
    assert_eq!(server.tags(1), ["chosen"]);
    scratch.run(&["sync", "--send"]);
    assert_eq!(server.tags(1), ["chosen", "guess"]);
}

#[test]
fn a_library_that_has_the_pages_already_adopts_them() {
    let server = StandIn::start("linkding", &[&["deep-learning", "unwanted"]]);
    server.edit(1, |mark| mark.unread = false);
    let scratch = crate::support::Scratch::new();
    let description = Mark::new(1, &[]).description;
    scratch.load(&[json!({
        "url": url(1), "description": description, "read_later": true,
        "tags": ["deep learning", "mine"], "rejected": ["unwanted"],
    })]);
    assert!(
        super::try_to_connect(&scratch, "linkding", &server.address, super::TOKEN).status.success()
    );
    let [adopted] = &scratch.pages()[..] else { panic!("the page was doubled") };
    assert_eq!(sorted_tags(adopted), ["deep learning", "mine"]);
    assert!(adopted.get("notes").is_none() && adopted.get("read_later").is_none(), "{adopted}");
    scratch.run(&["sync", "--send"]);
    assert_eq!(server.tags(1), ["deep-learning", "mine"]);
}

#[test]
fn a_service_takes_over_from_its_earlier_export() {
    let server = StandIn::start("karakeep", &[&["tea", "Guess"], &["tea"], &["tea"], &[]]);
    let post = |mark: &Mark| json!({"href": mark.url, "description": mark.title, "extended": "Old", "tags": mark.tags.join(" "), "time": mark.date});
    let scratch = crate::support::Scratch::new();
    scratch.write(
        "old.json",
        server.state().marks.values().map(post).collect::<serde_json::Value>().to_string(),
    );
    scratch.run(&["import", "old.json"]);
    server.edit(1, |mark| mark.by_machine.push("Guess".into()));
    server.edit(2, |mark| mark.tags.clear());
    server.state().marks.remove(&4);

    assert!(
        super::try_to_connect(&scratch, "karakeep", &server.address, super::TOKEN).status.success()
    );
    assert_eq!([found(&scratch, "is:gone"), found(&scratch, "is:machine")], [[url(4)], [url(1)]]);
    assert_eq!(
        (found(&scratch, "#tea"), found(&scratch, "is:unsent")),
        (vec![url(1), url(3)], vec![])
    );
    assert_eq!(page(&scratch, &url(3))["description"], Mark::new(3, &[]).description);
}

#[test]
fn karakeeps_own_tags_stay_a_machines_and_names_are_sent_in_its_case() {
    let server = StandIn::start("karakeep", &[&["Guess", "Tea"], &["TEA"], &[], &[]]);
    server.edit(1, |mark| mark.by_machine.push("Guess".into()));
    let scratch = connected("karakeep", &server.address);
    assert_eq!(scratch.pages().len(), 4);
    assert_eq!(page(&scratch, &url(1))["origins"], json!({"Guess": "machine"}));
    scratch.run(&["untag", &url(2), "tea"]);
    scratch.run(&["accept", &url(2), "#hash", "two words"]);
    scratch.run(&["sync", "--send"]);
    assert_eq!(server.tags(2), ["hash", "two words"]);
    assert!(scratch.run(&["sync", "--send"]).contains("nothing new"));
    assert_eq!(sorted_tags(&page(&scratch, &url(2))), ["#hash", "two words"]);
}

/// Takes a quarter of a minute, nearly all of it Pinboard's pauses.
#[test]
fn pinboard_gets_every_field_back_at_its_own_pace() {
    let server = StandIn::start("pinboard", &[&[".secret", "old"], &[], &[]]);
    let scratch = connected("pinboard", &server.address);
    scratch.run(&["accept", &url(1), "two words"]);
    scratch.run(&["untag", &url(1), "old"]);
    server.state().marks.insert(4, Mark::new(4, &[]));
    let report = &scratch.records(&["sync", "--send"])[0];
    assert_eq!([&report["added"], &report["gone"], &report["sent"]], [1, 0, 1]);
    assert!(report["warnings"][0].as_str().unwrap().contains("once in five minutes"));

    let state = server.state();
    assert_eq!(state.marks[&1], Mark::new(1, &[".secret", "two-words"]));
    assert_eq!(state.requests.iter().filter(|it| it.path.ends_with("/all")).count(), 1);
    assert!(
        state.requests.is_sorted_by(|one, next| next.time - one.time >= Duration::from_secs(3))
    );
}
