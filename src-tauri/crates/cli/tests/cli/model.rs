//! `model`, against a mirror on loopback that never has the real files.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::thread;

use crate::server::{Reply, Server};
use crate::suggest::{UNTAGGED, small_library};
use crate::support::Scratch;

const FOLDER: &str = "models/all-MiniLM-L6-v2";

/// The message of an install from a mirror that sends `reply`.
fn failed_download(reply: &'static str) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mirror = format!("http://{}", listener.local_addr().unwrap());
    thread::spawn(move || {
        let (mut stream, _) = listener.accept().unwrap();
        BufReader::new(&stream).lines().find(|line| line.as_ref().unwrap().is_empty());
        stream.write_all(reply.as_bytes()).unwrap();
    });
    let scratch = Scratch::new();
    let output =
        scratch.command(&["model", "install"]).env("HF_ENDPOINT", mirror).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(fs::read_dir(scratch.path(FOLDER)).unwrap().count(), 0);
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_failed_download_says_why_and_leaves_nothing() {
    assert!(failed_download("HTTP/1.1 503 Busy\r\nContent-Length: 0\r\n\r\n").contains("503"));
    assert!(
        failed_download("HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\ncut").contains("broke off")
    );
    assert!(
        failed_download("HTTP/1.1 200 OK\r\nContent-Length: 5\r\n\r\nwrong").contains("SHA-256")
    );
}

#[test]
fn a_fixed_revision_is_asked_for_first_and_a_mismatch_says_what_to_do() {
    let mirror = Server::start(|seen| match seen.path.contains("/main/") {
        true => Reply::file("application/octet-stream", "a newer model"),
        false => Reply::status(404),
    });
    let scratch = Scratch::new();
    let mut install = scratch.command(&["model", "install"]);
    let output = install.env("HF_ENDPOINT", mirror.url("")).output().unwrap();
    let revision = |path: &String| path.split('/').nth(4).unwrap().len();
    assert_eq!(mirror.paths().iter().map(revision).collect::<Vec<_>>(), [40, "main".len()]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("model install --from FOLDER"));
}

#[test]
fn a_folder_without_the_right_files_is_refused() {
    let scratch = Scratch::new();
    scratch.write("copy/readme.txt", "");
    assert!(
        scratch
            .refusal(&["model", "install", "--from", "copy"])
            .contains("has no model_quantized.onnx")
    );
    scratch.write("copy/onnx/model_quantized.onnx", "another model");
    assert!(scratch.refusal(&["model", "install", "--from", "copy"]).contains("SHA-256"));
    assert_eq!(scratch.records(&["model", "status"])[0]["state"], "missing");
}

#[test]
fn a_damaged_model_is_a_warning_and_suggestions_still_come() {
    let scratch = small_library();
    let without = scratch.run(&["suggest", UNTAGGED]);
    for name in ["model_quantized.onnx", "tokenizer.json"] {
        scratch.write(&format!("{FOLDER}/{name}"), "damaged");
    }
    let output = scratch.attempt(&["suggest", UNTAGGED]);
    assert!(String::from_utf8_lossy(&output.stderr).contains("damaged"));
    assert_eq!(String::from_utf8_lossy(&output.stdout), without);
    assert_eq!(scratch.records(&["model", "remove"])[0]["state"], "missing");
}
