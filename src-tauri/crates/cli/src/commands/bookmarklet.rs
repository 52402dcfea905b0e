//! `bookmarklet`.

use clap::Subcommand;
use serde_json::json;
use tagloom_core::Result;
use tagloom_core::add_link::BOOKMARKLET;

use crate::Context;

#[derive(Subcommand)]
pub enum Command {
    /// Print the bookmarklet that sends a browser's page to the window
    Bookmarklet,
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        context.output.result(&json!({ "url": BOOKMARKLET }), BOOKMARKLET)
    }
}
