//! Any run of changes can be undone back to the start, and redone.

use fastrand::Rng;
use rusqlite::Connection;
use rusqlite::types::Value;

use super::{TOPICS, assert_intact, pages};
use crate::support::Scratch;

/// `U` stands for an address and `T` for a tag.
const CHANGES: [&str; 23] = [
    "import pages.jsonl",
    "add U --title Added --tag T --folder New/Folder",
    "edit U --title Edited --notes Mine --favorite true",
    "edit U --url U",
    "edit --search #T --folder Moved",
    "retag --search #T --add T",
    "retag --search notes --remove T",
    "delete U U",
    "restore --search is:trashed",
    "merge U U",
    "keep-apart U U",
    "accept U T T",
    "accept --above 0.3",
    "reject U T",
    "untag U T",
    "unreject U T",
    "review done U",
    "tag rename T T",
    "tag delete T",
    "tag alias T T",
    "tag never-suggest T",
    "rule add title T T",
    "searches save T #T",
];

pub fn random_change(random: &mut Rng, url: impl Fn(usize) -> String) -> Vec<String> {
    let words = CHANGES[random.usize(..CHANGES.len())].split(' ');
    let fill = |word: &str| {
        let number = random.usize(..30);
        let tag = TOPICS.get(number % 7).map_or(format!("new{number}"), ToString::to_string);
        match word {
            "U" => url(number),
            "T" | "#T" => word.replace('T', &tag),
            _ => word.to_owned(),
        }
    };
    words.map(fill).collect()
}

/// Every row that is neither derived nor the history itself, and what search finds.
fn contents(scratch: &Scratch) -> Vec<String> {
    let db = Connection::open(scratch.library()).unwrap();
    let rows = |sql: &str| {
        let mut statement = db.prepare(sql).unwrap();
        let columns = 0..statement.column_count();
        let rows = statement.query_map([], |row| columns.clone().map(|at| row.get(at)).collect());
        rows.unwrap().map(Result::unwrap).collect::<Vec<Vec<Value>>>()
    };
    let mut all = vec![scratch.run(&["search", "notes or baking or edited", "--sort", "oldest"])];
    for table in rows("SELECT name FROM sqlite_schema WHERE type = 'table'") {
        let Value::Text(name) = &table[0] else { unreachable!() };
        if !["cache_", "history_", "sqlite_"].iter().any(|prefix| name.starts_with(prefix)) {
            let own = rows(&format!("SELECT * FROM {name}"));
            all.extend(own.iter().map(|row| format!("{name} {row:?}")));
        }
    }
    all.sort();
    all
}

#[test]
fn random_changes_undo_step_by_step_and_redo() {
    for seed in 0..4 {
        let (scratch, mut random) = (Scratch::new(), Rng::with_seed(seed));
        scratch.load(&pages(0..24));
        scratch.write_pages(&pages(12..30));
        let (mut states, mut made) = (vec![contents(&scratch)], Vec::new());
        while made.len() < 20 {
            let change =
                random_change(&mut random, |n| pages(n..n + 1)[0]["url"].as_str().unwrap().into());
            let output = scratch.attempt(&change.iter().map(String::as_str).collect::<Vec<_>>());
            assert!(matches!(output.status.code(), Some(0 | 1)), "{change:?}: {output:?}");
            if scratch.records(&["history", "--limit", "99"]).len() > states.len() {
                states.push(contents(&scratch));
                made.push(change);
            } else {
                assert_eq!(Some(&contents(&scratch)), states.last(), "{change:?} has no undo");
            }
        }
        for (state, change) in states.iter().zip(&made).rev() {
            scratch.run(&["undo"]);
            assert_eq!(contents(&scratch), *state, "seed {seed}, undoing {change:?}");
        }
        for _ in &made {
            scratch.run(&["redo"]);
        }
        assert_eq!(Some(&contents(&scratch)), states.last(), "seed {seed}");
        assert_intact(&scratch);
    }
}
