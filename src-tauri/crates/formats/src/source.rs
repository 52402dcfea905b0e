//! The bytes of a file, as text that can be read more than once and is measured on its way.

use std::cell::Cell;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::rc::Rc;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use itertools::Itertools;

use crate::error::Result;
use crate::{ReadError, limits};

const BLOCK: u64 = 64 * 1024;

/// How far a read has come, shared between the source and the output.
pub(crate) struct Gauge {
    file_bytes: u64,
    done: Cell<u64>,
    total: Cell<u64>,
    entry_bytes: Cell<u64>,
}

impl Gauge {
    pub fn new(file_bytes: u64) -> Rc<Self> {
        let total = Cell::new(file_bytes);
        Rc::new(Self { file_bytes, done: Cell::new(0), total, entry_bytes: Cell::new(0) })
    }

    /// Counts in other units from here on, such as unpacked bytes or rows.
    pub fn count_to(&self, total: u64) {
        self.done.set(0);
        self.total.set(total);
    }

    pub fn advance(&self, units: u64) {
        self.done.set(self.done.get() + units);
    }

    pub fn start_entry(&self) {
        self.entry_bytes.set(0);
    }

    pub fn file_bytes_done(&self) -> u64 {
        let share = self.done.get() as f64 / self.total.get().max(1) as f64;
        (share.min(1.0) * self.file_bytes as f64) as u64
    }
}

pub(crate) trait Bytes: Read + Seek {}
impl<T: Read + Seek> Bytes for T {}

pub(crate) type Text<'a> = BufReader<Box<dyn Read + 'a>>;

pub(crate) struct Source {
    bytes: Box<dyn Bytes>,
    encoding: &'static Encoding,
    gauge: Rc<Gauge>,
    /// Where the gauge stands at the first byte.
    start: u64,
}

impl Source {
    pub fn new(mut bytes: impl Bytes + 'static, gauge: &Rc<Gauge>) -> Result<Self> {
        let encoding = encoding_of(&mut bytes)?;
        let start = gauge.done.get();
        Ok(Self { bytes: Box::new(bytes), encoding, gauge: Rc::clone(gauge), start })
    }

    /// The whole text from its start, as UTF-8.
    pub fn text(&mut self) -> Result<Text<'_>> {
        self.bytes.rewind()?;
        self.gauge.done.set(self.start);
        self.gauge.start_entry();
        let measured = Measured { bytes: &mut self.bytes, gauge: &self.gauge };
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(Some(self.encoding))
            .bom_override(true)
            .build(measured);
        Ok(BufReader::new(Box::new(decoded)))
    }

    /// Enough of the text's start to recognise it by.
    pub fn head(&mut self) -> Result<String> {
        let mut head = Vec::new();
        self.text()?.take(BLOCK).read_to_end(&mut head)?;
        Ok(String::from_utf8_lossy(&head).into_owned())
    }

    /// All of the text, with LF for every line end.
    pub fn whole_text(&mut self) -> Result<String> {
        let mut text = String::new();
        self.text()?.read_to_string(&mut text).map_err(|error| match error.into() {
            ReadError::TooLarge { limit, .. } => {
                ReadError::TooLarge { what: "the document", limit }
            }
            other => other,
        })?;
        Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
    }

    pub fn into_bytes(mut self) -> Result<Box<dyn Bytes>> {
        self.bytes.rewind()?;
        Ok(self.bytes)
    }
}

/// Lines that end in LF, CR LF or CR.
pub(crate) fn lines(text: Text) -> impl Iterator<Item = io::Result<String>> {
    let split = |line: String| {
        if line.contains('\r') { line.split('\r').map(str::to_owned).collect() } else { vec![line] }
    };
    text.lines().map_ok(split).flatten_ok()
}

/// The detector skims ASCII but is slow on all else, so it gets only a sample of that.
fn encoding_of(bytes: &mut impl Bytes) -> io::Result<&'static Encoding> {
    const SAMPLE_BLOCKS: usize = 2;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let (mut block, mut sampled) = (Vec::new(), 0);
    bytes.rewind()?;
    while sampled < SAMPLE_BLOCKS && bytes.take(BLOCK / 2).read_to_end(&mut block)? > 0 {
        sampled += usize::from(detector.feed(&block, false));
        block.clear();
    }
    Ok(detector.guess(None, Utf8Detection::Allow))
}

/// Keeps every parser's memory bounded, by failing when too much is read for one entry.
struct Measured<'a> {
    bytes: &'a mut dyn Read,
    gauge: &'a Gauge,
}

impl Read for Measured<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        self.gauge.advance(count as u64);
        self.gauge.entry_bytes.update(|bytes| bytes + count as u64);
        if self.gauge.entry_bytes.get() > limits::ENTRY_BYTES {
            return Err(io::Error::other(ReadError::entry_too_large()));
        }
        Ok(count)
    }
}
