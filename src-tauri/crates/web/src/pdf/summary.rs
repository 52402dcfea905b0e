//! What is kept of a PDF.

use std::time::Instant;

use lopdf::{Document, LoadOptions};
use serde::{Deserialize, Serialize};
use tagloom_html::Content;
use tagloom_page::title;
use unicode_normalization::UnicodeNormalization;

use super::layout::{self, Line, MAX_STREAM_BYTES};

/// A little more than is kept of any page.
const ENOUGH_BYTES: usize = 110_000;
const MAX_FIELD_CHARS: usize = 2_000;
/// A title is set at least this much larger than the text.
const TITLE_SCALE: f32 = 1.15;
const MAX_TITLE_CHARS: usize = 250;

#[derive(Serialize, Deserialize)]
pub struct Summary {
    title: String,
    keywords: String,
    text: String,
}

impl Summary {
    /// Reads pages until it has enough text, or the time is `up`.
    pub fn of(file: &[u8], up: Instant) -> Option<Self> {
        let options = LoadOptions::with_max_decompressed_size(MAX_STREAM_BYTES);
        let document = Document::load_mem_with_options(file, options).ok();
        // One that needs no password has been decrypted by now.
        let document = document.filter(|document| !document.is_encrypted())?;
        let (mut text, mut headline) = (String::new(), None);
        for page in document.page_iter() {
            let lines = layout::lines(&document, page, up);
            headline.get_or_insert_with(|| largest_text(&lines));
            lines.iter().for_each(|line| append(&mut text, &line.text));
            if text.len() > ENOUGH_BYTES || Instant::now() > up {
                break;
            }
        }
        // Without a page, what was read is no document.
        let headline = headline?;
        text.truncate(text.floor_char_boundary(ENOUGH_BYTES));
        let title = [info(&document, b"Title"), headline].into_iter().find(|it| is_real_title(it));
        let title = title.unwrap_or_default();
        Some(Self { title, keywords: info(&document, b"Keywords"), text })
    }

    /// Ligatures become their letters, so that "ﬁle" is found as "file".
    pub fn into_content(self) -> Content {
        let [title, text] = [self.title, self.text].map(|text| text.nfkc().collect::<String>());
        Content::of_document(&title, &self.keywords, &text)
    }
}

fn info(document: &Document, key: &[u8]) -> String {
    let info = document.trailer.get_deref(b"Info", document).and_then(|info| info.as_dict());
    let text = info.and_then(|info| lopdf::decode_text_string(info.get_deref(key, document)?));
    text.unwrap_or_default().trim_start_matches('\u{feff}').chars().take(MAX_FIELD_CHARS).collect()
}

/// Programs often put there the name of the file that the PDF was made from, or their own.
fn is_real_title(title: &str) -> bool {
    const SOURCES: &str =
        "pdf doc docx dvi tex ps eps indd qxd qxp ppt pptx odt rtf xls xlsx fm key";
    let ending = title.trim().rsplit_once('.').map_or("", |(_, ending)| ending);
    !(title::is_placeholder(title, "")
        || SOURCES.split(' ').any(|source| source.eq_ignore_ascii_case(ending))
        || title.starts_with("Microsoft Word - ")
        || matches!(title.trim(), "PowerPoint Presentation" | "Slide 1" | "Contents" | "Abstract"))
}

/// The first lines in the page's largest type, if that stands out.
fn largest_text(lines: &[Line]) -> String {
    let is_words = |line: &&Line| line.text.chars().filter(|c| c.is_alphabetic()).nth(2).is_some();
    let lines: Vec<&Line> = lines.iter().filter(|line| line.is_level).filter(is_words).collect();
    let largest = lines.iter().map(|line| line.size).fold(0.0, f32::max);
    let is_largest = |line: &&&Line| line.size * 1.02 > largest;
    let stands_out = lines.len() <= 2 || lines.iter().any(|line| line.size * TITLE_SCALE < largest);
    let title = lines.iter().skip_while(|line| !is_largest(line)).take_while(is_largest);
    let title = title.map(|line| line.text.trim()).collect::<Vec<_>>().join(" ");
    if stands_out && title.chars().count() <= MAX_TITLE_CHARS { title } else { String::new() }
}

/// Joins a word that was hyphenated at the end of the line before.
fn append(text: &mut String, line: &str) {
    let line = line.trim();
    match text.strip_suffix(['-', '\u{ad}']) {
        Some(start)
            if start.ends_with(char::is_lowercase) && line.starts_with(char::is_lowercase) =>
        {
            text.truncate(start.len());
        }
        _ => text.push('\n'),
    }
    text.push_str(line);
}
