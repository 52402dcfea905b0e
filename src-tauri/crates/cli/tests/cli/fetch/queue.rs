//! Stopping a fetch half way, and changing the library under it.

use std::process::{Child, Stdio};
use std::sync::{Arc, Condvar, Mutex};
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use super::{Reply, Scratch, Server, Web, article};

const PAGES: usize = 20;
const HALF: usize = PAGES / 2;

/// A fetch that has stored half of its pages, and whose server holds back the others.
struct HalfWay {
    web: Web,
    fetch: Child,
    /// How many more requests may be answered.
    allowance: Arc<(Mutex<usize>, Condvar)>,
}

impl HalfWay {
    fn new() -> Self {
        let allowance = Arc::new((Mutex::new(HALF), Condvar::new()));
        let gate = allowance.clone();
        let paths: Vec<String> = (0..PAGES).map(|number| format!("/{number:02}")).collect();
        let web = Web::new(&paths.iter().map(String::as_str).collect::<Vec<_>>(), move |_| {
            *gate.1.wait_while(gate.0.lock().unwrap(), |left| *left == 0).unwrap() -= 1;
            article("looms", &[])
        });
        let mut command = web.command(&["fetch", "--timeout", "600"]);
        let fetch = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        wait_until(|| web.found("is:fetched").len() == HALF && web.asked().len() == HALF + 2);
        Self { web, fetch, allowance }
    }

    fn answer_the_rest(&self) {
        *self.allowance.0.lock().unwrap() = usize::MAX;
        self.allowance.1.notify_all();
    }

    fn resume_and_expect_no_stored_page_twice(&self) {
        let stored = self.web.found("is:fetched");
        self.answer_the_rest();
        assert_eq!(self.web.records(&["fetch"]).len(), HALF);
        assert_eq!(self.web.found("is:fetched looms").len(), PAGES);
        assert_eq!(self.web.asked().iter().filter(|path| stored.contains(path)).count(), HALF);
    }
}

impl Drop for HalfWay {
    fn drop(&mut self) {
        let _ = (self.fetch.kill(), self.fetch.wait());
    }
}

fn wait_until(mut condition: impl FnMut() -> bool) {
    for _ in 0..1200 {
        if condition() {
            return;
        }
        sleep(Duration::from_millis(100));
    }
    panic!("the condition never came true");
}

#[test]
fn a_fetch_resumes_after_a_kill() {
    let mut half = HalfWay::new();
    assert!(half.web.refusal(&["fetch"]).contains("Another window or command is fetching"));
    half.fetch.kill().unwrap();
    half.fetch.wait().unwrap();
    half.resume_and_expect_no_stored_page_twice();
}

#[test]
#[cfg(unix)]
fn an_interrupt_pauses() {
    let mut half = HalfWay::new();
    let interrupt = format!("kill -INT {}", half.fetch.id());
    std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap();
    assert!(half.fetch.wait().unwrap().success());
    half.resume_and_expect_no_stored_page_twice();
}

#[test]
fn cancelling_stops_a_running_fetch_and_keeps_what_it_stored() {
    let mut half = HalfWay::new();
    assert_eq!(half.web.records(&["fetch", "--cancel"]), [json!({ "dropped": HALF })]);
    assert!(half.fetch.wait().unwrap().success());
    assert_eq!(half.web.found("is:unfetched").len(), HALF);
    assert_eq!(half.web.asked().len(), HALF + 2);
}

#[test]
fn a_page_made_private_or_deleted_meanwhile_is_not_asked_for() {
    let mut half = HalfWay::new();
    let (web, asked) = (&half.web, half.web.asked());
    let mut unasked = web.found("is:unfetched").into_iter().filter(|path| !asked.contains(path));
    let spared = [unasked.next().unwrap(), unasked.next().unwrap()];
    web.run(&["edit", &web.url(&spared[0]), "--private", "true"]);
    web.run(&["delete", &web.url(&spared[1])]);
    let db = rusqlite::Connection::open(web.library()).unwrap();
    let queued = || db.query_row("SELECT count(*) FROM cache_fetch_queue", [], |row| row.get(0));
    wait_until(|| queued() == Ok(HALF as u32 - 2));
    half.answer_the_rest();
    assert!(half.fetch.wait().unwrap().success());
    assert_eq!(half.web.found("is:fetched").len(), PAGES - 2);
    assert!(!half.web.asked().iter().any(|path| spared.contains(path)));
}

#[test]
fn when_no_site_answers_the_fetch_pauses_and_nothing_is_dead() {
    let scratch = Scratch::new();
    let servers: Vec<_> = (0..100).map(|_| Server::start(|_| Reply::HangUp)).collect();
    let last = Server::start(|_| Reply::Stall(""));
    let all = servers.iter().chain([&last]);
    scratch.load(&all.map(|server| json!({ "url": server.url("/") })).collect::<Vec<_>>());
    let output = scratch.attempt(&["fetch", "--allow-host", "127.0.0.1", "--timeout", "600"]);
    let notes = String::from_utf8(output.stderr).unwrap();
    assert!(notes.contains("the connection seems to be down"), "{notes}");
    assert!(scratch.records(&["search", "is:dead"]).is_empty());
    assert_eq!(scratch.records(&["fetch", "--cancel"]), [json!({ "dropped": 1 })]);
}
