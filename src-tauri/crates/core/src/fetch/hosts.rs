//! The private hosts that the owner lets Tagloom reach.

use tagloom_web::AllowedHost;
use url::Url;

use crate::{Error, Library, Result, settings};

const SETTING: &str = "fetch.allowed_hosts";

pub fn allowed_hosts(library: &Library) -> Result<Vec<AllowedHost>> {
    let names: Vec<String> = settings::get(library, SETTING)?.unwrap_or_default();
    names.iter().map(|name| parse(name)).collect()
}

/// `host` is a name, a name and a port, or a whole address.
pub fn allow_host(library: &mut Library, host: &str) -> Result<AllowedHost> {
    let (host, mut hosts) = (parse(host)?, allowed_hosts(library)?);
    if !hosts.contains(&host) {
        hosts.push(host.clone());
    }
    save(library, &hosts).map(|()| host)
}

pub fn forget_host(library: &mut Library, host: &str) -> Result<AllowedHost> {
    let (host, mut hosts) = (parse(host)?, allowed_hosts(library)?);
    let place = hosts.iter().position(|allowed| *allowed == host);
    hosts.remove(place.ok_or_else(|| Error::not_found(format!("{host} is not an allowed host.")))?);
    save(library, &hosts).map(|()| host)
}

pub(super) fn is_allowed(hosts: &[AllowedHost], url: &Url) -> bool {
    hosts.iter().any(|host| host.covers(url))
}

fn parse(host: &str) -> Result<AllowedHost> {
    host.parse().map_err(|cause| Error::invalid(format!("{cause}.")))
}

fn save(library: &mut Library, hosts: &[AllowedHost]) -> Result<()> {
    settings::set(library, SETTING, &hosts.iter().map(ToString::to_string).collect::<Vec<_>>())
}
