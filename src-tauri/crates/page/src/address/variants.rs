//! One key for the forms that an address takes as it is shared, shortened and opened on a phone.

use percent_encoding::percent_decode_str;
use url::form_urlencoded;

use super::parameters::{is_referral_on, may_be_referral};
use super::{web_url, without_www};

/// Labels of a host that pick a layout for the same pages.
const LAYOUTS: [&str; 3] = ["m", "mobile", "amp"];

/// What to do with a parameter such as `ref=17`, which may name a referrer or else the page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Doubtful {
    Keep,
    Drop,
}

/// Equal for addresses that are probably one page. Beyond [`super::likely_key`], they may differ in
/// the order of their parameters, in those that tell of a referral or that `is_ignored` picks, and in
/// being a site's short or mobile form.
pub fn variant_key(address: &str, doubtful: Doubtful, is_ignored: impl Fn(&str) -> bool) -> String {
    let Some(url) = web_url(address) else { return super::likely_key(address) };
    let host = site_of(url.host_str().unwrap_or_default());
    let path = url.path().trim_end_matches('/');
    let pairs = url.query().unwrap_or_default().split('&').filter(|pair| !pair.is_empty());
    let pairs = pairs.map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    let mut parameters: Vec<_> =
        pairs.map(|(name, value)| (spelling(name), spelling(value))).collect();
    parameters.retain(|(name, value)| {
        let is_dropped = doubtful == Doubtful::Drop && may_be_referral(name, value);
        !(is_dropped || is_referral_on(&host, name, value) || is_ignored(name))
    });
    // Stable, since the order of one name's values may matter.
    parameters.sort_by(|(one, _), (other, _)| one.cmp(other));

    let steps: Vec<&str> = path.split('/').skip(1).collect();
    let video = parameters.iter().find(|(name, _)| name == "v").map(|(_, id)| id.as_str());
    let whole = identity(&host, &steps, video).unwrap_or_else(|| {
        let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
        let pairs = parameters.iter().map(|(name, value)| format!("{name}={value}"));
        let query = pairs.collect::<Vec<_>>().join("&");
        let mark = if query.is_empty() { "" } else { "?" };
        format!("{host}{port}{path}{mark}{query}")
    });
    // A browser adds `#:~:text=` to point at some words, and no site ever sees it.
    match url.fragment().and_then(|fragment| fragment.split(":~:").next()) {
        None | Some("") => whole,
        Some(fragment) => format!("{whole}#{fragment}"),
    }
}

/// One way to write a part of a query. It goes by bytes, since older sites do not use UTF-8.
fn spelling(part: &str) -> String {
    let bytes: Vec<u8> = percent_decode_str(&part.replace('+', " ")).collect();
    form_urlencoded::byte_serialize(&bytes).collect()
}

/// Equal for the hosts on which one page's variants may be.
pub fn variant_site(host: &str) -> String {
    match site_of(host).as_str() {
        "youtu.be" => "youtube.com".into(),
        "redd.it" => "reddit.com".into(),
        site => site.into(),
    }
}

/// The host, without what only picks a layout, and by its usual name.
fn site_of(host: &str) -> String {
    let labels: Vec<&str> = without_www(host).split('.').collect();
    let (subdomains, domain) = labels.split_at(labels.len().saturating_sub(2));
    let kept = subdomains.iter().filter(|label| !LAYOUTS.contains(label)).chain(domain);
    let host = kept.copied().collect::<Vec<_>>().join(".");
    match host.as_str() {
        "x.com" => "twitter.com".into(),
        "youtube-nocookie.com" => "youtube.com".into(),
        "old.reddit.com" | "new.reddit.com" | "np.reddit.com" => "reddit.com".into(),
        _ => host,
    }
}

/// The page's name on sites where one id says it all, and the rest is decoration.
fn identity(host: &str, steps: &[&str], video: Option<&str>) -> Option<String> {
    Some(match (host, steps) {
        ("youtube.com", ["watch"]) => format!("youtu.be/{}", video?),
        ("youtube.com", ["embed", "videoseries"]) => return None,
        ("youtu.be", [id]) | ("youtube.com", ["shorts" | "embed" | "live" | "v", id]) => {
            format!("youtu.be/{id}")
        }
        ("redd.it", [id])
        | (
            "reddit.com",
            ["comments", id] | ["r", _, "comments", id] | ["r", _, "comments", id, _],
        ) => {
            format!("redd.it/{id}")
        }
        ("twitter.com", [_, "status", id]) => format!("twitter.com/i/status/{id}"),
        ("stackoverflow.com", ["q" | "questions", id] | ["q" | "questions", id, _])
            if id.parse::<u64>().is_ok() =>
        {
            format!("stackoverflow.com/q/{id}")
        }
        (_, ["dp", id, ..] | [_, "dp", id, ..] | ["gp", "product", id, ..])
            if host.starts_with("amazon.") =>
        {
            format!("{host}/dp/{id}")
        }
        _ => return None,
    })
}
