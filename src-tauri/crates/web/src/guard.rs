//! Keeps requests away from this computer and the private networks around it.

use std::fmt;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::str::FromStr;

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use tagloom_page::address;
use url::{Host, Url};

use crate::Failure;

/// Endings that are reserved for private networks, or never delegated because so many use them.
const PRIVATE_ENDINGS: [&str; 11] = [
    "localhost",
    "localdomain",
    "local",
    "internal",
    "intranet",
    "private",
    "corp",
    "home",
    "lan",
    "home.arpa",
    "ts.net",
];

/// A host that the user lets Tagloom reach although it is private: on one port, or on any.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct AllowedHost {
    host: String,
    port: Option<u16>,
}

impl AllowedHost {
    pub fn covers(&self, url: &Url) -> bool {
        url.host_str().is_some_and(|host| host.trim_end_matches('.') == self.host)
            && self.port.is_none_or(|port| url.port_or_known_default() == Some(port))
    }
}

impl FromStr for AllowedHost {
    type Err = String;

    /// Reads `host`, `host:port` or a whole web address.
    fn from_str(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let rest = text.split_once("://").map_or(text, |(_, rest)| rest);
        let rest = if rest.parse::<Ipv6Addr>().is_ok() { &format!("[{rest}]") } else { rest };
        // Under a scheme with no default port, `:80` and `:443` are kept like any other.
        let parsed = Url::parse(&format!("host://{rest}")).ok();
        let allowed = parsed.and_then(|url| {
            let host = Host::parse(url.host_str()?).ok()?.to_string();
            let host = host.trim_end_matches('.').to_owned();
            (!host.is_empty() && !host.contains(['*', ',']))
                .then(|| Self { host, port: url.port() })
        });
        allowed.ok_or_else(|| format!("{text:?} is not a host name, such as wiki.example.org"))
    }
}

impl fmt::Display for AllowedHost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.host)?;
        self.port.map_or(Ok(()), |port| write!(f, ":{port}"))
    }
}

/// Whether the address belongs to the internet at large, by IANA's special-purpose registries.
pub fn is_public(ip: IpAddr) -> bool {
    match ip {
        IpAddr::V4(ip) => is_public_v4(ip),
        IpAddr::V6(ip) => is_public_v6(ip),
    }
}

fn is_public_v4(ip: Ipv4Addr) -> bool {
    let reserved = matches!(
        ip.octets(),
        [0 | 224..=255, ..] | [100, 64..=127, ..] | [192, 0, 0, _] | [198, 18..=19, ..]
    );
    !(reserved
        || ip.is_loopback()
        || ip.is_private()
        || ip.is_link_local()
        || ip.is_documentation())
}

fn is_public_v6(ip: Ipv6Addr) -> bool {
    match ip.segments() {
        // Mapped, NAT64 and 6to4 addresses lead to the IPv4 address inside them.
        [0, 0, 0, 0, 0, 0xffff, high, low]
        | [0x64, 0xff9b, 0, 0, 0, 0, high, low]
        | [0x2002, high, low, ..] => is_public_v4((u32::from(high) << 16 | u32::from(low)).into()),
        // Protocol assignments, Teredo among them, and documentation.
        [0x2001, 0..=0x1ff | 0xdb8, ..] | [0x3fff, 0..=0xfff, ..] => false,
        [first, ..] => (0x2000..=0x3fff).contains(&first),
    }
}

/// Whether the address, by its looks alone, is not a page of the public web.
pub fn looks_intranet(address: &str) -> bool {
    let Some(url) = address::web_url(address) else { return true };
    let Some(name) = url.domain().map(|name| name.trim_end_matches('.')) else {
        return literal_ip(&url).is_none_or(|ip| !is_public(ip));
    };
    let ends_with = |ending: &&str| name.strip_suffix(ending).is_some_and(|s| s.ends_with('.'));
    let mut subdomains = name.rsplit('.').skip(2);
    !name.contains('.')
        || PRIVATE_ENDINGS.iter().any(ends_with)
        || subdomains.any(|label| matches!(label, "intranet" | "internal" | "corp"))
}

pub(crate) fn literal_ip(url: &Url) -> Option<IpAddr> {
    match url.host()? {
        Host::Ipv4(ip) => Some(ip.into()),
        Host::Ipv6(ip) => Some(ip.into()),
        Host::Domain(_) => None,
    }
}

/// The addresses of `name`, provided that every one is public.
pub(crate) async fn resolve_public(name: &str) -> Result<Vec<SocketAddr>, Failure> {
    let found = tokio::net::lookup_host((name, 0)).await.map_err(|_| Failure::NameNotFound)?;
    let found: Vec<SocketAddr> = found.collect();
    if found.iter().all(|address| is_public(address.ip())) {
        Ok(found)
    } else {
        Err(Failure::Private { host: name.to_owned() })
    }
}

/// Judges the very addresses that are then connected to, so a name cannot change in between.
pub(crate) struct PublicResolver;

impl Resolve for PublicResolver {
    fn resolve(&self, name: Name) -> Resolving {
        Box::pin(async move {
            let found = resolve_public(name.as_str()).await?;
            Ok(Box::new(found.into_iter()) as Addrs)
        })
    }
}
