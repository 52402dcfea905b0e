//! Commands of the lab feature.

use clap::Subcommand;
use tagloom_core::Result;

use crate::Context;

#[derive(Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _context: &Context) -> Result<()> {
        match self {}
    }
}
