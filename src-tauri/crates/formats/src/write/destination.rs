//! Where an export can go: each place's format, its limits, and the steps to take there.

use std::path::Path;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum ExportFormat {
    Firefox,
    TagFolders,
    Linkding,
    Pinboard,
    Shaarli,
    Html,
    Csv,
    Markdown,
    MarkdownNotes,
    Jsonl,
}

/// Who may come to see what is exported.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Owner,
    /// A service that shows shared bookmarks, with their notes, to anyone.
    Service,
    /// Any program that reads bookmark HTML, which may be such a service.
    Unknown,
    Public,
}

/// What the owner is told of a format.
#[derive(Debug, Clone, Copy, Serialize, TS)]
pub struct Destination {
    pub format: ExportFormat,
    pub title: &'static str,
    pub purpose: &'static str,
    pub extension: &'static str,
    /// What to know before exporting.
    pub warning: Option<&'static str>,
    /// What to do with the file.
    pub steps: &'static [&'static str],
}

impl ExportFormat {
    pub const ALL: [Self; 10] = [
        Self::Firefox,
        Self::TagFolders,
        Self::Linkding,
        Self::Pinboard,
        Self::Shaarli,
        Self::Html,
        Self::Csv,
        Self::Markdown,
        Self::MarkdownNotes,
        Self::Jsonl,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Firefox => "firefox",
            Self::TagFolders => "tag-folders",
            Self::Linkding => "linkding",
            Self::Pinboard => "pinboard",
            Self::Shaarli => "shaarli",
            Self::Html => "html",
            Self::Csv => "csv",
            Self::Markdown => "markdown",
            Self::MarkdownNotes => "markdown-notes",
            Self::Jsonl => "jsonl",
        }
    }

    /// The format that a file's name asks for.
    pub fn of_file(path: &Path) -> Option<Self> {
        let ending = path.extension()?;
        [Self::Jsonl, Self::Html, Self::Pinboard, Self::Csv, Self::Markdown]
            .into_iter()
            .find(|format| ending.eq_ignore_ascii_case(format.extension()))
    }

    pub fn extension(self) -> &'static str {
        match self {
            Self::Firefox | Self::TagFolders | Self::Linkding | Self::Shaarli | Self::Html => {
                "html"
            }
            Self::Pinboard => "json",
            Self::Csv => "csv",
            Self::Markdown | Self::MarkdownNotes => "md",
            Self::Jsonl => "jsonl",
        }
    }

    /// Whether it has room for icons and browser roots.
    pub fn holds_icons(self) -> bool {
        matches!(self, Self::Firefox | Self::TagFolders | Self::Html | Self::Jsonl)
    }

    pub fn audience(self) -> Audience {
        match self {
            Self::Firefox | Self::TagFolders | Self::Html => Audience::Unknown,
            Self::Linkding | Self::Pinboard | Self::Shaarli => Audience::Service,
            Self::Markdown => Audience::Public,
            Self::Csv | Self::MarkdownNotes | Self::Jsonl => Audience::Owner,
        }
    }

    pub fn destination(self) -> Destination {
        let to = |title, purpose, steps| Destination {
            format: self,
            title,
            purpose,
            extension: self.extension(),
            warning: None,
            steps,
        };
        match self {
            Self::Firefox => Destination {
                warning: Some(
                    "Importing into Firefox duplicates every bookmark that it already has.",
                ),
                ..to(
                    "Firefox",
                    "Your tags become Firefox's own tags.",
                    &[
                        "In Firefox, open Bookmarks > Manage Bookmarks.",
                        "Choose Import and Backup > Import Bookmarks from HTML, and pick the file.",
                        "The copies land in Bookmarks Menu. Delete those of bookmarks that you already had: your own keep the tags.",
                    ],
                )
            },
            Self::TagFolders => Destination {
                warning: Some(
                    "The browser keeps the bookmarks that it has, and adds these beside them.",
                ),
                ..to(
                    "Chrome, Edge or Safari",
                    "They have no tags, so each tag becomes a folder beside your own folders.",
                    &[
                        "In Chrome, open the bookmark manager and choose Import bookmarks from its menu. In Edge or Safari, import a bookmarks HTML file.",
                        "Drag the folder “Tags (Tagloom)” to wherever you want it. After a whole export, it takes the place of any older one.",
                        "Delete the other imported folders, unless they hold bookmarks that the browser lacked.",
                    ],
                )
            },
            Self::Linkding => to(
                "linkding",
                "Adds tags to the bookmarks that it has, and updates their texts and unread marks.",
                &[
                    "In linkding, open Settings > General and go to Import.",
                    "Pick the file and press Upload. An import takes no tag off.",
                ],
            ),
            Self::Pinboard => to(
                "Pinboard",
                "Every page is private, unless its source called it shared.",
                &["In Pinboard, open settings > import, and upload the file."],
            ),
            Self::Shaarli => to(
                "Shaarli",
                "Every page is private, unless its source called it shared.",
                &[
                    "In Shaarli, open Tools > Import, and pick the file.",
                    "Keep “Use values from the imported file”, and tick “Overwrite existing bookmarks”.",
                ],
            ),
            Self::Html => Destination {
                warning: Some(
                    "Firefox, and some services, duplicate the bookmarks that they already have.",
                ),
                ..to(
                    "Another service",
                    "Bookmarks HTML with folders, tags and notes, for Raindrop, Karakeep and most others.",
                    &["Import the file there as a browser's or Netscape HTML export."],
                )
            },
            Self::Csv => {
                to("A spreadsheet", "CSV with private pages and notes. No cell is a formula.", &[])
            }
            Self::Markdown => to(
                "A list to publish",
                "Markdown without private pages, notes, or addresses that hold a secret.",
                &[],
            ),
            Self::MarkdownNotes => {
                to("Your own notes", "Markdown with private pages, notes and highlights.", &[])
            }
            Self::Jsonl => to(
                "Tagloom or a script",
                "JSON Lines, which keeps everything, private pages and notes too.",
                &[],
            ),
        }
    }
}
