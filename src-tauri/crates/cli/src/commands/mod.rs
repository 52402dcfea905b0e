//! The commands, a file for each family, in the order that `--help` lists them.

mod autotag;
mod backup;
mod bookmarklet;
mod chat;
mod duplicates;
mod extension;
mod fetch;
mod folder;
mod history;
mod lab;
mod manual;
mod model;
mod pages;
mod review;
mod saved_searches;
mod search;
pub mod serve;
mod site;
mod sources;
mod suggest;
mod tagging;
mod transfer;
mod vocabulary;

use clap::Subcommand;
use tagloom_core::Result;

use crate::Context;

#[derive(Subcommand)]
pub enum Command {
    #[command(flatten)]
    Transfer(transfer::Command),
    #[command(flatten)]
    Sources(sources::Command),
    #[command(flatten)]
    Pages(pages::Command),
    #[command(flatten)]
    Search(search::Command),
    #[command(flatten)]
    Suggest(suggest::Command),
    #[command(flatten)]
    Autotag(autotag::Command),
    #[command(flatten)]
    Review(review::Command),
    #[command(flatten)]
    Tagging(tagging::Command),
    #[command(flatten)]
    Vocabulary(vocabulary::Command),
    #[command(flatten)]
    Folder(folder::Command),
    #[command(flatten)]
    History(history::Command),
    #[command(flatten)]
    SavedSearches(saved_searches::Command),
    #[command(flatten)]
    Duplicates(duplicates::Command),
    #[command(flatten)]
    Bookmarklet(bookmarklet::Command),
    #[command(flatten)]
    Extension(extension::Command),
    #[command(flatten)]
    Fetch(fetch::Command),
    #[command(flatten)]
    Site(site::Command),
    #[command(flatten)]
    Lab(lab::Command),
    #[command(flatten)]
    Model(model::Command),
    #[command(flatten)]
    Backup(backup::Command),
    #[command(flatten)]
    Serve(serve::Command),
    #[command(flatten)]
    Manual(manual::Command),
}

impl Command {
    pub fn run(self, context: &Context) -> Result<()> {
        match self {
            Self::Transfer(command) => command.run(context),
            Self::Sources(command) => command.run(context),
            Self::Pages(command) => command.run(context),
            Self::Search(command) => command.run(context),
            Self::Suggest(command) => command.run(context),
            Self::Autotag(command) => command.run(context),
            Self::Review(command) => command.run(context),
            Self::Tagging(command) => command.run(context),
            Self::Vocabulary(command) => command.run(context),
            Self::Folder(command) => command.run(context),
            Self::History(command) => command.run(context),
            Self::SavedSearches(command) => command.run(context),
            Self::Duplicates(command) => command.run(context),
            Self::Bookmarklet(command) => command.run(context),
            Self::Extension(command) => command.run(context),
            Self::Fetch(command) => command.run(context),
            Self::Site(command) => command.run(context),
            Self::Lab(command) => command.run(context),
            Self::Model(command) => command.run(context),
            Self::Backup(command) => command.run(context),
            Self::Serve(command) => command.run(context),
            Self::Manual(command) => command.run(context),
        }
    }
}
