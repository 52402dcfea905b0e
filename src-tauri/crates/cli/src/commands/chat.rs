//! `model connect`, `model ask` and `model disconnect`, and the `--ask` of other commands.

use clap::Subcommand;
use serde_json::json;
use tagloom_core::chat::{self, Advice, Asker, Connection, Estimate, Record};
use tagloom_core::search::{self, Sort};
use tagloom_core::secrets::Secret;
use tagloom_core::suggest::Engine;
use tagloom_core::wording::{count, grouped};
use tagloom_core::{Library, PageId, Result};

use crate::Context;
use crate::engine::EngineArgs;

#[derive(Subcommand)]
pub enum Action {
    /// Use a chat model of an OpenAI-compatible server as a second opinion, for this library
    ///
    /// It prints a request as it would be sent, and sends nothing of the library. A key comes from
    /// TAGLOOM_TOKEN, and is remembered.
    Connect {
        /// Such as http://localhost:11434/v1
        url: String,
        /// The model's name on that server
        #[arg(long)]
        name: String,
        /// The most requests in one run
        #[arg(long, value_name = "N", default_value_t = Connection::USUAL_MOST_REQUESTS)]
        most_requests: usize,
        /// How long to wait for one answer
        #[arg(long, value_name = "SECONDS", default_value_t = Connection::USUAL_TIMEOUT_SECONDS)]
        timeout: u64,
    },
    /// Ask the chat model about pages ahead of time, and say how far it is trusted
    ///
    /// Ctrl-C pauses it: the answers so far are kept, and the next run goes on from there.
    Ask {
        #[arg(
            long,
            value_name = "QUERY",
            allow_hyphen_values = true,
            default_value = "is:untagged"
        )]
        search: String,
        /// Count the requests and tokens, and send nothing
        #[arg(long)]
        dry_run: bool,
        #[command(flatten)]
        engine: EngineArgs,
    },
    /// Forget the chat model, its key and its answers
    Disconnect,
}

impl Action {
    pub fn run(self, context: &Context) -> Result<()> {
        let connects = matches!(self, Self::Connect { .. });
        let mut library = if connects { context.open_or_create()? } else { context.open()? };
        let output = &context.output;
        match self {
            Self::Connect { url, name, most_requests, timeout } => connect(
                context,
                &mut library,
                &Connection { url, name, most_requests, timeout_seconds: timeout },
            ),
            Self::Ask { search, dry_run, engine } => {
                let pages = search::find(&library, &search, Sort::Newest)?;
                let engine = engine.engine(context, &mut library)?;
                let mut asker = Asker::plan(&library, &engine, &pages, &context.progress())?;
                if dry_run {
                    return output.result(&asker.estimate(), describe(&asker.estimate()));
                }
                send(context, &mut library, &mut asker)?;
                Record::of(&library)?
                    .map_or(Ok(()), |record| output.result(&record, record.verdict()))
            }
            Self::Disconnect => {
                chat::disconnect(&mut library)?;
                output.result(&json!({ "connected": false }), "No chat model is connected.")
            }
        }
    }
}

fn connect(context: &Context, library: &mut Library, wanted: &Connection) -> Result<()> {
    let output = &context.output;
    let key = std::env::var("TAGLOOM_TOKEN").ok().filter(|key| !key.is_empty());
    let key = key.map(|key| Secret::new(&key)).transpose()?;
    let request = chat::example_request(library, &Engine::default(), wanted)?;
    let connection = chat::connect(library, wanted, key.as_ref())?;
    match chat::models(&connection.url, key) {
        Ok(names) if names.contains(&connection.name) => {}
        Ok(names) => output.warn(format_args!(
            "The server does not list that model. It has: {}",
            names.join(", ")
        )),
        Err(error) => output.warn(error),
    }
    output.record(&json!({ "connection": connection, "request": request }), || {
        output.line(format_args!("Connected to {} at {}. A request looks like this:", connection.name, connection.url))?;
        request.iter().try_for_each(|message| output.line(format_args!("  {}: {}", message.role, message.content)))?;
        output.line("The command line sends only with --ask or `model ask`; the window also asks ahead while you review.")
    })
}

/// Asks about those of the pages that lack an answer, and waits. Trouble is a warning.
pub fn consult(
    context: &Context,
    library: &mut Library,
    engine: &Engine,
    pages: &[PageId],
) -> Result<Advice> {
    let mut asker = Asker::plan(library, engine, pages, &context.progress())?;
    send(context, library, &mut asker)?;
    Advice::load(library)
}

pub fn send(context: &Context, library: &mut Library, asker: &mut Asker) -> Result<()> {
    if asker.estimate() != Estimate::default() {
        context.output.note(describe(&asker.estimate()));
    }
    if let Some(notice) = asker.send(library, &context.progress())?.notice {
        context.output.warn(notice);
    }
    Ok(())
}

fn describe(&Estimate { requests, tokens, withheld, postponed }: &Estimate) -> String {
    let mut line =
        format!("{}, with about {} tokens.", count(requests, "request"), grouped(tokens));
    if withheld > 0 {
        line += &format!(" Kept on this computer as private: {}.", count(withheld, "page"));
    }
    if postponed > 0 {
        line += &format!(" Past the cap, and left for another run: {}.", count(postponed, "page"));
    }
    line
}
