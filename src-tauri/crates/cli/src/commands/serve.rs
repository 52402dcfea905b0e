//! `serve`: the window's requests, over standard input and output.

use std::io;
use std::sync::Arc;

use clap::Subcommand;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use tagloom_api::{App, Host};
use tagloom_core::{Error, Result};

use crate::Context;
use crate::engine::EngineArgs;

const PROTOCOL: &str = r#"Each line in is a request, and gets one line out, in order:
  {"request": "review_skip", "arguments": {"page": 7}}
  {"answer": ...}  or  {"error": {"code": "invalid", "message": "..."}}
ui/src/wire/Requests.ts, in the source, lists the requests with their types."#;

#[derive(Subcommand)]
pub enum Command {
    /// Answer another program's requests, as the window's are answered
    #[command(after_help = PROTOCOL)]
    Serve(EngineArgs),
}

#[derive(Deserialize)]
pub struct Request {
    pub request: String,
    #[serde(default)]
    arguments: Map<String, Value>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reply {
    Answer(Box<RawValue>),
    Error(Error),
}

impl Request {
    pub fn answer(self, app: &App) -> Reply {
        app.answer(&self.request, self.arguments).map_or_else(Reply::Error, Reply::Answer)
    }
}

/// Has no window, and passes on no events.
pub struct Pipe;

impl Host for Pipe {}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        let Self::Serve(engine) = self;
        let engine = engine.engine(context, &mut context.open_or_create()?)?;
        let app = App::new(context.library_path()?, engine, Arc::new(Pipe));
        for line in io::stdin().lines() {
            let line =
                line.map_err(|cause| Error::failed(format!("Could not read on: {cause}")))?;
            let reply = serde_json::from_str::<Request>(&line)
                .map_or_else(|cause| Reply::Error(Error::invalid(cause)), |it| it.answer(&app));
            context.output.json_line(&reply)?;
            context.output.flush()?;
        }
        Ok(())
    }
}
