//! A real Shaarli: Debian's package under PHP's own server, with its data in a scratch folder.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};

use serde_json::{Value, json};
use tagloom_core::services::Secret;
use tagloom_core::services::http::{Client, Credential, Method};

use super::{TOKEN, connected, found, page, sorted_tags, url};
use crate::support::Scratch;

const PROGRAM: &str = "/usr/share/shaarli";

/// Signed by PHP, and so not by the code under test.
const SIGN: &str = r#"
    $encode = fn($text) => rtrim(strtr(base64_encode($text), '+/', '-_'), '=');
    $signed = $encode('{"typ":"JWT","alg":"HS512"}') . '.' . $encode(json_encode(['iat' => time() - 5]));
    echo $signed . '.' . $encode(hash_hmac('sha512', $signed, $argv[1], true));"#;

struct Shaarli {
    server: Child,
    client: Client,
    credential: Credential,
    folder: Scratch,
}

impl Shaarli {
    fn start() -> Self {
        let folder = Scratch::new();
        let index =
            fs::read_to_string(format!("{PROGRAM}/index.php")).expect("Shaarli is not installed");
        let files =
            ["data_dir", "page_cache", "raintpl_tmp", "thumbnails_cache"].map(|name| (name, ""));
        let files = files
            .into_iter()
            .chain(["datastore", "ban_file", "updates", "log", "history"].map(|it| (it, it)));
        let config = json!({
            "resource": files.map(|(key, name)| (key, json!(folder.path(&format!("data/{name}"))))).collect::<Value>(),
            "credentials": { "login": "maria", "hash": "x", "salt": "x" },
            "api": { "enabled": true, "secret": TOKEN },
            "updates": { "check_updates": false },
            "thumbnails": { "mode": "none" },
        });
        folder.write("data/config.json.php", format!("<?php /*\n{config}\n*/ ?>"));
        // Debian's copy has the place of its configuration built in.
        let index = index
            .replace("<?php", &format!("<?php chdir('{PROGRAM}');"))
            .replace("__DIR__", &format!("'{PROGRAM}'"))
            .replace(
                "new ConfigManager()",
                &format!("new ConfigManager({:?})", folder.path("data/config")),
            );
        folder.write("site/index.php", index);

        let mut php = Command::new("php");
        php.arg("-d").arg(format!("session.save_path={}", folder.path("data").display()));
        php.args(["-S", "127.0.0.1:0", "-t"]).arg(folder.path("site"));
        let mut server = php.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(server.stderr.take().unwrap()).lines().map_while(Result::ok);
        let address = log
            .find_map(|line| Some(line.split_once('(')?.1.split_once(") started")?.0.to_owned()));
        thread::spawn(move || log.for_each(drop));

        let signed = Command::new("php").args(["-r", SIGN, TOKEN]).output().unwrap().stdout;
        let credential =
            Credential::Header("Bearer", Secret::new(str::from_utf8(&signed).unwrap()).unwrap());
        let client =
            Client::new(&address.unwrap(), Duration::from_secs(60), Arc::new(|| false)).unwrap();
        Self { server, client, credential, folder }
    }

    fn call(&self, method: Method, path: &str, body: Option<&Value>) -> Value {
        self.client.json(method, &format!("api/v1/{path}"), &self.credential, body).unwrap()
    }

    fn link(&self, link: &Value) -> Value {
        self.call(Method::GET, &format!("links/{}", link["id"]), None)
    }
}

impl Drop for Shaarli {
    fn drop(&mut self) {
        let _ = self.server.kill().and_then(|()| self.server.wait());
    }
}

#[test]
fn tags_go_to_a_real_shaarli_and_nothing_else_changes() {
    let shaarli = Shaarli::start();
    let [private, note, public, doomed] = [
        json!({"url": url(1), "title": "Tea & <cake>", "description": "One\r\n  two ", "private": true, "tags": ["old"]}),
        json!({"title": "A note", "description": "Milk", "private": true}),
        json!({"url": url(3), "title": "Public", "private": false}),
        json!({"url": url(4), "title": "Doomed"}),
    ]
    .map(|link| shaarli.call(Method::POST, "links", Some(&link)));
    let scratch = connected("shaarli", shaarli.client.base().as_str());
    for link in [&private, &note, &public] {
        scratch.run(&["accept", link["url"].as_str().unwrap(), "two words", "green"]);
    }
    scratch.run(&["untag", &url(1), "old"]);
    let edit = json!({"url": url(3), "title": "Edited", "private": false, "tags": ["theirs"]});
    let public = shaarli.call(Method::PUT, &format!("links/{}", public["id"]), Some(&edit));
    // Its answer to a deletion is empty.
    let path = format!("api/v1/links/{}", doomed["id"]);
    let _ = shaarli.client.json::<Value>(Method::DELETE, &path, &shaarli.credential, None);

    assert!(scratch.run(&["sync", "--send"]).contains("1 updated, 1 gone, 3 sent"));
    for (before, theirs) in [(&private, None), (&note, None), (&public, Some("theirs"))] {
        let mut after = shaarli.link(before);
        let expected = [Some("green"), theirs, Some("two-words")].into_iter().flatten();
        assert_eq!(sorted_tags(&after), expected.collect::<Vec<_>>());
        (after["tags"], after["updated"]) = (before["tags"].clone(), before["updated"].clone());
        assert_eq!(&after, before);
    }
    let stored = fs::read(shaarli.folder.path("data/datastore")).unwrap();
    assert!(scratch.run(&["sync", "--send"]).contains("nothing new"));
    assert_eq!(fs::read(shaarli.folder.path("data/datastore")).unwrap(), stored);
    assert_eq!(sorted_tags(&page(&scratch, &url(3))), ["green", "theirs", "two words"]);
    assert_eq!(found(&scratch, "is:gone"), [url(4)]);
}
