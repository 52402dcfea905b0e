//! What is not sent unless the user asks for it.

use std::io::{self, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::thread;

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
fn a_socks_proxy_is_used() {
    let web = Web::new(&["/a"], |_| article("looms", &[]));
    let (proxy, site) = (TcpListener::bind("127.0.0.1:0").unwrap(), web.server.host());
    let address = format!("socks5://{}", proxy.local_addr().unwrap());
    let relay = thread::spawn(move || {
        let (mut client, _) = proxy.accept().unwrap();
        // The greeting, and then a request to connect to an IPv4 address.
        for (length, answer) in [(3, &[5, 0][..]), (10, &[5, 0, 0, 1, 0, 0, 0, 0, 0, 0])] {
            client.read_exact(&mut vec![0; length]).unwrap();
            client.write_all(answer).unwrap();
        }
        let mut server = TcpStream::connect(site).unwrap();
        let (mut from, mut to) = (client.try_clone().unwrap(), server.try_clone().unwrap());
        thread::spawn(move || io::copy(&mut from, &mut to));
        io::copy(&mut server, &mut client).unwrap()
    });
    let unknown = web.command(&["fetch"]).env("ALL_PROXY", address.replacen('5', "", 1)).output();
    assert!(!unknown.unwrap().status.success() && web.asked().is_empty());
    assert!(web.command(&["fetch"]).env("ALL_PROXY", address).output().unwrap().status.success());
    assert_eq!(web.page("/a")["title"], "looms");
    assert!(relay.join().unwrap() > 0);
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

#[test]
fn private_pages_are_fetched_in_bulk_only_by_the_option_that_a_note_names() {
    let web = Web::new(&["/open"], |_| article("looms", &[]));
    let private = |path| json!({ "url": web.url(path), "private": true });
    web.load(&["/a", "/b", "/logout"].map(private));
    let notes = String::from_utf8(web.attempt(&["fetch"]).stderr).unwrap();
    assert!(notes.contains("`--include-private` also fetches the 2 private pages"), "{notes}");
    web.run(&["fetch", "--include-private"]);
    assert_eq!(web.asked(), ["/a", "/b", "/open"]);
    web.run(&["fetch", "--refresh"]);
    assert_eq!(web.asked(), ["/a", "/b", "/open", "/open"]);
}
