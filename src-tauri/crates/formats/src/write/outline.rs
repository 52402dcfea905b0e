//! Sorts entries into their folders, for formats that nest.

use std::collections::HashMap;
use std::io;
use std::rc::Rc;

/// A folder. Entries and subfolders keep the order in which they first came.
#[derive(Default)]
pub struct Outline {
    items: Vec<Item>,
    /// Where each subfolder is among the items.
    places: HashMap<String, usize>,
}

enum Item {
    /// As it will be written, and held once however many folders it is in.
    Entry(Rc<str>),
    Folder(String, Box<Outline>),
}

pub enum Step<'a> {
    /// The folder that the path ends in begins.
    Open,
    Entry(&'a str),
    Close,
}

type Visit<'a> = dyn FnMut(Step, &[&str]) -> io::Result<()> + 'a;

impl Outline {
    pub fn add(&mut self, entry: &Rc<str>, path: &[String]) {
        let Some((name, inner)) = path.split_first() else {
            return self.items.push(Item::Entry(Rc::clone(entry)));
        };
        let at = *self.places.entry(name.clone()).or_insert_with(|| {
            self.items.push(Item::Folder(name.clone(), Box::default()));
            self.items.len() - 1
        });
        if let Item::Folder(_, folder) = &mut self.items[at] {
            folder.add(entry, inner);
        }
    }

    /// Puts each folder's entries before its subfolders, and those in order of name.
    pub fn sorted(mut self) -> Self {
        for item in &mut self.items {
            if let Item::Folder(_, folder) = item {
                **folder = std::mem::take(&mut **folder).sorted();
            }
        }
        self.items.sort_by_cached_key(|item| match item {
            Item::Entry(_) => None,
            Item::Folder(name, _) => Some(name.to_lowercase()),
        });
        self
    }

    /// `visit` is also told the path of the step.
    pub fn walk(self, visit: &mut Visit) -> io::Result<()> {
        self.walk_within(&[], visit)
    }

    fn walk_within(&self, path: &[&str], visit: &mut Visit) -> io::Result<()> {
        self.items.iter().try_for_each(|item| match item {
            Item::Entry(entry) => visit(Step::Entry(entry), path),
            Item::Folder(name, folder) => {
                let inner = [path, &[name]].concat();
                visit(Step::Open, &inner)?;
                folder.walk_within(&inner, visit)?;
                visit(Step::Close, &inner)
            }
        })
    }
}
