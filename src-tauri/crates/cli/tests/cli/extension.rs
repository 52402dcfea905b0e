//! Setting up the extension, and its host as a browser starts it. `tests/extension` has the browsers.

use std::fs::{self, File};

use serde_json::{Value, json};

use crate::support::Scratch;

const CHROMIUM: &str = ".config/chromium/NativeMessagingHosts/tagloom.json";

fn installed() -> (Scratch, Value) {
    let scratch = Scratch::new();
    scratch
        .load(&[json!({ "url": "https://example.org/rye", "title": "Rye", "tags": ["baking"] })]);
    scratch.write(".config/chromium/Local State", "");
    scratch.write("snap/firefox/current", "");
    let setup = scratch.records(&["extension", "install"]).remove(0);
    (scratch, setup)
}

fn read(scratch: &Scratch, name: &str) -> Value {
    serde_json::from_slice(&fs::read(scratch.path(name)).unwrap()).unwrap()
}

/// The host's reply to one request.
fn ask(scratch: &Scratch, request: &str, arguments: Value) -> Value {
    let json = json!({ "id": 7, "request": request, "arguments": arguments }).to_string();
    let input =
        scratch.write("input", [&(json.len() as u32).to_ne_bytes(), json.as_bytes()].concat());
    let manifest = read(scratch, CHROMIUM);
    let mut host = scratch.program(manifest["path"].as_str().unwrap());
    host.arg(manifest["allowed_origins"][0].as_str().unwrap()).env_remove("TAGLOOM_LIBRARY");
    let output = host.stdin(File::open(input).unwrap()).output().unwrap().stdout;
    assert_eq!(output[..4], (output.len() as u32 - 4).to_ne_bytes());
    assert!(output.len() < 1 << 20);
    serde_json::from_slice(&output[4..]).unwrap()
}

#[test]
fn install_registers_the_browsers_found_and_uninstall_takes_it_back() {
    let (scratch, setup) = installed();
    assert_eq!(setup["browsers"], json!(["Chromium"]));
    assert!(setup["steps"].to_string().contains("Firefox (Snap)"));
    let manifest = read(&scratch, &format!("{}/manifest.json", setup["folder"].as_str().unwrap()));
    assert!(
        manifest.get("host_permissions").is_none() && manifest.get("content_scripts").is_none()
    );

    scratch.run(&["extension", "uninstall"]);
    assert!(
        !scratch.path(CHROMIUM).exists()
            && !scratch.path(setup["folder"].as_str().unwrap()).exists()
    );
}

#[test]
fn the_host_answers_only_this_extension_and_only_its_requests() {
    let (scratch, _) = installed();
    assert_eq!(scratch.attempt(&["chrome-extension://another/"]).status.code(), Some(2));
    assert!(ask(&scratch, "pages_empty_trash", json!({}))["error"].is_object());
    let found = ask(&scratch, "browser_search", json!({ "query": "rye #ba" }));
    assert_eq!(
        (&found["id"], &found["answer"]["completions"]),
        (&json!(7), &json!(["rye #baking "]))
    );
    let found = ask(&scratch, "browser_search", json!({ "query": "rye #baking " }));
    assert_eq!(found["answer"]["pages"][0]["url"], "https://example.org/rye");
}

#[test]
fn a_tab_is_stored_only_when_saved_and_its_rejections_hold() {
    let (scratch, _) = installed();
    let html =
        format!("<meta name=keywords content=zzpayroll><p>{}", "Rye baking. ".repeat(400_000));
    let tab = json!({ "url": "https://example.org/a", "title": "Rye baking", "html": html });
    let offers = || {
        ask(&scratch, "browser_look_up", json!({ "tab": tab, "ask": false }))["answer"]["offers"]
            .to_string()
    };
    assert!(offers().contains("\"baking\""));
    assert!(!String::from_utf8_lossy(&fs::read(scratch.library()).unwrap()).contains("zzpayroll"));

    let marks = json!({ "rejected": ["baking"] });
    ask(&scratch, "browser_save", json!({ "tab": tab, "marks": marks, "folder": [] }));
    assert!(!offers().contains("\"baking\""));
    assert_eq!(scratch.pages()[1]["keywords"], json!(["zzpayroll"]));
    scratch.write("site/post.md", "---\ntitle: Rye baking\n---\nRye baking. Rye baking.\n");
    assert!(!scratch.run(&["keywords", "site", "--limit", "50"]).contains("zzpayroll"));
}
