//! The part of OpenAI's API that Ollama, llama.cpp and hosted models have in common.

use std::cell::Cell;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use ts_rs::TS;
use url::Host;

use crate::http::{Cancelled, Client, Credential, Method, base_url};
use crate::{Error, Result, Secret};

/// Where Ollama, llama.cpp and LM Studio listen unless told otherwise.
pub const USUAL_ADDRESSES: [&str; 3] =
    ["http://127.0.0.1:11434/v1", "http://127.0.0.1:8080/v1", "http://127.0.0.1:1234/v1"];

/// Room for a model that thinks aloud before it answers.
const MOST_ANSWER_TOKENS: u32 = 1024;
const WAITS_WHEN_BUSY: [u64; 3] = [1, 4, 15];
const LONGEST_WAIT: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[ts(rename = "ChatMessage")]
pub struct Message {
    pub role: &'static str,
    pub content: String,
}

pub struct ChatServer {
    client: Client,
    credential: Credential,
    /// The server has refused the optional fields, as some models' servers do.
    is_plain: Cell<bool>,
}

/// Whether what is sent to this model stays on this computer. Ollama passes requests for its
/// `cloud` models on to its own servers.
pub fn is_local(address: &str, model: &str) -> bool {
    let is_loopback = base_url(address).is_ok_and(|url| match url.host() {
        Some(Host::Ipv4(ip)) => ip.is_loopback(),
        Some(Host::Ipv6(ip)) => ip.is_loopback(),
        Some(Host::Domain(name)) => name == "localhost",
        None => false,
    });
    is_loopback && !model.ends_with("-cloud") && !model.ends_with(":cloud")
}

impl ChatServer {
    pub fn new(
        address: &str,
        key: Option<Secret>,
        timeout: Duration,
        cancelled: Cancelled,
    ) -> Result<Self> {
        Ok(Self {
            client: Client::new(address, timeout, cancelled)?,
            credential: key.map_or(Credential::None, |key| Credential::Header("Bearer", key)),
            is_plain: Cell::new(false),
        })
    }

    pub fn models(&self) -> Result<Vec<String>> {
        #[derive(Deserialize)]
        struct List {
            /// Ollama sends null when it has no model.
            data: Option<Vec<Model>>,
        }
        #[derive(Deserialize)]
        struct Model {
            id: String,
        }
        let list: List = self.client.json(Method::GET, "models", &self.credential, None)?;
        Ok(list.data.into_iter().flatten().map(|model| model.id).collect())
    }

    /// The model's reply, which it is asked to shape by the JSON `schema`.
    pub fn complete(&self, model: &str, messages: &[Message], schema: &Value) -> Result<String> {
        let mut waits = WAITS_WHEN_BUSY.map(Duration::from_secs).into_iter();
        loop {
            match self.request(model, messages, schema) {
                Err(Error::Status { status: 400 | 422, .. }) if !self.is_plain.replace(true) => {}
                Err(Error::Busy { wait }) => {
                    match waits.next().map(|usual| wait.unwrap_or(usual)) {
                        Some(wait) if wait <= LONGEST_WAIT => self.client.pause(wait)?,
                        _ => return Err(Error::Busy { wait }),
                    }
                }
                outcome => return outcome,
            }
        }
    }

    fn request(&self, model: &str, messages: &[Message], schema: &Value) -> Result<String> {
        let mut body = json!({ "model": model, "messages": messages, "stream": false });
        if !self.is_plain.get() {
            body["temperature"] = json!(0);
            body["max_tokens"] = json!(MOST_ANSWER_TOKENS);
            body["response_format"] = json!({ "type": "json_schema", "json_schema": { "name": "answer", "schema": schema } });
        }
        let reply: Value =
            self.client.json(Method::POST, "chat/completions", &self.credential, Some(&body))?;
        let message = reply.pointer("/choices/0/message").ok_or(Error::Unexpected)?;
        Ok(message["content"].as_str().unwrap_or_default().to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_loopback_server_that_keeps_the_request_is_local() {
        assert!(is_local("http://localhost:11434/v1", "qwen3") && is_local("http://[::1]/", "m"));
        for address in ["http://192.168.0.9/v1", "https://localhost.example.org", "nonsense here"] {
            assert!(!is_local(address, "qwen3"), "{address}");
        }
        assert!(!is_local("http://localhost:11434/v1", "gpt-oss:120b-cloud"));
    }
}
