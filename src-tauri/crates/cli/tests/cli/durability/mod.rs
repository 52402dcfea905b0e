//! Nothing is lost, whatever happens to the process, the disk or the file.

mod bad_files;
#[cfg(unix)]
mod bad_surroundings;
mod kills;
mod model_check;
mod released;
mod undoing;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::support::Scratch;

const TOPICS: [&str; 5] = ["baking", "cycling", "geology", "opera", "sailing"];

/// Pages on a few topics, of which a third are untagged.
fn pages(numbers: std::ops::Range<usize>) -> Vec<Value> {
    let page = |number: usize| {
        let topic = TOPICS[number % TOPICS.len()];
        json!({
            "url": format!("https://{topic}.example.org/{number}"),
            "title": format!("Notes on {topic}, part {number}"),
            "tags": if number.is_multiple_of(3) { vec![] } else { vec![topic] },
            "folders": [["Hobbies", topic]],
        })
    };
    numbers.map(page).collect()
}

#[track_caller]
fn assert_intact(scratch: &Scratch) {
    let db = Connection::open(scratch.library()).unwrap();
    let verdict: String = db.query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
    assert_eq!(verdict, "ok");
    assert!(!db.prepare("PRAGMA foreign_key_check").unwrap().exists([]).unwrap());
}
