//! Sorts entries into their folders, for formats that nest.

use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

/// Holds each entry once, as it will be written, however many folders it is in.
#[derive(Default)]
pub struct Outline {
    folders: BTreeMap<Vec<String>, Vec<Rc<str>>>,
}

pub enum Step<'a> {
    Open(&'a str),
    Entry(&'a str),
    Close,
}

impl Outline {
    pub fn add(&mut self, entry: String, paths: &[Vec<String>]) {
        let entry: Rc<str> = entry.into();
        let top = [Vec::new()];
        for path in if paths.is_empty() { &top[..] } else { paths } {
            self.folders.entry(path.clone()).or_default().push(Rc::clone(&entry));
        }
    }

    /// Each folder's entries come before its subfolders. `visit` is also told how many folders enclose the step.
    pub fn walk(&self, mut visit: impl FnMut(Step, usize) -> io::Result<()>) -> io::Result<()> {
        let mut open: &[String] = &[];
        for (path, entries) in &self.folders {
            let shared = open.iter().zip(path).take_while(|(a, b)| a == b).count();
            (shared..open.len()).rev().try_for_each(|depth| visit(Step::Close, depth))?;
            (shared..path.len()).try_for_each(|depth| visit(Step::Open(&path[depth]), depth))?;
            entries.iter().try_for_each(|entry| visit(Step::Entry(entry), path.len()))?;
            open = path;
        }
        (0..open.len()).rev().try_for_each(|depth| visit(Step::Close, depth))
    }
}
