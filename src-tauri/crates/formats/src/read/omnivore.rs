//! Omnivore's export: JSON arrays, alone or in a ZIP with each article and its highlights.

use itertools::Itertools;
use tagloom_page::Page;

use super::archive::{Archive, Member};
use crate::Format;
use crate::error::Result;
use crate::output::Output;
use crate::syntax::fields::Fields;
use crate::syntax::{article, json};

pub fn item(item: &Fields, out: &mut Output) -> Result<Page> {
    let archived = item.is("state", "Archived");
    Ok(Page {
        title: item.text("title"),
        description: item.text("description"),
        tags: item.list("labels", &[',']),
        added: out.date(&item.text("savedAt")),
        archived,
        read_later: !archived,
        ..Page::at(item.text("url"))
    })
}

pub fn is_metadata(member: &Member) -> bool {
    member.name.starts_with("metadata_") && member.name.ends_with(".json")
}

pub fn read_zip(archive: &mut Archive, out: &mut Output) -> Result<Format> {
    for member in archive.members(is_metadata) {
        let mut source = archive.source(&member, out)?;
        json::walk(source.text()?, json::NOTHING, out, &mut |node, out| {
            let slug = node.fields.text("slug");
            let text = article::text(&archive.text("content", &format!("{slug}.html"), out)?);
            let (highlights, notes) =
                quotes_and_notes(&archive.text("highlights", &format!("{slug}.md"), out)?);
            let page = Page { text, highlights, notes, ..item(&node.fields, out)? };
            out.page(page)
        })?;
    }
    Ok(Format::Omnivore)
}

/// In the Markdown, highlights are block quotes and the owner's notes are the paragraphs between.
fn quotes_and_notes(markdown: &str) -> (Vec<String>, String) {
    let paragraphs =
        markdown.split("\n\n").map(str::trim).filter(|paragraph| !paragraph.is_empty());
    let (quotes, notes): (Vec<&str>, Vec<&str>) =
        paragraphs.partition(|paragraph| paragraph.starts_with('>'));
    let unquote =
        |quote: &str| quote.lines().map(|line| line.trim_start_matches('>').trim()).join("\n");
    (quotes.into_iter().map(unquote).collect(), notes.join("\n\n"))
}
