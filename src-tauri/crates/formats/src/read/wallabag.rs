//! wallabag's JSON, of versions 1 and 2.

use tagloom_page::Page;

use crate::error::Result;
use crate::output::Output;
use crate::syntax::article;
use crate::syntax::fields::Fields;

pub fn item(entry: &Fields, out: &mut Output) -> Result<Page> {
    let annotations = |part: &str| -> Vec<String> {
        let texts = entry.objects("annotations").map(|annotation| annotation.text(part));
        texts.filter(|text| !text.is_empty()).collect()
    };
    let archived = entry.flag("is_archived") || entry.flag("is_read");
    Ok(Page {
        title: entry.text("title"),
        text: article::text(&entry.verbatim("content")),
        tags: entry.list("tags", &[',']),
        added: out.date(&entry.text("created_at")),
        highlights: annotations("quote"),
        notes: annotations("text").join("\n\n"),
        language: entry
            .text("language")
            .split(['-', '_'])
            .next()
            .unwrap_or_default()
            .to_lowercase(),
        archived,
        read_later: !archived,
        favorite: entry.flag("is_starred") || entry.flag("is_fav"),
        shared: entry.flag("is_public"),
        ..Page::at(entry.text("url"))
    })
}
