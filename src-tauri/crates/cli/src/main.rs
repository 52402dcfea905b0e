//! `tagloom`, the command line: thin commands over the core.

mod commands;
mod context;
mod engine;
mod native_host;
mod output;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use context::Context;
use tagloom_core::ErrorCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Tags bookmarks the way their owner would.
#[derive(Parser)]
#[command(name = "tagloom", version, max_term_width = 110)]
struct Arguments {
    /// The library to work on [default: $TAGLOOM_LIBRARY, else the one that the window opens]
    #[arg(long, global = true, value_name = "FILE", help_heading = "Global options")]
    library: Option<PathBuf>,

    /// Print one JSON object a line
    #[arg(long, global = true, help_heading = "Global options")]
    json: bool,

    #[command(subcommand)]
    command: commands::Command,
}

fn main() -> ExitCode {
    tagloom_core::fetch::serve_as_pdf_reader_if_asked();
    if tagloom_extension::is_host_call(&Vec::from_iter(std::env::args_os().skip(1))) {
        // The browser copies standard error into its own log.
        let outcome = native_host::run().inspect_err(|error| eprintln!("tagloom: {error}"));
        return outcome.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
    }
    let Arguments { library, json, command } = Arguments::parse();
    let context = Context::new(library, json);
    let outcome = command.run(&context).and_then(|()| context.output.flush());
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has all that it wants.
        Err(_) if context.output.is_closed() => ExitCode::SUCCESS,
        Err(error) => {
            context.output.note(format_args!("error: {error}"));
            if error.code == ErrorCode::Damaged {
                context.output.note("`tagloom backup list` shows the backups to restore.");
            }
            ExitCode::FAILURE
        }
    }
}
