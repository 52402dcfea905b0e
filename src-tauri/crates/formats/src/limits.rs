//! How large an import may be. Each limit lies well above real use; a file past one is refused.

const MB: u64 = 1 << 20;

/// A file, and also all that is unpacked from a ZIP archive.
pub const FILE_BYTES: u64 = 4096 * MB;
/// A file that can only be read whole: Safari's property list, or Firefox's backup once unpacked.
pub const WHOLE_FILE_BYTES: u64 = 512 * MB;
/// One bookmark with its notes and article.
pub const ENTRY_BYTES: u64 = 64 * MB;
/// An icon as a `data:` address. A larger one is left out.
pub const ICON_BYTES: usize = 16_000;
/// Bookmarks in one file.
pub const ENTRIES: u64 = 5_000_000;
/// Folders in one file.
pub const FOLDERS: usize = 1_000_000;
/// Folders within folders.
pub const NESTING: usize = 60;
/// The names in one folder's path, which every bookmark in it carries.
pub const PATH_BYTES: usize = 16_000;
/// Tags that one folder, heading or line gives to all its links.
pub const FOLDER_TAGS: usize = 100;
/// Entries of one import that each add something to the same page.
pub const MERGES_INTO_ONE_PAGE: u32 = 2000;
/// How many times smaller than its content a large member of a ZIP archive may be. Text packs to about a tenth.
pub const PACKING_RATIO: u64 = 200;
/// Skipped entries that a report lists. Any more are only counted.
pub const SKIPPED_LISTED: usize = 10_000;
