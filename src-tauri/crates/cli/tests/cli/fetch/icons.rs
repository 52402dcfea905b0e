//! The sites' icons.

use serde_json::Value;

use super::{Reply, Server, Web};

fn icon_of(web: &Web, path: &str) -> String {
    let export = web.run(&["export", "--format", "jsonl"]);
    let mut pages = export.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let page = pages.find(|page| page["url"] == web.url(path)).unwrap();
    page["icon"].as_str().unwrap_or_default().to_owned()
}

/// An `.ico` file with a large image of 128 pixels and a small one of 32.
fn two_sizes() -> Vec<u8> {
    let entry = |side: u8, length: u32, start: u32| {
        [&[side, side, 0, 0, 1, 0, 32, 0][..], &length.to_le_bytes(), &start.to_le_bytes()].concat()
    };
    let directory = [vec![0, 0, 1, 0, 2, 0], entry(128, 60_000, 38), entry(32, 5, 60_038)].concat();
    [directory, vec![7; 60_000], b"small".to_vec()].concat()
}

#[test]
fn an_icon_is_asked_for_once_of_the_pages_own_server_and_kept_small() {
    let other = Server::start(|_| Reply::file("image/gif", "GIF89a"));
    let elsewhere = other.url("/icon.gif");
    let paths = ["/a", "/b", "/named", "/inline", "/foreign", "/fake", "/action"];
    let web = Web::new(&paths, move |seen| {
        let naming =
            |href: &str| Reply::html(format!("<link rel='shortcut icon' href='{href}'>Hi"));
        match seen.path.as_str() {
            "/favicon.ico" => Reply::file("text/plain", two_sizes()),
            "/own.gif" => Reply::file("image/gif", "GIF89a"),
            "/named" => naming("own.gif"),
            "/inline" => naming("data:image/gif,GIF87a"),
            "/foreign" => naming(&elsewhere),
            "/fake" => naming("/a.png"),
            "/action" => naming("/logout"),
            _ => Reply::html("<title>No picture</title>"),
        }
    });
    web.run(&["fetch", "--allow-host", &other.host()]);
    web.run(&["fetch", "--refresh"]);
    assert_eq!(icon_of(&web, "/named"), "data:image/gif;base64,R0lGODlh");
    assert_eq!(icon_of(&web, "/inline"), "data:image/gif;base64,R0lGODdh");
    for path in ["/a", "/b", "/foreign", "/fake", "/action"] {
        let small = "data:image/x-icon;base64,AAABAAEAICAAAAEAIAAFAAAAFgAAAHNtYWxs";
        assert_eq!(icon_of(&web, path), small, "{path}");
    }
    let times = |path: &str| web.server.paths().iter().filter(|it| *it == path).count();
    assert_eq!([times("/favicon.ico"), times("/own.gif"), times("/logout")], [1, 1, 0]);
    assert!(other.seen().is_empty());
}
