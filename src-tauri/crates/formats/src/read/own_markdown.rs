//! The Markdown that Tagloom writes, in which tags, notes and highlights each have their place.

use pulldown_cmark::{Event, Parser, Tag};
use tagloom_page::{Page, address};

use crate::Format;
use crate::error::Result;
use crate::output::Output;
use crate::source::{Source, lines};
use crate::syntax::folders;
use crate::write::markdown::{DEEPER, GENERATOR, NOTES};

pub fn recognises(head: &str) -> bool {
    head.starts_with(GENERATOR)
}

pub fn read(source: &mut Source, out: &mut Output) -> Result<Format> {
    let (mut path, mut open) = (Vec::new(), None::<Page>);
    let notes = format!("**{NOTES}** ");
    for line in lines(source.text()?).skip(1) {
        let line = line?;
        if let Some(text) = line.strip_prefix("  ").map(str::trim) {
            let Some(page) = &mut open else { continue };
            match (text.strip_prefix("> "), text.strip_prefix(&notes)) {
                (Some(quote), _) => page.highlights.push(unescaped(quote)),
                (_, Some(notes)) => page.notes = unescaped(notes),
                _ => page.description.push_str(&unescaped(text)),
            }
        } else if !line.trim().is_empty() {
            open.take().map_or(Ok(()), |page| out.page(page))?;
            let names = line.trim_start_matches('#');
            match (line.len() - names.len(), entry(line.trim_end())) {
                (0, Some(page)) => {
                    let folder = folders::path(path.iter().map(String::as_str))?;
                    open = Some(Page { folders: vec![folder], ..page });
                }
                (0, None) => out.skip(&line, "it is not a link")?,
                (1, _) => path.clear(),
                (level, _) => {
                    path.truncate(level - 2);
                    path.extend(names.trim().split(DEEPER).map(unescaped));
                }
            }
        }
    }
    open.map_or(Ok(()), |page| out.page(page))?;
    Ok(Format::Tagloom)
}

/// `- [title](address) — tag, tag`
fn entry(line: &str) -> Option<Page> {
    let (url, link) =
        Parser::new(line).into_offset_iter().find_map(|(event, range)| match event {
            Event::Start(Tag::Link { dest_url, .. }) => Some((dest_url.into_string(), range)),
            _ => None,
        })?;
    let tags = line[link.end..].strip_prefix(" — ").unwrap_or_default();
    let title = unescaped(&line[link]);
    let is_untitled = address::web_url(&title).is_some_and(|it| it.as_str() == url);
    Some(Page {
        title: if is_untitled { String::new() } else { title },
        tags: tags.split(", ").map(unescaped).collect(),
        ..Page::at(url)
    })
}

fn unescaped(markdown: &str) -> String {
    let parts = Parser::new(markdown).into_offset_iter().filter_map(|(event, range)| match event {
        // Markdown itself would read it as U+FFFD.
        Event::Text(_) if markdown[range] == *"&#0;" => Some("\0".to_owned()),
        Event::Text(text) => Some(text.into_string()),
        _ => None,
    });
    parts.collect()
}
