//! Whether a site's templates print its pages' keywords, and the smallest change that has them do so.

mod code;
mod fix;
mod output;
mod printer;
mod set;

use std::path::PathBuf;

pub(crate) use output::output_shows;
pub(crate) use printer::Printer;
use serde::Serialize;
pub(crate) use set::Templates;
use ts_rs::TS;

use crate::generator::Project;
use crate::site::relative;
use crate::style::Place;
use crate::{FileError, Rewrite};

/// What the templates have to print.
pub(crate) struct Pages<'a> {
    pub place: Place,
    /// The layouts that the pages name.
    pub layouts: Vec<&'a str>,
}

/// A file of the site's own as it has to be. It may not exist yet.
pub(crate) struct NewText {
    pub file: PathBuf,
    pub text: String,
}

/// Templates that leave the keywords out, as a generator's facts find them.
pub(crate) struct Gap {
    pub line: String,
    /// Where the line goes, to follow "in".
    pub place: String,
    /// Why it is not known that they do leave them out.
    pub doubt: Option<String>,
    /// A sentence for each template that prints other keywords.
    pub rivals: Vec<String>,
    /// Empty if no change is safe.
    pub edits: Vec<NewText>,
}

impl Gap {
    pub fn new(line: String, place: String) -> Self {
        Self { line, place, doubt: None, rivals: Vec::new(), edits: Vec::new() }
    }

    pub fn in_missing_theme(self, theme: &str) -> Self {
        Self { doubt: Some(format!("the theme {theme} is not in the site's folder")), ..self }
    }
}

/// Keywords that do not, or may not, reach the built pages.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "SiteTemplateGap")]
pub struct TemplateGap {
    /// In whole sentences.
    pub message: String,
    /// False if the templates could not be read.
    pub is_certain: bool,
    /// What prints the keywords.
    pub line: String,
    /// Where the line goes, to follow "in".
    pub place: String,
    /// Whether [`Self::fix`] holds anything.
    pub is_fixable: bool,
    /// Changes to the site's own files that close the gap, all or none.
    #[serde(skip)]
    #[ts(skip)]
    pub fix: Vec<Rewrite>,
}

impl TemplateGap {
    pub(crate) fn new(gap: Gap, project: &Project, root: &std::path::Path, field: &Place) -> Self {
        let rewrite = |NewText { file, text }: NewText| {
            // A folder of the configuration's may lie anywhere, and belong to another project.
            if !file.starts_with(&project.folder) {
                return Err(FileError::Changed);
            }
            let base = if file.starts_with(root) { root } else { &project.folder };
            Rewrite::of_text(&file, relative(&file, base), &text)
        };
        let fix: Result<Vec<_>, _> = gap.edits.into_iter().map(rewrite).collect();
        let fix = fix.unwrap_or_default();
        let field = field.names().pop().unwrap_or_default();
        let finding = match &gap.doubt {
            Some(doubt) => format!("Whether the built pages show `{field}` is not known: {doubt}."),
            None => {
                format!("The site's templates do not print `{field}`, so the built pages lack it.")
            }
        };
        Self {
            message: [&[finding][..], &gap.rivals].concat().join(" "),
            is_certain: gap.doubt.is_none(),
            line: gap.line,
            place: gap.place,
            is_fixable: !fix.is_empty(),
            fix,
        }
    }
}
