//! Turns the headings, lists and paragraphs of a document into folders and pages.

use tagloom_page::Page;

use super::line::{self, Line, Span};
use crate::error::Result;
use crate::limits;
use crate::output::Output;
use crate::syntax::folders;

/// List items count as headings below all real ones.
const FIRST_ITEM_LEVEL: usize = 1000;
/// Headings that name no subject, though all the others may lie under them.
const CONTENTS: [&str; 4] = ["contents", "table of contents", "index", "toc"];
/// A longer item is a sentence, and names no folder.
const LONGEST_NAME: usize = 80;

#[derive(Clone, Copy, PartialEq)]
pub enum Block {
    Heading(usize),
    /// The first text of a list item, with the number of items around it. A table's row is one too.
    Item(usize),
    /// With the number of items around it.
    Paragraph(usize),
    Quote(usize),
}

/// A heading or an item, for as long as what follows lies under it.
struct Section {
    level: usize,
    name: String,
    tags: Vec<String>,
    /// The page that it links to, which the text under it describes.
    page: Option<usize>,
}

#[derive(Default)]
pub struct Document {
    open: Vec<Section>,
    /// Each with whether it was only mentioned in running text.
    pages: Vec<(Page, bool)>,
    /// Links inside another link's description.
    asides: usize,
}

impl Document {
    /// `tags` are those of a heading, and hold for all that is under it.
    pub fn add(&mut self, block: Block, lines: Vec<Line>, tags: Vec<String>) -> Result<()> {
        let level = match block {
            Block::Heading(level) => level,
            Block::Item(depth) | Block::Paragraph(depth) | Block::Quote(depth) => {
                FIRST_ITEM_LEVEL + depth
            }
        };
        while self.open.pop_if(|section| section.level >= level).is_some() {}
        let described = self.open.last().and_then(|section| section.page);
        let (first, text) = (self.pages.len(), line::text(lines.iter().flatten()));
        let is_listed = matches!(block, Block::Heading(_) | Block::Item(_));
        let is_own_entry =
            is_listed || described.is_none() || lines.iter().any(|it| line::begins_with_link(it));
        if is_own_entry {
            for entry in line::entries(lines) {
                self.entry(&entry, is_listed, &tags)?;
            }
        } else {
            self.asides += lines.iter().flatten().filter(|span| span.is_link()).count();
        }
        let page = (self.pages.len() > first).then_some(first);
        if is_listed {
            let is_heading = matches!(block, Block::Heading(_));
            let is_name =
                is_heading || (described.is_none() && text.chars().count() <= LONGEST_NAME);
            let is_contents = CONTENTS.contains(&&*text.to_lowercase());
            let (is_name, tags) = if is_contents { (false, Vec::new()) } else { (is_name, tags) };
            let name =
                if is_name && page.is_none() { text.trim_end_matches([':', '：']) } else { "" }
                    .to_owned();
            folders::check_depth(self.open.len())?;
            self.open.push(Section {
                level,
                name,
                tags,
                page: page.or(described.filter(|_| !is_heading)),
            });
        }
        if let Some(described) = described.filter(|_| page.is_none() && !text.is_empty()) {
            let page = &mut self.pages[described].0;
            match block {
                Block::Heading(_) => {}
                Block::Quote(_) => page.highlights.push(text),
                _ if page.description.is_empty() => page.description = text,
                _ => page.description.extend(["\n", &text]),
            }
        }
        Ok(())
    }

    /// The page that the last heading or item links to.
    pub fn current_page(&mut self) -> Option<&mut Page> {
        let at = self.open.last()?.page?;
        Some(&mut self.pages[at].0)
    }

    fn entry(&mut self, spans: &[Span], is_listed: bool, tags: &[String]) -> Result<()> {
        let entry = line::read(spans, is_listed);
        self.asides += entry.asides;
        let path = folders::path(self.open.iter().map(|section| section.name.as_str()))?;
        for mut page in entry.pages {
            let inherited = self.open.iter().flat_map(|section| &section.tags);
            page.tags.extend(inherited.chain(tags).take(limits::FOLDER_TAGS).cloned());
            page.folders.push(path.clone());
            self.pages.push((page, entry.is_mention));
        }
        Ok(())
    }

    /// In what is mainly a list of links, those in the introduction are not part of the list.
    pub fn finish(self, out: &mut Output) -> Result<()> {
        let mentions = self.pages.iter().filter(|(_, is_mention)| *is_mention).count();
        let is_list = mentions * 4 < self.pages.len();
        for (page, is_mention) in self.pages {
            if is_mention && is_list {
                out.skip(
                    &format!("{} {}", page.title, page.url),
                    "it is in the text around the list",
                )?;
            } else {
                out.page(page)?;
            }
        }
        match self.asides {
            0 => {}
            1 => out.warn("One link inside another's description did not become a page."),
            many => {
                out.warn(&format!("{many} links inside others' descriptions did not become pages."))
            }
        }
        Ok(())
    }
}
