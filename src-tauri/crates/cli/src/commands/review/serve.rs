//! `review serve`: the window's queue, over standard input and output.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tagloom_core::review::{self, Marks};
use tagloom_core::{Error, PageId, Progress, Result};

use super::queue::QueueArgs;
use crate::Context;
use crate::output::Output;

pub const PROTOCOL: &str = r#"It prints the first turn, then answers each request:
  {"decide": {"page": ID, "marks": {"ticked_at_first": [], "ticked": [], "rejected": [], "typed": []}}}
  {"skip": {"page": ID}}
      the next turn: {"standing": {...}, "card": {"page": {...}, "offers": [...]}}
  {"complete": {"page": ID, "typed": "ru", "taken": []}}
      a list of suggestions
A request that fails gets {"error": MESSAGE}."#;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
enum Request {
    Decide {
        page: PageId,
        marks: Marks,
    },
    Skip {
        page: PageId,
    },
    Complete {
        page: PageId,
        typed: String,
        #[serde(default)]
        taken: Vec<String>,
    },
}

pub fn run(context: &Context, arguments: &QueueArgs) -> Result<()> {
    let (mut library, output) = (context.open_to_change()?, &context.output);
    let (engine, mut queue) = arguments.open(context, &mut library)?;
    answer(output, queue.turn(&library, &engine))?;
    for line in io::stdin().lines() {
        let line = line.map_err(|cause| Error::failed(format!("Could not read on: {cause}")))?;
        match serde_json::from_str(&line) {
            Ok(Request::Decide { page, marks }) => {
                let decided = review::decide(&mut library, page, &marks);
                answer(output, decided.and_then(|()| queue.turn(&library, &engine)))
            }
            Ok(Request::Skip { page }) => {
                queue.skip(page);
                answer(output, queue.turn(&library, &engine))
            }
            Ok(Request::Complete { page, typed, taken }) => {
                let view = engine.view(&library, &Progress::default())?;
                answer(output, review::complete_for(&library, &view, page, &typed, &taken))
            }
            Err(cause) => answer::<()>(output, Err(Error::invalid(cause))),
        }?;
    }
    Ok(())
}

fn answer<T: Serialize>(output: &Output, outcome: Result<T>) -> Result<()> {
    let line = outcome.map_or_else(|error| json!({ "error": error.message }), |it| json!(it));
    output.result(&line, &line)?;
    output.flush()
}
