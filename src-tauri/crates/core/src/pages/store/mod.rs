//! The SQL for pages and their folders.

mod read;
mod write;

pub(crate) use read::*;
use sha2::{Digest, Sha256};
pub(crate) use write::*;

/// What is kept of a purged page's key.
fn digest(key: &str) -> String {
    format!("{:.32x}", Sha256::digest(key))
}
