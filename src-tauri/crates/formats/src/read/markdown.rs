//! Markdown as people keep it: links in lists, tables or paragraphs, with headings as folders.

use std::mem::take;
use std::ops::Range;

use itertools::Itertools;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::document::{Block, Document};
use super::line::{self, Line, Span};
use crate::Format;
use crate::error::Result;
use crate::output::Output;
use crate::source::Source;
use crate::syntax::{cells, html, html_tag};

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS);

pub fn recognises(head: &str) -> bool {
    let is_heading = |line: &str| {
        line.starts_with('#')
            && line.trim_start_matches('#').starts_with(' ')
            && !line.contains("://")
    };
    let has_headings = head.contains("://") && head.split(['\n', '\r']).any(is_heading);
    has_headings || ["](http", "](<http", "]: http"].iter().any(|mark| head.contains(mark))
}

pub fn read(source: &mut Source, out: &mut Output) -> Result<Format> {
    let text = source.whole_text()?;
    let levels = Parser::new_ext(&text, OPTIONS).filter_map(|event| match event {
        Event::Start(Tag::Heading { level, .. }) => Some(level),
        _ => None,
    });
    let tops: Vec<usize> = levels.positions(|level| level == HeadingLevel::H1).collect();
    let mut reader = Reader { text: &text, has_title: tops == [0], ..Reader::default() };
    for (event, range) in Parser::new_ext(&text, OPTIONS).into_offset_iter() {
        reader.event(event, range)?;
    }
    reader.document.finish(out)?;
    Ok(Format::Markdown)
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    document: Document,
    /// Whether the first heading is the only one of the top level, and so names the whole file.
    has_title: bool,
    items: usize,
    quotes: usize,
    /// Images, code and front matter around the current event.
    hidden: usize,
    /// What the lines so far are, if they are more than a paragraph.
    block: Option<Block>,
    lines: Vec<Line>,
    line: Line,
    /// Where the current table cell begins among the line's spans.
    part_start: usize,
    /// Where the line, or that cell, stands in the text.
    source: Option<Range<usize>>,
    /// The address of the open link, and its text so far.
    link: Option<(String, String)>,
    /// Whether the line has a link in Markdown's own syntax.
    is_linked: bool,
}

impl Reader<'_> {
    fn event(&mut self, event: Event, range: Range<usize>) -> Result<()> {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Indented)) => {
                // Links that were merely indented.
                self.end_block()?;
                self.lines.extend(self.text[range].lines().map(line::bare));
                self.hidden += 1;
            }
            Event::Start(
                Tag::Image { .. } | Tag::CodeBlock(_) | Tag::MetadataBlock(_) | Tag::TableHead,
            ) => self.hidden += 1,
            Event::End(TagEnd::Image) => {
                self.hidden -= 1;
                self.is_linked = true;
            }
            Event::End(TagEnd::CodeBlock | TagEnd::MetadataBlock(_) | TagEnd::TableHead) => {
                self.hidden -= 1;
                self.end_block()?;
            }
            _ if self.hidden > 0 => {}
            Event::Start(Tag::Heading { level, .. }) => {
                self.begin(Block::Heading(level as usize))?
            }
            Event::Start(Tag::Item) => {
                self.begin(Block::Item(self.items))?;
                self.items += 1;
            }
            Event::Start(Tag::TableRow) => self.begin(Block::Item(self.items))?,
            Event::End(TagEnd::TableCell) => {
                self.end_part();
                self.line.push(Span::Text(" · ".to_owned()));
                self.part_start = self.line.len();
            }
            Event::Start(Tag::BlockQuote(_)) => {
                self.end_block()?;
                self.quotes += 1;
            }
            Event::End(end @ (TagEnd::Item | TagEnd::BlockQuote(_))) => {
                self.end_block()?;
                *(if end == TagEnd::Item { &mut self.items } else { &mut self.quotes }) -= 1;
            }
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::TableRow) => {
                self.end_block()?
            }
            Event::Start(Tag::Link { dest_url, .. }) => {
                self.link = Some((dest_url.into_string(), String::new()))
            }
            Event::End(TagEnd::Link) => {
                // A link around an image alone is a badge.
                let is_badge = self.text[range].starts_with("[![");
                let link =
                    self.link.take().filter(|(_, text)| !(is_badge && text.trim().is_empty()));
                self.line.extend(link.map(|(url, text)| Span::link(&url, text)));
                self.is_linked = true;
            }
            Event::Text(words) | Event::Code(words) => self.words(&words, range),
            Event::SoftBreak | Event::HardBreak if self.link.is_some() => self.words(" ", range),
            Event::SoftBreak | Event::HardBreak => self.end_line(),
            Event::InlineHtml(html) if html::is_tag(html.as_bytes(), "a") => {
                self.link =
                    html_tag::Tag::parse(&html).map(|(tag, _)| (tag.text("href"), String::new()));
            }
            Event::InlineHtml(html) if html::is_tag(html.as_bytes(), "/a") => {
                let link = self.link.take().filter(|(_, text)| !text.trim().is_empty());
                self.line.extend(link.map(|(url, text)| Span::link(&url, text)));
                self.is_linked = true;
            }
            Event::InlineHtml(html) => {
                let listed = html.strip_prefix("<!-- TAGS:").and_then(|it| it.strip_suffix("-->"));
                self.line.push(
                    listed.map_or(Span::Text(" ".to_owned()), |it| Span::Tags(cells::tags(it))),
                );
            }
            _ => {}
        }
        Ok(())
    }

    fn words(&mut self, words: &str, range: Range<usize>) {
        self.source =
            Some(self.source.as_ref().map_or(range.start, |known| known.start)..range.end);
        match &mut self.link {
            Some((_, text)) => text.push_str(words),
            None => self.line.push(Span::Text(words.to_owned())),
        }
    }

    /// A bare address is read as it was typed, since `_` and `*` in it are no emphasis.
    fn end_part(&mut self) {
        let typed = self.source.take().and_then(|range| self.text.get(range)).unwrap_or_default();
        if take(&mut self.is_linked) {
            return;
        }
        // In an item or a heading, `Node.js` is a name.
        let alone = line::alone(typed).filter(|_| self.block.is_none()).map(|link| vec![link]);
        let is_bare = typed.contains("://") || typed.contains("www.");
        if let Some(spans) = alone.or_else(|| is_bare.then(|| line::bare(&typed.replace("**", ""))))
        {
            self.line.truncate(self.part_start);
            self.line.extend(spans);
        }
    }

    fn end_line(&mut self) {
        self.end_part();
        self.part_start = 0;
        if !self.line.is_empty() {
            self.line.push(Span::Text(" ".to_owned()));
            self.lines.push(take(&mut self.line));
        }
    }

    fn begin(&mut self, block: Block) -> Result<()> {
        self.end_block()?;
        self.block = Some(block);
        Ok(())
    }

    fn end_block(&mut self) -> Result<()> {
        // An `<a>` that was never closed.
        self.line.extend(self.link.take().map(|(url, text)| Span::link(&url, text)));
        self.end_line();
        let plain =
            if self.quotes > 0 { Block::Quote(self.items) } else { Block::Paragraph(self.items) };
        let (block, lines) = (self.block.take().unwrap_or(plain), take(&mut self.lines));
        let is_title = block == Block::Heading(1) && self.has_title;
        if (lines.is_empty() && block == plain)
            || (is_title && !lines.iter().any(|it| line::begins_with_link(it)))
        {
            return Ok(());
        }
        self.document.add(block, lines, Vec::new())
    }
}
