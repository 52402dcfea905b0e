//! `fetch`, `crawl`, `hosts` and `related`.

mod crawl;
mod pages;

use std::time::Duration;

use clap::{Args, Subcommand};
use serde_json::json;
use tagloom_core::Result;
use tagloom_core::fetch::{self, AllowedHost, Options, Tie};
use tagloom_core::suggest::Engine;

use crate::Context;

#[derive(Subcommand)]
pub enum Command {
    /// Download pages' text, links and keywords, and find dead links
    ///
    /// Without a URL, it fetches the pages that are new or failed last time, and goes on with a
    /// fetch that was stopped. Ctrl-C pauses.
    Fetch(pages::Fetch),
    /// Learn from the keywords of a site's pages, without bookmarking them
    Crawl(crawl::Crawl),
    /// List the private hosts that may be fetched from, or change the list
    Hosts {
        #[command(subcommand)]
        action: Option<HostAction>,
    },
    /// List the bookmarks that are linked with a page, and those that are like it
    Related {
        url: String,
        /// The most pages of each of the two kinds
        #[arg(long, value_name = "N", default_value_t = 10)]
        limit: usize,
    },
}

#[derive(Subcommand)]
pub enum HostAction {
    /// Allow a host on this computer or a private network: NAME, or NAME:PORT
    Allow { host: String },
    /// Stop allowing a host
    Forget { host: String },
}

#[derive(Args)]
struct NetworkArgs {
    /// Allow this private host (NAME, or NAME:PORT) for this run; `hosts allow` does so for good
    #[arg(long, value_name = "HOST")]
    allow_host: Vec<AllowedHost>,
    /// Give up on a request after this long [default: 30, or 15 of silence]
    #[arg(long, value_name = "SECONDS", value_parser = clap::value_parser!(u64).range(1..=3600))]
    timeout: Option<u64>,
}

impl From<NetworkArgs> for Options {
    fn from(arguments: NetworkArgs) -> Self {
        Self { allowed: arguments.allow_host, timeout: arguments.timeout.map(Duration::from_secs) }
    }
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Fetch(arguments) => arguments.run(context),
            Self::Crawl(arguments) => arguments.run(context),
            Self::Hosts { action } => hosts(context, action),
            Self::Related { url, limit } => related(context, &url, limit),
        }
    }
}

fn hosts(context: &Context, action: Option<HostAction>) -> Result<()> {
    let mut library = context.open()?;
    let say = |host: AllowedHost, is_allowed: bool, news: &str| {
        let record = json!({ "host": host.to_string(), "allowed": is_allowed });
        context.output.result(&record, format_args!("{host}{news}"))
    };
    match action {
        Some(HostAction::Allow { host }) => {
            say(fetch::allow_host(&mut library, &host)?, true, " is allowed.")
        }
        Some(HostAction::Forget { host }) => {
            say(fetch::forget_host(&mut library, &host)?, false, " is no longer allowed.")
        }
        None => {
            let hosts = fetch::allowed_hosts(&library)?;
            if hosts.is_empty() {
                context.output.note("No private host is allowed.");
            }
            hosts.into_iter().try_for_each(|host| say(host, true, ""))
        }
    }
}

fn related(context: &Context, url: &str, limit: usize) -> Result<()> {
    let library = context.open()?;
    let page = tagloom_core::pages::require(&library, url)?;
    let view = Engine::default().view(&library, &context.progress())?;
    let relatives = fetch::neighbourhood(&library, &view, page, limit)?.relatives;
    if relatives.is_empty() {
        context.output.note("No bookmark is linked with this page, or like it.");
    }
    relatives.iter().try_for_each(|relative| {
        let tie = match relative.tie {
            Tie::Mutual => "both ways",
            Tie::Outgoing => "links to",
            Tie::Incoming => "linked from",
            Tie::Similar => "similar",
        };
        let line = format!("{tie:<12} {}  {}", relative.url, relative.title);
        context.output.result(relative, line.trim_end())
    })
}
