//! The files of the saved index, in a folder beside the library. They are a cache: whatever is wrong
//! with one, it is simply not there.

use std::fs::{self, File};
use std::hash::BuildHasher;
use std::io::{self, BufWriter, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use bytemuck::{Pod, Zeroable};
use bytes::Bytes;
use foldhash::quality::FixedState;
use memmap2::{Mmap, MmapMut};
use tagloom_embed::MODEL_NAME;
use tagloom_predict::Embedding;
use tagloom_predict::storage::{self, Reader, Stored, Writer};

use crate::library::DRAFT_PREFIX;

/// Raise it when the core changes what it puts into these files. `predict` sees to its own part.
const LAYOUT: u32 = 1;

/// The most bytes written at once. Linux caches a larger write as one block, and maps all of it when
/// one byte is read, so that a single suggestion would seem to need most of the file.
const PIECE: usize = 1 << 15;

/// A draft this old was left by a process that was killed.
const ABANDONED_AFTER: Duration = Duration::from_secs(600);

#[derive(Clone, Copy)]
pub(super) enum Part {
    Corpus,
    Adaptation { with_model: bool },
}

impl Part {
    const ALL: [Self; 3] = [
        Self::Corpus,
        Self::Adaptation { with_model: false },
        Self::Adaptation { with_model: true },
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Corpus => "corpus",
            Self::Adaptation { with_model: false } => "adaptation",
            Self::Adaptation { with_model: true } => "adaptation-with-model",
        }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Header {
    format: u64,
    /// Of the whole file.
    length: u64,
    /// Of what follows the header.
    checksum: u64,
    /// The time of modification that the file was given, in seconds. While it still has it, nothing
    /// else has written to it, and the checksum need not be worked out.
    modified: u64,
}

pub(super) struct Folder(PathBuf);

impl Folder {
    /// `None` for a library that has no file. Every path to one library leads to the same folder.
    pub fn beside(library: &Path) -> Option<Self> {
        let mut path = fs::canonicalize(library).ok()?.into_os_string();
        path.push(".index");
        Some(Self(path.into()))
    }

    pub fn read(&self, part: Part) -> Option<Reader> {
        let path = self.0.join(part.name());
        let mut file = File::open(path.is_file().then_some(path)?).ok()?;
        let (metadata, mut header) = (file.metadata().ok()?, Header::zeroed());
        file.read_exact(bytemuck::bytes_of_mut(&mut header)).ok()?;
        if header.format != format() || header.length != metadata.len() {
            return None;
        }
        let body =
            Bytes::from_owner(map(&mut file, header.length).ok()?).slice(size_of::<Header>()..);
        let is_untouched = metadata.modified().is_ok_and(|it| it == time_at(header.modified));
        (is_untouched || header.checksum == u64::from(crc32fast::hash(&body)))
            .then(|| Reader::new(body))
    }

    /// The file appears whole or not at all, readable by its owner alone.
    pub fn write(&self, part: Part, value: &impl Stored) -> io::Result<()> {
        self.create()?;
        self.remove_drafts(ABANDONED_AFTER)?;
        let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).tempfile_in(&self.0)?;
        let file = draft.as_file_mut();
        file.write_all(bytemuck::bytes_of(&Header::zeroed()))?;
        let mut body = BufWriter::with_capacity(PIECE, Measured::new(&*file));
        value.write(&mut Writer::new(&mut body))?;
        let Measured { length, checksum, .. } = body.into_inner()?;
        // Even, as some disks keep no finer time, and past, so that any later write shows.
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let modified = now.as_secs().saturating_sub(2) & !1;
        let length = (size_of::<Header>() + length) as u64;
        let header =
            Header { format: format(), length, checksum: checksum.finalize().into(), modified };
        file.rewind()?;
        file.write_all(bytemuck::bytes_of(&header))?;
        // Where the time cannot be set, the checksum does its work.
        file.set_modified(time_at(modified)).ok();
        file.sync_all()?;
        draft.persist(self.0.join(part.name())).map(drop).map_err(|refused| refused.error)
    }

    /// Removes what was written here, drafts included, and nothing else.
    pub fn remove(&self) -> io::Result<()> {
        if !self.0.is_dir() {
            return Ok(());
        }
        self.remove_drafts(Duration::ZERO)?;
        Part::ALL.into_iter().try_for_each(|part| remove_file(&self.0.join(part.name())))?;
        fs::remove_dir(&self.0).ok();
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    fn create(&self) -> io::Result<()> {
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(&self.0)
    }

    fn remove_drafts(&self, least_age: Duration) -> io::Result<()> {
        for entry in fs::read_dir(&self.0)?.flatten() {
            let age =
                entry.metadata().and_then(|it| it.modified()).ok().and_then(|it| it.elapsed().ok());
            let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX);
            if is_draft && age.unwrap_or_default() >= least_age {
                remove_file(&entry.path())?;
            }
        }
        Ok(())
    }
}

/// What [`Folder::read`] would give after [`Folder::write`], where no file can be written.
pub(super) fn in_memory(value: &impl Stored) -> io::Result<Reader> {
    let mut measured = Measured::new(io::sink());
    value.write(&mut Writer::new(&mut measured))?;
    let mut memory = MmapMut::map_anon(measured.length)?;
    value.write(&mut Writer::new(&mut &mut memory[..]))?;
    Ok(Reader::new(Bytes::from_owner(memory)))
}

fn map(file: &mut File, length: u64) -> io::Result<Mmap> {
    // Windows could neither replace nor delete a file that some process has mapped.
    if cfg!(windows) {
        let mut memory = MmapMut::map_anon(length as usize)?;
        file.rewind()?;
        file.read_exact(&mut memory)?;
        return memory.make_read_only();
    }
    // SAFETY: the mapped file must not change. Tagloom only ever replaces these files by renaming, and
    // no other user can write to their folder.
    #[expect(unsafe_code)]
    unsafe {
        Mmap::map(&*file)
    }
}

fn format() -> u64 {
    let static_model =
        Embedding::of_text("Any text stands for the table that embeds it").to_bytes();
    FixedState::default().hash_one((storage::FORMAT, LAYOUT, MODEL_NAME, static_model))
}

fn time_at(seconds: u64) -> SystemTime {
    let time = SystemTime::UNIX_EPOCH.checked_add(Duration::from_secs(seconds));
    time.unwrap_or(SystemTime::UNIX_EPOCH)
}

fn remove_file(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
        .or_else(|it| if it.kind() == ErrorKind::NotFound { Ok(()) } else { Err(it) })
}

/// Takes the length and checksum of what passes through it.
struct Measured<W> {
    out: W,
    length: usize,
    checksum: crc32fast::Hasher,
}

impl<W> Measured<W> {
    fn new(out: W) -> Self {
        Self { out, length: 0, checksum: crc32fast::Hasher::new() }
    }
}

impl<W: Write> Write for Measured<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write(&bytes[..bytes.len().min(PIECE)])?;
        self.length += written;
        self.checksum.update(&bytes[..written]);
        Ok(written)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
