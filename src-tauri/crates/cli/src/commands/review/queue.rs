//! `review queue`, `done`, `reopen` and `rejected`.

use clap::{Args, ValueEnum};
use serde_json::json;
use tagloom_core::predict::methods::Choice;
use tagloom_core::review::{self, Card, Marks, Order, Queue, Scope};
use tagloom_core::suggest::Engine;
use tagloom_core::wording::count;
use tagloom_core::{Error, Library, Result, pages};

use super::{ScopeArgs, print_heading};
use crate::Context;
use crate::commands::suggest::print_suggestions;
use crate::engine::EngineArgs;
use crate::output::Output;

#[derive(Args)]
pub struct QueueArgs {
    #[command(flatten)]
    scope: ScopeArgs,
    #[arg(long, default_value = "teaching")]
    order: OrderArg,
    /// The default suggester, or one of the papers' methods
    #[arg(long, value_name = "NAME", default_value = "default")]
    method: String,
    /// A setting of the method
    #[arg(long = "set", value_name = "KEY=VALUE")]
    settings: Vec<String>,
    #[command(flatten)]
    engine: EngineArgs,
}

#[derive(Clone, Copy, ValueEnum)]
enum OrderArg {
    /// First the pages that teach the suggester most
    Teaching,
    Newest,
    Oldest,
}

impl QueueArgs {
    pub fn open(&self, context: &Context, library: &mut Library) -> Result<(Engine, Queue)> {
        let order = match self.order {
            OrderArg::Teaching => Order::Teaching,
            OrderArg::Newest => Order::Newest,
            OrderArg::Oldest => Order::Oldest,
        };
        let choice = Choice::parse(&self.method, &self.settings).map_err(Error::invalid)?;
        let (engine, progress) = (self.engine.engine(context, library)?, context.progress());
        let view = engine.view(library, &progress)?;
        let mut queue = Queue::open(library, &view, self.scope.scope(), order)?;
        queue.use_method(&view, &choice, &progress)?;
        Ok((engine, queue))
    }
}

#[derive(Args)]
pub struct List {
    /// How many pages to list
    #[arg(long, value_name = "N", default_value_t = 5)]
    limit: usize,
    #[command(flatten)]
    queue: QueueArgs,
}

impl List {
    pub fn run(self, context: &Context) -> Result<()> {
        let (mut library, output) = (context.open()?, &context.output);
        let (engine, mut queue) = self.queue.open(context, &mut library)?;
        let left = queue.status(&library)?.left;
        for card in queue.upcoming(&library, &engine, self.limit)? {
            output.record(&card, || print_card(output, &card))?;
        }
        output.note(format_args!("{} to review.", count(left, "page")));
        Ok(())
    }
}

fn print_card(output: &Output, Card { page, offers }: &Card) -> Result<()> {
    print_heading(output, page)?;
    let lines = offers.iter().map(|offer| {
        let mut line = offer.suggestion.clone();
        line.tag.insert_str(0, if offer.ticked { "[x] " } else { "[ ] " });
        line
    });
    print_suggestions(output, &Vec::from_iter(lines))
}

#[derive(Args)]
pub struct Done {
    url: String,
    /// The tags to give it, if any; its automatic tags are confirmed too
    #[arg(value_name = "TAG")]
    tags: Vec<String>,
    /// Never suggest this tag for the page again
    #[arg(long, value_name = "TAG")]
    reject: Vec<String>,
}

impl Done {
    pub fn run(self, context: &Context) -> Result<()> {
        let mut library = context.open_to_change()?;
        let page = pages::require(&library, &self.url)?;
        let marks = Marks { ticked: self.tags, rejected: self.reject, ..Marks::default() };
        review::confirm(&mut library, page, marks)?;
        let left = review::backlog(&library)?;
        let line = format!("Done. The backlog has {}.", count(left as usize, "page"));
        context.output.result(&json!({ "backlog": left }), line)
    }
}

pub fn reopen(context: &Context, scope: &Scope) -> Result<()> {
    let pages = review::reopen(&mut context.open_to_change()?, scope)?;
    let line = format!("Put {} back in the queue.", count(pages, "page"));
    context.output.result(&json!({ "pages": pages }), line)
}

pub fn rejected(context: &Context, query: &str) -> Result<()> {
    let (library, output) = (context.open()?, &context.output);
    let found = review::with_rejections(&library, query)?;
    if found.is_empty() {
        output.note("No tag has been rejected.");
    }
    review::summaries(&library, &found)?.iter().try_for_each(|page| {
        output.record(&json!({ "url": page.url, "rejected": page.rejected }), || {
            print_heading(output, page)?;
            output.line(format_args!("  {}", page.rejected.join(", ")))
        })
    })
}
