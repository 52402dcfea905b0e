//! Downloads one large file from an address that Tagloom itself chose.

use std::io::Write;
use std::ops::ControlFlow;
use std::time::Duration;

use crate::{Failure, client};

const POLL: Duration = Duration::from_millis(100);
const STALL: Duration = Duration::from_secs(60);

/// Streams the file at `url` into `to`, through the system's proxy, and returns its length.
///
/// `progress` gets the bytes so far and the total if known, several times a second even while
/// nothing arrives, and cancels by breaking. No address guard applies: never pass a page's link.
pub fn download_file(
    url: &str,
    to: &mut dyn Write,
    max_bytes: u64,
    mut progress: impl FnMut(u64, Option<u64>) -> ControlFlow<()>,
) -> Result<u64, Failure> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let result = runtime.block_on(async {
        let client = client::builder().connect_timeout(STALL).read_timeout(STALL).build()?;
        let mut response = watch(client.get(url).send(), || progress(0, None)).await?;
        if !response.status().is_success() {
            return Err(Failure::of_status(response.status().as_u16(), None));
        }
        let (mut done, total) = (0, response.content_length());
        while let Some(chunk) = watch(response.chunk(), || progress(done, total)).await? {
            done += chunk.len() as u64;
            if done.max(total.unwrap_or(0)) > max_bytes {
                return Err(Failure::TooLarge { max_bytes });
            }
            to.write_all(&chunk)?;
        }
        Ok(done)
    });
    // A name lookup cannot be interrupted, and a cancelled download should not wait for one.
    runtime.shutdown_background();
    result
}

async fn watch<T>(
    work: impl Future<Output = reqwest::Result<T>>,
    mut report: impl FnMut() -> ControlFlow<()>,
) -> Result<T, Failure> {
    let mut work = std::pin::pin!(work);
    while report().is_continue() {
        if let Ok(result) = tokio::time::timeout(POLL, &mut work).await {
            return Ok(result?);
        }
    }
    Err(Failure::Cancelled)
}
