//! `browsers`, and picking browser profiles by name.

use clap::Subcommand;
use serde_json::json;
use tagloom_core::formats::browsers::BrowserProfile;
use tagloom_core::transfer::browsers;
use tagloom_core::wording::count;
use tagloom_core::{Error, Library, Result};

use crate::Context;

#[derive(Subcommand)]
pub enum Action {
    /// List the profiles that have bookmarks (the default)
    List,
    /// Import what is new in the watched profiles, as the window does when it starts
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
                    output.result(browser, format_args!("{profile}  {path}{mark}"))
                })
            }
            Self::Update => {
                let news = browsers::catch_up(&mut context.open_to_change()?, &context.progress())?;
                news.problems.iter().for_each(|problem| output.warn(problem));
                output.result(&news, format_args!("Added {}.", count(news.added, "bookmark")))
            }
            Self::Unwatch { name } => {
                let mut library = context.open_to_change()?;
                let profiles = named(&library, &name)?;
                browsers::unwatch(&mut library, &profiles)?;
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
