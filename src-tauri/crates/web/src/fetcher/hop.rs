//! One request of a chain of redirects, and what its answer means.

use mime::Mime;
use reqwest::Response;
use reqwest::header::{self, HeaderName};
use url::Url;

use super::{Body, Purpose, Request};
use crate::client::{Client, header_of, retry_after};
use crate::obstacle::obstacle;
use crate::{Failure, Validators};

pub enum Hop {
    Redirect { to: Url, permanent: bool },
    Arrived(Body, Validators),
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
    tokio::time::timeout(client.limits.time, exchange).await.unwrap_or(Err(Failure::TimedOut))
}

async fn interpret(
    client: &Client,
    request: &Request,
    url: &Url,
    response: Response,
) -> Result<Hop, Failure> {
    if is_challenge(&response) {
        return Err(Failure::BotCheck);
    }
    match response.status().as_u16() {
        status @ (301..=303 | 307 | 308) => {
            let location = response.headers().get(header::LOCATION).ok_or(Failure::Broken)?;
            let to = url.join(&String::from_utf8_lossy(location.as_bytes()));
            let to = to.map_err(|_| Failure::NotWeb)?;
            Ok(Hop::Redirect { to, permanent: matches!(status, 301 | 308) })
        }
        304 if request.validators.url == url.as_str() => {
            Ok(Hop::Arrived(Body::Unchanged, request.validators.clone()))
        }
        200..=299 if request.purpose == Purpose::Robots => {
            let text = client.body(response, |bytes| String::from_utf8_lossy(bytes).into()).await?;
            Ok(Hop::Arrived(Body::Text(text), Validators::default()))
        }
        200..=299 => read_page(client, request, url, response).await,
        status => Err(Failure::of_status(status, retry_after(&response))),
    }
}

/// Cloudflare and AWS mark their challenges, which come with all sorts of status.
fn is_challenge(response: &Response) -> bool {
    ["cf-mitigated", "x-amzn-waf-action"].iter().any(|name| response.headers().contains_key(*name))
}

async fn read_page(
    client: &Client,
    request: &Request,
    url: &Url,
    response: Response,
) -> Result<Hop, Failure> {
    let validators = Validators {
        url: url.to_string(),
        etag: header_of(&response, header::ETAG).to_owned(),
        last_modified: header_of(&response, header::LAST_MODIFIED).to_owned(),
    };
    let stated: Option<Mime> = header_of(&response, header::CONTENT_TYPE).parse().ok();
    let (is_stated, media) = (stated.is_some(), stated.unwrap_or(mime::TEXT_HTML));
    if !is_html(&media) {
        return Ok(Hop::Arrived(Body::OtherFile(media.essence_str().to_owned()), validators));
    }
    let advice = header_of(&response, HeaderName::from_static("x-robots-tag")).to_lowercase();
    let advises = |word| advice.split(',').any(|said| said.trim() == word || said.trim() == "none");
    let with_exits = request.purpose == Purpose::Crawl && !advises("nofollow");
    let charset = media.get_param(mime::CHARSET).map(|name| name.as_str());
    let read = |bytes: &[u8]| {
        let text = tagloom_html::decode_html(bytes, charset);
        (is_stated || text.trim_start().starts_with('<'))
            .then(|| tagloom_html::read(&text, url, with_exits))
    };
    let Some(mut content) = client.body(response, read).await? else {
        return Ok(Hop::Arrived(
            Body::OtherFile(mime::APPLICATION_OCTET_STREAM.to_string()),
            validators,
        ));
    };
    content.noindex |= advises("noindex");
    if let Some(to) = content.forwards_to.take() {
        return Ok(Hop::Redirect { to, permanent: true });
    }
    match obstacle(&content, &request.url, url) {
        Some(failure) => Err(failure),
        None => Ok(Hop::Arrived(Body::Page(Box::new(content)), validators)),
    }
}

fn is_html(media: &Mime) -> bool {
    matches!(media.essence_str(), "text/html" | "application/xhtml+xml")
}
