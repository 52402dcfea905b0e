//! Many pages at once.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use tagloom_web::{Failure, Limits};

use crate::server::{Reply, Server};
use crate::{fetcher, get, quick, request};

#[test]
fn a_host_gets_two_requests_at_a_time_even_through_redirects() {
    let (active, most) = (AtomicUsize::new(0), Arc::new(AtomicUsize::new(0)));
    let record = most.clone();
    let target = Server::start(move |_| {
        record.fetch_max(active.fetch_add(1, SeqCst) + 1, SeqCst);
        std::thread::sleep(Duration::from_millis(20));
        active.fetch_sub(1, SeqCst);
        Reply::html("Text")
    });
    let url = target.url("/page");
    let shortener = Server::start(move |_| Reply::redirect(301, &url));
    let mut fetcher = fetcher(&[&target, &shortener], quick());
    for n in 0..8 {
        fetcher.add((), request(&target.url(&format!("/{n}"))));
        fetcher.add((), request(&shortener.url(&format!("/{n}"))));
    }
    let results = std::iter::from_fn(|| fetcher.next(Duration::MAX));
    assert_eq!(results.filter(|(_, result)| result.is_ok()).count(), 16);
    assert!(most.load(SeqCst) <= 2);
}

#[test]
fn slow_and_busy_hosts_hold_up_no_other() {
    let slow = Server::start(|_| Reply::Stall(""));
    let busy = Server::start(|_| Reply::status(429).with("Retry-After", "50"));
    let fast = Server::start(|_| Reply::html("Text"));
    let mut fetcher = fetcher(&[&slow, &busy, &fast], Limits { requests: 3, ..quick() });
    for (name, server, pages) in [("slow", &slow, 30), ("busy", &busy, 20), ("fast", &fast, 10)] {
        (0..pages).for_each(|n| fetcher.add(name, request(&server.url(&format!("/{n}")))));
    }
    for _ in 0..10 {
        assert_eq!(fetcher.next(Duration::MAX).unwrap().0, "fast");
    }
    assert!(slow.seen().len() <= 2 && busy.seen().len() <= 2);
}

#[test]
fn retry_after_is_waited_out() {
    let refused_at = Mutex::new(None);
    let server = Server::start(move |_| {
        if refused_at.lock().unwrap().get_or_insert_with(Instant::now).elapsed().as_secs() < 1 {
            Reply::status(429).with("Retry-After", "1")
        } else {
            Reply::html("Text")
        }
    });
    assert!(get(&server, "/").is_ok());
    assert_eq!(server.seen().len(), 2);
}

#[test]
fn a_host_that_asks_for_a_long_wait_or_keeps_refusing_is_left_alone() {
    for (retry_after, most_requests) in [("Fri, 01 Jan 2100 00:00:00 GMT", 2), ("", 9)] {
        let server = Server::start(move |_| Reply::status(429).with("Retry-After", retry_after));
        let mut fetcher = fetcher(&[&server], quick());
        (0..50).for_each(|n| fetcher.add((), request(&server.url(&format!("/{n}")))));
        let results = std::iter::from_fn(|| fetcher.next(Duration::MAX));
        assert_eq!(results.filter(|(_, got)| matches!(got, Err(Failure::Busy { .. }))).count(), 50);
        assert!(server.seen().len() <= most_requests, "{:?}", server.paths());
    }
}
