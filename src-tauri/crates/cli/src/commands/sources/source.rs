//! `source`.

use std::io::{self, IsTerminal};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Subcommand, ValueEnum};
use serde_json::json;
use tagloom_core::search::{self, Sort};
use tagloom_core::secrets::{Secret, Secrets};
use tagloom_core::services::Service;
use tagloom_core::sources::{self, Standing};
use tagloom_core::wording::{count, local_time};
use tagloom_core::{Error, Result, pages};

use crate::Context;

#[derive(Subcommand)]
pub enum Action {
    /// Show each source's last look, what waits to be sent, and any trouble (the default)
    List,
    /// Connect a service and read it, or replace its token
    ///
    /// The token comes from TAGLOOM_TOKEN or a prompt, and is remembered. A browser becomes a source
    /// through `import --browser NAME --watch`.
    Add {
        #[arg(value_parser = services())]
        service: Service,
        /// The service's address; Pinboard needs none
        #[arg(long)]
        url: Option<String>,
    },
    /// Forget a source and its token; its pages stay
    Remove {
        /// A source's name or number, as `source list` shows them
        name: String,
    },
    /// Have every sync send your own changes to this source, without --send
    SendAtOnce {
        /// A source's name or number, as `source list` shows them
        name: String,
        switch: Switch,
    },
    /// Move the pages that their sources have lost (`is:gone`) to the trash
    TrashGone,
    /// Keep those pages, so that they no longer count as gone
    KeepGone,
    /// Take every page out of the inbox (`is:new`)
    ClearInbox,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Switch {
    On,
    Off,
}

fn services() -> impl TypedValueParser<Value = Service> {
    PossibleValuesParser::new(["linkding", "pinboard", "shaarli", "karakeep"])
        .try_map(|name| serde_json::from_value::<Service>(name.into()))
}

impl Action {
    pub fn run(self, context: &Context) -> Result<()> {
        let output = &context.output;
        let open_and_find = |query| {
            let library = context.open_to_change()?;
            search::find(&library, query, Sort::Newest).map(|found| (library, found))
        };
        match self {
            Self::List => list(context),
            Self::Add { service, url } => {
                if url.is_none() && service.usual_address().is_none() {
                    return Err(Error::invalid(format!(
                        "Give your {}'s address with --url.",
                        service.name()
                    )));
                }
                let (token, secrets) = (token(service)?, Secrets::standard()?);
                let mut library = context.open_or_create()?;
                let report = sources::connect(
                    &mut library,
                    &secrets,
                    service,
                    url.as_deref(),
                    &token,
                    &context.progress(),
                )?;
                super::sync::describe(&report, output)
            }
            Self::Remove { name } => {
                let mut library = context.open_to_change()?;
                let source = sources::named(&library, &name)?;
                sources::remove(
                    &mut library,
                    &Secrets::standard()?,
                    std::slice::from_ref(&source),
                )?;
                output.result(
                    &source,
                    format_args!("No longer following {}. Its pages stay.", source.name),
                )
            }
            Self::SendAtOnce { name, switch } => {
                let mut library = context.open_to_change()?;
                let (source, at_once) = (sources::named(&library, &name)?, switch == Switch::On);
                sources::set_send_at_once(&mut library, source.id, at_once)?;
                let when = if at_once { "with every sync" } else { "only with `sync --send`" };
                let line = format!("Your changes go to {} {when}.", source.name);
                output.result(&json!({ "source": source.id, "send_at_once": at_once }), line)
            }
            Self::TrashGone => {
                let (mut library, gone) = open_and_find(sources::GONE)?;
                let trashed = pages::trash(&mut library, &gone)?;
                let line = format!("Moved {} to the trash.", count(trashed, "page"));
                output.result(&json!({ "trashed": trashed }), line)
            }
            Self::KeepGone => {
                let (mut library, gone) = open_and_find(sources::GONE)?;
                sources::keep_gone(&mut library, &gone)?;
                output.result(
                    &json!({ "kept": gone.len() }),
                    format!("Kept {}.", count(gone.len(), "page")),
                )
            }
            Self::ClearInbox => {
                let (mut library, new) = open_and_find(sources::NEW)?;
                let cleared = sources::clear_inbox(&mut library, &new)?;
                let line = format!("Took {} out of the inbox.", count(cleared, "page"));
                output.result(&json!({ "cleared": cleared }), line)
            }
        }
    }
}

fn list(context: &Context) -> Result<()> {
    let (overview, output) = (sources::overview(&context.open()?)?, &context.output);
    if overview.sources.is_empty() {
        output.note(super::sync::NO_SOURCES);
    }
    overview.sources.iter().try_for_each(|standing| {
        let Standing { source, pages, waiting } = standing;
        let mut facts = vec![count(*pages, "page")];
        facts.extend(source.last_look.map(|time| format!("read {}", local_time(time))));
        facts.extend((*waiting > 0).then(|| format!("{} to send", count(*waiting, "change"))));
        facts.extend(source.send_at_once.then(|| "sends at once".to_owned()));
        output.record(standing, || {
            output.line(format_args!(
                "{}  {}  {}  ({})",
                source.id,
                source.name,
                source.location,
                facts.join(", ")
            ))?;
            source.trouble.iter().try_for_each(|trouble| output.line(format_args!("   {trouble}")))
        })
    })
}

/// Never an argument, which other users could see and the shell would remember.
fn token(service: Service) -> Result<Secret> {
    if let Ok(token) = std::env::var("TAGLOOM_TOKEN") {
        return Ok(Secret::new(&token)?);
    }
    let what = format!("{}'s token (in {})", service.name(), service.token_place());
    let terminal = console::Term::stderr();
    if !io::stdin().is_terminal() || !terminal.is_term() {
        return Err(Error::invalid(format!("Set TAGLOOM_TOKEN to {what}.")));
    }
    let typed = terminal.write_str(&format!("{what}: ")).and_then(|()| terminal.read_secure_line());
    Ok(Secret::new(&typed.map_err(Error::failed)?)?)
}
