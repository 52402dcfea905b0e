//! Keywords for a page that is in no file: pasted text, or a page on the web.

use std::io::Read;

use serde::Serialize;
use tagloom_page::{Page, address};
use tagloom_predict::{Ask, Suggestion};
use tagloom_site::MAX_FILE_BYTES;
use tagloom_web::AllowedHost;
use ts_rs::TS;

use super::OpenSite;
use super::adviser::Adviser;
use super::plan::likely;
use crate::suggest::Engine;
use crate::{Error, Library, Progress, Result};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "SiteDraft")]
pub struct Draft {
    pub title: String,
    pub existing: Vec<String>,
    pub suggestions: Vec<Suggestion>,
    /// Those of the suggestions that would be written into a page without keywords.
    pub likely: Vec<String>,
}

impl Draft {
    /// Whether `source` is one web address, and not a text that starts with one.
    pub fn is_address(source: &str) -> bool {
        !source.contains(char::is_whitespace) && address::web_url(source).is_some()
    }

    /// Reads HTML, Markdown or plain text.
    pub fn read(text: &str) -> Result<Page> {
        let mut page = tagloom_site::read_text(text)
            .map_err(|cause| Error::invalid(format!("The text cannot be used: {cause}.")))?;
        page.tags = std::mem::take(&mut page.keywords);
        Ok(page)
    }

    /// [`Draft::read`] for a stream, in whichever encoding a browser would find.
    pub fn read_from(input: impl Read) -> Result<Page> {
        let mut bytes = Vec::new();
        let read = input.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|cause| Error::failed(format!("Could not read the input: {cause}")))?;
        Self::read(&tagloom_html::decode_html(&bytes, None))
    }

    pub fn download(url: &str, allowed: &[AllowedHost]) -> Result<Page> {
        let (url, content) = tagloom_web::download_page(url, allowed)
            .map_err(|cause| Error::failed(format!("Could not fetch {url}. {cause}.")))?;
        let (page, tags) = tagloom_site::page_of(url.into(), content);
        Ok(Page { tags, ..page })
    }

    /// Suggests for `page` as for one more page of `site`, if there is one.
    pub fn of(
        page: Page,
        site: Option<&mut OpenSite>,
        library: Option<&mut Library>,
        engine: &Engine,
        limit: usize,
        progress: &Progress,
    ) -> Result<Self> {
        if [&page.title, &page.description, &page.text].iter().all(|text| text.is_empty()) {
            return Err(Error::invalid("There is no text to find keywords in."));
        }
        let ask = Ask::with_reasons(limit);
        let suggestions = match site {
            Some(site) => {
                let suggestions = site.adviser.suggest_unsaved(&page, engine, ask)?;
                site.with_paths(suggestions)
            }
            None => {
                let adviser = Adviser::learn(vec![page.clone()], library, engine, progress)?;
                adviser.suggest(&[0], ask, progress)?.concat()
            }
        };
        let likely = likely(&page, &suggestions, limit);
        Ok(Self { title: page.title, existing: page.tags, suggestions, likely })
    }
}
