//! Which fields of a page the owner has edited, and which a fetch wrote.

use tagloom_page::{Fetched, Page};

/// A field that an import or a fetch could otherwise fill in again. The order fixes the stored bits.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Title,
    Description,
    Notes,
    Folders,
    ReadLater,
    Archived,
    Favorite,
    Private,
}

const NAMES: [&str; 8] =
    ["title", "description", "notes", "folders", "read_later", "archived", "favorite", "private"];

impl Field {
    pub fn is_edited(self, page: &Page) -> bool {
        page.edited.iter().any(|name| name == NAMES[self as usize])
    }

    pub(super) fn mark_edited(self, page: &mut Page) {
        page.edited = names(bits(&page.edited) | 1 << self as usize);
    }
}

pub(super) fn bits(edited: &[String]) -> u32 {
    edited
        .iter()
        .filter_map(|name| NAMES.iter().position(|known| known == name))
        .fold(0, |bits, at| bits | 1 << at)
}

pub(super) fn names(bits: u32) -> Vec<String> {
    NAMES
        .iter()
        .enumerate()
        .filter(|(at, _)| bits & 1 << at != 0)
        .map(|(_, &name)| name.to_owned())
        .collect()
}

pub(super) fn fetched_bits(Fetched { text, keywords, links }: Fetched) -> u8 {
    u8::from(text) | u8::from(keywords) << 1 | u8::from(links) << 2
}

pub(super) fn fetched(bits: u8) -> Fetched {
    Fetched { text: bits & 1 != 0, keywords: bits & 2 != 0, links: bits & 4 != 0 }
}
