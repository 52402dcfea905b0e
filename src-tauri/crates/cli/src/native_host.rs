//! The extension's native-messaging host: JSON on standard input and output, each message after its
//! length in four bytes.

use std::io::{self, ErrorKind, Read, Write};
use std::sync::Arc;
use std::thread;

use serde::{Deserialize, Serialize};
use tagloom_api::App;
use tagloom_core::suggest::Engine;
use tagloom_core::{Error, Result};

use crate::commands::serve::{Pipe, Reply, Request};

/// Chromium sends no more. It holds the listing of about 300,000 bookmarks.
const MOST_REQUEST_BYTES: u64 = 64 << 20;
/// Both families of browser end the connection at a longer reply.
const MOST_REPLY_BYTES: usize = 1 << 20;
const OFFERED: &str = "browser_";

#[derive(Serialize, Deserialize)]
struct Numbered<T> {
    id: u64,
    #[serde(flatten)]
    message: T,
}

/// Answers until the browser hangs up. Each request has a thread, so that a sync delays no popup.
pub fn run() -> Result<()> {
    let app = App::new(tagloom_extension::library_path()?, Engine::default(), Arc::new(Pipe));
    let broken = |cause| Error::failed(format!("The browser's message could not be read: {cause}"));
    thread::scope(|scope| {
        while let Some(bytes) = receive(&mut io::stdin().lock()).map_err(broken)? {
            let Numbered { id, message } =
                serde_json::from_slice(&bytes).map_err(Error::invalid)?;
            let app = &app;
            // A reply that cannot be written has no reader left.
            scope.spawn(move || send(id, answer(app, message)));
        }
        Ok(())
    })
}

fn answer(app: &App, request: Request) -> Reply {
    if request.request.starts_with(OFFERED) {
        request.answer(app)
    } else {
        Reply::Error(Error::invalid("That request is not offered to the extension."))
    }
}

fn receive(input: &mut impl Read) -> io::Result<Option<Vec<u8>>> {
    let mut length = [0; 4];
    match input.read_exact(&mut length) {
        Err(end) if end.kind() == ErrorKind::UnexpectedEof => return Ok(None),
        read => read?,
    }
    let length = u64::from(u32::from_ne_bytes(length));
    if length > MOST_REQUEST_BYTES {
        return Err(io::Error::other(format!(
            "it is over the limit of {} MB",
            MOST_REQUEST_BYTES >> 20
        )));
    }
    let mut bytes = Vec::new();
    input.take(length).read_to_end(&mut bytes)?;
    Ok(Some(bytes))
}

fn send(id: u64, message: Reply) -> io::Result<()> {
    let json = serde_json::to_vec(&Numbered { id, message })?;
    if json.len() > MOST_REPLY_BYTES {
        return send(id, Reply::Error(Error::failed("The answer is too long for the browser.")));
    }
    let mut output = io::stdout().lock();
    output.write_all(&(json.len() as u32).to_ne_bytes())?;
    output.write_all(&json)?;
    output.flush()
}
