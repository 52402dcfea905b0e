//! Character references in HTML and XML.

/// Decodes, once, the references that end in `;`. Exports leave `&` bare, so `&reg_id=7` must stay.
pub fn decode(text: &str) -> String {
    let mut decoded = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = rest.find('&') {
        let name = rest[at + 1..].bytes().take_while(|b| b.is_ascii_alphanumeric() || *b == b'#');
        let end = at + 1 + name.count();
        if rest[end..].starts_with(';') {
            decoded.push_str(&rest[..at]);
            decoded.push_str(&htmlize::unescape_attribute(&rest[at..=end]));
            rest = &rest[end + 1..];
        } else {
            decoded.push_str(&rest[..end]);
            rest = &rest[end..];
        }
    }
    decoded + rest
}

/// Text of one line, which a formatter may have wrapped over several.
pub fn decode_line(text: &str) -> String {
    if !text.contains(['\n', '\r']) {
        return decode(text.trim());
    }
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    decode(&lines.collect::<Vec<_>>().join(" "))
}

/// Text whose line breaks and indentation count.
pub fn decode_lines(text: &str) -> String {
    decode(&text.trim().replace("\r\n", "\n").replace('\r', "\n"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_references_are_decoded_and_only_once() {
        assert_eq!(decode("a&amp;amp;b&#39;&#x27;&nbsp;"), "a&amp;b''\u{a0}");
        for same in ["?a&reg_id=7&copy=2&para", "&notit;", "&;&", "&é;"] {
            assert_eq!(decode(same), same);
        }
    }
}
