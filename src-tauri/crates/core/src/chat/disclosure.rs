//! What of a page a model may see.

use tagloom_page::{Page, address};
use tagloom_web::looks_intranet;

/// Enough to tell what a page is about, and little enough for a small model's context.
const TITLE_CHARS: usize = 200;
const PROSE_CHARS: usize = 600;

/// Whether a server on another computer may hear of the page at all, even as an example.
pub(super) fn is_public(page: &Page) -> bool {
    let is_harmless = |url| address::risk(&url).is_none();
    !page.private
        && !page.intranet
        && !looks_intranet(&page.url)
        && address::web_url(&bare_address(&page.url)).is_some_and(is_harmless)
}

/// The page, cut to what is sent of it. It holds no address but its own.
pub(super) fn disclosed(page: &Page, is_local: bool) -> Page {
    let own = |text: &str, is_private: bool| {
        excerpt(if is_private && !is_local { "" } else { text }, PROSE_CHARS)
    };
    Page {
        title: excerpt(&page.title, TITLE_CHARS),
        description: own(&page.description, false),
        notes: own(&page.notes, true),
        text: own(&page.text, page.from_tab),
        ..Page::at(bare_address(&page.url))
    }
}

/// Without a user name, password, query or fragment, and otherwise as it is written.
fn bare_address(url: &str) -> String {
    let url = url.split(['?', '#']).next().unwrap_or_default();
    let Some((scheme, rest)) = url.split_once("://") else { return url.to_owned() };
    let authority = rest.split('/').next().unwrap_or_default();
    format!("{scheme}://{}", &rest[authority.rfind('@').map_or(0, |at| at + 1)..])
}

fn excerpt(text: &str, most_chars: usize) -> String {
    let is_address = |word: &str| {
        word.contains("://") || word.contains("www.") || word.contains('?') && word.contains('=')
    };
    let words = text.split_whitespace().filter(|word| !is_address(word));
    let spaced = words.flat_map(|word| word.chars().chain([' ']));
    spaced.take(most_chars).collect::<String>().trim_end().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_secret_or_other_address_is_disclosed() {
        let page = Page {
            title: "See https://other.example/x and more".into(),
            notes: "Mine".into(),
            text: "Behind a sign-in".into(),
            from_tab: true,
            ..Page::at("https://me:pw@example.org/a@b?token=1#top")
        };
        let expected = Page { title: "See and more".into(), ..Page::at("https://example.org/a@b") };
        assert_eq!(disclosed(&page, false), expected);
        assert_eq!(disclosed(&page, true).notes, "Mine");
    }
}
