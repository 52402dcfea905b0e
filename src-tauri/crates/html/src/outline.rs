//! A page's elements, text and links as flat lists in document order.

use std::ops::Range;

use foldhash::HashMap;

use super::role::{self, Role, Shape};
use super::tokens::Tag;

/// Element 0 is the document, and every other element comes after its parent.
pub struct Outline {
    pub elements: Vec<Element>,
    pub runs: Vec<Run>,
    pub links: Vec<Link>,
    text: String,
}

pub struct Element {
    pub parent: usize,
    pub shape: Shape,
    pub role: Role,
    /// It is, or is inside, an article or the main part.
    pub in_content: bool,
}

/// The text between two tags.
pub struct Run {
    pub element: usize,
    pub link: Option<usize>,
    pub starts_line: bool,
    range: Range<usize>,
}

pub struct Link {
    pub href: String,
    pub nofollow: bool,
    /// It has `rel="tag"`: its label is one of the page's keywords.
    pub is_tag: bool,
}

impl Outline {
    pub fn text_of(&self, run: &Run) -> &str {
        &self.text[run.range.clone()]
    }

    /// The labels of the `rel="tag"` links.
    pub fn tag_links(&self) -> Vec<String> {
        self.runs
            .chunk_by(|a, b| a.link == b.link)
            .filter(|runs| runs[0].link.is_some_and(|link| self.links[link].is_tag))
            .map(|runs| runs.iter().map(|run| self.text_of(run)).collect())
            .collect()
    }
}

/// An element whose end tag has not come yet. The default stands for the document.
#[derive(Clone, Copy, Default)]
struct Open {
    name: usize,
    element: usize,
    link: Option<usize>,
    unseen: bool,
    is_block: bool,
}

pub struct Builder {
    outline: Outline,
    open: Vec<Open>,
    names: HashMap<String, usize>,
    /// How many elements of each name are open, so that a stray end tag costs no search.
    open_counts: Vec<usize>,
    line_ended: bool,
}

impl Default for Builder {
    fn default() -> Self {
        let document =
            Element { parent: 0, shape: Shape::Container, role: Role::Plain, in_content: false };
        Self {
            outline: Outline {
                elements: vec![document],
                runs: Vec::new(),
                links: Vec::new(),
                text: String::new(),
            },
            open: Vec::new(),
            names: HashMap::default(),
            open_counts: Vec::new(),
            line_ended: true,
        }
    }
}

impl Builder {
    pub fn is_unseen(&self) -> bool {
        self.innermost().unseen
    }

    pub fn start(&mut self, tag: &Tag) {
        let shape = role::shape(&tag.name);
        let is_block = !matches!(shape, Shape::Inline | Shape::Unseen);
        self.line_ended |= is_block;
        if role::is_void(&tag.name) || (tag.self_closing && !is_block) {
            return;
        }
        self.close_implied(&tag.name, is_block);
        let outer = self.innermost();
        let unseen = outer.unseen || shape == Shape::Unseen;
        let opened = Open {
            name: self.name_id(&tag.name),
            element: if unseen { outer.element } else { self.element(tag, shape, outer.element) },
            link: self.link(tag).or(outer.link),
            unseen,
            is_block,
        };
        self.open_counts[opened.name] += 1;
        self.open.push(opened);
    }

    pub fn end(&mut self, name: &str) {
        let Some(&name) = self.names.get(name).filter(|&&id| self.open_counts[id] > 0) else {
            return;
        };
        while let Some(closed) = self.open.pop() {
            self.open_counts[closed.name] -= 1;
            self.line_ended |= closed.is_block;
            if closed.name == name {
                break;
            }
        }
    }

    pub fn text(&mut self, text: &str) {
        let Open { element, link, unseen, .. } = self.innermost();
        if unseen || (self.line_ended && text.trim_start().is_empty()) {
            return;
        }
        let start = self.outline.text.len();
        self.outline.text.push_str(text);
        let starts_line = std::mem::take(&mut self.line_ended);
        self.outline.runs.push(Run {
            element,
            link,
            starts_line,
            range: start..start + text.len(),
        });
    }

    pub fn finish(self) -> Outline {
        self.outline
    }

    fn innermost(&self) -> Open {
        self.open.last().copied().unwrap_or_default()
    }

    /// Closes the elements whose end tags HTML lets authors leave out before `name`.
    fn close_implied(&mut self, name: &str, is_block: bool) {
        let implied: &[&str] = match name {
            "a" => return self.end("a"),
            "body" => return self.end("head"),
            "li" => &["p", "li"],
            "dt" | "dd" => &["p", "dt", "dd"],
            "td" | "th" => &["p", "td", "th"],
            "tr" => &["p", "td", "th", "tr"],
            "rt" | "rp" => &["rt", "rp"],
            _ if is_block => &["p"],
            _ => &[],
        };
        for name in implied {
            if self.open.last().is_some_and(|open| self.names.get(*name) == Some(&open.name)) {
                self.end(name);
            }
        }
    }

    fn name_id(&mut self, name: &str) -> usize {
        self.names.get(name).copied().unwrap_or_else(|| {
            self.names.insert(name.to_owned(), self.open_counts.len());
            self.open_counts.push(0);
            self.open_counts.len() - 1
        })
    }

    /// The element that the tag's text belongs to. Plain inline markup needs none of its own.
    fn element(&mut self, tag: &Tag, shape: Shape, parent: usize) -> usize {
        let in_content = self.outline.elements[parent].in_content;
        let role = role::role(tag, shape, in_content);
        if shape == Shape::Inline && role == Role::Plain {
            return parent;
        }
        let in_content = in_content || role >= Role::Article;
        self.outline.elements.push(Element { parent, shape, role, in_content });
        self.outline.elements.len() - 1
    }

    fn link(&mut self, tag: &Tag) -> Option<usize> {
        let href = match tag.name.as_str() {
            "a" => tag.get("href")?.to_owned(),
            _ => return None,
        };
        let (nofollow, is_tag) = (tag.has_word("rel", "nofollow"), tag.has_word("rel", "tag"));
        self.outline.links.push(Link { href, nofollow, is_tag });
        Some(self.outline.links.len() - 1)
    }
}
