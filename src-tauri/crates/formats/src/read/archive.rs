//! ZIP archives. Only members that can hold bookmarks are unpacked, and never under their own names.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader, Read};

use zip::ZipArchive;
use zip::result::ZipError;

use super::{ReadOptions, netscape, omnivore, pocket, shortcut};
use crate::error::Result;
use crate::output::Output;
use crate::source::Source;
use crate::{Format, ReadError, limits};

const KEPT_IN_MEMORY: usize = 16 << 20;

#[derive(Clone)]
pub struct Member {
    /// The innermost folder only, since people unpack an export and pack it again inside another.
    pub folder: String,
    pub name: String,
    index: usize,
}

pub struct Archive {
    zip: ZipArchive<BufReader<File>>,
    members: Vec<Member>,
    by_path: BTreeMap<(String, String), usize>,
    unpacked: u64,
}

pub fn read(file: File, options: ReadOptions, out: &mut Output) -> Result<Format> {
    let archive = &mut Archive::open(file, out)?;
    if archive.members.iter().any(pocket::is_part) {
        return pocket::read_zip(archive, options, out);
    }
    if archive.members.iter().any(omnivore::is_metadata) {
        return omnivore::read_zip(archive, out);
    }
    if archive.members.iter().any(|member| matches!(&*member.name, "workbook.xml" | "mimetype")) {
        return Err(ReadError::Unsuitable(
            "this is an office document; save the sheet as CSV and import that",
        ));
    }
    if let [only] = &archive.members.clone()[..] {
        return archive.read_member(only, options, out);
    }
    // Reddit's archive also holds messages and votes.
    let is_saved = |name: &str| matches!(name, "saved_posts.csv" | "saved_comments.csv");
    let mut links = None;
    for member in archive.members(|it| is_saved(&it.name) || shortcut::title(&it.name).is_some()) {
        links = Some(archive.read_member(&member, options, out)?);
    }
    // Safari's archive also holds passwords, cards and history, so nothing but HTML is opened.
    let mut format = links
        .ok_or(ReadError::Unsuitable("this archive holds no bookmark export that Tagloom knows"));
    for member in
        archive.members(|member| member.name.ends_with(".html") || member.name.ends_with(".htm"))
    {
        let mut source = archive.source(&member, out)?;
        if netscape::recognises(&source.head()?) {
            format = Ok(netscape::read(&mut source, out)?);
        }
    }
    format
}

impl Archive {
    fn open(file: File, out: &Output) -> Result<Self> {
        let zip = ZipArchive::new(BufReader::new(file)).map_err(|error| match error {
            // The table of contents is at the end.
            ZipError::InvalidArchive(_) => ReadError::CutOff("ZIP archive"),
            other => explain(other),
        })?;
        let (mut members, mut size) = (Vec::new(), 0u64);
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(explain)?;
            let path = String::from_utf8_lossy(entry.name_raw());
            let mut parts = path.rsplit(['/', '\\']).map(str::to_owned);
            let (name, folder) =
                (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
            // Omnivore's archives hold uploaded PDFs, and macOS adds hidden files to any.
            if !(name.is_empty() || name.starts_with('.') || name.ends_with(".pdf")) {
                size = size.saturating_add(entry.size());
                members.push(Member { folder, name, index });
            }
        }
        ReadError::check_size("the unpacked archive", size, limits::FILE_BYTES)?;
        out.gauge().count_to(size);
        let paths = members.iter().map(|member| (member.folder.clone(), member.name.clone()));
        Ok(Self { zip, by_path: paths.zip(0..).collect(), members, unpacked: 0 })
    }

    fn read_member(
        &mut self,
        member: &Member,
        options: ReadOptions,
        out: &mut Output,
    ) -> Result<Format> {
        out.file_name.clone_from(&member.name);
        super::read_text(self.source(member, out)?, options, out)
    }

    /// In order of name.
    pub fn members(&self, wanted: impl Fn(&Member) -> bool) -> Vec<Member> {
        let mut members: Vec<Member> =
            self.members.iter().filter(|member| wanted(member)).cloned().collect();
        members.sort_by(|a, b| a.name.cmp(&b.name));
        members
    }

    pub fn source(&mut self, member: &Member, out: &Output) -> Result<Source> {
        let entry = self.zip.by_index(member.index).map_err(explain)?;
        let size = entry.size();
        if size > limits::ENTRY_BYTES
            && size / entry.compressed_size().max(1) > limits::PACKING_RATIO
        {
            return Err(ReadError::Unsuitable(
                "the archive unpacks to more than the limit of 200 times its size",
            ));
        }
        self.unpacked += size;
        ReadError::check_size("the unpacked archive", self.unpacked, limits::FILE_BYTES)?;
        let mut bytes = tempfile::spooled_tempfile(KEPT_IN_MEMORY);
        match io::copy(&mut entry.take(size + 1), &mut bytes) {
            Ok(copied) if copied == size => Source::new(bytes, out.gauge()),
            Ok(_) => Err(ReadError::damaged("ZIP archive", "a member is not of its stated size")),
            Err(error) => Err(ReadError::damaged("ZIP archive", error)),
        }
    }

    /// A member's whole text, or nothing if there is no such member.
    pub fn text(&mut self, folder: &str, name: &str, out: &Output) -> Result<String> {
        let mut text = String::new();
        if let Some(&at) = self.by_path.get(&(folder.to_owned(), name.to_owned())) {
            self.source(&self.members[at].clone(), out)?.text()?.read_to_string(&mut text)?;
        }
        Ok(text)
    }
}

fn explain(error: ZipError) -> ReadError {
    match error {
        ZipError::UnsupportedArchive(_) => ReadError::Unsuitable(
            "the archive is encrypted or packed in an unusual way; unpack it and import its files",
        ),
        other => ReadError::damaged("ZIP archive", other),
    }
}
