//! Control codes that a format lets stand, and that a terminal would obey.

use std::borrow::Cow;

/// Escapes DEL and the C1 controls, which in JSON can occur only inside strings.
pub fn escape_json_controls(json: &str) -> Cow<'_, str> {
    let is_control = |c: char| ('\u{7f}'..='\u{9f}').contains(&c);
    if !json.contains(is_control) {
        return json.into();
    }
    let escape = |c: char| if is_control(c) { format!("\\u{:04x}", c as u32) } else { c.into() };
    json.chars().map(escape).collect::<String>().into()
}
