//! Which texts can serve as a bookmark's address.

/// Whether the text begins with a scheme and has something after it. It need not be a web address.
pub fn is_complete(text: &str) -> bool {
    let Some((scheme, rest)) = text.split_once(':') else { return false };
    let is_scheme = scheme.len() > 1
        && scheme.starts_with(|c: char| c.is_ascii_alphabetic())
        && scheme.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
    // "Note: buy milk" and "example.org:8080" only look like it.
    let is_prose =
        rest.starts_with(char::is_whitespace) && !scheme.eq_ignore_ascii_case("javascript");
    let is_port = scheme.contains('.') && rest.starts_with(|c: char| c.is_ascii_digit());
    is_scheme && !matches!(rest, "" | "/" | "//") && !is_prose && !is_port
}

pub fn is_web(text: &str) -> bool {
    text.starts_with("https://") || text.starts_with("http://")
}

/// An address as a person typed it, with the `https://` that a browser would supply.
pub fn typed(text: &str) -> String {
    let text = text.trim();
    let host = text.split(['/', '?', '#', ':']).next().unwrap_or_default();
    let is_host = host.rsplit_once('.').is_some_and(|(name, top)| {
        name.split('.').all(|label| {
            !label.is_empty() && label.chars().all(|c| c.is_alphanumeric() || c == '-')
        }) && top.len() > 1
            && top.chars().all(char::is_alphabetic)
    });
    if is_host && !is_complete(text) { format!("https://{text}") } else { text.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_needs_a_scheme() {
        for good in ["https://example.org", "mailto:a@example.org", "javascript: go()", "file:///"]
        {
            assert!(is_complete(good), "{good}");
        }
        for bad in ["/shaare/abc", "?abc", "example.org:8080/a", "Note: milk", "C:\\a", "http://"] {
            assert!(!is_complete(bad), "{bad}");
        }
    }

    #[test]
    fn a_typed_host_gains_a_scheme_and_nothing_else_does() {
        assert_eq!(typed(" www.example.org:81/a "), "https://www.example.org:81/a");
        for same in ["http://example.org", "Total", "3.14", "a@example.org", "see example.org"] {
            assert_eq!(typed(same), same);
        }
    }
}
