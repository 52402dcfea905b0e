//! Pinboard's API, version 1. A write replaces the whole post, so every field is sent back as it was read.

use std::time::Duration;

use jiff::Timestamp;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tagloom_page::Page;
use url::form_urlencoded::Serializer;

use crate::connection::time_until;
use crate::http::Credential;
use crate::service::{About, Api, hyphenated};
use crate::{Bookmark, Connection, Error, Listing, Result, Secret, TagChange};

const BETWEEN_CALLS: Duration = Duration::from_secs(3);
/// Of `posts/all`.
const BETWEEN_LISTINGS: Duration = Duration::from_secs(300);
/// Of `posts/recent`.
const BETWEEN_GLANCES: Duration = Duration::from_secs(60);
const MOST_SLOWDOWNS: u32 = 4;
const TAG_CHARS: usize = 255;
const MOST_TAGS: usize = 100;
const TOO_SOON: &str = "Pinboard may be read in full only once in five minutes, so some changes may come with a later sync.";

pub(crate) struct Pinboard;

/// No field has a default, since a guess would overwrite the owner's value.
#[derive(Deserialize)]
struct Post {
    href: String,
    description: Text,
    extended: Text,
    tags: String,
    time: Timestamp,
    shared: String,
    toread: String,
}

/// Pinboard writes `false` for some texts that are missing.
#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Given(String),
    Missing(#[expect(dead_code, reason = "only its type matters")] Option<bool>),
}

#[derive(Deserialize)]
struct Posts {
    posts: Vec<Post>,
}

#[derive(Deserialize)]
struct Update {
    update_time: String,
}

#[derive(Deserialize)]
struct Verdict {
    result_code: String,
}

impl From<Post> for Bookmark {
    fn from(post: Post) -> Self {
        let text = |text| if let Text::Given(text) = text { text } else { String::new() };
        let page = Page {
            title: text(post.description),
            description: text(post.extended),
            tags: post.tags.split(' ').filter(|it| !it.is_empty()).map(str::to_owned).collect(),
            added: Some(post.time),
            read_later: post.toread == "yes",
            private: post.shared != "yes",
            shared: post.shared == "yes",
            ..Page::at(&post.href)
        };
        Self { id: post.href, page }
    }
}

impl Api for Pinboard {
    fn about(&self) -> About {
        let usual_address = Some("https://api.pinboard.in/");
        About {
            name: "Pinboard", usual_address, token_place: "Settings › Password › API token"
        }
    }

    fn spell(&self, tag: &str) -> String {
        hyphenated(tag, TAG_CHARS)
    }

    fn credential(&self, token: &Secret) -> Result<Credential> {
        Ok(Credential::Query("auth_token", token.clone()))
    }

    fn list(&self, connection: &mut Connection, _: &dyn Fn(usize)) -> Result<Listing> {
        let update: Update = connection.persevere(|it| call(it, "update", &[]))?;
        if update.update_time == connection.pace.version {
            return Ok(Listing::default());
        }
        let is_complete = time_until(connection.pace.next_listing, BETWEEN_LISTINGS).is_zero();
        let mut posts = Vec::new();
        if is_complete {
            posts = connection.persevere(|it| call(it, "all", &[]))?;
            connection.pace.next_listing = Timestamp::now() + BETWEEN_LISTINGS;
            connection.pace.version = update.update_time;
        } else {
            connection.remark = Some(TOO_SOON);
            if time_until(connection.pace.next_glance, BETWEEN_GLANCES).is_zero() {
                posts = call::<Posts>(connection, "recent", &[("count", "100")])?.posts;
                connection.pace.next_glance = Timestamp::now() + BETWEEN_GLANCES;
            }
        }
        Ok(Listing { bookmarks: posts.into_iter().map(Bookmark::from).collect(), is_complete })
    }

    fn read(&self, connection: &mut Connection, url: &str) -> Result<Bookmark> {
        let Posts { posts } = call(connection, "get", &[("url", url)])?;
        posts.into_iter().find(|post| post.href == url).map(Bookmark::from).ok_or(Error::NotFound)
    }

    /// Reading it back would take half as long again. The next listing shows any difference.
    fn write(
        &self,
        connection: &mut Connection,
        Bookmark { page, .. }: &Bookmark,
        change: &TagChange,
    ) -> Result<Vec<String>> {
        let tags = change.applied_to(&page.tags);
        if tags.len() > MOST_TAGS {
            return Err(Error::Declined(format!(
                "Pinboard keeps at most {MOST_TAGS} tags on a bookmark."
            )));
        }
        let answer = |is_so| if is_so { "yes" } else { "no" };
        let fields = [
            ("url", page.url.as_str()),
            ("description", &page.title),
            ("extended", &page.description),
            ("tags", &tags.join(" ")),
            ("dt", &page.added.unwrap_or_default().to_string()),
            ("shared", answer(page.shared)),
            ("toread", answer(page.read_later)),
            ("replace", "yes"),
        ];
        let Verdict { result_code } = call(connection, "add", &fields)?;
        if result_code != "done" {
            let reason = connection.credential()?.redact(&result_code);
            return Err(Error::Declined(format!("Pinboard refused the change ({reason}).")));
        }
        Ok(tags)
    }
}

fn call<T: DeserializeOwned>(
    connection: &mut Connection,
    method: &str,
    fields: &[(&str, &str)],
) -> Result<T> {
    let query =
        Serializer::new(String::new()).extend_pairs(fields).append_pair("format", "json").finish();
    let version = if connection.client.base().path().ends_with("/v1/") { "" } else { "v1/" };
    let outcome = connection.get(&format!("{version}posts/{method}?{query}"));
    if matches!(outcome, Err(Error::Busy { .. })) {
        connection.pace.slowdowns = MOST_SLOWDOWNS.min(connection.pace.slowdowns + 1);
    }
    connection.hold_back(BETWEEN_CALLS * (1 << connection.pace.slowdowns));
    outcome
}
