//! A site in a scratch folder.

use std::fs;
use std::path::PathBuf;

use tagloom_site::{Edit, FileError, Site, SiteFile};
use tempfile::TempDir;

pub struct Folder(TempDir);

impl Folder {
    pub fn with<B: AsRef<[u8]>>(files: &[(&str, B)]) -> Self {
        let folder = Self(TempDir::new().unwrap());
        for (name, content) in files {
            fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
            fs::write(folder.path(name), content).unwrap();
        }
        folder
    }

    /// The file `name`, below a generator that reads front matter where there is none yet.
    pub fn published(name: &str, content: impl AsRef<[u8]>) -> Self {
        Self::with(&[(name, content.as_ref()), (".eleventy.js", b"")])
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self) -> Site {
        Site::read(self.0.path(), None).unwrap()
    }

    /// The bytes that the file would have after `edit`.
    pub fn edited(&self, name: &str, edit: &Edit) -> Result<Vec<u8>, FileError> {
        let (site, bytes) = (self.read(), fs::read(self.path(name)).unwrap());
        let index = site.files.iter().position(|file| file.path == name);
        match site.rewrite(index.unwrap_or_else(|| panic!("{:?}", site.skipped)), edit)? {
            Some(rewrite) => rewrite.patch.splice.apply(&bytes),
            None => Ok(bytes),
        }
    }
}

pub fn strings(items: &[&str]) -> Vec<String> {
    items.iter().map(|&item| item.to_owned()).collect()
}

pub fn add(keywords: &[&str]) -> Edit {
    Edit { add: strings(keywords), remove: Vec::new() }
}

pub fn remove(keywords: &[&str]) -> Edit {
    Edit { add: Vec::new(), remove: strings(keywords) }
}

/// The first of `files` after `edit`.
pub fn edited(files: &[(&str, &str)], edit: &Edit) -> String {
    let bytes = Folder::with(files).edited(files[0].0, edit);
    String::from_utf8(bytes.unwrap_or_else(|error| format!("refused: {error}").into())).unwrap()
}

/// Checks every case before failing, so that one run shows all that are wrong.
#[track_caller]
pub fn assert_edits(name: &str, edit: &Edit, cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|&(before, wanted)| {
        let got = edited(&[(name, before), (".eleventy.js", "")], edit);
        (got != wanted).then(|| format!("\nbefore {before:?}\nwanted {wanted:?}\n   got {got:?}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

pub fn page(name: &str, content: impl AsRef<[u8]>) -> SiteFile {
    let mut site = Folder::with(&[(name, content)]).read();
    site.files.pop().unwrap_or_else(|| panic!("{:?}", site.skipped))
}

pub fn paths(site: &Site) -> Vec<&str> {
    site.files.iter().map(|file| file.path.as_str()).collect()
}
