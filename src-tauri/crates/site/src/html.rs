//! The `<meta name="keywords">` of an HTML file: where it is or belongs, and edits to it.

use std::cell::RefCell;
use std::ops::Range;

use lol_html::html_content::Element;
use lol_html::{HtmlRewriter, Settings, doctype, element};

use crate::charset::Charset;
use crate::style::Style;
use crate::{FileError, keyword, lines, markup};

/// Signs that a server or generator fills the value in.
const TEMPLATE_MARKS: [&str; 5] = ["{{", "{%", "<?", "<%", "${"];
/// Elements whose contents are not the page's own metadata.
const FOREIGN: [&str; 5] = ["template", "svg", "math", "noscript", "object"];

#[derive(Debug)]
struct Tag {
    name: String,
    span: Range<usize>,
    attributes: Vec<Attribute>,
}

#[derive(Debug)]
struct Attribute {
    name: String,
    name_span: Range<usize>,
    /// Without its quotes.
    value_span: Option<Range<usize>>,
    value: String,
}

/// The tags of a document that bear on its metadata, in order.
pub struct Head<'a> {
    text: &'a str,
    /// The text with front matter and PHP blanked.
    markup: String,
    tags: Vec<Tag>,
}

impl Tag {
    fn of(element: &Element) -> Self {
        let attribute = |attribute: &lol_html::html_content::Attribute| Attribute {
            name: attribute.name(),
            name_span: attribute.name_source_location().map(|at| at.bytes()).unwrap_or_default(),
            value_span: attribute.value_source_location().map(|at| at.bytes()),
            value: htmlize::unescape_attribute(attribute.value()).into_owned(),
        };
        Self {
            name: element.tag_name(),
            span: element.source_location().bytes(),
            attributes: element.attributes().iter().map(attribute).collect(),
        }
    }

    fn attribute(&self, name: &str) -> Option<&Attribute> {
        self.attributes.iter().find(|attribute| attribute.name == name)
    }

    fn says(&self, name: &str, value: &str) -> bool {
        self.attribute(name).is_some_and(|it| it.value.trim().eq_ignore_ascii_case(value))
    }

    fn content(&self) -> &str {
        self.attribute("content").map_or("", |content| &content.value)
    }

    fn declares_charset(&self) -> bool {
        self.attribute("charset").is_some()
            || self.says("http-equiv", "content-type")
                && self.content().to_ascii_lowercase().contains("charset")
    }
}

impl<'a> Head<'a> {
    /// Reads `text` from `start` on. With `has_php`, what lies in `<?php … ?>` is no markup.
    pub fn read(text: &'a str, start: usize, has_php: bool) -> Result<Self, FileError> {
        let own =
            if has_php { markup::without_php(&text[start..]) } else { text[start..].to_owned() };
        let markup = " ".repeat(start) + &own;
        let (tags, foreign) = (RefCell::new(Vec::new()), RefCell::new(Vec::new()));
        let inside_foreign = FOREIGN.map(|name| format!("{name} meta, {name} title")).join(", ");
        let settings = Settings::new()
            .with_strict(false)
            .append_document_content_handler(doctype!(|doctype| {
                let span = doctype.source_location().bytes();
                tags.borrow_mut().push(Tag { name: "!doctype".into(), span, attributes: vec![] });
                Ok(())
            }))
            .append_element_content_handler(element!("html, head, body, title, meta, link", |it| {
                tags.borrow_mut().push(Tag::of(it));
                Ok(())
            }))
            .append_element_content_handler(element!(inside_foreign, |it| {
                foreign.borrow_mut().push(it.source_location().bytes().start);
                Ok(())
            }));
        let mut scanner = HtmlRewriter::new(settings, |_: &[u8]| {});
        let scanned = scanner.write(markup.as_bytes()).and_then(|()| scanner.end());
        scanned.map_err(|error| FileError::Html(error.to_string()))?;
        let (mut tags, foreign) = (tags.take(), foreign.take());
        tags.retain(|tag| foreign.binary_search(&tag.span.start).is_err());
        Ok(Self { text, markup, tags })
    }

    pub fn markup(&self) -> &str {
        &self.markup
    }

    pub fn is_document(&self) -> bool {
        self.tags.iter().any(|tag| tag.name != "link")
    }

    /// Whether the file spells its head out, and does not leave it to a layout.
    pub fn is_spelled_out(&self) -> bool {
        self.tags.iter().any(|tag| tag.name == "head")
            || self.named("title").next().is_some() && self.named("!doctype").next().is_some()
            || !self.keywords().is_empty()
    }

    pub fn is_closed(&self) -> bool {
        let markup = self.markup.to_ascii_lowercase();
        markup.contains("</html") || markup.contains("</body")
    }

    /// Whether a program fills in the title, or the file is part of a family of templates.
    pub fn is_template(&self) -> bool {
        let title = self.named("title").next().and_then(|title| self.whole_title(title));
        let opening =
            self.text.trim_start().trim_start_matches("{%").trim_start_matches(['-', ' ']);
        title.is_some_and(|title| has_template_mark(&self.text[title]))
            || opening.starts_with("extends ")
    }

    pub fn is_noindex(&self) -> bool {
        let mut advice = self.named("meta").filter(|tag| tag.says("name", "robots"));
        advice.any(|tag| {
            let words = tag.content().to_ascii_lowercase();
            words.split([',', ' ']).any(|word| matches!(word, "noindex" | "none"))
        })
    }

    /// Refuses files that are not read as pages, or whose keywords come from elsewhere.
    pub fn check_is_page(&self) -> Result<(), FileError> {
        let forwards = |tag: &Tag| {
            tag.says("http-equiv", "refresh") && tag.content().to_ascii_lowercase().contains("url")
        };
        let is_filled_in = |tag: &Tag| has_template_mark(&self.text[tag.span.clone()]);
        if !self.is_document() {
            Err(FileError::NotAPage("it has no doctype, head, title or body"))
        } else if self.named("meta").any(forwards) {
            Err(FileError::NotAPage("it redirects to another"))
        } else if self.keyword_tags().any(is_filled_in) {
            Err(FileError::NotAPage("it is a template that fills in its keywords"))
        } else {
            Ok(())
        }
    }

    pub fn keywords(&self) -> Vec<String> {
        self.keyword_tags().flat_map(|tag| keyword::split(tag.content())).collect()
    }

    pub fn style(&self) -> Style {
        let separator = self.keyword_tags().find_map(|tag| keyword::separator_of(tag.content()));
        Style { separator, ..Style::default() }
    }

    pub fn canonical(&self) -> Option<&str> {
        let link = self.named("link").find(|link| link.says("rel", "canonical"))?;
        Some(&link.attribute("href")?.value)
    }

    pub fn declares_charset(&self) -> bool {
        self.named("meta").any(Tag::declares_charset)
    }

    pub fn add(&self, new: &[String], separator: &str, charset: Charset) -> String {
        let Some(tag) = self.keyword_tags().min_by_key(|tag| tag.content().trim().is_empty())
        else {
            return self.create(&escape(&new.join(separator), charset));
        };
        let more = keyword::continuation(tag.content(), new, separator);
        match self.quoted_content(tag) {
            Some(span) => {
                let end = span.start + self.text[span].trim_end().len();
                lines::insert(self.text, end, &escape(&more, charset))
            }
            None => self.with_content(tag, &(tag.content().to_owned() + &more), charset),
        }
    }

    /// Takes `keyword` out of the first tag that has it.
    pub fn remove(&self, keyword: &str, charset: Charset) -> Result<String, FileError> {
        let has_it = |tag: &&Tag| keyword::split(tag.content()).iter().any(|it| it == keyword);
        let tag = self.keyword_tags().find(has_it).ok_or(FileError::Layout)?;
        Ok(self.with_content(tag, &keyword::without(tag.content(), keyword), charset))
    }

    fn named(&self, name: &'static str) -> impl Iterator<Item = &Tag> {
        self.tags.iter().filter(move |tag| tag.name == name)
    }

    fn keyword_tags(&self) -> impl Iterator<Item = &Tag> {
        self.named("meta").filter(|tag| tag.says("name", "keywords"))
    }

    fn quote_before(&self, value: &Range<usize>) -> Option<char> {
        self.text[..value.start].chars().next_back().filter(|c| matches!(c, '"' | '\''))
    }

    fn quoted_content(&self, tag: &Tag) -> Option<Range<usize>> {
        tag.attribute("content")?.value_span.clone().filter(|it| self.quote_before(it).is_some())
    }

    fn with_content(&self, tag: &Tag, content: &str, charset: Charset) -> String {
        let (text, content) = (self.text, escape(content, charset));
        match (self.quoted_content(tag), tag.attribute("content")) {
            (Some(span), _) => lines::replace(text, span, &content),
            (None, Some(Attribute { name_span, value_span, .. })) => {
                let end = value_span.as_ref().unwrap_or(name_span).end;
                lines::replace(text, name_span.end..end, &format!("=\"{content}\""))
            }
            (None, None) => lines::insert(
                text,
                tag.span.start + "<meta".len(),
                &format!(" content=\"{content}\""),
            ),
        }
    }

    /// Adds a tag that looks like the page's other `<meta>` tags.
    fn create(&self, content: &str) -> String {
        let model = self.named("meta").next();
        let first_value = model.and_then(|tag| tag.attributes.first()?.value_span.as_ref());
        let quote = first_value.and_then(|value| self.quote_before(value)).unwrap_or('"');
        let raw = model.map_or("", |tag| &self.text[tag.span.clone()]);
        let is_xhtml = self.named("html").any(|tag| tag.attribute("xmlns").is_some());
        let usual_end = if is_xhtml && model.is_none() { " />" } else { ">" };
        let end = [" />", "/>"].into_iter().find(|end| raw.ends_with(end)).unwrap_or(usual_end);
        let meta =
            format!("<meta name={quote}keywords{quote} content={quote}{content}{quote}{end}");

        let Some(anchor) = self.anchor() else {
            let body = self.named("body").next().map_or(0, |body| body.span.start);
            let line_break = lines::line_break(self.text, body);
            return lines::insert(self.text, body, &(meta + line_break));
        };
        let rest_of_line = &self.text[anchor.end..lines::end(self.text, anchor.end)];
        let has_lines = lines::end(self.text, anchor.end) < self.text.len();
        if has_lines && rest_of_line.trim().is_empty() {
            let indent = lines::indent(self.text, anchor.start);
            lines::insert_below(self.text, anchor.end, indent, &[meta])
        } else {
            lines::insert(self.text, anchor.end, &meta)
        }
    }

    /// What a new tag follows. It never comes before the charset, which must be near the top.
    fn anchor(&self) -> Option<Range<usize>> {
        let before_body = || self.tags.iter().take_while(|tag| tag.name != "body");
        let first = |name: &str| before_body().find(|tag| tag.name == name);
        let description = before_body().find(|tag| tag.says("name", "description"));
        let span = |tag: &Tag| tag.span.clone();
        let neighbour = description.map(span).or_else(|| self.whole_title(first("title")?));
        let charset = before_body().find(|tag| tag.name == "meta" && tag.declares_charset());
        let opening = ["head", "html", "!doctype"].into_iter().find_map(first);
        let latest = neighbour.into_iter().chain(charset.map(span)).max_by_key(|span| span.end);
        latest.or(opening.map(span))
    }

    /// A title holds only text, so the first `</title` ends it.
    fn whole_title(&self, title: &Tag) -> Option<Range<usize>> {
        let rest = &self.markup[title.span.end..];
        let closer =
            rest.as_bytes().windows(7).position(|it| it.eq_ignore_ascii_case(b"</title"))?;
        Some(title.span.start..title.span.end + closer + rest[closer..].find('>')? + 1)
    }
}

fn has_template_mark(text: &str) -> bool {
    TEMPLATE_MARKS.iter().any(|mark| text.contains(mark))
}

/// `text` for an attribute in either kind of quotes, where no template engine will act on it.
pub fn escape(text: &str, charset: Charset) -> String {
    let escape = |c: char| match c {
        '&' => "&amp;".to_owned(),
        '"' => "&quot;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        _ if matches!(c, '\'' | '{') || !charset.holds(c) => format!("&#{};", c as u32),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}
