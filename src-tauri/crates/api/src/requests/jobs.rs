//! Requests for the long work that is running.

use tagloom_core::Result;

use crate::jobs::JobStatus;
use crate::{App, Routes};

pub(super) fn add_to(routes: &mut Routes) {
    routes.add("jobs_list", [], jobs_list);
    routes.add("jobs_cancel", ["id"], jobs_cancel);
}

fn jobs_list(app: &App) -> Result<Vec<JobStatus>> {
    Ok(app.jobs().statuses())
}

fn jobs_cancel(app: &App, id: u32) -> Result<()> {
    app.jobs().cancel(id);
    Ok(())
}
