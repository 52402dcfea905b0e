//! Reads a PDF's title and text in a process of its own.
//!
//! A parser can be made to overflow its stack, fill the memory or never end, and none of that can be
//! caught on a thread. So the program starts itself again, hands over the file, and takes the result
//! if there is one.

mod font;
mod layout;
mod summary;

use std::io::{self, Read, Write};
use std::process::{self, Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use tagloom_html::Content;

use summary::Summary;

const READER_ARGUMENT: &str = "--read-pdf";
/// After this long, the pages read so far are the text.
const READING_TIME: Duration = Duration::from_secs(5);
const MAX_TIME: Duration = Duration::from_secs(10);
const MAX_MEMORY_BYTES: usize = 400_000_000;
const WATCH_INTERVAL: Duration = Duration::from_millis(10);

static CAN_SERVE: AtomicBool = AtomicBool::new(false);

/// If this process was started to read a PDF, does so and exits. A program that is to fetch PDFs
/// calls this first thing in `main`.
pub fn serve_as_pdf_reader_if_asked() {
    CAN_SERVE.store(true, Ordering::Relaxed);
    if std::env::args_os().skip(1).eq([READER_ARGUMENT]) {
        thread::spawn(exit_past_limits);
        process::exit(i32::from(serve().is_none()));
    }
}

/// What the file says, or `None` if it could not be read.
pub(crate) fn read_apart(file: &[u8]) -> io::Result<Option<Content>> {
    if !CAN_SERVE.load(Ordering::Relaxed) {
        return Err(io::Error::other("This program cannot read PDFs"));
    }
    let mut reader = Command::new(std::env::current_exe()?)
        .arg(READER_ARGUMENT)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()?;
    // The reader takes the whole file before it answers. If it ends sooner, its answer shows that.
    let _ = reader.stdin.take().map(|mut input| input.write_all(file));
    let answer = reader.wait_with_output()?.stdout;
    Ok(serde_json::from_slice::<Summary>(&answer).ok().map(Summary::into_content))
}

fn serve() -> Option<()> {
    let mut file = Vec::new();
    io::stdin().read_to_end(&mut file).ok()?;
    let summary = Summary::of(&file, Instant::now() + READING_TIME)?;
    let mut output = io::stdout().lock();
    serde_json::to_writer(&mut output, &summary).ok()?;
    output.flush().ok()
}

/// The reader watches itself, so that it also ends when the program that started it was killed.
fn exit_past_limits() {
    let started = Instant::now();
    let is_small =
        || memory_stats::memory_stats().is_none_or(|it| it.physical_mem < MAX_MEMORY_BYTES);
    while started.elapsed() < MAX_TIME && is_small() {
        thread::sleep(WATCH_INTERVAL);
    }
    process::exit(1);
}
