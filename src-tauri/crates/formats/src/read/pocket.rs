//! Pocket's exports: HTML, then CSV, and at the end a ZIP of CSV parts with highlights and collections.

use tagloom_page::Page;

use super::archive::{Archive, Member};
use super::{ReadOptions, described, link_lists};
use crate::Format;
use crate::error::Result;
use crate::output::Output;
use crate::source::Source;
use crate::syntax::fields::Fields;
use crate::syntax::json;

pub fn read_html(source: &mut Source, out: &mut Output) -> Result<Format> {
    link_lists::read(source, out, |page, heading| with_state(page, heading.contains("Archive")))?;
    Ok(Format::Pocket)
}

pub fn row(row: &Fields) -> Result<Page> {
    let page = Page { tags: row.list("tags", &['|']), ..titled(row) };
    Ok(with_state(page, row.is("status", "archive")))
}

pub fn is_part(member: &Member) -> bool {
    member.name.starts_with("part_") && member.name.ends_with(".csv")
}

pub fn read_zip(archive: &mut Archive, options: ReadOptions, out: &mut Output) -> Result<Format> {
    for part in archive.members(is_part) {
        super::read_text(archive.source(&part, out)?, options, out)?;
    }
    for (folder, pages) in
        [("annotations", annotated as fn(&Fields) -> Vec<Page>), ("collections", collected)]
    {
        for member in
            archive.members(|member| member.folder == folder && member.name.ends_with(".json"))
        {
            json::walk(
                archive.source(&member, out)?.text()?,
                json::NOTHING,
                out,
                &mut |node, out| {
                    pages(&node.fields)
                        .into_iter()
                        .try_for_each(|page| out.page(without_stand_in(page)))
                },
            )?;
        }
    }
    Ok(Format::Pocket)
}

fn annotated(item: &Fields) -> Vec<Page> {
    let quotes = item.objects("highlights").map(|highlight| highlight.text("quote"));
    vec![Page { highlights: quotes.filter(|quote| !quote.is_empty()).collect(), ..titled(item) }]
}

fn collected(collection: &Fields) -> Vec<Page> {
    let folder: Vec<String> = collection.list("title", &[]);
    let page = |item: Fields| {
        let page = Page { folders: vec![folder.clone()], ..titled(&item) };
        described(page, item.text("excerpt"), item.text("note"))
    };
    collection.objects("items").map(page).collect()
}

fn titled(item: &Fields) -> Page {
    Page { title: item.text("title"), ..Page::at(item.text("url")) }
}

fn with_state(page: Page, archived: bool) -> Page {
    Page { archived, read_later: !archived, ..without_stand_in(page) }
}

/// Pocket fills in a missing title with the address.
fn without_stand_in(mut page: Page) -> Page {
    if page.title == page.url {
        page.title.clear();
    }
    page
}
