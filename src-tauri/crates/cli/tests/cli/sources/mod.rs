//! Syncing with services: a real Shaarli, and stand-ins for the others.

mod random;
mod round_trip;
mod shaarli;
mod stand_in;
mod trouble;

use std::process::Output;

use serde_json::Value;

use crate::support::Scratch;

const TOKEN: &str = "maria:5ECRE7T0KEN";

fn url(number: u32) -> String {
    format!("https://example.org/{number}")
}

fn try_to_connect(scratch: &Scratch, service: &str, address: &str, token: &str) -> Output {
    let mut command = scratch.command(&["source", "add", service, "--url", address]);
    command.env("TAGLOOM_TOKEN", token).output().unwrap()
}

#[track_caller]
fn connected(service: &str, address: &str) -> Scratch {
    let scratch = Scratch::new();
    let output = try_to_connect(&scratch, service, address, TOKEN);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    scratch
}

#[track_caller]
fn page(scratch: &Scratch, url: &str) -> Value {
    scratch.pages().into_iter().find(|page| page["url"] == url).unwrap()
}

fn sorted_tags(record: &Value) -> Vec<String> {
    let mut tags: Vec<String> = serde_json::from_value(record["tags"].clone()).unwrap();
    tags.sort();
    tags
}

/// The addresses that a search finds, in order.
fn found(scratch: &Scratch, query: &str) -> Vec<String> {
    let pages = scratch.records(&["search", "--sort", "oldest", "--", query]);
    pages.iter().map(|page| page["url"].as_str().unwrap().to_owned()).collect()
}
