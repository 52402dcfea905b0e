//! Which files are published pages, by what they say of themselves, whatever the generator.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use crate::document::Kind;
use crate::fields::Fields;
use crate::html::Head;
use crate::matter::Matter;
use crate::walk::Source;
use crate::{FileError, pattern};

static VERIFICATION: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)^(google|yandex_|naver|pinterest-|wmail_|zen_)[0-9a-f]{5,}$|^baidu_verify|^[0-9a-f]{32}$|verif\w*[-_][0-9a-z]*\d[0-9a-z]{7,}$|^verifyforzoho$",
    )
});
static PART: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"(?i)(^|[-_./])(head|header|foot|footer|top|bottom|nav|navbar|navigation|menu|sidebar|layout|template|inc|includes?|partials?)([-_./]|$)",
    )
});
static CONTENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?i)<(h1|h2|p|article|main)[\s>]"));
const ERROR_PAGES: [&str; 7] = ["401", "403", "404", "410", "500", "503", "50x"];
const NOT_HTML: [&str; 7] = [".xml", ".json", ".txt", ".css", ".js", ".rss", ".atom"];

/// A page's front matter or fields, in whichever notation it has.
pub(crate) enum Metadata<'a> {
    Matter(Matter<'a>),
    Fields(Fields<'a>),
    Absent,
}

impl Metadata<'_> {
    pub fn is_absent(&self) -> bool {
        matches!(self, Self::Absent)
    }

    /// The text at a path such as `build.render`.
    pub fn get(&self, path: &str) -> Option<String> {
        match self {
            Self::Matter(matter) => matter.text_at(path).map(str::to_owned),
            Self::Fields(fields) => fields.get(path),
            Self::Absent => None,
        }
    }

    pub fn first_of(&self, paths: &[&str]) -> Option<String> {
        paths.iter().find_map(|path| self.get(path))
    }

    pub fn is(&self, path: &str, values: &[&str]) -> bool {
        self.get(path).is_some_and(|text| values.iter().any(|it| text.eq_ignore_ascii_case(it)))
    }
}

/// Refuses a file that is no page, or one that no reader is meant to find.
pub(crate) fn check(
    source: &Source,
    metadata: &Metadata,
    head: Option<&Head>,
) -> Result<(), FileError> {
    let checks = [
        source.project.as_ref().map_or(Ok(()), |it| it.facts.check(it, &source.file, metadata)),
        head.map_or(Ok(()), |head| check_head(source, head, metadata)),
        check_metadata(source, metadata),
    ];
    // A page that the owner named is wanted, published or not.
    let matters =
        |error: &FileError| !(source.is_named && matches!(error, FileError::Unpublished(_)));
    checks.into_iter().filter_map(Result::err).find(matters).map_or(Ok(()), Err)
}

fn check_metadata(source: &Source, metadata: &Metadata) -> Result<(), FileError> {
    let is_on = |keys: &[&str]| keys.iter().any(|key| metadata.is(key, &["true", "yes"]));
    let robots = metadata.first_of(&["robots", "params.robots", "extra.robots", "meta_robots"]);
    let address = metadata.first_of(&["permalink", "url"]).unwrap_or_default();
    if metadata.is_absent() && source.is_repository_file {
        Err(FileError::NotAPage("it belongs to the repository"))
    } else if metadata.is_absent() && matches!(source.kind, Kind::Template) {
        Err(FileError::NotAPage("it is a template"))
    } else if NOT_HTML.iter().any(|ending| address.ends_with(ending)) {
        Err(FileError::NotAPage("it makes no HTML"))
    } else if metadata.get("redirect_to").is_some() {
        Err(FileError::NotAPage("it redirects to another"))
    } else if is_on(&["draft"]) || metadata.is("published", &["false", "no"]) {
        Err(FileError::Unpublished("it is a draft"))
    } else if is_on(&["noindex", "robotsNoIndex", "unlisted"])
        || robots.is_some_and(|it| it.contains("noindex"))
    {
        Err(FileError::Unpublished("it asks not to be indexed"))
    } else if source.is_at_top && ERROR_PAGES.contains(&name(&source.file)) {
        Err(FileError::Unpublished("it is an error page"))
    } else {
        Ok(())
    }
}

fn check_head(source: &Source, head: &Head, metadata: &Metadata) -> Result<(), FileError> {
    let folder = source.file.parent().map_or("", name).to_owned();
    let is_part = PART.is_match(name(&source.file)) || !source.is_at_top && PART.is_match(&folder);
    let is_filled_in = metadata.is_absent() && head.is_template();
    match head.check_is_page() {
        // Its head comes from another file, where one tag would serve every page.
        Err(_)
            if source.kind == Kind::Script
                && !head.is_document()
                && !is_part
                && CONTENT.is_match(head.markup()) =>
        {
            Err(FileError::Unsupported("it has no head of its own"))
        }
        Err(error) => Err(error),
        Ok(()) if VERIFICATION.is_match(name(&source.file)) && !CONTENT.is_match(head.markup()) => {
            Err(FileError::NotAPage("it only proves who owns the site"))
        }
        Ok(())
            if !head.is_closed()
                && (is_part || is_filled_in && !CONTENT.is_match(head.markup())) =>
        {
            Err(FileError::NotAPage("it is a part of other pages"))
        }
        Ok(()) if is_filled_in && source.kind == Kind::Script && !is_part => {
            Err(FileError::Unsupported("a program fills in its title, so it may serve many pages"))
        }
        Ok(()) if is_filled_in => Err(FileError::NotAPage("it is a template")),
        Ok(()) if head.is_noindex() => Err(FileError::Unpublished("it asks not to be indexed")),
        Ok(()) => Ok(()),
    }
}

fn name(file: &Path) -> &str {
    file.file_stem().and_then(|name| name.to_str()).unwrap_or_default()
}
