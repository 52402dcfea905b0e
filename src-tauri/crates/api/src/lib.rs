//! Tagloom's one interface: typed requests and answers, and the state between them.
//!
//! It knows no host. The window and `tagloom serve` each make an [`App`], and hand it requests by
//! name. The interface's TypeScript types are written from the same table of requests.

mod app;
mod changes;
mod host;
mod jobs;
mod requests;
mod routes;
mod typescript;

use std::sync::{Mutex, MutexGuard, PoisonError};

pub use app::App;
pub use host::{Desktop, Event, FileDialog, Host};
use routes::Routes;
pub use typescript::write_typescript;

/// One request's panic must not lock every later request out.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
