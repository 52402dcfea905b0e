//! When two addresses are the same page. Only keys are normalised: a stored address stays as written.

mod parameters;
mod risk;
mod shape;
mod variants;

pub use risk::{Risk, risk};
use url::{Position, Url};
pub use variants::{Doubtful, variant_key, variant_site};

/// The address, parsed, if a browser would load it over HTTP.
pub fn web_url(address: &str) -> Option<Url> {
    Url::parse(address).ok().filter(|url| matches!(url.scheme(), "http" | "https"))
}

/// The host of a web address, in lower case and without `www.`.
pub fn host(address: &str) -> Option<String> {
    Some(without_www(web_url(address)?.host_str()?).to_owned())
}

/// Equal for addresses that are certainly one page: they differ only in the case of scheme and
/// host, a default port, an empty path, or tracking parameters.
pub fn key(address: &str) -> String {
    match without_tracking(address) {
        Some(url) => url.into(),
        None => address.trim().to_owned(),
    }
}

/// Equal also for likely duplicates: `http` against `https`, `www.`, and a final slash.
pub fn likely_key(address: &str) -> String {
    match without_tracking(address) {
        Some(url) => likely_key_of(&url),
        None => address.trim().to_owned(),
    }
}

/// Equal for a hyperlink and the page that it reaches: [`likely_key`] without a `#section`.
pub fn link_key(address: &str) -> String {
    match without_tracking(without_section(address)) {
        Some(url) => likely_key_of(&url),
        None => address.trim().to_owned(),
    }
}

/// Single-page apps keep the real address in `#/route` or `#!route`, so those stay.
pub fn without_section(address: &str) -> &str {
    let section = address.split_once('#').filter(|(_, rest)| !rest.starts_with(['/', '!']));
    section.map_or(address, |(whole, _)| whole)
}

fn likely_key_of(url: &Url) -> String {
    let host_and_port = without_www(&url[Position::BeforeHost..Position::AfterPort]);
    [host_and_port, url.path().trim_end_matches('/'), &url[Position::AfterPath..]].concat()
}

fn without_www(host: &str) -> &str {
    host.strip_prefix("www.").unwrap_or(host)
}

fn without_tracking(address: &str) -> Option<Url> {
    let mut url = Url::parse(address).ok().filter(Url::has_host)?;
    if let Some(query) = url.query().filter(|query| query.split('&').any(is_tracking)) {
        let kept = query.split('&').filter(|pair| !is_tracking(pair)).collect::<Vec<_>>().join("&");
        url.set_query(Some(kept.as_str()).filter(|kept| !kept.is_empty()));
    }
    Some(url)
}

fn is_tracking(pair: &str) -> bool {
    let name = pair.split_once('=').map_or(pair, |(name, _)| name);
    name.starts_with("utm_") || matches!(name, "fbclid" | "gclid")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_merge_only_what_is_certainly_one_page() {
        for same in ["HTTPS://Example.ORG:443", "https://example.org/?utm_source=a&fbclid=b"] {
            assert_eq!(key(same), key("https://example.org/"), "{same}");
        }
        for other in ["/A", "/a/", "/a?b", ":8443/a", "/a#/route"] {
            assert_ne!(key(&format!("https://example.org{other}")), key("https://example.org/a"));
        }
        assert_eq!(key("https://example.org/?a=1&gclid=x&b=%20"), "https://example.org/?a=1&b=%20");
        assert_eq!(key("javascript:alert('A b')"), "javascript:alert('A b')");
    }

    #[test]
    fn likely_keys_ignore_scheme_www_and_a_final_slash() {
        assert_eq!(
            likely_key("http://www.example.org/a/?b"),
            likely_key("https://example.org/a?b")
        );
        assert_ne!(likely_key("https://example.org/a#one"), likely_key("https://example.org/a"));
    }

    #[test]
    fn a_link_to_a_section_reaches_the_page_but_a_route_does_not() {
        assert_eq!(link_key("https://example.org/a#one"), link_key("http://example.org/a"));
        assert_ne!(link_key("https://example.org/#/inbox"), link_key("https://example.org/"));
    }

    #[test]
    fn only_http_and_https_are_web_addresses() {
        assert_eq!(host("https://WWW.Example.org/a").as_deref(), Some("example.org"));
        for other in
            ["javascript:alert(1)", "file:///etc/hosts", "ftp://example.org", "example.org"]
        {
            assert_eq!(web_url(other), None);
        }
    }
}
