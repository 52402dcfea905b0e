//! Requests for the Lab screen.

use tagloom_core::Result;
use tagloom_core::lab::{self, Report, Request};
use tagloom_core::predict::methods::{Method, catalogue};

use crate::{App, Routes};

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("lab_methods", [], lab_methods);
    routes.add("lab_evaluate", ["request"], lab_evaluate);
}

fn lab_methods(_: &App) -> Result<Vec<&'static Method>> {
    Ok(catalogue().iter().collect())
}

fn lab_evaluate(app: &App, request: Request) -> Result<Report> {
    let (kind, title) = match request.sweep {
        Some(_) => ("lab-sweep", "Sweeping a setting"),
        None => ("lab", "Testing the methods"),
    };
    app.job(kind, title, |library, progress| {
        lab::evaluate(library, app.engine(), &request, progress)
    })
}
