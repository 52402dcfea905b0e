//! The `tagloom://add` link, through which a browser offers a page.

use serde::Serialize;
use tagloom_page::address;
use ts_rs::TS;
use url::Url;

use crate::{Error, Result};

/// Offers the page on show, with the selected text or else its own description.
pub const BOOKMARKLET: &str = concat!(
    "javascript:void(location.href='tagloom://add?'+new URLSearchParams({",
    "url:location.href,title:document.title,description:(String(getSelection())||",
    "document.querySelector('meta[name=description]')?.content||'').slice(0,500)}))"
);

/// Any web page can make such a link, so what it holds is cut to a size that the form can show.
const MAX_CHARACTERS: usize = 2000;

/// A page for the owner to confirm. Nothing is saved until they do.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct OfferedPage {
    pub url: String,
    pub title: String,
    pub description: String,
}

/// Reads `tagloom://add?url=…&title=…&description=…`.
pub fn parse(link: &str) -> Result<OfferedPage> {
    let is_add = |link: &Url| link.scheme() == "tagloom" && link.host_str() == Some("add");
    let link = Url::parse(link).ok().filter(is_add).ok_or_else(|| {
        Error::invalid("Tagloom understands only links that start with tagloom://add?url=")
    })?;
    let value = |name: &str| {
        link.query_pairs().find(|(key, _)| key == name).unwrap_or_default().1.trim().to_owned()
    };
    let text = |name: &str| {
        let is_shown = |c: &char| !c.is_control() || *c == '\n';
        value(name).chars().filter(is_shown).take(MAX_CHARACTERS).collect()
    };
    let url = value("url");
    if address::web_url(&url).is_none() {
        return Err(Error::invalid("Only a web page can be added through a link."));
    }
    Ok(OfferedPage { url, title: text("title"), description: text("description") })
}
