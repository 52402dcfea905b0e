//! Netscape's bookmark HTML, which every browser and most services export, each in its own dialect.

use tagloom_page::{BrowserRoot, Page};

use super::described;
use crate::error::Result;
use crate::original::Original;
use crate::output::{CUT_OFF, Output};
use crate::source::Source;
use crate::syntax::html::{self, Entries, Entry, after_tag, find_tags, is_tag};
use crate::syntax::html_tag::Tag;
use crate::syntax::{cells, entities, folders};
use crate::write::html::{ARCHIVED_TAG, GENERATOR, ORIGINAL};
use crate::{Format, own_folders};

const STRUCTURE: &[&str] = &["dd", "dl", "/dl", "dt", "hr"];
const LISTS: &[&str] = &["dl", "/dl"];
const ARCHIVED_TAGS: [&str; 2] = [ARCHIVED_TAG, "linkding:archived"];

pub fn recognises(head: &str) -> bool {
    let declares = |at: usize| {
        let doctype = head[at..].split('>').next().unwrap_or_default();
        doctype.to_ascii_lowercase().contains("netscape-bookmark")
    };
    find_tags(head, &["!doctype"]).take(1).any(declares)
        || find_tags(head, &["dt"]).any(|at| entry_mark(&head.as_bytes()[at..]).is_some())
}

fn entry_mark(text: &[u8]) -> Option<usize> {
    html::tag_within(text, "dt", &["a", "h3"])
}

pub fn read(source: &mut Source, out: &mut Output) -> Result<Format> {
    let (head, mut entries) = Entries::open(source.text()?, entry_mark)?;
    let mut reader = Reader {
        is_ours: head.contains(GENERATOR),
        is_raindrop: html::title(&head).starts_with("Raindrop.io"),
        ..Reader::default()
    };
    reader.follow_lists(&head)?;
    while let Some(entry) = entries.next()? {
        reader.entry(&entry, out)?;
    }
    if !reader.open.is_empty() {
        out.warn_cut_off();
    }
    Ok(if reader.is_ours { Format::Tagloom } else { Format::Netscape })
}

/// A browser's own containers have no name.
#[derive(Default)]
struct Folder {
    name: String,
    is_reading_list: bool,
    root: Option<BrowserRoot>,
}

#[derive(Default)]
struct Reader {
    is_ours: bool,
    is_raindrop: bool,
    /// One for each `<DL>` that has not been closed.
    open: Vec<Folder>,
    /// Named by a heading, and waiting for its `<DL>`.
    announced: Option<Folder>,
    folders_outside_lists: usize,
    closes_links: bool,
}

impl Reader {
    fn entry(&mut self, entry: &Entry, out: &mut Output) -> Result<()> {
        self.announced = None;
        let Some((tag, body)) = Tag::parse(&entry.text) else {
            if entry.is_last {
                out.warn_cut_off();
                return out.skip(&entry.text, CUT_OFF);
            }
            out.skip(&entry.text, "its tag is never closed")?;
            return self.follow_lists(&entry.text);
        };
        if tag.name.eq_ignore_ascii_case("h3") {
            let (name, _, rest) = split_title(body, "/h3");
            self.announced = Some(self.folder(&tag, entities::decode_line(name)));
            self.follow_lists(rest)?;
            return out.next_entry();
        }
        let (title, closed, rest) = split_title(body, "/a");
        if entry.is_last && self.closes_links && !closed && rest.is_empty() {
            out.warn_cut_off();
            return out.skip(&tag.text("href"), CUT_OFF);
        }
        self.closes_links = closed;
        let (note, rest) = split_note(rest);
        let page = Page {
            added: out.date(tag.raw("add_date").unwrap_or_default()),
            ..self.link(&tag, title)?
        };
        let note = tag.raw("description").filter(|_| note.is_empty()).unwrap_or(note);
        let page = self.with_note(page, note);
        out.page(match serde_json::from_str::<Original>(&tag.text(ORIGINAL)) {
            Ok(original) => original.restore(page),
            Err(_) => page,
        })?;
        self.follow_lists(rest)
    }

    fn follow_lists(&mut self, text: &str) -> Result<()> {
        for at in find_tags(text, LISTS) {
            if text[at..].starts_with("</") {
                self.open.pop();
            } else {
                folders::check_depth(self.open.len())?;
                self.open.push(self.announced.take().unwrap_or_default());
            }
        }
        Ok(())
    }

    /// Roots are told by their marks and place, since their names are translated and get reused.
    fn folder(&mut self, tag: &Tag, name: String) -> Folder {
        let is_reading_list = tag.raw("id") == Some("com.apple.ReadingList");
        self.folders_outside_lists += usize::from(self.open.is_empty());
        let is_safari_root = self.open.is_empty()
            && self.folders_outside_lists <= 2
            && tag.has("folded")
            && !tag.has("add_date");
        let is_inbox = self.is_raindrop && self.open.len() <= 1 && name == "Unsorted";
        let marked =
            BrowserRoot::ALL.into_iter().find(|&root| tag.has(own_folders::root_mark(root)));
        let is_safari_bar = is_safari_root && !is_reading_list && self.folders_outside_lists == 1;
        let root = marked.or(is_safari_bar.then_some(BrowserRoot::Bar));
        let is_root = is_reading_list || is_safari_root || is_inbox || root.is_some();
        Folder { name: if is_root { String::new() } else { name }, is_reading_list, root }
    }

    fn link(&self, tag: &Tag, title: &str) -> Result<Page> {
        let mut tags = tag.list("tags");
        let mut archived = tag.flag("archived");
        if self.is_ours {
            tags.pop_if(|tag| archived && tag == ARCHIVED_TAG);
        } else {
            archived |= tags.extract_if(.., |tag| ARCHIVED_TAGS.contains(&tag.trim())).count() > 0;
            tags.retain(|tag| tag != cells::NO_TAG);
        }
        let page = Page {
            title: entities::decode_line(title),
            tags,
            read_later: tag.flag("toread") || self.open.iter().any(|folder| folder.is_reading_list),
            archived,
            favorite: tag.flag("data-important"),
            private: tag.answer("private").unwrap_or_else(|| !tag.text("private").is_empty()),
            shared: tag.answer("private") == Some(false),
            icon: tag.text("icon"),
            ..Page::at(tag.text("href"))
        };
        let path = folders::path(self.open.iter().map(|folder| folder.name.as_str()))?;
        Ok(folders::filed(page, path, self.open.iter().find_map(|folder| folder.root)))
    }

    fn with_note(&self, page: Page, note: &str) -> Page {
        let (description, notes) = note.split_once("[linkding-notes]").unwrap_or((note, ""));
        let notes = notes.trim_end().trim_end_matches("[/linkding-notes]");
        let (description, notes) =
            (entities::decode_lines(description), entities::decode_lines(notes));
        if self.is_ours {
            Page { description, notes, ..page }
        } else {
            described(page, description, notes)
        }
    }
}

/// The title, whether its end tag was there, and the rest. A title may itself hold that tag.
fn split_title<'a>(body: &'a str, end_tag: &str) -> (&'a str, bool, &'a str) {
    let next_structure =
        |from: usize| find_tags(&body[from..], STRUCTURE).next().map_or(body.len(), |at| from + at);
    let end_tags = [end_tag];
    let Some(first) = find_tags(body, &end_tags).next() else {
        let (title, rest) = body.split_at(next_structure(0));
        return (title, false, rest);
    };
    let last = find_tags(&body[..next_structure(first)], &end_tags).last().unwrap_or(first);
    (&body[..last], true, after_tag(&body[last..]))
}

/// The text of the `<DD>` that follows a link, if one does, and the rest.
fn split_note(text: &str) -> (&str, &str) {
    let Some(at) =
        find_tags(text, STRUCTURE).next().filter(|&at| is_tag(&text.as_bytes()[at..], "dd"))
    else {
        return ("", text);
    };
    let text = after_tag(&text[at..]);
    let (note, rest) = text.split_at(note_end(text));
    (without_trailing_tags(note), rest)
}

/// A note ends where the file's own lists go on; a list that opens amid its words belongs to it.
fn note_end(text: &str) -> usize {
    let mut inner_lists = 0;
    for at in find_tags(text, LISTS) {
        let after = text[at..].get(..12).map_or("", after_tag).trim_start();
        let begins_line = text[..at].trim_end_matches([' ', '\t']).ends_with(['\n', '\r']);
        let is_the_files = is_tag(after.as_bytes(), "p") || (begins_line && inner_lists == 0);
        if text[at..].starts_with("</") {
            if is_the_files || inner_lists == 0 || begins_line {
                return at;
            }
            inner_lists -= 1;
        } else if is_the_files {
            return at;
        } else {
            inner_lists += 1;
        }
    }
    text.len()
}

fn without_trailing_tags(mut note: &str) -> &str {
    loop {
        note = note.trim_end();
        let Some(at) = note.rfind('<') else { return note };
        let last = &note[at..];
        let tags = ["<hr>", "<hr/>", "<hr />", "<dt>", "</dt>", "</dd>", "</body>", "</html>"];
        if !tags.iter().any(|tag| last.eq_ignore_ascii_case(tag)) {
            return note;
        }
        note = &note[..at];
    }
}
