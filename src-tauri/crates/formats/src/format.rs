//! The formats that can be read, and their names.

use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Buku,
    Chromium,
    Delicious,
    FirefoxBackup,
    FirefoxPlaces,
    Instapaper,
    JsonLines,
    Karakeep,
    Linkwarden,
    List,
    Markdown,
    Netscape,
    Omnivore,
    Opml,
    Org,
    Pinboard,
    Pocket,
    Raindrop,
    Safari,
    Shortcut,
    Spreadsheet,
    /// One of Tagloom's exports for another program.
    Tagloom,
    Wallabag,
    Xbel,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Buku => "buku database",
            Self::Chromium => "Chromium bookmarks",
            Self::Delicious => "Delicious export",
            Self::FirefoxBackup => "Firefox backup",
            Self::FirefoxPlaces => "Firefox bookmarks",
            Self::Instapaper => "Instapaper export",
            Self::JsonLines => "Bookmarks JSON",
            Self::Karakeep => "Karakeep export",
            Self::Linkwarden => "Linkwarden backup",
            Self::List => "List of addresses",
            Self::Markdown => "Markdown",
            Self::Netscape => "Bookmarks HTML",
            Self::Omnivore => "Omnivore export",
            Self::Opml => "OPML",
            Self::Org => "Org file",
            Self::Pinboard => "Pinboard export",
            Self::Pocket => "Pocket export",
            Self::Raindrop => "Raindrop export",
            Self::Safari => "Safari bookmarks",
            Self::Shortcut => "Internet shortcut",
            Self::Spreadsheet => "Spreadsheet",
            Self::Tagloom => "Tagloom export",
            Self::Wallabag => "wallabag export",
            Self::Xbel => "XBEL",
        })
    }
}
