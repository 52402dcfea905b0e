//! Recognises a page that stands in for the one asked for, although its status says "OK".

use tagloom_html::Content;
use url::Url;

use crate::Failure;
use crate::caution::letters;

/// A page with more text than this is about its title, not an instance of it.
const MAX_NOTICE_BYTES: usize = 1_500;

const BOT_CHECK_TITLES: &str = "justamoment attentionrequired onemomentplease areyouarobot \
    areyouhuman robotcheck securitycheck humanverification pardonourinterruption ddosguard \
    makingsureyourenotabot checkingyourbrowser clientchallenge captcha verifyingyourconnection \
    vercelsecuritycheckpoint";
const BOT_CHECK_PHRASES: [&str; 7] = [
    "verify you are human",
    "verify that you are human",
    "verifying you are human",
    "checking your browser",
    "enable javascript and cookies to continue",
    "unusual traffic from your",
    "you are not a robot",
];
const ERROR_TITLES: &str = "error notfound pagenotfound filenotfound forbidden accessdenied \
    serviceunavailable servicetemporarilyunavailable internalservererror badgateway \
    toomanyrequests accountsuspended sitenotfound undermaintenance downformaintenance \
    databaseerror seitenichtgefunden pageintrouvable pagenontrouvée páginanoencontrada \
    ページが見つかりません ページが見つかりませんでした 页面不存在 страницаненайдена";
const ERROR_PHRASES: [&str; 3] =
    ["domain is for sale", "domain may be for sale", "domain has expired"];
const SIGN_IN_WORDS: &str = "login signin logon servicelogin sso captiveportal hotspot";

/// What stands in the way, if the page found at `reached` is not the one at `asked`.
pub(crate) fn obstacle(content: &Content, asked: &Url, reached: &Url) -> Option<Failure> {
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
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    let titled = |titles: &str| title_parts(&content.title).any(|part| is_among(&part, titles));
    if titled(BOT_CHECK_TITLES) || says(&BOT_CHECK_PHRASES) {
        Some(Failure::BotCheck)
    } else if titled(ERROR_TITLES) || says(&ERROR_PHRASES) || content.title == "404" {
        Some(Failure::ErrorPage)
    } else {
        let walled = asked.path() != reached.path() || titled(SIGN_IN_WORDS);
        (content.asks_for_password && walled && !names_sign_in(asked)).then_some(Failure::SignIn)
    }
}

/// The parts of `404 Not Found | Site`, as `notfound` and `site`.
fn title_parts(title: &str) -> impl Iterator<Item = String> {
    let parts = title.split(['|', '–', '—', '·', ':', '!']).flat_map(|part| part.split(" - "));
    parts.map(|part| letters(part).trim_matches(|c: char| c.is_ascii_digit()).to_owned())
}

fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|entry| entry == word)
}

fn is_front_page(url: &Url) -> bool {
    url.path() == "/" && url.query().is_none()
}

fn names_sign_in(url: &Url) -> bool {
    let last_step = url.path().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    is_among(&letters(last_step.split('.').next().unwrap_or_default()), SIGN_IN_WORDS)
}
