//! linkding's REST API.

use foldhash::HashSet;
use serde::Deserialize;
use serde_json::json;
use tagloom_page::Page;

use crate::http::{Credential, Method};
use crate::service::{About, Api, hyphenated};
use crate::{Bookmark, Connection, Listing, Result, Secret, TagChange};

const PER_REQUEST: usize = 1000;
const TAG_CHARS: usize = 64;

pub(crate) struct Linkding;

#[derive(Deserialize)]
struct Batch {
    count: usize,
    results: Vec<Item>,
}

#[derive(Deserialize)]
struct Item {
    id: u64,
    url: String,
    tag_names: Vec<String>,
    title: Option<String>,
    description: Option<String>,
    notes: Option<String>,
    /// Older versions keep what was scraped apart from what was typed.
    website_title: Option<String>,
    website_description: Option<String>,
    date_added: Option<String>,
    #[serde(default)]
    is_archived: bool,
    #[serde(default)]
    unread: bool,
    #[serde(default)]
    shared: bool,
}

impl From<Item> for Bookmark {
    fn from(item: Item) -> Self {
        let either = |typed: Option<String>, scraped| {
            typed.filter(|text| !text.is_empty()).or(scraped).unwrap_or_default()
        };
        let page = Page {
            title: either(item.title, item.website_title),
            description: either(item.description, item.website_description),
            notes: item.notes.unwrap_or_default(),
            tags: item.tag_names,
            added: item.date_added.and_then(|date| date.parse().ok()),
            read_later: item.unread,
            archived: item.is_archived,
            shared: item.shared,
            ..Page::at(item.url)
        };
        Self { id: item.id.to_string(), page }
    }
}

impl Api for Linkding {
    fn about(&self) -> About {
        About { name: "linkding", usual_address: None, token_place: "Settings › Integrations" }
    }

    fn spell(&self, tag: &str) -> String {
        hyphenated(tag, TAG_CHARS)
    }

    fn credential(&self, token: &Secret) -> Result<Credential> {
        Ok(Credential::Header("Token", token.clone()))
    }

    /// `modified_since` would miss deletions and renamed tags, so everything is read.
    fn list(&self, connection: &mut Connection, count: &dyn Fn(usize)) -> Result<Listing> {
        let mut listing = Listing { bookmarks: Vec::new(), is_complete: true };
        for route in ["api/bookmarks/", "api/bookmarks/archived/"] {
            let (mut offset, mut ids, mut totals) = (0, HashSet::default(), HashSet::default());
            loop {
                let path = format!("{route}?limit={PER_REQUEST}&offset={offset}&sort=added_asc");
                let batch: Batch = connection.persevere(|connection| connection.get(&path))?;
                let before = ids.len();
                offset += batch.results.len();
                totals.insert(batch.count);
                let unseen = batch.results.into_iter().filter(|item| ids.insert(item.id));
                listing.bookmarks.extend(unseen.map(Bookmark::from));
                count(listing.bookmarks.len());
                if offset >= batch.count || ids.len() == before {
                    break;
                }
            }
            // An edit between two requests shifts the offsets, and a bookmark may slip through.
            listing.is_complete &= totals.into_iter().eq([ids.len()]);
        }
        Ok(listing)
    }

    fn read(&self, connection: &mut Connection, id: &str) -> Result<Bookmark> {
        connection.get::<Item>(&format!("api/bookmarks/{id}/")).map(Bookmark::from)
    }

    fn write(
        &self,
        connection: &mut Connection,
        Bookmark { id, page }: &Bookmark,
        change: &TagChange,
    ) -> Result<Vec<String>> {
        let body = json!({ "tag_names": change.applied_to(&page.tags) });
        let path = format!("api/bookmarks/{id}/");
        connection.call::<Item>(Method::PATCH, &path, Some(&body)).map(|item| item.tag_names)
    }
}
