//! Standard output and standard error. Nothing from a page or a file reaches a terminal as a control code.

use std::borrow::Cow;
use std::cell::{Cell, RefCell};
use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Stdout, Write};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use tagloom_core::{Error, ProgressReport, Result};

pub struct Output {
    pub json: bool,
    stdout: RefCell<BufWriter<Stdout>>,
    closed: Cell<bool>,
    bar: RefCell<Option<ProgressBar>>,
}

impl Output {
    pub fn new(json: bool) -> Self {
        let stdout = RefCell::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        Self { json, stdout, closed: Cell::default(), bar: RefCell::default() }
    }

    /// Prints `record` under `--json`, and otherwise what `for_people` prints.
    pub fn record(
        &self,
        record: &impl Serialize,
        for_people: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        if self.json { self.json_line(record) } else { for_people() }
    }

    /// JSON lets DEL and the C1 controls stand as they are, and a terminal would obey those.
    pub fn json_line(&self, record: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(record).map_err(Error::failed)?;
        writeln!(&mut &*self, "{}", tagloom_core::formats::escape_json_controls(&json))
            .map_err(unwritable)
    }

    /// [`Self::record`], where one line tells people all.
    pub fn result(&self, record: &impl Serialize, line: impl Display) -> Result<()> {
        self.record(record, || self.line(line))
    }

    /// One line for people. Line breaks in it become spaces, so that a title cannot pass for another line.
    pub fn line(&self, line: impl Display) -> Result<()> {
        writeln!(&mut &*self, "{}", printable(&line.to_string())).map_err(unwritable)
    }

    /// Goes to standard error, and may hold several lines.
    pub fn note(&self, note: impl Display) {
        self.clear_progress();
        // Notes are best effort: there is nowhere left to report their failure.
        let _ = self.flush();
        for line in note.to_string().lines() {
            let _ = writeln!(io::stderr(), "{}", printable(line));
        }
    }

    pub fn warn(&self, warning: impl Display) {
        self.note(format_args!("warning: {warning}"));
    }

    pub fn flush(&self) -> Result<()> {
        self.clear_progress();
        Write::flush(&mut &*self).map_err(unwritable)
    }

    /// Whether the reader of standard output has gone.
    pub fn is_closed(&self) -> bool {
        self.closed.get()
    }

    /// The bar lasts until the next thing is printed.
    pub fn progress_bar(&self) -> impl Fn(ProgressReport) + Send + Sync + use<> {
        self.clear_progress();
        let bar = ProgressBar::no_length();
        self.bar.replace(Some(bar.clone()));
        move |report| {
            if bar.is_finished() {
                return;
            }
            if bar.message() != report.stage {
                let template =
                    if report.total == 0 { "{spinner} {msg}" } else { "{msg} {bar:30} {percent}%" };
                bar.set_style(
                    ProgressStyle::with_template(template)
                        .unwrap_or_else(|_| ProgressStyle::default_bar()),
                );
                bar.set_message(printable(&report.stage).into_owned());
                bar.enable_steady_tick(Duration::from_millis(100));
            }
            bar.set_length(report.total);
            bar.set_position(report.done);
        }
    }

    fn clear_progress(&self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }

    fn watch<T>(&self, outcome: io::Result<T>) -> io::Result<T> {
        outcome.inspect_err(|error| self.closed.set(error.kind() == ErrorKind::BrokenPipe))
    }
}

/// Standard output as it is, for exports and other files.
impl Write for &Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.clear_progress();
        self.watch(self.stdout.borrow_mut().write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.watch(self.stdout.borrow_mut().flush())
    }
}

pub fn unwritable(error: io::Error) -> Error {
    Error::failed(format!("Could not write the output: {error}"))
}

/// Replaces control codes, and the marks that reorder a line's text.
fn printable(text: &str) -> Cow<'_, str> {
    let replace = |c: char| match c {
        '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\t' => c,
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    };
    if text.chars().all(|c| replace(c) == c) {
        text.into()
    } else {
        text.chars().map(replace).collect()
    }
}
