//! Both sides are edited at random while syncs are cut, told to wait, and killed.

use std::collections::{BTreeMap, BTreeSet};
use std::process::Stdio;
use std::sync::mpsc;

use fastrand::Rng;

use super::stand_in::{Fault, Mark, StandIn};
use super::{connected, found, sorted_tags, url};
use crate::support::Scratch;

const ROUNDS: usize = 20;
const TAGS: [&str; 3] = ["tea", "Rust", "two words"];

struct World {
    service: &'static str,
    server: StandIn,
    scratch: Scratch,
    random: Rng,
    /// What the last edit of each tag, on either side, left on each page.
    expected: BTreeMap<u32, BTreeSet<&'static str>>,
    /// The side that has edited a page's tag since both agreed: true for the library. The other
    /// leaves it alone, or no one result would be right.
    editors: BTreeMap<(u32, &'static str), bool>,
    /// The bookmarks as the owner left them there, without their tags.
    fields: BTreeMap<u32, Mark>,
}

impl World {
    fn spelled(&self, tag: &str) -> String {
        if self.service == "linkding" { tag.replace(' ', "-") } else { tag.to_owned() }
    }

    fn edit(&mut self) {
        let id = *self.random.choice(self.expected.keys().collect::<Vec<_>>()).unwrap();
        let (tag, side) = (TAGS[self.random.usize(..TAGS.len())], self.random.bool());
        let is_here = *self.editors.entry((id, tag)).or_insert(side);
        let (spelled, tags) = (self.spelled(tag), self.expected.get_mut(&id).unwrap());
        let adds = tags.insert(tag) || !tags.remove(tag);
        match (is_here, adds) {
            (true, true) => drop(self.scratch.run(&["accept", &url(id), tag])),
            (true, false) => drop(self.scratch.run(&["untag", &url(id), tag])),
            (false, true) => self.server.edit(id, |mark| mark.tags.push(spelled)),
            (false, false) => self.server.edit(id, |mark| mark.tags.retain(|it| *it != spelled)),
        }
        if self.random.u8(..4) == 0 {
            let (title, archived) = (format!("Title {}", self.random.u8(..)), self.random.bool());
            self.server.edit(id, |mark| (mark.title, mark.archived) = (title, archived));
            self.fields.insert(id, self.server.state().marks[&id].without_tags());
        }
    }

    /// The server has the program killed while it waits for an answer, so a seed always gives the same run.
    fn sync_badly(&mut self) {
        let ((kill, killings), (killed, death)) = (mpsc::channel(), mpsc::channel::<()>());
        let mut random = self.random.fork();
        self.server.sabotage(move |request, _| {
            let is_done = random.bool();
            match random.u8(..if request.is_write() { 5 } else { 40 }) {
                0 => Some(Fault::Cut { is_done }),
                1 => Some(Fault::Answer("429 No\r\nRetry-After: 0".into(), String::new())),
                2 | 3 => {
                    kill.send(()).unwrap();
                    let _ = death.recv();
                    Some(Fault::Cut { is_done })
                }
                _ => None,
            }
        });
        let mut command = self.scratch.command(&["sync", "--send"]);
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while child.try_wait().unwrap().is_none() {
            if killings.recv_timeout(std::time::Duration::from_millis(5)).is_ok() {
                child.kill().unwrap();
                child.wait().unwrap();
            }
        }
        drop(killed);
        self.server.state().saboteur = None;
    }

    #[track_caller]
    fn converge(&mut self) {
        self.scratch.run(&["sync", "--send"]);
        let pages = self.scratch.pages();
        for (id, expected) in &self.expected {
            let page = pages.iter().find(|page| page["url"] == url(*id)).unwrap();
            let there: Vec<String> = expected.iter().map(|tag| self.spelled(tag)).collect();
            assert_eq!(self.server.tags(*id), there, "{} at {}", id, self.service);
            assert_eq!(
                sorted_tags(page),
                Vec::from_iter(expected.iter().copied()),
                "{id} in the library"
            );
            assert_eq!(self.server.state().marks[id].without_tags(), self.fields[id]);
            assert_eq!(page["title"], self.fields[id].title);
        }
        let before = (self.server.writes(), self.scratch.records(&["history"]));
        self.scratch.run(&["sync", "--send"]);
        assert_eq!((self.server.writes(), self.scratch.records(&["history"])), before);
        assert_eq!(self.server.state().idle_writes, 0, "a change was sent twice");
        assert!(found(&self.scratch, "is:gone or is:unsent").is_empty());
        self.editors.clear();
    }
}

fn play(service: &'static str, seed: u64) {
    let server = StandIn::start(service, &[&["tea"], &["Rust", "tea"], &[], &[], &[]]);
    let scratch = connected(service, &server.address);
    // While it is in use, the library knows its spelling there for its own.
    scratch.run(&["accept", &url(5), "two words"]);
    let fields = server.state().marks.iter().map(|(&id, mark)| (id, mark.without_tags())).collect();
    let expected =
        [(1, ["tea"].into()), (2, ["Rust", "tea"].into()), (3, [].into()), (4, [].into())].into();
    let random = Rng::with_seed(seed);
    let mut world =
        World { service, server, scratch, random, expected, editors: BTreeMap::new(), fields };
    for round in 1..=ROUNDS {
        (0..world.random.usize(1..5)).for_each(|_| world.edit());
        world.sync_badly();
        if round % 5 == 0 {
            world.converge();
        }
    }
    assert!(world.server.writes() > ROUNDS / 2);
}

#[test]
fn linkding_and_the_library_converge() {
    (1..=2).for_each(|seed| play("linkding", seed));
}

#[test]
fn karakeep_and_the_library_converge() {
    play("karakeep", 3);
}
