//! Any mix of changes, jumps through the history, fetches and purges gives a state seen before.
//!
//! Each command is a process of its own, so every one is also a restart.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use rusqlite::Connection;
use serde_json::Value;

use super::undoing::random_change;
use super::{assert_intact, pages};
use crate::server::{Reply, Server};
use crate::support::Scratch;

/// What the owner has made of the library, each fact with its page's id, or 0.
type State = BTreeSet<(i64, String)>;

const FACTS: &str = "
    SELECT id, json_array('page', key, trashed IS NULL, favorite, edited, title, notes) FROM pages
    UNION SELECT page_id, json_array('tag', name, origin) FROM page_tags JOIN tags ON id = tag_id
    UNION SELECT page_id, json_array('rejected', key) FROM rejections JOIN tags ON id = tag_id
    UNION SELECT page_id, json_array('folder', path) FROM page_folders JOIN folders ON id = folder_id
    UNION SELECT page_id, json_array('former', key) FROM former_urls
    UNION SELECT page_id, json_array('reviewed', finished) FROM reviews
    UNION SELECT page_id, json_array('apart', set_id) FROM distinct_pages
    UNION SELECT 0, json_array('alias', alias, tags.key) FROM tag_aliases JOIN tags ON id = tag_id
    UNION SELECT 0, json_array('rule', pattern, key) FROM rules JOIN tags ON tags.id = tag_id
    UNION SELECT 0, json_array('never', key) FROM tags WHERE never_suggest
    UNION SELECT 0, json_array('search', name, query) FROM saved_searches";

const TRASHED_KEYS: &str = "
    SELECT id, key FROM pages WHERE trashed NOT NULL
    UNION SELECT id, former_urls.key FROM former_urls JOIN pages ON id = page_id WHERE trashed NOT NULL";

struct Model {
    scratch: Scratch,
    /// The state after each step. Step 0 is the empty library.
    after: BTreeMap<i64, State>,
    /// The address that each page had when it was last seen.
    keys: BTreeMap<i64, String>,
    log: Vec<String>,
}

impl Model {
    fn rows(&self, sql: &str) -> State {
        let db = Connection::open(self.scratch.library()).unwrap();
        let mut statement = db.prepare(sql).unwrap();
        statement.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect()
    }

    fn steps(&self, condition: &str) -> Vec<i64> {
        let select = format!("SELECT id, label FROM history_steps WHERE {condition}");
        self.rows(&select).into_iter().map(|(id, _)| id).collect()
    }

    #[track_caller]
    fn run(&mut self, command: &[&str], may_refuse: bool) {
        self.log.push(command.join(" "));
        let output = self.scratch.attempt(command);
        let is_allowed = output.status.success() || may_refuse && output.status.code() == Some(1);
        assert!(is_allowed, "{:#?}: {output:?}", self.log);
        let (step, state) = (self.steps("NOT undone").pop().unwrap_or(0), self.rows(FACTS));
        let expected = self.after.entry(step).or_insert_with(|| state.clone());
        let difference: Vec<_> = state.symmetric_difference(expected).collect();
        assert!(difference.is_empty(), "{difference:?} after {:#?}", self.log);
        self.keys.extend(self.rows("SELECT id, key FROM pages"));
    }

    fn jump(&mut self, verb: &str, pick: impl FnOnce(&[i64]) -> usize) {
        let steps = self.steps(if verb == "undo" { "NOT undone" } else { "undone" });
        if !steps.is_empty() {
            self.run(&[verb, "--to", &steps[pick(&steps)].to_string()], false);
        }
    }

    /// The trashed pages, and those merged into them, are as if they had never been.
    fn empty_trash(&mut self) {
        let keys: Vec<_> = self.rows(TRASHED_KEYS).into_iter().map(|(_, key)| key).collect();
        for state in self.after.values_mut() {
            state.retain(|(page, _)| self.keys.get(page).is_none_or(|key| !keys.contains(key)));
        }
        self.run(&["empty-trash"], false);
    }
}

#[test]
fn every_state_is_one_that_was_seen_before() {
    let server = Server::start(|_| Reply::html("<p>What the page says today."));
    let url = |number: usize| server.url(&format!("/{}", number % 12));
    let at_server = |(number, mut page): (usize, Value)| {
        page["url"] = url(number).into();
        page
    };
    for seed in 0..6 {
        let (scratch, mut random) = (Scratch::new(), Rng::with_seed(seed));
        scratch
            .write_pages(&pages(0..9).into_iter().enumerate().map(at_server).collect::<Vec<_>>());
        let after = BTreeMap::from([(0, State::new())]);
        let mut model = Model { scratch, after, keys: BTreeMap::new(), log: Vec::new() };
        model.run(&["import", "pages.jsonl"], false);
        for _ in 0..80 {
            match random.usize(..20) {
                0..2 => model.jump("undo", |steps| random.usize(steps.len() / 2..steps.len())),
                2..5 => model.jump("redo", |steps| random.usize(..steps.len())),
                5 => model.run(&["fetch", "--refresh", "--allow-host", &server.host()], true),
                6 => model.empty_trash(),
                7..9 => model.run(&["merge", &url(random.usize(..)), &url(random.usize(..))], true),
                _ => {
                    let change = random_change(&mut random, url);
                    model.run(&change.iter().map(String::as_str).collect::<Vec<_>>(), true);
                }
            }
        }
        model.jump("undo", |_| 0);
        model.jump("redo", |steps| steps.len() - 1);
        while !model.steps("NOT undone").is_empty() {
            model.run(&["undo"], false);
        }
        assert_intact(&model.scratch);
    }
}
