//! Firefox's JSON backups, plain or in their LZ4 wrapper.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Cursor, Read};

use tagloom_page::{BrowserRoot, Page};

use crate::error::Result;
use crate::output::Output;
use crate::source::Source;
use crate::syntax::fields::Fields;
use crate::syntax::folders::{self, FolderTree};
use crate::syntax::json::{self, Enters, Node};
use crate::{Format, ReadError, limits};

pub const MAGIC: &[u8] = b"mozLz40\0";
const ROOTS: [(&str, BrowserRoot); 3] = [
    ("toolbarFolder", BrowserRoot::Bar),
    ("unfiledBookmarksFolder", BrowserRoot::Other),
    ("mobileFolder", BrowserRoot::Mobile),
];
const ENTERS: Enters = |_, name| name == "children";

/// After the magic come the unpacked size and one raw LZ4 block.
pub fn unpack(mut file: File, out: &Output) -> Result<Source> {
    const CUT_OFF: ReadError = ReadError::CutOff("compressed data");
    ReadError::check_size("the backup", file.metadata()?.len(), limits::WHOLE_FILE_BYTES)?;
    let mut packed = Vec::new();
    file.read_to_end(&mut packed)?;
    let (size, block) =
        lz4_flex::block::uncompressed_size(&packed[MAGIC.len()..]).map_err(|_| CUT_OFF)?;
    ReadError::check_size("the unpacked backup", size as u64, limits::WHOLE_FILE_BYTES)?;
    let json = lz4_flex::block::decompress(block, size).map_err(|_| CUT_OFF)?;
    if json.len() < size {
        return Err(CUT_OFF);
    }
    out.gauge().count_to(size as u64);
    Source::new(Cursor::new(json), out.gauge())
}

/// Old backups have a folder for each tag, under a root of their own, that repeats the tag's links.
pub fn read(source: &mut Source, out: &mut Output) -> Result<Format> {
    let (mut tree, mut roots, mut tags_root) = (FolderTree::default(), HashMap::new(), None);
    json::walk(source.text()?, ENTERS, out, &mut |node, _| {
        if node.fields.is("root", "tagsFolder") {
            tags_root = Some(node.id);
        }
        let root = ROOTS.iter().find(|(name, _)| node.fields.is("root", name));
        roots.extend(root.map(|&(_, root)| (node.id, root)));
        if node.has_inner && !node.fields.has("root") {
            tree.insert(node.id, node.fields.text("title"), node.parent)?;
        }
        Ok(())
    })?;
    let tag_of = |node: &Node| {
        let folder = node
            .parent
            .filter(|folder| tags_root.is_some() && tree.parent(folder) == tags_root.as_ref())?;
        Some(tree.name(&folder).to_owned())
    };

    let mut tags: HashMap<String, Vec<String>> = HashMap::new();
    if tags_root.is_some() {
        json::walk(source.text()?, ENTERS, out, &mut |node, _| {
            if let Some(tag) = tag_of(&node) {
                tags.entry(node.fields.text("uri")).or_default().push(tag);
            }
            Ok(())
        })?;
    }
    json::walk(source.text()?, ENTERS, out, &mut |node, out| {
        let is_link = node.fields.has("uri") || node.fields.is("type", "text/x-moz-place");
        if !is_link || tag_of(&node).is_some() {
            return Ok(());
        }
        let mut page = link(&node.fields, out);
        page.tags.extend(tags.remove(&page.url).unwrap_or_default());
        let folder = node.parent.unwrap_or_default();
        out.page(folders::filed(page, tree.path(&folder)?, roots.get(tree.top(&folder)).copied()))
    })?;
    Ok(Format::FirefoxBackup)
}

fn link(node: &Fields, out: &mut Output) -> Page {
    let description =
        node.objects("annos").find(|anno| anno.is("name", "bookmarkProperties/description"));
    Page {
        title: node.text("title"),
        description: description.map(|anno| anno.text("value")).unwrap_or_default(),
        tags: node.list("tags", &[',']),
        added: out.date(&node.text("dateAdded")),
        ..Page::at(node.text("uri"))
    }
}
