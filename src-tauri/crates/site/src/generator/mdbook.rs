//! mdBook, whose chapters have no metadata: front matter shows as a heading. Only its output is edited.

use std::path::Path;

use super::{Config, Facts, Folders, Generator, Project};
use crate::template::{Gap, Pages};

pub struct MdBook;

impl Facts for MdBook {
    fn generator(&self) -> Generator {
        Generator::MdBook
    }

    fn config(&self, folder: &Path) -> Option<Config> {
        Config::find(folder, &["book"], &[".toml"])
    }

    fn folders(&self, config: &Config) -> Folders {
        Folders { output: config.string_or("build.build-dir", "book").into(), ..Folders::default() }
    }

    fn gap(&self, _: &Project, _: &Pages) -> Option<Gap> {
        None
    }
}
