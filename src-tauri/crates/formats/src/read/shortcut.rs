//! Files that hold one link and are named for it: `.url`, `.webloc` and `.desktop`.

use ini::{Ini, ParseOption};
use tagloom_page::Page;

use crate::error::Result;
use crate::output::Output;
use crate::source::Source;
use crate::{Format, ReadError};

const SECTIONS: [&str; 2] = ["InternetShortcut", "Desktop Entry"];
const ENDINGS: [&str; 3] = [".url", ".webloc", ".website"];

pub fn recognises(head: &str) -> bool {
    let is_section = |line: &str| SECTIONS.contains(&line.trim().trim_matches(['[', ']']));
    head.starts_with(['[', '#'])
        && head.split(['\n', '\r']).any(|line| line.starts_with('[') && is_section(line))
}

/// The title that a shortcut's file name gives.
pub fn title(file_name: &str) -> Option<&str> {
    let (title, ending) = file_name.split_at(file_name.rfind('.')?);
    ENDINGS.contains(&&*ending.to_lowercase()).then_some(title)
}

pub fn read(source: &mut Source, out: &mut Output) -> Result<Format> {
    let as_typed =
        ParseOption { enabled_quote: false, enabled_escape: false, ..ParseOption::default() };
    let file = Ini::load_from_str_opt(&source.whole_text()?, as_typed)
        .map_err(|cause| ReadError::damaged("shortcut", cause))?;
    let value = |key: &str| {
        let mut values =
            SECTIONS.iter().filter_map(|name| file.section(Some(*name))).flat_map(|it| it.iter());
        values.find(|(name, _)| name.eq_ignore_ascii_case(key)).map(|(_, value)| value.to_owned())
    };
    link(value("URL").unwrap_or_default(), value("Name"), out)
}

pub fn link(url: String, name: Option<String>, out: &mut Output) -> Result<Format> {
    let title = name.unwrap_or_else(|| title(&out.file_name).unwrap_or_default().to_owned());
    out.page(Page { title, ..Page::at(url) })?;
    Ok(Format::Shortcut)
}
