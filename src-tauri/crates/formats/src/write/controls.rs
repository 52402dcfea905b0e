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

/// Keeps tabs and line breaks. HTML cannot spell the C1 controls even by reference, nor CSV any.
pub fn without_controls(text: &str) -> String {
    text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\r' | '\t'), "")
}

/// An address with its controls percent-encoded, as a browser would send it.
pub fn escape_address(address: &str) -> String {
    let mut escaped = String::with_capacity(address.len());
    for c in address.chars() {
        if c.is_control() && !c.is_ascii_whitespace() {
            escaped.extend(c.encode_utf8(&mut [0; 4]).bytes().map(|byte| format!("%{byte:02X}")));
        } else {
            escaped.push(c);
        }
    }
    escaped
}

pub fn to_json(value: &impl serde::Serialize) -> std::io::Result<String> {
    let json = serde_json::to_string(value)?;
    Ok(match escape_json_controls(&json) {
        Cow::Borrowed(_) => json,
        Cow::Owned(escaped) => escaped,
    })
}
