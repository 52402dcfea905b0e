//! What is not sent unless the user asks for it.

use serde_json::json;
use tagloom_core::{Library, fetch};

use super::{Reply, Server, Web, article};

#[test]
fn a_private_host_is_reached_only_while_it_is_allowed() {
    let web = Web::new(&["/a"], |_| article("looms", &[]));
    let host = web.server.host();
    assert_eq!(web.run(&["hosts"]), format!("{host}\n"));
    web.run(&["hosts", "forget", &host]);
    web.run(&["fetch"]);
    assert!(web.status("/a").1.contains("not an allowed host"));
    assert!(web.refusal(&["crawl", &web.url("/a")]).contains("not an allowed host"));
    assert!(web.asked().is_empty());
    let intranet = || fetch::intranet_pages(&Library::open(&web.library()).unwrap()).unwrap();
    assert!(intranet().is_empty());

    web.run(&["fetch", "--allow-host", &host]);
    web.run(&["fetch", "--refresh"]);
    assert_eq!(web.asked(), ["/a"]);
    assert_eq!(web.status("/a").0, "fetched");
    assert_eq!(intranet().len(), 1);
    assert!(web.refusal(&["hosts", "allow", "*"]).contains("not a host name"));
}

#[test]
fn neither_a_redirect_nor_a_proxy_gets_round_the_guard() {
    let inner = Server::start(|_| article("secrets", &[]));
    let inner_url = inner.url("/inner");
    let proxy = Server::start(move |_| Reply::redirect(302, &inner_url));
    let web = Web::new(&["/a"], |_| article("looms", &[]));
    web.load(&[json!({ "url": inner.url("/direct") })]);
    let fetch = web.command(&["fetch"]).env("HTTP_PROXY", proxy.url("")).output().unwrap();
    assert!(fetch.status.success());
    assert_eq!(proxy.paths(), [web.url("/a")]);
    assert!(inner.paths().is_empty() && web.asked().is_empty());
    assert!(web.status("/a").1.contains("not an allowed host"));
}

#[test]
fn private_pages_actions_and_secrets_are_listed_and_fetched_only_by_name() {
    let web = Web::new(&["/a", "/unsubscribe?id=7", "/b?token=abc"], |_| article("looms", &[]));
    let with_password = web.url("/c").replace("//", "//me:hunter2@");
    web.load(&[
        json!({ "url": web.url("/diary"), "private": true }),
        json!({ "url": with_password }),
    ]);
    assert_eq!(web.records(&["fetch", "--dry-run"]).len(), 4);
    assert!(web.asked().is_empty());

    let listed = web.run(&["fetch"]);
    for reason in ["diary  It is marked private", "id=7  It looks like an action", "abc  It seems"]
    {
        assert!(listed.contains(reason), "{listed}");
    }
    assert_eq!(web.asked(), ["/a"]);
    web.run(&["fetch", &web.url("/diary"), &with_password]);
    assert_eq!(web.asked(), ["/a", "/c", "/diary"]);
    assert!(web.server.seen().iter().all(|seen| seen.header("authorization").is_none()));
    assert_eq!(web.found("is:moved"), [""; 0]);
}
