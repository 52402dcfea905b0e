//! Site icons, which are kept as small `data:` addresses.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::limits;

/// How each kind of image begins.
const KINDS: [(&[u8], &str); 7] = [
    (b"\x89PNG", "png"),
    (b"\0\0\x01\0", "x-icon"),
    (b"\xff\xd8\xff", "jpeg"),
    (b"GIF8", "gif"),
    (b"RIFF", "webp"),
    (b"<svg", "svg+xml"),
    (b"<?xml", "svg+xml"),
];

pub fn from_image(bytes: &[u8]) -> Option<String> {
    let (_, kind) = KINDS.iter().find(|(start, _)| bytes.starts_with(start))?;
    Some(format!("data:image/{kind};base64,{}", STANDARD.encode(bytes)))
}

/// The icon, or nothing if it is large or no image. One that must be downloaded is never kept.
pub fn checked(icon: String) -> String {
    let is_image = icon.starts_with("data:image/") && !icon.contains(char::is_control);
    if is_image && icon.len() <= limits::ICON_BYTES { icon } else { String::new() }
}
