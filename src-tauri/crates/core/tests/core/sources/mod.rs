//! The merge, with browsers' files, export files, and listings that are handed in.

mod browsers;
mod exports;
mod listings;

use tagloom_core::page::Page;
use tagloom_core::pages;

use crate::support::{Fixture, url};

fn page(library: &Fixture, path: &str) -> Page {
    library.page(pages::require(library, &url(path)).unwrap())
}

/// The paths of the pages that a search finds, in order.
fn found(library: &Fixture, query: &str) -> Vec<String> {
    let path = |id| library.page(id).url.replace(&url(""), "");
    let mut paths: Vec<String> = library.find(query).into_iter().map(path).collect();
    paths.sort();
    paths
}
