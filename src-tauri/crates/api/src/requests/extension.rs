//! Requests that set up the browser extension.

use tagloom_core::Result;
use tagloom_extension::{self as extension, Setup};

use crate::{App, Routes};

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("extension_status", [], |_: &App| extension::status());
    routes.add("extension_install", [], extension_install);
    routes.add("extension_uninstall", [], |_: &App| extension::uninstall());
}

fn extension_install(app: &App) -> Result<Setup> {
    extension::install(app.path())
}
