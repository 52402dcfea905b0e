//! A JSON client that keeps a secret to its host.
//!
//! A secret goes only to the origin that it was given for, also across redirects. Plain HTTP reaches
//! only loopback and private addresses, and never passes a proxy. Errors quote no secret.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;
use std::time::{Duration, Instant};

pub use reqwest::Method;
use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::header::{self, HeaderValue};
use reqwest::{Response, redirect};
use serde::de::DeserializeOwned;
use serde_json::Value;
use tokio::runtime::{self, Runtime};
use url::{Host, Url};

use crate::{Error, Result, Secret};

pub(crate) const ANSWER_BYTES: usize = 512 << 20;
const REDIRECTS: usize = 5;
const TO_CONNECT: Duration = Duration::from_secs(10);
const BETWEEN_CANCEL_CHECKS: Duration = Duration::from_millis(50);
const DETAIL_CHARS: usize = 200;

/// Says whether the work has been cancelled.
pub type Cancelled = Arc<dyn Fn() -> bool + Send + Sync>;

/// How a request proves who is asking.
#[derive(Debug, Clone)]
pub enum Credential {
    None,
    /// `Authorization: SCHEME SECRET`.
    Header(&'static str, Secret),
    /// `?NAME=SECRET`.
    Query(&'static str, Secret),
}

/// Blocks while it works, and tries nothing twice.
pub struct Client {
    base: Url,
    client: reqwest::Client,
    runtime: Runtime,
    cancelled: Cancelled,
}

/// A server's address as someone typed it, ending in a slash. Without a scheme it is `https`.
pub fn base_url(typed: &str) -> Result<Url> {
    let typed = typed.trim();
    let whole = if typed.contains("://") { typed.to_owned() } else { format!("https://{typed}") };
    let mut url = tagloom_page::address::web_url(&whole).ok_or(Error::NotAnAddress)?;
    if !url.username().is_empty() || url.password().is_some() {
        return Err(Error::SecretInAddress);
    }
    let literal: Option<IpAddr> = match url.host() {
        Some(Host::Ipv4(ip)) => Some(ip.into()),
        Some(Host::Ipv6(ip)) => Some(ip.into()),
        _ => None,
    };
    if url.scheme() == "http" && literal.is_some_and(|ip| !is_private(ip)) {
        return Err(Error::PlainHttp);
    }
    url.set_query(None);
    url.set_fragment(None);
    url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
    Ok(url)
}

impl Client {
    /// `silence` is how long the server may think before, or in the middle of, an answer.
    pub fn new(address: &str, silence: Duration, cancelled: Cancelled) -> Result<Self> {
        let base = base_url(address)?;
        let mut builder = tagloom_web::client_builder()
            .redirect(redirect::Policy::none())
            .connect_timeout(TO_CONNECT)
            .read_timeout(silence);
        if base.scheme() == "http" {
            builder = builder.no_proxy().dns_resolver(PrivateResolver);
        }
        let runtime = runtime::Builder::new_current_thread().enable_all().build();
        let runtime = runtime.map_err(|cause| Error::Local(cause.to_string()))?;
        Ok(Self { base, client: builder.build()?, runtime, cancelled })
    }

    pub fn base(&self) -> &Url {
        &self.base
    }

    /// `path` is relative to the base, and may have a query.
    pub fn json<T: DeserializeOwned>(
        &self,
        method: Method,
        path: &str,
        credential: &Credential,
        body: Option<&Value>,
    ) -> Result<T> {
        let url = self.base.join(path).ok().filter(|url| is_same_server(&self.base, url));
        let exchange = self.exchange(method, url.ok_or(Error::NotAnAddress)?, credential, body);
        let answer = self.runtime.block_on(async {
            tokio::select! {
                biased;
                () = self.cancellation() => Err(Error::Cancelled),
                answer = exchange => answer,
            }
        })?;
        // The parser's own message would quote the answer.
        serde_json::from_slice(&answer).map_err(|_| Error::Unexpected)
    }

    /// Waits, unless the work is cancelled first.
    pub fn pause(&self, length: Duration) -> Result<()> {
        let end = Instant::now() + length;
        while let Some(left) = end.checked_duration_since(Instant::now()) {
            if (self.cancelled)() {
                return Err(Error::Cancelled);
            }
            std::thread::sleep(left.min(BETWEEN_CANCEL_CHECKS));
        }
        Ok(())
    }

    async fn cancellation(&self) {
        while !(self.cancelled)() {
            tokio::time::sleep(BETWEEN_CANCEL_CHECKS).await;
        }
    }

    /// A redirect repeats the whole request: turned into a GET, a write would seem to succeed.
    async fn exchange(
        &self,
        method: Method,
        mut url: Url,
        credential: &Credential,
        body: Option<&Value>,
    ) -> Result<Vec<u8>> {
        for _ in 0..=REDIRECTS {
            let response = self.send(method.clone(), url.clone(), credential, body).await?;
            if !response.status().is_redirection() {
                return answer(response, credential).await;
            }
            let location = response.headers().get(header::LOCATION);
            let next = location.and_then(|it| url.join(it.to_str().ok()?).ok());
            let next = next.ok_or(Error::Unexpected)?;
            if !is_same_server(&url, &next) {
                return Err(Error::Redirect(
                    credential.redact(&next.origin().ascii_serialization()),
                ));
            }
            url = next;
        }
        Err(Error::Unexpected)
    }

    async fn send(
        &self,
        method: Method,
        mut url: Url,
        credential: &Credential,
        body: Option<&Value>,
    ) -> Result<Response> {
        if let Credential::Query(name, secret) = credential
            && !url.query_pairs().any(|(key, _)| key == *name)
        {
            url.query_pairs_mut().append_pair(name, secret.expose());
        }
        let mut request =
            self.client.request(method, url).header(header::ACCEPT, "application/json");
        if let Credential::Header(scheme, secret) = credential {
            let value = HeaderValue::from_str(&format!("{scheme} {}", secret.expose()));
            let mut value = value.map_err(|_| Error::NotAToken)?;
            value.set_sensitive(true);
            request = request.header(header::AUTHORIZATION, value);
        }
        if let Some(body) = body {
            request =
                request.header(header::CONTENT_TYPE, "application/json").body(body.to_string());
        }
        Ok(request.send().await?)
    }
}

impl Credential {
    /// Something that the server said, made fit for a message.
    pub(crate) fn redact(&self, text: &str) -> String {
        let text = match self {
            Self::None => text.to_owned(),
            Self::Header(_, secret) | Self::Query(_, secret) => secret.redact(text),
        };
        text.chars().filter(|c| !c.is_control()).take(DETAIL_CHARS).collect()
    }
}

async fn answer(mut response: Response, credential: &Credential) -> Result<Vec<u8>> {
    let (status, wait) = (response.status(), tagloom_web::retry_after(&response));
    let mut body = Vec::new();
    while let Some(chunk) = response.chunk().await? {
        if body.len() + chunk.len() > ANSWER_BYTES {
            return Err(Error::TooLarge);
        }
        body.extend_from_slice(&chunk);
    }
    match status.as_u16() {
        200..300 => Ok(body),
        401 | 403 => Err(Error::BadToken),
        404 => Err(Error::NotFound),
        429 | 503 => Err(Error::Busy { wait: wait.or_else(|| wait_in_words(&body)) }),
        status => {
            let detail = complaint(&body).map(|text| format!(" ({})", credential.redact(&text)));
            Err(Error::Status { status, detail: detail.unwrap_or_default() })
        }
    }
}

/// The message in an error's JSON, wherever servers commonly put it.
fn complaint(body: &[u8]) -> Option<String> {
    let body: Value = serde_json::from_slice(body).ok()?;
    let places = ["/error/message", "/error", "/message", "/detail"];
    places.into_iter().find_map(|place| Some(body.pointer(place)?.as_str()?.to_owned()))
}

/// Karakeep sends no `Retry-After`, but says "Try again in 12 seconds."
fn wait_in_words(body: &[u8]) -> Option<Duration> {
    let (before, _) = str::from_utf8(body).ok()?.split_once(" second")?;
    before.rsplit(' ').next()?.parse().ok().map(Duration::from_secs)
}

/// The same origin, or a step up from HTTP to HTTPS on the usual ports.
fn is_same_server(from: &Url, to: &Url) -> bool {
    let is_upgrade = (from.scheme(), from.port(), from.host()) == ("http", None, to.host())
        && (to.scheme(), to.port()) == ("https", None);
    from.origin() == to.origin() || is_upgrade
}

/// Loopback, a private network, or the shared range that VPNs such as Tailscale use.
fn is_private(ip: IpAddr) -> bool {
    match ip.to_canonical() {
        IpAddr::V4(ip) => {
            ip.is_loopback() || ip.is_private() || matches!(ip.octets(), [100, 64..=127, ..])
        }
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local(),
    }
}

/// Judges the very addresses that are then connected to, so a name cannot change in between.
struct PrivateResolver;

impl Resolve for PrivateResolver {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
            let private: Vec<SocketAddr> = found.filter(|it| is_private(it.ip())).collect();
            if private.is_empty() {
                return Err(Error::PlainHttp.into());
            }
            Ok(Box::new(private.into_iter()) as Addrs)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plain_http_is_for_loopback_and_private_addresses() {
        for host in
            ["127.0.0.1:9090", "10.1.2.3", "192.168.0.9", "100.64.0.1", "[::1]", "[fd00::1]"]
        {
            assert!(base_url(&format!("http://{host}")).is_ok(), "{host}");
        }
        for host in ["203.0.113.5", "0xcb.0.113.5", "[2001:db8::1]", "[::ffff:203.0.113.5]"] {
            assert_eq!(base_url(&format!("http://{host}")), Err(Error::PlainHttp), "{host}");
        }
    }

    #[test]
    fn a_typed_address_becomes_a_base() {
        let base = base_url(" links.example.org/ld?q=1#top ").unwrap();
        assert_eq!(base.as_str(), "https://links.example.org/ld/");
        assert_eq!(base_url("https://me:pw@example.org"), Err(Error::SecretInAddress));
        assert_eq!(base_url("ftp://example.org"), Err(Error::NotAnAddress));
    }

    #[test]
    fn a_redirect_may_change_only_the_path_or_step_up_to_https() {
        let follows =
            |from: &str, to: &str| is_same_server(&from.parse().unwrap(), &to.parse().unwrap());
        assert!(follows("https://a.example/x", "https://a.example/y"));
        assert!(follows("http://a.example/", "https://a.example/"));
        for to in ["http://a.example/", "https://a.example:8443/", "https://b.a.example/"] {
            assert!(!follows("https://a.example/", to), "{to}");
        }
    }
}
