//! Puts each page's folders back into the browser's roots that they came from.

use std::collections::HashMap;
use std::rc::Rc;

use tagloom_page::{BrowserRoot, Page};

use super::outline::Outline;
use crate::own_folders;
use crate::syntax::folders::top_name;

#[derive(Default)]
pub struct Placements {
    all: Vec<Placement>,
    /// The root that each top folder was first seen in.
    roots: HashMap<String, BrowserRoot>,
}

struct Placement {
    entry: Rc<str>,
    path: Vec<String>,
    root: Option<BrowserRoot>,
    /// Whether the page came to this folder later, and goes wherever the folder is.
    follows_folder: bool,
}

impl Placements {
    pub fn add(&mut self, entry: &Rc<str>, page: &Page) {
        let is_refiled = page.edited.iter().any(|field| field == "folders");
        // A page can be on the bar itself as well as in a folder.
        let is_also_loose = page.browser_roots.get("") == Some(&BrowserRoot::Bar) && !is_refiled;
        let loose = (page.folders.is_empty() || is_also_loose).then(Vec::new);
        for path in loose.into_iter().chain(page.folders.iter().cloned()) {
            let root = page.browser_roots.get(top_name(&path)).copied();
            if let Some((root, name)) = root.zip(path.first()) {
                self.roots.entry(name.clone()).or_insert(root);
            }
            let follows_folder = is_refiled || !page.browser_roots.is_empty();
            self.all.push(Placement { entry: Rc::clone(entry), path, root, follows_folder });
        }
    }

    pub fn add_at_top(&mut self, entry: Rc<str>) {
        self.all.push(Placement { entry, path: Vec::new(), root: None, follows_folder: false });
    }

    /// What has no root goes into `default`, or else to the top.
    pub fn into_outline(self, default: Option<BrowserRoot>) -> Outline {
        let mut outline = Outline::default();
        for Placement { entry, mut path, root, follows_folder } in self.all {
            let followed = self.roots.get(top_name(&path)).copied().filter(|_| follows_folder);
            if let Some(root) = root.or(followed).or(default) {
                path.insert(0, own_folders::root_name(root).to_owned());
            }
            outline.add(&entry, &path);
        }
        outline
    }
}
