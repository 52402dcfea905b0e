//! Reads bookmark services, and changes a bookmark's tags there. Nothing else is ever written.
//!
//! A service is one file that implements `Api`. Every function here blocks.

mod bookmark;
pub mod chat;
mod connection;
mod error;
pub mod http;
mod karakeep;
mod linkding;
mod pinboard;
mod secret;
mod service;
mod shaarli;

pub use bookmark::{Bookmark, Listing, TagChange};
pub use connection::{Connection, Pace};
pub use error::{Error, Result};
pub use secret::Secret;
pub use service::Service;
