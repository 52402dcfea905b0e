//! HTML made of headings over lists of links, as Pocket and Instapaper export it.

use tagloom_page::Page;

use crate::error::Result;
use crate::output::{CUT_OFF, Output};
use crate::source::Source;
use crate::syntax::entities;
use crate::syntax::html::{self, Entries, find_tags};
use crate::syntax::html_tag::Tag;

/// Reads every link, and lets `file_under` apply the heading that it stands under.
pub fn read(
    source: &mut Source,
    out: &mut Output,
    file_under: fn(Page, &str) -> Page,
) -> Result<()> {
    let (mut tail, mut entries) = Entries::open(source.text()?, entry_mark)?;
    let mut heading = String::new();
    while let Some(entry) = entries.next()? {
        let element = Tag::parse(&entry.text).and_then(|(tag, body)| {
            let end = find_tags(body, &["/a", "/h1", "/li"]).next()?;
            Some((tag, entities::decode_line(&body[..end])))
        });
        match element {
            Some((tag, text)) if tag.name.eq_ignore_ascii_case("h1") => heading = text,
            Some((tag, title)) => {
                let added = out.date(&tag.text("time_added"));
                let page =
                    Page { title, added, tags: tag.list("tags"), ..Page::at(tag.text("href")) };
                out.page(file_under(page, &heading))?;
            }
            None if entry.is_last => out.skip(&entry.text, CUT_OFF)?,
            None => out.skip(&entry.text, "its tag is never closed")?,
        }
        tail = entry.text;
    }
    if find_tags(&tail, &["/body", "/html"]).next().is_none() {
        out.warn_cut_off();
    }
    Ok(())
}

fn entry_mark(text: &[u8]) -> Option<usize> {
    html::is_tag(text, "h1").then_some(0).or_else(|| html::tag_within(text, "li", &["a"]))
}
