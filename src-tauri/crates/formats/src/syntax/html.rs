//! Cuts an HTML export into its entries without parsing it as HTML.
//!
//! Exports leave titles and notes unescaped, so to an HTML parser a `<script>` or `<!--` in one of
//! them would hide the rest of the file. Here only the marks that begin an entry count.

use std::io::Read;

use super::html_tag::Tag;
use crate::error::Result;
use crate::source::Text;

/// Given the text from a `<` on, says where the entry's own tag starts, if an entry begins here.
pub type EntryMark = fn(&[u8]) -> Option<usize>;

/// More than any mark needs, with the white space inside it.
const LOOKAHEAD: usize = 1024;

pub struct Entries<'a> {
    text: Text<'a>,
    mark: EntryMark,
    buffer: Vec<u8>,
    /// Where the next entry's tag starts in the buffer.
    start: Option<usize>,
    exhausted: bool,
}

/// From an entry's tag up to the next entry's mark.
pub struct Entry {
    pub text: String,
    pub is_last: bool,
}

impl<'a> Entries<'a> {
    /// Also returns all that comes before the first entry.
    pub fn open(text: Text<'a>, mark: EntryMark) -> Result<(String, Self)> {
        let mut entries = Self { text, mark, buffer: Vec::new(), start: None, exhausted: false };
        let next = entries.find_mark(0, false)?;
        Ok((entries.cut(0, next).text, entries))
    }

    pub fn next(&mut self) -> Result<Option<Entry>> {
        let Some(mut start) = self.start else { return Ok(None) };
        if start > self.buffer.len() / 2 {
            self.buffer.drain(..start);
            start = 0;
        }
        let next = self.find_mark(start + 1, false)?;
        let entry = self.cut(start, next);
        // A bookmarklet that writes bookmark files has such marks inside its own address.
        if let Some((at, _)) = next
            && !self.begins_line(at)
            && Tag::parse(&entry.text).is_none()
        {
            let further = self.find_mark(at, true)?;
            return Ok(Some(self.cut(start, further)));
        }
        Ok(Some(entry))
    }

    fn cut(&mut self, start: usize, next: Option<(usize, usize)>) -> Entry {
        let end = next.map_or(self.buffer.len(), |(mark, _)| mark);
        self.start = next.map(|(_, tag)| tag);
        let text = String::from_utf8_lossy(&self.buffer[start..end]).into_owned();
        Entry { text, is_last: next.is_none() }
    }

    /// The positions of the next mark and of its tag.
    fn find_mark(
        &mut self,
        mut from: usize,
        first_on_line: bool,
    ) -> Result<Option<(usize, usize)>> {
        loop {
            let found = memchr::memchr(b'<', &self.buffer[from..]).map(|at| from + at);
            from = found.unwrap_or(self.buffer.len());
            if from + LOOKAHEAD > self.buffer.len() && !self.exhausted {
                self.exhausted =
                    (&mut self.text).take(64 * 1024).read_to_end(&mut self.buffer)? == 0;
                continue;
            }
            if found.is_none() {
                return Ok(None);
            }
            if let Some(tag) = (self.mark)(&self.buffer[from..])
                && (!first_on_line || self.begins_line(from))
            {
                return Ok(Some((from, from + tag)));
            }
            from += 1;
        }
    }

    fn begins_line(&self, at: usize) -> bool {
        let before = self.buffer[..at].iter().rfind(|b| !matches!(b, b' ' | b'\t'));
        matches!(before, Some(b'\n' | b'\r'))
    }
}

/// Whether `text` begins with this tag, in any case. An end tag's name starts with `/`.
pub fn is_tag(text: &[u8], name: &str) -> bool {
    text.first() == Some(&b'<')
        && text.get(1..=name.len()).is_some_and(|found| found.eq_ignore_ascii_case(name.as_bytes()))
        && text
            .get(name.len() + 1)
            .is_none_or(|b| matches!(b, b'>' | b'/') || b.is_ascii_whitespace())
}

/// If `text` begins with the tag `outer` and then one of `inner`, where that one starts.
pub fn tag_within(text: &[u8], outer: &str, inner: &[&str]) -> Option<usize> {
    if !is_tag(text, outer) {
        return None;
    }
    let rest = text[text.iter().take(200).position(|&b| b == b'>')? + 1..].trim_ascii_start();
    inner.iter().any(|name| is_tag(rest, name)).then(|| text.len() - rest.len())
}

/// Where any of these tags stand in `text`.
pub fn find_tags<'a>(text: &'a str, names: &'a [&str]) -> impl Iterator<Item = usize> + 'a {
    memchr::memchr_iter(b'<', text.as_bytes())
        .filter(|&at| names.iter().any(|name| is_tag(&text.as_bytes()[at..], name)))
}

/// What follows the tag that `text` begins with.
pub fn after_tag(text: &str) -> &str {
    text.split_once('>').map_or("", |(_, rest)| rest)
}

/// The text of the document's `<title>`, still encoded.
pub fn title(head: &str) -> &str {
    let start = find_tags(head, &["title"]).next().map_or("", |at| after_tag(&head[at..]));
    start.split('<').next().unwrap_or_default().trim()
}
