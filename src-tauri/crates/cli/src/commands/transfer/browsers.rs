//! `browsers`, and picking browser profiles by name.

use std::path::Path;

use clap::Subcommand;
use serde_json::json;
use tagloom_core::formats::browsers::BrowserProfile;
use tagloom_core::secrets::Secrets;
use tagloom_core::sources::{self, Consent, Kind, Report, Source};
use tagloom_core::transfer::browsers;
use tagloom_core::wording::count;
use tagloom_core::{Error, Library, Result};

use crate::Context;

#[derive(Subcommand)]
pub enum Action {
    /// List the profiles that have bookmarks (the default)
    List,
    /// Sync the watched profiles, and no other source
    Update,
    /// Stop looking in a browser; `import --browser NAME --watch` starts it
    Unwatch {
        /// A browser, or one profile as `browsers` lists it
        name: String,
    },
}

impl Action {
    pub fn run(self, context: &Context) -> Result<()> {
        let output = &context.output;
        match self {
            Self::List => {
                let found = browsers::list(&super::open_or_pretend(context)?)?;
                if found.is_empty() {
                    output.note("No browser with bookmarks was found.");
                }
                found.iter().try_for_each(|browser| {
                    let (profile, path) = (&browser.profile, browser.profile.path.display());
                    let mark = if browser.watched { "  (watched)" } else { "" };
                    output.result(browser, format_args!("{profile}  {path}{mark}"))?;
                    browser
                        .obstacle
                        .iter()
                        .for_each(|it| output.warn(format_args!("{profile}: {it}")));
                    Ok(())
                })
            }
            Self::Update => {
                let (mut library, secrets) = (context.open_to_change()?, Secrets::standard()?);
                let is_browser = |source: &Source| source.kind == Kind::Browser;
                let reports = sources::sync(
                    &mut library,
                    &secrets,
                    is_browser,
                    &Consent::Nothing,
                    &context.progress(),
                )?;
                let added: usize = reports.iter().map(|report| report.news.added).sum();
                let trouble = |it: &Report| Some(format!("{}: {}", it.name, it.trouble.as_ref()?));
                let problems: Vec<String> = reports.iter().filter_map(trouble).collect();
                problems.iter().for_each(|problem| output.warn(problem));
                let line = format!("Added {}.", count(added, "bookmark"));
                output.result(&json!({ "added": added, "problems": problems }), line)
            }
            Self::Unwatch { name } => {
                let mut library = context.open_to_change()?;
                let (profiles, mut followed) = (named(&library, &name)?, sources::list(&library)?);
                followed.retain(|source| {
                    profiles.iter().any(|it| it.path == Path::new(&source.location))
                });
                sources::remove(&mut library, &Secrets::standard()?, &followed)?;
                output.result(&json!({ "unwatched": profiles }), "No longer watched.")
            }
        }
    }
}

/// Every profile of the browser `name`, or the one profile that is listed so.
pub fn named(library: &Library, name: &str) -> Result<Vec<BrowserProfile>> {
    let is_named = |profile: &BrowserProfile| {
        [&profile.browser, &profile.to_string()].iter().any(|it| it.eq_ignore_ascii_case(name))
    };
    let profiles = browsers::list(library)?.into_iter().map(|browser| browser.profile);
    let profiles: Vec<_> = profiles.filter(is_named).collect();
    if profiles.is_empty() {
        return Err(Error::not_found(format!(
            "No bookmarks of “{name}” were found. `tagloom browsers` lists what there is."
        )));
    }
    Ok(profiles)
}
