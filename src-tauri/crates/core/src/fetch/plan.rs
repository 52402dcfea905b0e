//! Which pages a bulk fetch takes, and which it leaves out.

use foldhash::HashSet;
use serde::{Deserialize, Serialize};
use tagloom_page::address;
use ts_rs::TS;
use url::Url;

use super::{State, store};
use crate::search::{self, Sort};
use crate::{Library, PageId, Result};

#[derive(Debug, Clone, Default, Deserialize, TS)]
#[ts(rename = "FetchScope")]
pub struct Scope {
    /// A search; the empty one finds every page.
    pub query: String,
    /// Also ask again for the pages that were fetched or found dead.
    pub refresh: bool,
    /// Also take the pages that are marked private, as some services mark all that are not shared.
    #[serde(default)]
    pub private: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Plan {
    pub pages: Vec<PageId>,
    /// How many sites will be asked.
    pub sites: usize,
    pub left_out: Vec<LeftOut>,
    /// The pages that only [`Scope::private`] lets in, whether or not it did.
    pub private: Vec<PageId>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FetchLeftOut")]
pub struct LeftOut {
    pub id: PageId,
    pub url: String,
    pub reason: &'static str,
}

/// Sends nothing and changes nothing.
pub fn plan(library: &Library, scope: &Scope) -> Result<Plan> {
    library.read(|db| {
        let found = search::find_in(db, &scope.query, Sort::Newest)?;
        // What failed before a pause has had its try in this fetch.
        let retries = store::queue_length(db)? == 0 || !scope.query.is_empty();
        let (mut plan, mut sites) = (Plan::default(), HashSet::default());
        for page in store::candidates(db, &found)? {
            let is_due = page.state == State::Unfetched || page.state == State::Failed && retries;
            if !(is_due || page.queued || scope.refresh) {
                continue;
            }
            if page.private && for_bulk(&page.url, false).is_ok() {
                plan.private.push(page.id);
            }
            match for_bulk(&page.url, page.private && !scope.private) {
                Ok(url) => {
                    sites.insert(url.host_str().map(str::to_owned));
                    plan.pages.push(page.id);
                }
                Err(reason) => plan.left_out.push(LeftOut { id: page.id, url: page.url, reason }),
            }
        }
        Ok(Plan { sites: sites.len(), ..plan })
    })
}

/// The address to ask for, or why a bulk fetch must not.
pub(super) fn for_bulk(address: &str, is_private: bool) -> Result<Url, &'static str> {
    let url = address::web_url(address).ok_or("It is not a web address")?;
    let mut sent = url.clone();
    sent.set_fragment(None);
    match address::risk(&sent) {
        _ if is_private => Err("It is marked private"),
        Some(risk) => Err(risk.reason()),
        None => Ok(url),
    }
}

/// Adds the plan's pages to the queue, for [`super::run_queue`].
pub fn enqueue(library: &mut Library, plan: &Plan) -> Result<()> {
    library.write(|writer| store::enqueue(writer, &plan.pages, &plan.private))
}

/// Empties the queue, which also stops a fetch that is running. Returns how many pages were waiting.
pub fn cancel(library: &mut Library) -> Result<usize> {
    library.write(|writer| store::clear_queue(writer))
}
