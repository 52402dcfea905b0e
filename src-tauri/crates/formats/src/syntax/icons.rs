//! Site icons, which are kept as small `data:` addresses.

use crate::limits;

/// The icon, or nothing if it is large or no image. One that must be downloaded is never kept.
pub fn checked(icon: String) -> String {
    let is_image = icon.starts_with("data:image/") && !icon.contains(char::is_control);
    if is_image && icon.len() <= limits::ICON_BYTES { icon } else { String::new() }
}
