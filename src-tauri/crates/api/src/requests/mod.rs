//! The requests. `FEATURE_verb` is answered by the module `FEATURE`.

mod adding;
mod autotag;
mod backup;
mod browser;
mod chat;
mod desktop;
mod duplicates;
mod export;
mod extension;
mod fetch;
mod folders;
mod history;
mod jobs;
mod lab;
mod library;
mod model;
mod pages;
mod review;
mod search;
mod site;
mod sources;
mod transfer;
mod vocabulary;

use crate::{App, Routes};

pub(crate) fn all() -> Routes {
    let mut routes = Routes::default();
    adding::add_to(&mut routes);
    autotag::add_to(&mut routes);
    backup::add_to(&mut routes);
    browser::add_to(&mut routes);
    chat::add_to(&mut routes);
    desktop::add_to(&mut routes);
    duplicates::add_to(&mut routes);
    export::add_to(&mut routes);
    extension::add_to(&mut routes);
    fetch::add_to(&mut routes);
    folders::add_to(&mut routes);
    history::add_to(&mut routes);
    jobs::add_to(&mut routes);
    lab::add_to(&mut routes);
    library::add_to(&mut routes);
    model::add_to(&mut routes);
    pages::add_to(&mut routes);
    review::add_to(&mut routes);
    search::add_to(&mut routes);
    site::add_to(&mut routes);
    sources::add_to(&mut routes);
    transfer::add_to(&mut routes);
    vocabulary::add_to(&mut routes);
    routes
}

pub(crate) fn start_background_work(app: &App) {
    autotag::keep_redoing(app);
    backup::back_up_daily(app);
    model::keep_refining(app);
    sources::keep_in_step(app);
}
