//! Crawling one site.

use std::time::Duration;

use tagloom_web::{Crawl, CrawlLimits, Failure, Visit};

use crate::quick;
use crate::server::{Reply, Server};

/// The paths of the pages found, sorted, and the failures.
fn crawl(servers: &[&Server], depth: u32, pages: usize) -> (Vec<String>, Vec<Failure>) {
    let allowed: Vec<_> = servers.iter().map(|server| server.host().parse().unwrap()).collect();
    let start = servers[0].url("/").parse().unwrap();
    let mut crawl = Crawl::new(start, CrawlLimits { depth, pages }, &allowed, quick()).unwrap();
    let (mut found, mut failures) = (Vec::new(), Vec::new());
    while crawl.remaining() > 0 {
        match crawl.step(Duration::MAX) {
            Some(Visit::Page(url, _)) => found.push(url.path().to_owned()),
            Some(Visit::Failed(_, failure)) => failures.push(failure),
            Some(Visit::Passed(_)) | None => {}
        }
    }
    found.sort();
    (found, failures)
}

#[test]
fn a_crawl_keeps_to_the_site_and_to_what_robots_may_see() {
    let other = Server::start(|_| Reply::html("Elsewhere"));
    let elsewhere = other.url("/");
    let site = Server::start(move |seen| match seen.path.as_str() {
        "/robots.txt" => Reply::file(
            "text/plain",
            "User-agent: *\nDisallow: /\n\nUser-agent: tagloom\nDisallow: /secret\nCrawl-delay: 0.01",
        ),
        "/" => Reply::html(format!(
            "<nav><a href=/a>A</a></nav><a href=/secret>.</a><a href=/sneak>.</a><a href=/logout>.</a>\
             <a href={elsewhere}>.</a><a href=/away>.</a><a href=/shy>.</a><a href=/a.png>.</a>\
             <a rel=nofollow href=/paid>.</a>"
        )),
        "/a" => Reply::redirect(301, "/a/"),
        "/sneak" => Reply::redirect(302, "/secret/too"),
        "/away" => Reply::redirect(302, &elsewhere),
        "/shy" => Reply::html("<meta name=robots content=none><a href=/behind>.</a>"),
        _ => Reply::html("<a href=/>Home</a>"),
    });
    let (found, failures) = crawl(&[&site, &other], 5, 100);
    assert_eq!(found, ["/", "/a/"]);
    assert_eq!(failures, [Failure::Disallowed, Failure::Disallowed]);
    let mut asked = site.paths();
    asked.sort();
    assert_eq!(asked, ["/", "/a", "/a/", "/away", "/robots.txt", "/shy", "/sneak"]);
    assert!(other.seen().is_empty());
}

#[test]
fn an_endless_site_ends_at_the_limits() {
    let site = Server::start(|seen| match seen.path.as_str() {
        "/robots.txt" => Reply::status(404),
        _ => Reply::html("<a href=a/>A</a> <a href=b/>B</a>"),
    });
    assert_eq!(crawl(&[&site], 1, 100).0, ["/", "/a/", "/b/"]);
    assert_eq!(crawl(&[&site], 100, 12).0.len(), 12);
}

#[test]
fn nothing_is_crawled_while_robots_txt_cannot_be_had() {
    let site = Server::start(|_| Reply::status(500));
    assert_eq!(crawl(&[&site], 1, 10), (vec![], vec![Failure::ServerError(500)]));
    assert!(site.paths().iter().all(|path| path == "/robots.txt"));
}

#[test]
fn percent_encoding_does_not_get_round_robots_txt() {
    let site = Server::start(|seen| match seen.path.as_str() {
        "/robots.txt" => Reply::file(
            "text/plain",
            "User-agent: *\nDisallow: /baz\nDisallow: /%7Eann\nDisallow: /café\nDisallow: /a/b",
        ),
        _ => Reply::html(
            "<a href=/%62az>.</a><a href=/~ann>.</a><a href=/caf%c3%a9>.</a><a href=/a%2Fb>.</a>",
        ),
    });
    let refused = vec![Failure::Disallowed; 3];
    assert_eq!(crawl(&[&site], 1, 10), (vec!["/".into(), "/a%2Fb".into()], refused));
}
