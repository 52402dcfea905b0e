//! One guarded HTTP request. Redirects are not followed here, so that each is judged anew.

use std::time::{Duration, SystemTime};

use hyper_util::client::proxy::matcher::Matcher;
use reqwest::header::{self, HeaderName};
use reqwest::{ClientBuilder, Response};
use tokio::sync::{Semaphore, SemaphorePermit};
use url::Url;

use crate::guard::{self, PublicResolver};
use crate::{AllowedHost, Failure, compression};

/// How Tagloom names itself to sites.
pub const USER_AGENT: &str = concat!("Tagloom/", env!("CARGO_PKG_VERSION"), " (bookmark manager)");

/// Only [`LARGE_BODIES`] bodies at a time may grow past this, which bounds memory.
const LARGE_BODY_BYTES: usize = 1_000_000;
const LARGE_BODIES: usize = 6;
/// How many PDFs are read at once, each by a process of its own.
const PDF_READERS: usize = 2;

/// The bounds of a fetch.
#[derive(Debug, Clone, Copy)]
pub struct Limits {
    /// Requests under way at once, over all hosts.
    pub requests: usize,
    pub requests_per_host: usize,
    /// For one request, from the name lookup to the last byte.
    pub time: Duration,
    /// For a connection to be made, and for any silence after that.
    pub silence: Duration,
    pub redirects: usize,
    /// Of one body, after decompression.
    pub bytes: u64,
    pub pdf_bytes: u64,
    /// Tries of a request whose failure may pass.
    pub attempts: u32,
    /// The wait before a second try. It doubles for each further one.
    pub backoff: Duration,
    /// A host that asks for a longer wait than this is left for another day.
    pub longest_wait: Duration,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            requests: 64,
            requests_per_host: 2,
            time: Duration::from_secs(30),
            silence: Duration::from_secs(15),
            redirects: 10,
            bytes: 8_000_000,
            pdf_bytes: 25_000_000,
            attempts: 3,
            backoff: Duration::from_secs(1),
            longest_wait: Duration::from_secs(60),
        }
    }
}

/// What lets a server answer "not modified" the next time. Empty strings were not sent.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Validators {
    /// The address that sent them, which is the last of any redirects.
    pub url: String,
    pub etag: String,
    pub last_modified: String,
}

/// The start of every client: the system's certificates and proxy, no cookies, no referrer.
pub fn builder() -> ClientBuilder {
    #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds far faster")]
    let provider = rustls::crypto::ring::default_provider();
    // It fails only when a provider is installed already.
    let _ = provider.install_default();
    reqwest::Client::builder().user_agent(USER_AGENT).referer(false)
}

pub(crate) struct Client {
    /// Connects directly, and only to public addresses.
    guarded: reqwest::Client,
    /// For allowed hosts, and for the proxy, which is itself usually on a private address.
    open: reqwest::Client,
    proxies: Matcher,
    allowed: Vec<AllowedHost>,
    large_bodies: Semaphore,
    pub pdf_readers: Semaphore,
    pub limits: Limits,
}

impl Client {
    pub fn new(allowed: &[AllowedHost], limits: Limits) -> Result<Self, Failure> {
        let proxies = Matcher::from_system();
        refuse_unknown_proxy(&proxies)?;
        let common = || {
            builder()
                .redirect(reqwest::redirect::Policy::none())
                .connect_timeout(limits.silence * 2 / 3)
                .read_timeout(limits.silence)
                // HTTP/2 has no way to ask for a connection to be closed after one reply, and
                // idle connections to thousands of hosts would use up the file descriptors.
                .http1_only()
                .pool_idle_timeout(Duration::from_secs(2))
        };
        Ok(Self {
            guarded: common().no_proxy().dns_resolver(PublicResolver).build()?,
            open: common().build()?,
            proxies,
            allowed: allowed.to_vec(),
            large_bodies: Semaphore::new(LARGE_BODIES),
            pdf_readers: Semaphore::new(PDF_READERS),
            limits,
        })
    }

    /// Sends a GET and returns when the headers are in. `url` must hold no credentials.
    pub async fn get(
        &self,
        url: &Url,
        validators: &Validators,
        keep_alive: bool,
    ) -> Result<Response, Failure> {
        let mut request = self.route(url).await?.get(url.clone());
        request = request.header(header::ACCEPT, "text/html,application/xhtml+xml,*/*;q=0.5");
        request = request.header(header::ACCEPT_ENCODING, compression::ACCEPTED);
        if !keep_alive {
            request = request.header(header::CONNECTION, "close");
        }
        for (name, value) in [
            (header::IF_NONE_MATCH, &validators.etag),
            (header::IF_MODIFIED_SINCE, &validators.last_modified),
        ] {
            if validators.url == url.as_str() && !value.is_empty() {
                request = request.header(name, value);
            }
        }
        Ok(request.send().await?)
    }

    /// The client that may ask for `url`, if any may.
    async fn route(&self, url: &Url) -> Result<&reqwest::Client, Failure> {
        let host = url.host_str().filter(|_| matches!(url.scheme(), "http" | "https"));
        let host = host.ok_or(Failure::NotWeb)?;
        if self.allowed.iter().any(|allowed| allowed.covers(url)) {
            return Ok(&self.open);
        }
        let origin = url.origin().ascii_serialization().parse().map_err(|_| Failure::NotWeb)?;
        let proxied = self.proxies.intercept(&origin).is_some();
        match guard::literal_ip(url) {
            Some(ip) if !guard::is_public(ip) => {
                return Err(Failure::Private { host: host.into() });
            }
            // A proxy resolves names out of sight, so the name is judged here first.
            None if proxied => drop(guard::resolve_public(host).await?),
            _ => {}
        }
        Ok(if proxied { &self.open } else { &self.guarded })
    }

    /// Reads the body, which may have `max_bytes` both before and after decompression.
    pub async fn body(
        &self,
        mut response: Response,
        max_bytes: u64,
    ) -> Result<Download<'_>, Failure> {
        let codings = compression::codings(response.headers())?;
        let mut download = Download { bytes: Vec::new(), permit: None };
        let mut size = response.content_length().unwrap_or(0);
        while size <= max_bytes {
            let Some(chunk) = response.chunk().await? else {
                download.bytes = compression::decode(download.bytes, &codings, max_bytes)?;
                return Ok(download);
            };
            if download.bytes.len() > LARGE_BODY_BYTES && download.permit.is_none() {
                download.permit = self.large_bodies.acquire().await.ok();
            }
            download.bytes.extend_from_slice(&chunk);
            size = size.max(download.bytes.len() as u64);
        }
        Err(Failure::TooLarge { max_bytes })
    }
}

/// The HTTP client passes over a proxy of a kind that it does not know, and would connect directly.
fn refuse_unknown_proxy(proxies: &Matcher) -> Result<(), Failure> {
    const KINDS: [&str; 6] = ["http", "https", "socks4", "socks4a", "socks5", "socks5h"];
    let is_unknown = |name: &&str| {
        let address = std::env::var(name).unwrap_or_default().to_ascii_lowercase();
        address.split_once("://").is_some_and(|(kind, _)| !KINDS.contains(&kind))
    };
    let has_other = "https://example.org".parse().is_ok_and(|it| proxies.intercept(&it).is_some());
    match ["ALL_PROXY", "all_proxy", "HTTPS_PROXY", "https_proxy"].into_iter().find(is_unknown) {
        Some(name) if !has_other => Err(Failure::Local(format!(
            "{name} names a kind of proxy that Tagloom does not know. Start it with socks5:// or http://"
        ))),
        _ => Ok(()),
    }
}

/// A body. A large one counts towards [`LARGE_BODIES`] until it is dropped.
pub(crate) struct Download<'a> {
    pub bytes: Vec<u8>,
    permit: Option<SemaphorePermit<'a>>,
}

/// The header's value, or nothing if it is absent or not printable ASCII.
pub(crate) fn header_of(response: &Response, name: HeaderName) -> &str {
    response.headers().get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

/// The wait that the server asks for, in seconds or as a date.
pub fn retry_after(response: &Response) -> Option<Duration> {
    let value = header_of(response, header::RETRY_AFTER);
    let until_date =
        || httpdate::parse_http_date(value).ok()?.duration_since(SystemTime::now()).ok();
    value.parse().ok().map(Duration::from_secs).or_else(until_date)
}
