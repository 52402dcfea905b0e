//! Fetching a page that is about to be added.

use super::allowed_hosts;
use crate::add_link::OfferedPage;
use crate::{Error, Library, Result, pages};

/// Asks the site for the title and description of the address that the owner typed. Stores nothing.
pub fn fetch_unsaved(library: &Library, typed: &str) -> Result<OfferedPage> {
    let url = pages::typed_address(typed)?;
    let (_, content) = tagloom_web::download_page(&url, &allowed_hosts(library)?)
        .map_err(|failure| Error::failed(format!("No title came. {failure}.")))?;
    if content.title.is_empty() {
        return Err(Error::not_found("The page has no title."));
    }
    Ok(OfferedPage { url, title: content.title, description: content.description })
}
