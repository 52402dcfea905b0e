//! Recognises, by their shape, addresses that should not be visited or shown unasked: a visit would
//! do something, or the address is itself the key to what it shows.

use percent_encoding::percent_decode_str;
use url::{Url, form_urlencoded};

use super::parameters::is_referral;
use super::shape::{is_code, is_random, words};
use crate::word_list::{WordList, letters};

/// These name an action even inside a longer word, and with nothing to act on.
static ACTIONS: WordList = WordList::new(
    "unsubscri optout logout logoff signout signoff magiclink addtocart oneclick \
    abmeld abbestell deconnex déconnex desabonn désabonn desinscri désinscri darsedebaja afmeld \
    uitloggen cerrarsesion disiscri",
);
/// These also head pages of manuals, and so count only with something to act on.
static VERBS: WordList = WordList::new(
    "accept activate activation approve buy cancel checkout claim close confirm \
    confirmation deactivate decline del delete deny destroy disable enable erase follow invitation \
    invite join leave like pay purge reboot recover redeem reject remove renew resend reset restart \
    revoke rsvp send shutdown stop subscribe terminate toggle trigger unfollow unlock upvote \
    validate verification verify vote withdraw",
);
/// What the verbs act on when the session says whose it is.
static BELONGINGS: WordList = WordList::new(
    "account booking device email emails invitation invite membership newsletter \
    order password payment profile registration reservation subscription",
);
/// Parameters that say what the server is to do.
static COMMANDS: WordList =
    WordList::new("a act action cmd cmnd command do func method mode op operation task");
/// Parameters that hold what someone searched for, which may be any word.
static SEARCHES: WordList =
    WordList::new("k keyword keywords oq p q query s search searchquery tag term text title wd");

/// A parameter whose name holds one of these is a secret, whatever its value.
static SECRET_STEMS: WordList = WordList::new(
    "token secret passw passcode passphrase pwd apikey accesskey authkey \
    accesscode signature hmac sessionkey sessionid sessid credential nonce kennwort motdepasse",
);
/// The same, for words that are too short to look for inside others.
static SECRET_WORDS: WordList =
    WordList::new("auth jwt mdp otp pass pin psk psw pw senha sig totp");
/// Beside a parameter of these names, `p` is a password and not a page.
static USERS: WordList = WordList::new("login u user username usr");
/// After these endings of a name, or steps of a path, anything like a code is a secret.
static KEY_ENDINGS: WordList =
    WordList::new("auth code hash key login magic otp secret session share sid ticket token");
/// After these steps of a path, or as these parameters, a random part only names a public thing.
static PUBLIC_IDS: WordList = WordList::new(
    "album article articles artist blob blog channel commit commits detail episode \
    item items list news paper playlist post posts product question story thread track tree v wiki",
);

/// A step with more words than this is a headline, which may well be about an action.
const MAX_COMMAND_WORDS: usize = 3;
/// In a parameter, even a code as short as this may be a token.
const MIN_TOKEN_CHARS: usize = 10;
/// How many addresses deep to look where one carries another, as a click tracker's does.
const MAX_NESTING: usize = 2;

/// Why an address is not visited or shown unasked, from the least to the most serious.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Risk {
    /// It has a long random part, as links do that are private only by being hard to guess.
    Unguessable,
    /// It carries a password, a token, a session id or an e-mail address.
    Secret,
    /// A visit may do something, such as unsubscribing.
    Action,
}

impl Risk {
    /// A sentence about the address, without its full stop.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Unguessable => "It has a long random part, so it may be a private link",
            Self::Secret => "It seems to carry a password, a token or an e-mail address",
            Self::Action => "It looks like an action, such as unsubscribing",
        }
    }
}

/// The most serious thing that speaks against visiting or showing `url` unasked.
///
/// Its `#fragment` counts too, so take that off where it is not passed on.
pub fn risk(url: &Url) -> Option<Risk> {
    risk_within(url, MAX_NESTING)
}

fn risk_within(url: &Url, nesting: usize) -> Option<Risk> {
    let path = percent_decode_str(url.path()).decode_utf8_lossy();
    let sent = Parts::new(&path, url.query().unwrap_or_default());
    let fragment = url.fragment().unwrap_or_default();
    let (route, query) = fragment.split_once('?').unwrap_or((fragment, ""));
    let unsent = Parts::new(route, query);
    let subdomain = url.domain().and_then(|name| name.split('.').rev().nth(2));

    let own = if sent.is_action() || subdomain.is_some_and(names_action) {
        Some(Risk::Action)
    } else if !url.username().is_empty() || url.password().is_some() {
        Some(Risk::Secret)
    } else {
        sent.secrecy().max(unsent.secrecy())
    };
    let carried = sent.parameters.iter().filter(|_| nesting > 0).filter_map(|(_, value)| {
        super::web_url(value).and_then(|inner| risk_within(&inner, nesting - 1))
    });
    carried.chain(own).max()
}

struct Parts<'a> {
    steps: Vec<&'a str>,
    /// Those of the query and those inside the path, without any that only tell of a referral.
    parameters: Vec<(String, String)>,
}

impl<'a> Parts<'a> {
    fn new(path: &'a str, query: &str) -> Self {
        let pieces = path.split(['/', ';', '&']).filter(|piece| !piece.is_empty());
        let is_parameter =
            |piece: &&str| piece.split_once('=').is_some_and(|(name, _)| !is_random(name));
        let (pairs, steps): (Vec<_>, _) = pieces.partition(is_parameter);
        let parameters = (pairs.into_iter().chain(query.split(';')))
            .flat_map(|pairs| form_urlencoded::parse(pairs.as_bytes()).into_owned())
            .filter(|(name, value)| !is_referral(name) || is_secret(name, value));
        Self { steps, parameters: parameters.collect() }
    }

    fn is_action(&self) -> bool {
        let values = || self.parameters.iter().map(|(_, value)| value.as_str());
        let is_personal = self.secrecy().is_some();
        let has_object = is_personal
            || values().any(is_id)
            || self.steps.iter().enumerate().any(|(at, step)| {
                is_id(step) && !is_date_part(step, &self.steps[at.saturating_sub(2)..at])
            });
        let has_belonging = self.steps.iter().any(|step| BELONGINGS.has(&letters(step)));
        let is_command = |step: &str| {
            let words = words(without_extension(step));
            let has = |list: &WordList| words.iter().any(|word| list.has(word));
            match words.len() {
                0..=MAX_COMMAND_WORDS if names_action(step) => true,
                1 if has(&VERBS) => has_object || has_belonging,
                1 => has_object && starts_with_verb(&words[0]),
                2 => has(&VERBS) && (has_object || has(&BELONGINGS)),
                MAX_COMMAND_WORDS => has(&VERBS) && (is_personal || has(&BELONGINGS)),
                _ => is_personal && names_action(step),
            }
        };
        self.steps.iter().any(|step| is_command(step))
            || self.parameters.iter().any(|(name, value)| {
                let (key, is_address) = (letters(name), value.contains("://"));
                let is_order =
                    COMMANDS.has(&key) && words(value).iter().any(|word| VERBS.has(word));
                let is_switch = matches!(key.as_str(), "turn" | "switch" | "power" | "relay");
                let is_route = !SEARCHES.has(&key) && !is_address;
                name.split('/').any(is_command)
                    || is_order
                    || is_switch
                    || is_route && value.split('/').any(is_command)
            })
    }

    fn secrecy(&self) -> Option<Risk> {
        let in_path = self.steps.iter().enumerate().map(|(at, step)| {
            let back = |by| at.checked_sub(by).map(|at: usize| letters(self.steps[at]));
            let before = back(1).unwrap_or_default();
            // File services share by `/s/CODE`, and shops list by `/detail/NAME/ID`.
            let is_introduced = KEY_ENDINGS.has(&before) || before == "s";
            let is_public = PUBLIC_IDS.has(&before)
                || step.split_once('_').is_some_and(|(kind, _)| PUBLIC_IDS.has(kind))
                || back(2).is_some_and(|step| step == "detail");
            if is_web_token(step) || is_introduced && !is_public && is_code(step) {
                Some(Risk::Secret)
            } else {
                (!is_public && is_random(step)).then_some(Risk::Unguessable)
            }
        });
        let names_user = self.parameters.iter().any(|(name, _)| USERS.has(&letters(name)));
        let in_parameters = self.parameters.iter().map(|(name, value)| {
            let is_token = value.len() >= MIN_TOKEN_CHARS && is_code(value);
            let is_opaque = is_random(name) || is_token && !value.contains("://");
            if is_secret(name, value) || name == "p" && names_user && !is_number(value) {
                Some(Risk::Secret)
            } else {
                (is_opaque && !PUBLIC_IDS.has(&letters(name))).then_some(Risk::Unguessable)
            }
        });
        in_path.chain(in_parameters).max().flatten()
    }
}

fn is_secret(name: &str, value: &str) -> bool {
    let key = letters(name);
    let is_named = SECRET_STEMS.any(|stem| key.contains(stem))
        || words(name).iter().any(|word| SECRET_WORDS.has(word));
    let is_named = is_named || key.ends_with("pw") || key.ends_with("pass") && key != "bypass";
    let may_be_key = KEY_ENDINGS.any(|ending| key.ends_with(ending));
    let is_pin = value.len() >= 6 && is_number(value);
    is_named && !value.is_empty()
        || may_be_key && is_code(value)
        || key == "key" && value.len() >= MIN_TOKEN_CHARS
        || is_pin && matches!(key.as_str(), "code" | "key")
        || is_web_token(value)
        || is_email(value)
}

fn names_action(step: &str) -> bool {
    let step = letters(step);
    step == "unsub"
        || ACTIONS.any(|action| step.contains(action))
        || VERBS.any(|verb| {
            let rest = step.strip_prefix(verb).or_else(|| step.strip_suffix(verb));
            rest.is_some_and(|rest| BELONGINGS.has(rest))
        })
}

/// `deleteuser`, but not `deleted` or `payload`.
fn starts_with_verb(word: &str) -> bool {
    VERBS.any(|verb| verb.len() >= 6 && word.strip_prefix(verb).is_some_and(|rest| rest.len() >= 4))
}

fn is_id(text: &str) -> bool {
    let digits = text.bytes().filter(u8::is_ascii_digit).count();
    is_number(text) || digits > 1 && is_code(text) || is_random(text)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a number is the year, month or day of `/2020/05/17/`.
fn is_date_part(step: &str, before: &[&str]) -> bool {
    let is_year = |step: &str| step.parse().is_ok_and(|year: u32| (1990..2100).contains(&year));
    is_year(step) || step.len() <= 3 && before.iter().any(|step| is_year(step))
}

/// A JSON Web Token starts with `{"` in Base64 and has three parts.
fn is_web_token(text: &str) -> bool {
    text.starts_with("eyJ") && text.split('.').count() == 3
}

fn is_email(text: &str) -> bool {
    text.split_once('@').is_some_and(|(name, host)| {
        let ending = host.rsplit_once('.').map_or("", |(_, ending)| ending);
        let is_name = ending.len() >= 2 && ending.chars().all(char::is_alphabetic);
        is_name && !name.is_empty() && !text.contains('/')
    })
}

fn without_extension(step: &str) -> &str {
    step.rsplit_once('.').filter(|(_, ending)| ending.len() <= 4).map_or(step, |(stem, _)| stem)
}
