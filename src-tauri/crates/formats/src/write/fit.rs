//! Makes a page fit the program that will read it.

use itertools::Itertools;
use tagloom_page::{Page, tag};

use super::ExportFormat;
use super::controls::without_controls;

/// What a program accepts. Past a limit it drops or splits the tag, or refuses the bookmark.
pub struct Limits {
    /// What stands for a space in a tag. No reader allows a comma, so that counts as a space.
    space: &'static str,
    tag_length: usize,
    tag_count: usize,
    title_length: usize,
    /// Whether it keeps notes apart from the description.
    has_notes: bool,
}

impl Limits {
    /// None for the formats that hold any page.
    pub fn of(format: ExportFormat) -> Option<Self> {
        use ExportFormat::*;
        let firefox = Self {
            space: " ",
            tag_length: 100,
            tag_count: usize::MAX,
            title_length: usize::MAX,
            has_notes: true,
        };
        Some(match format {
            Firefox | TagFolders | Html => firefox,
            Linkding => Self { space: "-", tag_length: 64, title_length: 512, ..firefox },
            Shaarli => Self { space: "-", tag_length: usize::MAX, has_notes: false, ..firefox },
            Pinboard => Self {
                space: "_",
                tag_length: 255,
                tag_count: 100,
                title_length: 255,
                has_notes: false,
            },
            Csv | Markdown | MarkdownNotes | Jsonl => return None,
        })
    }

    pub fn tag(&self, name: &str) -> String {
        let words = name.split(|c: char| c == ',' || c.is_whitespace() || c.is_control());
        let joined = words.filter(|word| !word.is_empty()).join(self.space);
        cut(&joined, self.tag_length).to_owned()
    }

    pub fn page(&self, page: &Page) -> Page {
        let tags = page.tags.iter().map(|name| self.tag(name)).filter(|name| !name.is_empty());
        let names = |path: &Vec<String>| {
            path.iter().map(|name| without_controls(name).trim().to_owned()).collect()
        };
        let mut fitted = Page {
            title: cut(&without_controls(&page.title), self.title_length).to_owned(),
            description: without_controls(&page.description),
            notes: without_controls(&page.notes),
            tags: tags.unique_by(|name| tag::key(name)).take(self.tag_count).collect(),
            folders: page.folders.iter().map(names).collect(),
            ..page.clone()
        };
        if !self.has_notes {
            let texts = [fitted.description, std::mem::take(&mut fitted.notes)];
            fitted.description = texts.iter().filter(|text| !text.is_empty()).join("\n\n");
        }
        fitted
    }
}

/// Firefox counts in UTF-16 units, which is the strictest way.
fn cut(text: &str, length: usize) -> &str {
    let mut units = 0;
    let past = text.char_indices().find(|(_, c)| {
        units += c.len_utf16();
        units > length
    });
    past.map_or(text, |(at, _)| text[..at].trim_end())
}
