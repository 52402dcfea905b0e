//! Recognises addresses that should not be visited unasked: a visit would do something, or use
//! up a secret.

use percent_encoding::percent_decode_str;
use url::Url;

/// Words that name an action wherever they stand as a whole step of the path.
const ACTIONS: [&str; 17] = [
    "unsubscribe",
    "unsub",
    "optout",
    "logout",
    "logoff",
    "signout",
    "signoff",
    "resetpassword",
    "passwordreset",
    "confirmemail",
    "verifyemail",
    "magiclink",
    "addtocart",
    "deleteaccount",
    "abmelden",
    "deconnexion",
    "desabonnement",
];

/// Words that also head pages of manuals, and so count only with something to act on.
const VERBS: [&str; 20] = [
    "accept",
    "activate",
    "approve",
    "cancel",
    "confirm",
    "confirmation",
    "deactivate",
    "decline",
    "delete",
    "destroy",
    "invitation",
    "invite",
    "redeem",
    "reject",
    "remove",
    "reset",
    "revoke",
    "rsvp",
    "verify",
    "vote",
];

/// Endings of the names of parameters that hold a secret, whatever its length.
const SECRETS: [&str; 13] = [
    "token",
    "secret",
    "password",
    "passwd",
    "pwd",
    "apikey",
    "accesskey",
    "authkey",
    "signature",
    "sessionid",
    "sessid",
    "otp",
    "nonce",
];

/// Names that hold a secret only when the value looks random.
const MAYBE_SECRETS: [&str; 8] = ["key", "code", "auth", "sig", "sid", "session", "ticket", "jwt"];

/// Why an address is left out of a bulk fetch.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Caution {
    Action,
    Secret,
}

/// What speaks against visiting `url` unasked, if anything.
pub fn caution(url: &Url) -> Option<Caution> {
    let path = percent_decode_str(url.path()).decode_utf8_lossy();
    let steps: Vec<&str> = path.split(['/', ';']).filter(|step| !step.is_empty()).collect();
    if is_action(url, &steps) {
        Some(Caution::Action)
    } else {
        has_secret(url, &steps).then_some(Caution::Secret)
    }
}

fn is_action(url: &Url, steps: &[&str]) -> bool {
    let is_id = |step: &&str| step.bytes().all(|b| b.is_ascii_digit()) || looks_random(step);
    let has_object = steps.iter().any(is_id)
        || url.query_pairs().any(|(name, value)| {
            !name.starts_with("utm_") && (is_id(&&*value) || value.contains('@'))
        });
    let subdomain = url.domain().and_then(|name| name.split('.').next());
    let names_action = |word: &str| ACTIONS.contains(&word);
    steps.iter().copied().chain(subdomain).any(|step| {
        let word = letters(step.split('.').next().unwrap_or(step));
        names_action(&word) || has_object && VERBS.contains(&word.as_str())
    }) || url.query_pairs().any(|(name, value)| {
        let (name, value) = (letters(&name), letters(&value));
        let is_command = matches!(name.as_str(), "action" | "do" | "act" | "cmd" | "op" | "mode");
        names_action(&name)
            || is_command && (names_action(&value) || VERBS.contains(&value.as_str()))
    })
}

fn has_secret(url: &Url, steps: &[&str]) -> bool {
    let introduces_secret = |step: &str| {
        matches!(letters(step).as_str(), "token" | "auth" | "login" | "magic" | "secret" | "otp")
    };
    url.password().is_some()
        || !url.username().is_empty()
        || steps.windows(2).any(|pair| introduces_secret(pair[0]) && looks_random(pair[1]))
        || steps.iter().any(|step| {
            is_web_token(step) || step.split_once('=').is_some_and(|(n, v)| is_secret(n, v))
        })
        || url.query_pairs().any(|(name, value)| is_secret(&name, &value))
}

fn is_secret(name: &str, value: &str) -> bool {
    let name = letters(name);
    !value.is_empty() && SECRETS.iter().any(|ending| name.ends_with(ending))
        || MAYBE_SECRETS.contains(&name.as_str()) && looks_random(value)
        || is_web_token(value)
}

/// A JSON Web Token starts with `{"` in Base64 and has three parts.
fn is_web_token(text: &str) -> bool {
    text.starts_with("eyJ") && text.split('.').count() == 3
}

/// Long, and switching between digits and letters more often than a slug of words does.
fn looks_random(text: &str) -> bool {
    let switches = text
        .as_bytes()
        .windows(2)
        .filter(|pair| pair.iter().all(u8::is_ascii_alphanumeric))
        .filter(|pair| {
            pair[0].is_ascii_digit() != pair[1].is_ascii_digit()
                || pair[0].is_ascii_lowercase() && pair[1].is_ascii_uppercase()
        });
    text.len() >= 12 && switches.count() >= 3
}

/// The text in lower case without separators, so that `Log_Out` is `logout`.
pub(crate) fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
