//! Recognises titles that say nothing of their page, so that a real one can take their place.

use crate::address;
use crate::word_list::{WordList, letters};

/// What a check for robots calls itself, as [`parts`] gives it.
static BOT_CHECKS: WordList = WordList::new(
    "justamoment attentionrequired onemomentplease areyouarobot areyouhuman \
    areyouahuman robotcheck humanverification pardonourinterruption ddosguard botverification \
    makingsureyourenotabot checkingyourbrowser clientchallenge verifyingyourconnection \
    vercelsecuritycheckpoint verifyyouarehuman robotorhuman pleasewaitforverification \
    accesstothispagehasbeendenied checkingyourbrowserbeforeaccessing nureinenmoment",
);
static ERRORS: WordList = WordList::new(
    "notfound pagenotfound filenotfound accessdenied serviceunavailable \
    servicetemporarilyunavailable internalservererror badgateway toomanyrequests accountsuspended \
    sitenotfound undermaintenance downformaintenance seitenichtgefunden pageintrouvable \
    pagenontrouvée páginanoencontrada ページが見つかりません ページが見つかりませんでした 页面不存在 \
    страницаненайдена",
);
/// How the titles of consent walls begin.
static CONSENT_WALLS: WordList = WordList::new(
    "beforeyoucontinue bevorsiezu bevorsiefortfahren bevorduzu \
    avantdecontinuer avantdaccéderà antesdecontinuar antesdeira primadicontinuare \
    voordatjeverdergaat voordatjedoorgaat wevalueyourprivacy yourprivacychoices",
);
/// What programs put where they have no title. Only as a whole title do these say nothing.
static BLANKS: WordList = WordList::new(
    "untitled untitleddocument untitledpage notitle newtab loading redirecting \
    pleasewait reactapp",
);

/// Whether the title is empty, only the address or the site's name, or that of something that stood in
/// the page's way.
pub fn is_placeholder(title: &str, url: &str) -> bool {
    title.trim().is_empty()
        || BLANKS.has(without_number(&letters(title)))
        || is_address(title, url)
        || address::host(url).is_some_and(|host| is_site_name(title, &host, url))
        || is_obstacle(title)
}

/// Whether it is the title of a check for robots, an error page or a consent wall.
pub fn is_obstacle(title: &str) -> bool {
    is_bot_check(title) || is_error(title) || is_consent_wall(title)
}

/// Whether the title only names the site, `name` being its host or what it calls itself. For the
/// front page, that is a real title.
pub fn is_site_name(title: &str, name: &str, url: &str) -> bool {
    let is_front_page =
        address::web_url(url).is_some_and(|url| url.path() == "/" && url.query().is_none());
    let (title, labels) = (letters(title), name.split('.').collect::<Vec<_>>());
    // `news.bbc.co.uk` goes by that, by `bbc.co.uk` and by `bbc`.
    let has_long_ending = matches!(labels[..], [_, .., "co" | "com" | "org" | "ac" | "gov", _]);
    let own = labels.len().saturating_sub(2 + usize::from(has_long_ending));
    let is_host = (0..=own).any(|at| title == letters(&labels[at..].concat()));
    !is_front_page && !title.is_empty() && (is_host || title == letters(labels[own]))
}

pub fn is_bot_check(title: &str) -> bool {
    parts(title).any(|part| BOT_CHECKS.has(&part))
}

pub fn is_error(title: &str) -> bool {
    matches!(letters(title).as_str(), "404" | "403forbidden")
        || parts(title).any(|part| ERRORS.has(&part))
}

pub fn is_consent_wall(title: &str) -> bool {
    let title = letters(title);
    CONSENT_WALLS.any(|start| title.starts_with(start))
}

/// The parts of `404 Not Found | Site`, as `notfound` and `site`.
pub fn parts(title: &str) -> impl Iterator<Item = String> {
    let parts = title.split(['|', '–', '—', '·', ':', '!']).flat_map(|part| part.split(" - "));
    parts.map(|part| without_number(&letters(part)).to_owned())
}

/// With or without the scheme, `www.`, the query or percent-encoding, and perhaps cut short.
fn is_address(title: &str, url: &str) -> bool {
    let bare = |text: &str| {
        let text = percent_encoding::percent_decode_str(text.trim()).decode_utf8_lossy();
        let text = text.split_once("://").map_or(&*text, |(_, rest)| rest).to_lowercase();
        text.trim_start_matches("www.").trim_end_matches(['/', '.', '…']).to_owned()
    };
    let is_one_word = !title.trim().contains(' ');
    let (written, whole) = (bare(title), bare(url));
    is_one_word && address::web_url(title.trim()).is_some()
        || written.contains('/') && whole.starts_with(&written)
        || written == whole && is_one_word
}

fn without_number(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    const URL: &str = "https://www.en.kilns.example/wood/caf%C3%A9?page=2";

    #[test]
    fn addresses_site_names_and_obstacles_are_placeholders() {
        for title in [
            " ",
            URL,
            "http://kilns.example/moved",
            "en.kilns.example/wood/café",
            "www.en.kilns.example/wo...",
            "Kilns",
            "- Kilns",
            "kilns.example",
            "Newswire - Are you a robot?",
            "Attention Required! | Cloudflare",
            "404 Not Found",
            "403 Forbidden",
            "Before you continue to VideoSite",
            "Untitled Document",
        ] {
            assert!(is_placeholder(title, URL), "{title}");
        }
    }

    #[test]
    fn short_titles_and_titles_about_such_things_are_real() {
        for title in ["Wood", "Example", "1984", "🔥", "Error - JavaScript", "Kilns: a guide"] {
            assert!(!is_placeholder(title, URL), "{title}");
        }
        assert!(!is_placeholder("Kilns", "https://kilns.example/"));
        assert!(is_placeholder("kilns.example", "https://kilns.example/"));
    }
}
