//! Recognises a page that stands in for the one asked for, although its status says "OK".

use tagloom_html::{Content, is_consent_notice};
use tagloom_page::title;
use tagloom_page::word_list::{WordList, letters};
use url::{Position, Url};

use crate::Failure;
use crate::parked::is_parked;

/// A page with more text than this is about its title, not an instance of it.
const MAX_NOTICE_BYTES: usize = 1_500;
/// Consent walls are wordier.
const MAX_WALL_BYTES: usize = 8_000;

/// Titles that an article may have too, and that count only on a page with little text.
static BOT_CHECK_TITLES: WordList = WordList::new("captcha securitycheck");
static ERROR_TITLES: WordList = WordList::new("error forbidden databaseerror");
const BOT_CHECK_PHRASES: [&str; 7] = [
    "verify you are human",
    "verify that you are human",
    "verifying you are human",
    "checking your browser",
    "enable javascript and cookies to continue",
    "unusual traffic from your",
    "you are not a robot",
];
static SIGN_IN_WORDS: WordList =
    WordList::new("login signin logon servicelogin sso captiveportal hotspot");
static CONSENT_STEMS: WordList =
    WordList::new("consent cookie gdpr privacy datenschutz zustimmung einwilligung toestemming");

/// What stands in the way, if the page found at `reached` is not the one at `asked`.
pub(crate) fn obstacle(content: &Content, asked: &Url, reached: &Url) -> Option<Failure> {
    if is_parked(content, asked, reached) {
        return Some(Failure::Parked);
    }
    if is_consent_wall(content, asked, reached) {
        return Some(Failure::ConsentWall);
    }
    if is_front_page(reached) && asked.path().trim_matches('/').contains('/') {
        return Some(Failure::FrontPage);
    }
    if names_sign_in(reached) && !names_sign_in(asked) {
        return Some(Failure::SignIn);
    }
    if content.text.len() > MAX_NOTICE_BYTES {
        return None;
    }
    let text = content.text.to_lowercase();
    let titled = |titles: &WordList| title::parts(&content.title).any(|part| titles.has(&part));
    if title::is_bot_check(&content.title)
        || titled(&BOT_CHECK_TITLES)
        || BOT_CHECK_PHRASES.iter().any(|phrase| text.contains(phrase))
    {
        Some(Failure::BotCheck)
    } else if title::is_error(&content.title) || titled(&ERROR_TITLES) {
        Some(Failure::ErrorPage)
    } else {
        let walled = asked.path() != reached.path() || titled(&SIGN_IN_WORDS);
        (content.asks_for_password && walled && !names_sign_in(asked)).then_some(Failure::SignIn)
    }
}

/// A page that has a banner beside its own text is no wall, nor is one that was bookmarked for what
/// it says about cookies.
fn is_consent_wall(content: &Content, asked: &Url, reached: &Url) -> bool {
    let Content { title, text, asks_for_consent, .. } = content;
    if text.len() > MAX_WALL_BYTES {
        return false;
    }
    let is_sent_to_consent = names_consent(reached) && !names_consent(asked);
    // A wall is told where to send the visitor back to.
    let has_way_back = reached.query_pairs().any(|(_, value)| value.contains(asked.path()));
    let is_announced = is_sent_to_consent || title::is_consent_wall(title);
    if text.is_empty() {
        is_announced || *asks_for_consent && title::is_placeholder(title, reached.as_str())
    } else if is_consent_notice(text) {
        is_announced || !names_consent(asked) && (*asks_for_consent || has_way_back)
    } else {
        is_sent_to_consent && (has_way_back || *asks_for_consent && text.len() < MAX_NOTICE_BYTES)
    }
}

fn names_consent(url: &Url) -> bool {
    let place = url[Position::BeforeHost..Position::AfterPath].to_ascii_lowercase();
    CONSENT_STEMS.any(|stem| place.contains(stem))
}

fn is_front_page(url: &Url) -> bool {
    url.path() == "/" && url.query().is_none()
}

fn names_sign_in(url: &Url) -> bool {
    let last_step = url.path().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    SIGN_IN_WORDS.has(&letters(last_step.split('.').next().unwrap_or_default()))
}
