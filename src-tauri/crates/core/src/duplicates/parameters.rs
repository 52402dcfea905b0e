//! The parameters that the owner says make no difference to a page, besides the usual ones.

use crate::{Error, Library, Result, settings};

const SETTING: &str = "duplicates.ignored_parameters";
const MAX_NAME_CHARS: usize = 100;

/// Each is a name in lower case, or the start of one followed by `*`.
pub fn ignored_parameters(library: &Library) -> Result<Vec<String>> {
    Ok(settings::get(library, SETTING)?.unwrap_or_default())
}

/// Returns the name as it is kept.
pub fn ignore_parameter(library: &mut Library, typed: &str) -> Result<String> {
    let (name, mut names) = (parse(typed)?, ignored_parameters(library)?);
    if !names.contains(&name) {
        names.push(name.clone());
    }
    settings::set(library, SETTING, &names).map(|()| name)
}

pub fn forget_parameter(library: &mut Library, typed: &str) -> Result<String> {
    let (name, mut names) = (parse(typed)?, ignored_parameters(library)?);
    let place = names.iter().position(|ignored| *ignored == name);
    names.remove(place.ok_or_else(|| {
        Error::not_found(format!("“{name}” is not among the parameters that you have added."))
    })?);
    settings::set(library, SETTING, &names).map(|()| name)
}

pub(super) fn is_ignored(ignored: &[String], name: &str) -> bool {
    ignored.iter().any(|pattern| match pattern.strip_suffix('*') {
        Some(start) => name.to_lowercase().starts_with(start),
        None => name.to_lowercase() == *pattern,
    })
}

/// Takes `name`, and also `?name=value` as it is copied from an address.
fn parse(typed: &str) -> Result<String> {
    let pair = typed.trim().trim_start_matches(['?', '&']);
    let name = pair.split_once('=').map_or(pair, |(name, _)| name);
    let stem = name.strip_suffix('*').unwrap_or(name);
    let is_foreign = |c: char| c.is_whitespace() || c.is_control() || "*?&#/,".contains(c);
    if stem.is_empty() || stem.contains(is_foreign) || stem.chars().count() > MAX_NAME_CHARS {
        return Err(Error::invalid(format!(
            "“{typed}” is not a parameter's name. One looks like partner, or news_* for all that start so."
        )));
    }
    Ok(name.to_lowercase())
}
