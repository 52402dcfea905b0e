//! One request of a chain of redirects, and what its answer means.

use reqwest::Response;
use reqwest::header;
use url::Url;

use super::document::Document;
use super::{Body, Purpose, Request};
use crate::client::{Client, retry_after};
use crate::{Failure, Validators, icon};

pub enum Hop {
    Redirect { to: Url, permanent: bool },
    Arrived(Body, Validators),
}

/// What the network gave.
pub enum Answer<'a> {
    Done(Hop),
    ToRead(Document<'a>),
}

/// Asks for `url`, to which `request` has led so far.
pub async fn run(
    client: &Client,
    request: &Request,
    url: Url,
    keep_alive: bool,
) -> Result<Hop, Failure> {
    let exchange = async {
        let response = client.get(&url, &request.validators, keep_alive).await?;
        interpret(client, request, &url, response).await
    };
    let time = match request.purpose {
        Purpose::Icon => client.limits.time.min(icon::MAX_TIME),
        _ => client.limits.time,
    };
    // The limit is on the site's time. Reading a PDF, and waiting to, are not its fault.
    match tokio::time::timeout(time, exchange).await.unwrap_or(Err(Failure::TimedOut))? {
        Answer::Done(hop) => Ok(hop),
        Answer::ToRead(document) => document.read(client, request, &url).await,
    }
}

async fn interpret<'a>(
    client: &'a Client,
    request: &Request,
    url: &Url,
    response: Response,
) -> Result<Answer<'a>, Failure> {
    if is_challenge(&response) {
        return Err(Failure::BotCheck);
    }
    Ok(Answer::Done(match response.status().as_u16() {
        status @ (301..=303 | 307 | 308) => {
            let location = response.headers().get(header::LOCATION).ok_or(Failure::Broken)?;
            let to = url.join(&String::from_utf8_lossy(location.as_bytes()));
            let to = to.map_err(|_| Failure::NotWeb)?;
            Hop::Redirect { to, permanent: matches!(status, 301 | 308) }
        }
        304 if request.validators.url == url.as_str() => {
            Hop::Arrived(Body::Unchanged, request.validators.clone())
        }
        200..=299 if request.purpose == Purpose::Robots => {
            let file = client.body(response, client.limits.bytes).await?;
            let text = String::from_utf8_lossy(&file.bytes).into();
            Hop::Arrived(Body::Text(text), Validators::default())
        }
        200..=299 if request.purpose == Purpose::Icon => {
            let file = client.body(response, icon::MAX_DOWNLOAD_BYTES).await?;
            let icon = icon::as_data_url(&file.bytes).ok_or(Failure::Broken)?;
            Hop::Arrived(Body::Icon(icon), Validators::default())
        }
        // Parking services sign their pages so, to be let past advertisement blockers.
        200..=299 if response.headers().contains_key("x-adblock-key") => {
            return Err(Failure::Parked);
        }
        200..=299 => return Document::download(client, request, url, response).await,
        status => return Err(Failure::of_status(status, retry_after(&response))),
    }))
}

/// Cloudflare and AWS mark their challenges, which come with all sorts of status.
fn is_challenge(response: &Response) -> bool {
    ["cf-mitigated", "x-amzn-waf-action"].iter().any(|name| response.headers().contains_key(*name))
}
