//! Telling the kind of a site's icon from its own bytes.

/// The subtype of the bitmap's media type, as in `image/png`.
pub fn bitmap_kind(file: &[u8]) -> Option<&'static str> {
    match file {
        [0x89, b'P', b'N', b'G', ..] => Some("png"),
        [b'G', b'I', b'F', b'8', ..] => Some("gif"),
        [0xff, 0xd8, 0xff, ..] => Some("jpeg"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("webp"),
        [0, 0, 1, 0, _, _, ..] => Some("x-icon"),
        _ => None,
    }
}
