//! Shaarli's REST API. A write replaces the whole link, so every field is sent back as it was read.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use jiff::Timestamp;
use ring::hmac;
use serde::Deserialize;
use serde_json::json;
use tagloom_page::Page;

use crate::http::{Credential, Method};
use crate::service::{About, Api, hyphenated};
use crate::{Bookmark, Connection, Error, Listing, Result, Secret, TagChange};

/// A token is good for nine minutes from its date, and never before: this allows for either clock's error.
const BACKDATED_SECONDS: i64 = 240;

/// How the parameters and fragments start that Shaarli cuts from each address that it is sent.
const CUT_PARAMETERS: [&str; 10] = [
    "action_object_map=",
    "action_ref_map=",
    "action_type_map=",
    "fb_",
    "fb=",
    "PHPSESSID=",
    "__scoop",
    "utm_",
    "xtor=",
    "campaign_",
];
const CUT_FRAGMENTS: [&str; 2] = ["xtor=RSS-", "tk.rss_all"];

pub(crate) struct Shaarli;

/// No field that is sent back has a default, since a guess would overwrite the owner's value.
#[derive(Deserialize)]
struct Link {
    id: u64,
    url: String,
    title: String,
    description: String,
    tags: Vec<String>,
    private: bool,
    created: Option<String>,
}

impl From<Link> for Bookmark {
    fn from(link: Link) -> Self {
        let page = Page {
            title: link.title,
            description: link.description,
            tags: link.tags,
            added: link.created.and_then(|date| date.parse().ok()),
            private: link.private,
            shared: !link.private,
            ..Page::at(link.url)
        };
        Self { id: link.id.to_string(), page }
    }
}

impl Api for Shaarli {
    fn about(&self) -> About {
        let token_place = "Tools › Configure your Shaarli › REST API secret";
        About { name: "Shaarli", usual_address: None, token_place }
    }

    fn spell(&self, tag: &str) -> String {
        hyphenated(tag, usize::MAX).trim_start_matches('-').to_owned()
    }

    fn credential(&self, secret: &Secret) -> Result<Credential> {
        let claims = json!({ "iat": Timestamp::now().as_second() - BACKDATED_SECONDS });
        let parts = [json!({ "typ": "JWT", "alg": "HS512" }), claims];
        let signed = parts.map(|part| URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
        let key = hmac::Key::new(hmac::HMAC_SHA512, secret.expose().as_bytes());
        let signature = URL_SAFE_NO_PAD.encode(hmac::sign(&key, signed.as_bytes()));
        Ok(Credential::Header("Bearer", Secret::new(&format!("{signed}.{signature}"))?))
    }

    fn list(&self, connection: &mut Connection, _: &dyn Fn(usize)) -> Result<Listing> {
        let links: Vec<Link> =
            connection.persevere(|connection| connection.get("api/v1/links?limit=all"))?;
        Ok(Listing {
            bookmarks: links.into_iter().map(Bookmark::from).collect(),
            is_complete: true,
        })
    }

    fn read(&self, connection: &mut Connection, id: &str) -> Result<Bookmark> {
        connection.get::<Link>(&format!("api/v1/links/{id}")).map(Bookmark::from)
    }

    fn write(
        &self,
        connection: &mut Connection,
        Bookmark { id, page }: &Bookmark,
        change: &TagChange,
    ) -> Result<Vec<String>> {
        // To PHP, "0" is empty.
        if would_rewrite(&page.url) || page.title == "0" || page.description == "0" {
            let reason =
                "Shaarli would change more of this link than its tags, so it was left alone.";
            return Err(Error::Declined(reason.to_owned()));
        }
        let body = json!({
            // A note is listed under its own permalink. Sent that, it would become a link.
            "url": if is_note(connection, &page.url) { "" } else { &page.url },
            "title": page.title,
            "description": page.description,
            "private": page.private,
            "tags": change.applied_to(&page.tags),
        });
        let path = format!("api/v1/links/{id}");
        connection.call::<Link>(Method::PUT, &path, Some(&body)).map(|link| link.tags)
    }
}

/// Behind a proxy, Shaarli may be wrong about its scheme and port.
fn is_note(connection: &Connection, address: &str) -> bool {
    let base = connection.client.base();
    let home = base.path().trim_end_matches("index.php/");
    url::Url::parse(address).is_ok_and(|url| {
        url.host() == base.host() && url.path().starts_with(&format!("{home}shaare/"))
    })
}

fn would_rewrite(address: &str) -> bool {
    let (rest, fragment) = address.split_once('#').unwrap_or((address, ""));
    let query = rest.split_once('?').map_or("", |(_, query)| query);
    let starts_with_any =
        |text: &str, starts: &[&str]| starts.iter().any(|it| text.starts_with(it));
    !starts_with_any(address, &["http://", "https://"])
        || starts_with_any(fragment, &CUT_FRAGMENTS)
        || query.split('&').any(|parameter| starts_with_any(parameter, &CUT_PARAMETERS))
}
