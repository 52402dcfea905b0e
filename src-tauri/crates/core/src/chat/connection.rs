//! Which server and model a library asks, if any.

use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tagloom_services::chat::{self, ChatServer};
use tagloom_services::http::base_url;
use ts_rs::TS;

use super::store;
use crate::secrets::{Secret, Secrets};
use crate::{Error, Library, Progress, Result, settings};

const SETTING: &str = "chat_model";
const TO_LIST_MODELS: Duration = Duration::from_secs(10);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "ChatConnection")]
pub struct Connection {
    pub url: String,
    pub name: String,
    /// The cap on one run.
    pub most_requests: usize,
    pub timeout_seconds: u64,
}

impl Connection {
    pub const USUAL_MOST_REQUESTS: usize = 1000;
    /// A model on a laptop may have to be loaded first.
    pub const USUAL_TIMEOUT_SECONDS: u64 = 120;

    pub fn is_local(&self) -> bool {
        chat::is_local(&self.url, &self.name)
    }

    /// Answers and trust belong to one model on one server.
    pub(super) fn model_id(&self) -> String {
        format!("{} {}", self.url, self.name)
    }

    pub(super) fn server(&self, progress: &Progress) -> Result<ChatServer> {
        server(&self.url, None, Duration::from_secs(self.timeout_seconds), progress)
    }
}

fn server(
    url: &str,
    key: Option<Secret>,
    timeout: Duration,
    progress: &Progress,
) -> Result<ChatServer> {
    let key = if key.is_some() { key } else { Secrets::standard()?.get(&key_name(url)?)? };
    let progress = progress.clone();
    Ok(ChatServer::new(url, key, timeout, Arc::new(move || progress.is_cancelled()))?)
}

fn key_name(url: &str) -> Result<String> {
    Ok(format!("chat {}", base_url(url)?))
}

pub fn connection(library: &Library) -> Result<Option<Connection>> {
    Ok(settings::get(library, SETTING)?.flatten())
}

/// The caller shows the owner [`super::example_request`]. Without a `key`, a kept one stays.
pub fn connect(
    library: &mut Library,
    wanted: &Connection,
    key: Option<&Secret>,
) -> Result<Connection> {
    let name = wanted.name.trim().to_owned();
    if name.is_empty() || wanted.most_requests == 0 || wanted.timeout_seconds == 0 {
        return Err(Error::invalid("A chat model needs a name, and a cap and a time-out above 0."));
    }
    let connection = Connection { url: base_url(&wanted.url)?.into(), name, ..*wanted };
    if let Some(key) = key {
        Secrets::standard()?.set(&key_name(&connection.url)?, key)?;
    }
    settings::set(library, SETTING, &connection)?;
    Ok(connection)
}

/// Forgets the server, its key and all answers.
pub fn disconnect(library: &mut Library) -> Result<()> {
    if let Some(connection) = connection(library)? {
        Secrets::standard()?.remove(&key_name(&connection.url)?)?;
    }
    library.cache(store::forget_all)?;
    settings::set(library, SETTING, &None::<Connection>)
}

/// Has whatever follows the library load again. Keeping an answer does not, so that no card
/// changes under the owner's fingers.
pub fn announce_answers(library: &mut Library) -> Result<()> {
    settings::set(library, SETTING, &connection(library)?)
}

/// The names of the server's models. Asking for them sends nothing of the library.
pub fn models(url: &str, key: Option<Secret>) -> Result<Vec<String>> {
    Ok(server(url, key, TO_LIST_MODELS, &Progress::default())?.models()?)
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "FoundChatServer")]
pub struct Found {
    pub url: &'static str,
    pub models: Vec<String>,
}

/// The servers that answer at the usual ports of this computer.
pub fn discover() -> Vec<Found> {
    let found = |url| Some(Found { url, models: models(url, None).ok()? });
    chat::USUAL_ADDRESSES.into_iter().filter_map(found).collect()
}
