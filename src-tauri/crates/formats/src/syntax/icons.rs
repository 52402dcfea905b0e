//! Site icons, which are kept as small `data:` addresses.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use tagloom_page::icon::bitmap_kind;

use crate::limits;

pub fn from_image(bytes: &[u8]) -> Option<String> {
    let is_svg = bytes.starts_with(b"<svg") || bytes.starts_with(b"<?xml");
    let kind = bitmap_kind(bytes).or(is_svg.then_some("svg+xml"))?;
    Some(format!("data:image/{kind};base64,{}", STANDARD.encode(bytes)))
}

/// The icon, or nothing if it is large or no image. One that must be downloaded is never kept.
pub fn checked(icon: String) -> String {
    let is_image = icon.starts_with("data:image/") && !icon.contains(char::is_control);
    if is_image && icon.len() <= limits::ICON_BYTES { icon } else { String::new() }
}
