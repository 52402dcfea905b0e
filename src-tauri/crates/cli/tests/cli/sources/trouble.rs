use std::fs;
use std::path::{Path, PathBuf};

use super::stand_in::{Fault, Mark, StandIn};
use super::{TOKEN, connected, found, try_to_connect, url};
use crate::support::Scratch;

fn answer(status: &str, body: &str) -> Option<Fault> {
    Some(Fault::Answer(status.into(), body.into()))
}

#[test]
fn a_bad_answer_gets_a_clear_message_and_marks_nothing_as_gone() {
    let server = StandIn::start("linkding", &[&["tea"], &[]]);
    let scratch = connected("linkding", &server.address);
    for (status, body, message) in [
        ("401 No", "{}", "refused the token"),
        ("200 OK", "", "answer is empty"),
        ("200 OK", "<html>Sign in</html>", "not what its API sends"),
        ("200 OK", r#"{"count": 0, "results": []}"#, "none of the 2 bookmarks"),
        ("500 No", &format!(r#"{{"detail": "Bad {TOKEN}"}}"#), "error 500 (Bad …)"),
        ("429 No\r\nRetry-After: 900", "", "busy"),
    ] {
        let body = body.to_owned();
        server.sabotage(move |_, _| answer(status, &body));
        let refusal = scratch.refusal(&["sync"]);
        assert!(refusal.contains(message), "{refusal}");
        assert!(scratch.run(&["source"]).contains(message));
        assert!(found(&scratch, "is:gone").is_empty());
    }
    let asked = server.state().requests.len();
    assert!(scratch.refusal(&["sync"]).contains("busy"));
    assert_eq!(server.state().requests.len(), asked);
}

#[test]
fn a_refused_token_connects_nothing() {
    let (server, scratch) = (StandIn::start("karakeep", &[&[]]), Scratch::new());
    let output = try_to_connect(&scratch, "karakeep", &server.address, "wrong");
    assert!(String::from_utf8(output.stderr).unwrap().contains("refused the token"));
    assert!(scratch.records(&["source"]).is_empty());
    let without_token = ["source", "add", "karakeep", "--url", &server.address];
    assert!(scratch.refusal(&without_token).contains("TAGLOOM_TOKEN"));
}

#[test]
fn a_deletion_between_two_requests_does_not_make_its_neighbour_gone() {
    let server = StandIn::start("linkding", &[&[] as &[&str]; 7]);
    let scratch = connected("linkding", &server.address);
    let mut requests = 0;
    server.sabotage(move |_, marks| {
        requests += 1;
        marks.retain(|&id, _| id != 1 || requests < 2);
        None
    });
    scratch.run(&["sync"]);
    assert!(found(&scratch, "is:gone").is_empty());
    scratch.run(&["sync"]);
    assert_eq!(found(&scratch, "is:gone"), [url(1)]);
}

#[test]
fn after_a_429_the_bookmark_is_read_again() {
    let server = StandIn::start("linkding", &[&[]]);
    let scratch = connected("linkding", &server.address);
    scratch.run(&["accept", &url(1), "ours"]);
    server.sabotage(|request, marks| {
        let is_first = request.is_write() && marks[&1].tags.is_empty();
        is_first.then(|| marks.insert(1, Mark::new(1, &["meanwhile"])))?;
        answer("429 No\r\nRetry-After: 0", "")
    });
    scratch.run(&["sync", "--send"]);
    assert_eq!(server.tags(1), ["meanwhile", "ours"]);
}

#[test]
fn the_token_does_not_follow_a_redirect_to_another_server() {
    let (server, other) = (StandIn::start("linkding", &[&[]]), StandIn::start("linkding", &[&[]]));
    let scratch = connected("linkding", &server.address);
    let elsewhere = format!("307 Go\r\nLocation: {}/api/bookmarks/?offset=0", other.address);
    server.sabotage(move |_, _| answer(&elsewhere, ""));
    assert!(scratch.refusal(&["sync"]).contains(&format!("redirects to {}", other.address)));
    assert!(other.state().requests.is_empty());
}

fn files_with_token(folder: &Path) -> Vec<PathBuf> {
    let within = |path: PathBuf| {
        if path.is_dir() {
            return files_with_token(&path);
        }
        let has_token = String::from_utf8_lossy(&fs::read(&path).unwrap()).contains(TOKEN);
        has_token.then_some(path).into_iter().collect()
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| within(entry.unwrap().path())).collect()
}

#[cfg(unix)]
#[test]
fn the_token_is_in_one_file_that_only_its_owner_can_read() {
    use std::os::unix::fs::PermissionsExt;

    let server = StandIn::start("linkding", &[&[]]);
    let scratch = connected("linkding", &server.address);
    scratch.run(&["backup", "create"]);
    scratch.run(&["export", "-o", "all.jsonl"]);
    let [file] = &files_with_token(&scratch.path(""))[..] else {
        panic!("the token is not in one file")
    };
    assert!(file.parent().unwrap().ends_with("tagloom/secrets"));
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0);
    scratch.run(&["source", "remove", "linkding"]);
    assert!(!file.exists() && scratch.pages().len() == 1);
}
