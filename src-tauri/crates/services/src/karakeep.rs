//! Karakeep's REST API.

use foldhash::HashSet;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use tagloom_page::{Origin, Page};
use url::form_urlencoded::byte_serialize;

use crate::http::{Credential, Method};
use crate::service::{About, Api};
use crate::{Bookmark, Connection, Error, Listing, Result, Secret, TagChange};

const FIRST_BATCH: &str = "api/v1/bookmarks?limit=100&includeContent=false";

pub(crate) struct Karakeep;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Batch {
    bookmarks: Vec<Item>,
    next_cursor: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Item {
    id: String,
    content: Content,
    tags: Vec<Tag>,
    title: Option<String>,
    note: Option<String>,
    created_at: Option<String>,
    #[serde(default)]
    archived: bool,
    #[serde(default)]
    favourited: bool,
}

#[derive(Deserialize)]
struct Content {
    url: Option<String>,
    title: Option<String>,
    description: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Tag {
    name: String,
    attached_by: Option<String>,
}

impl Item {
    /// Notes and uploaded files have no address, and are no bookmarks.
    fn into_bookmark(self) -> Option<Bookmark> {
        let by_machine = self.tags.iter().filter(|tag| tag.attached_by.as_deref() == Some("ai"));
        let title = self.title.filter(|title| !title.is_empty()).or(self.content.title);
        let page = Page {
            title: title.unwrap_or_default(),
            description: self.content.description.unwrap_or_default(),
            notes: self.note.unwrap_or_default(),
            origins: by_machine.map(|tag| (tag.name.clone(), Origin::Machine)).collect(),
            tags: self.tags.into_iter().map(|tag| tag.name).collect(),
            added: self.created_at.and_then(|date| date.parse().ok()),
            archived: self.archived,
            favorite: self.favourited,
            ..Page::at(self.content.url?)
        };
        Some(Bookmark { id: self.id, page })
    }
}

impl Api for Karakeep {
    fn about(&self) -> About {
        About { name: "Karakeep", usual_address: None, token_place: "User Settings › API Keys" }
    }

    fn spell(&self, tag: &str) -> String {
        tag.trim_start_matches(['#', ' ']).to_owned()
    }

    fn credential(&self, token: &Secret) -> Result<Credential> {
        Ok(Credential::Header("Bearer", token.clone()))
    }

    fn list(&self, connection: &mut Connection, count: &dyn Fn(usize)) -> Result<Listing> {
        let (mut bookmarks, mut cursors) = (Vec::new(), HashSet::default());
        let mut path = FIRST_BATCH.to_owned();
        loop {
            let batch: Batch = connection.persevere(|connection| connection.get(&path))?;
            bookmarks.extend(batch.bookmarks.into_iter().filter_map(Item::into_bookmark));
            count(bookmarks.len());
            let Some(cursor) = batch.next_cursor else {
                return Ok(Listing { bookmarks, is_complete: true });
            };
            path = format!("{FIRST_BATCH}&cursor={}", escaped(&cursor));
            if !cursors.insert(cursor) {
                return Err(Error::Unexpected);
            }
        }
    }

    fn read(&self, connection: &mut Connection, id: &str) -> Result<Bookmark> {
        let path = format!("api/v1/bookmarks/{}?includeContent=false", escaped(id));
        connection.get::<Item>(&path)?.into_bookmark().ok_or(Error::NotFound)
    }

    fn write(
        &self,
        connection: &mut Connection,
        Bookmark { id, .. }: &Bookmark,
        change: &TagChange,
    ) -> Result<Vec<String>> {
        let path = format!("api/v1/bookmarks/{}/tags", escaped(id));
        for (method, names) in [(Method::POST, &change.add), (Method::DELETE, &change.remove)] {
            if !names.is_empty() {
                let tags: Vec<Value> =
                    names.iter().map(|name| json!({ "tagName": name })).collect();
                connection.call::<IgnoredAny>(method, &path, Some(&json!({ "tags": tags })))?;
            }
        }
        Ok(self.read(connection, id)?.page.tags)
    }
}

fn escaped(text: &str) -> String {
    byte_serialize(text.as_bytes()).collect()
}
