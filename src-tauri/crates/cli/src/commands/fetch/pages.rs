//! `fetch`.

use clap::Args;
use serde_json::json;
use tagloom_core::fetch::{self, NOTICE, Plan, Scope, State, Status, Stop, Summary};
use tagloom_core::search::{self, Sort};
use tagloom_core::wording::{count, grouped};
use tagloom_core::{Library, Result};

use super::NetworkArgs;
use crate::Context;
use crate::context::pages_at;
use crate::output::Output;

#[derive(Args)]
pub struct Fetch {
    /// Fetch these bookmarks now, even if a bulk fetch would leave them out
    #[arg(value_name = "URL", conflicts_with_all = ["search", "dry_run", "cancel"])]
    urls: Vec<String>,
    /// Only pages that this search finds
    #[arg(long, value_name = "QUERY", allow_hyphen_values = true)]
    search: Option<String>,
    /// Also ask again for pages that were fetched, or found dead
    #[arg(long)]
    refresh: bool,
    /// Also fetch pages marked private, as linkding, Pinboard and Shaarli mark all unshared ones
    #[arg(long)]
    include_private: bool,
    /// Say what would be fetched and what left out, and send nothing
    #[arg(long, group = "instead")]
    dry_run: bool,
    /// Show each page's state, and send nothing
    #[arg(long, group = "instead")]
    status: bool,
    /// Drop the pages that are still waiting, and stop a fetch that is running
    #[arg(long, group = "instead", conflicts_with = "search")]
    cancel: bool,
    #[command(flatten)]
    network: NetworkArgs,
}

impl Fetch {
    pub fn run(self, context: &Context) -> Result<()> {
        let (mut library, output) = (context.open()?, &context.output);
        let named = pages_at(&library, &self.urls)?;
        let scope = Scope {
            query: self.search.unwrap_or_default(),
            refresh: self.refresh,
            private: self.include_private,
        };
        if self.cancel {
            let dropped = fetch::cancel(&mut library)?;
            let line = format!("Took {} off the queue.", count(dropped, "page"));
            return output.result(&json!({ "dropped": dropped }), line);
        }
        if self.status {
            let pages = if named.is_empty() {
                search::find(&library, &scope.query, Sort::Oldest)?
            } else {
                named
            };
            return fetch::statuses(&library, &pages)?
                .iter()
                .try_for_each(|it| print_status(output, it));
        }
        let summary = if named.is_empty() {
            let plan = fetch::plan(&library, &scope)?;
            print_left_out(output, &plan)?;
            if !scope.private && !plan.private.is_empty() {
                let pages = count(plan.private.len(), "private page");
                output.note(format_args!("`--include-private` also fetches the {pages}."));
            }
            let amount =
                format!("{} from {}", count(plan.pages.len(), "page"), count(plan.sites, "site"));
            if self.dry_run {
                output.note(format_args!("Would fetch {amount}. {NOTICE}"));
                return Ok(());
            }
            fetch::enqueue(&mut library, &plan)?;
            match (fetch::overview(&library)?.queued as usize).saturating_sub(plan.pages.len()) {
                0 if plan.pages.is_empty() && !plan.private.is_empty() => return Ok(()),
                0 if plan.pages.is_empty() => {
                    output.note(
                        "There is nothing new to fetch. `--refresh` asks again for every page.",
                    );
                    return Ok(());
                }
                0 => output.note(format_args!("Fetching {amount}. {NOTICE}")),
                more => output.note(format_args!(
                    "Fetching {amount}, and {} from the last fetch. {NOTICE}",
                    count(more, "waiting page")
                )),
            }
            fetch::run_queue(&mut library, &self.network.into(), &context.progress())?
        } else {
            output.note(format_args!("Fetching {}. {NOTICE}", count(named.len(), "page")));
            fetch::fetch_named(&mut library, &named, &self.network.into(), &context.progress())?
        };
        print_summary(output, &library, &summary)
    }
}

fn print_left_out(output: &Output, plan: &Plan) -> Result<()> {
    for page in &plan.left_out {
        let record = json!({ "url": page.url, "state": "left_out", "reason": page.reason });
        output.result(&record, format_args!("left out   {}  {}", page.url, page.reason))?;
    }
    if !plan.left_out.is_empty() {
        let pages = count(plan.left_out.len(), "page");
        output
            .note(format_args!("{pages} left out. `tagloom fetch URL` fetches one all the same."));
    }
    Ok(())
}

fn print_status(output: &Output, status: &Status) -> Result<()> {
    output.record(status, || {
        let Status { url, state, reason, moved_to, wayback, .. } = status;
        let arrow = if moved_to.is_empty() { "" } else { " → " };
        output.line(format!("{:<10} {url}{arrow}{moved_to}  {reason}", state.name()).trim_end())?;
        if *state == State::Dead && !wayback.is_empty() {
            output.line(format_args!("{:<10} {wayback}", ""))?;
        }
        Ok(())
    })
}

fn print_summary(output: &Output, library: &Library, summary: &Summary) -> Result<()> {
    for status in fetch::statuses(library, &summary.pages)? {
        if output.json || status.state != State::Fetched || !status.reason.is_empty() {
            print_status(output, &status)?;
        }
    }
    let [fetched, moved, dead, failed] =
        [summary.fetched, summary.moved, summary.dead, summary.failed].map(grouped);
    output.note(format_args!("{fetched} fetched, {moved} moved, {dead} dead, {failed} failed."));
    let rest = count(summary.remaining, "page");
    match summary.stop {
        None => {}
        Some(Stop::Cancelled) => output.note("The fetch was cancelled."),
        Some(Stop::Paused) => output.note(format_args!("Paused with {rest} to go. Run it again to resume.")),
        Some(Stop::Offline) => output.warn(format_args!(
            "No site answers, so the connection seems to be down. Run it again to fetch the other {rest}."
        )),
    }
    Ok(())
}
