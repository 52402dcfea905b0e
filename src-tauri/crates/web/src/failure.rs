//! Why a download gave no page, in words for its owner.

use std::error::Error;
use std::io;
use std::time::Duration;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("Only http and https addresses are fetched")]
    NotWeb,
    #[error("{host} is on this computer or a private network, and is not an allowed host")]
    Private { host: String },
    #[error("It redirects to an address that looks like an action, such as unsubscribing")]
    RedirectToAction,
    #[error("The site's robots.txt does not allow it")]
    Disallowed,

    #[error("The site's name was not found")]
    NameNotFound,
    #[error("The site could not be reached")]
    Unreachable,
    #[error("The site's certificate or encryption could not be trusted")]
    Insecure,
    #[error("The site took too long to answer")]
    TimedOut,
    #[error("The reply broke off or could not be read")]
    Broken,
    #[error("The reply is compressed in a way that Tagloom does not know ({0})")]
    UnknownCompression(String),
    #[error("The network or its proxy asks you to sign in first")]
    NetworkSignIn,

    #[error("The site says that the page is gone ({0})")]
    Gone(u16),
    #[error("The site refused the request ({0})")]
    Refused(u16),
    #[error("The site had an error of its own ({0})")]
    ServerError(u16),
    #[error("The site is busy and asks to be tried later ({status})")]
    Busy { status: u16, retry_after: Option<Duration> },
    #[error("It redirects in a loop, or too many times")]
    TooManyRedirects,
    #[error("It is larger than {} MB", .max_bytes.div_ceil(1_000_000))]
    TooLarge { max_bytes: u64 },
    #[error(transparent)]
    Unread(Unread),

    #[error("The site answered with a check for robots")]
    BotCheck,
    #[error("The site answered with an error page")]
    ErrorPage,
    #[error("The site asks you to sign in")]
    SignIn,
    #[error("The site asks for consent to cookies first")]
    ConsentWall,
    #[error("The domain is parked, or for sale")]
    Parked,
    #[error("It now leads only to a front page")]
    FrontPage,
    #[error("The site answered with a teaser or another text, so the saved one was kept")]
    StandIn,

    #[error("The download was cancelled")]
    Cancelled,
    /// Trouble on this computer, such as a full disk or no certificates to trust.
    #[error("{0}")]
    Local(String),
}

/// Why a file that is there gave no text.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Unread {
    #[error("It is a file ({0}), so it was not downloaded")]
    OtherType(String),
    #[error("It is a file of over {} MB, so it was not read", .max_bytes / 1_000_000)]
    TooLarge { max_bytes: u64 },
    #[error("It is a PDF that is damaged, locked or too complex, so it was not read")]
    BadPdf,
}

impl Failure {
    /// Whether the user's own connection being down would look just the same.
    pub fn may_be_outage(&self) -> bool {
        use Failure::*;
        matches!(self, NameNotFound | Unreachable | Insecure | TimedOut | Broken | NetworkSignIn)
    }

    /// Whether it shows that the site was reached.
    pub fn is_answer(&self) -> bool {
        use Failure::*;
        matches!(self, Gone(_) | Refused(_) | TooLarge { .. } | BotCheck | ErrorPage | FrontPage)
            || matches!(self, ConsentWall | Parked | UnknownCompression(_))
    }

    /// The failure that an HTTP status stands for.
    pub(crate) fn of_status(status: u16, retry_after: Option<Duration>) -> Self {
        match status {
            404 | 410 => Self::Gone(status),
            401 => Self::SignIn,
            407 | 511 => Self::NetworkSignIn,
            429 | 503 => Self::Busy { status, retry_after },
            500.. => Self::ServerError(status),
            _ => Self::Refused(status),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Local(error.to_string())
    }
}

impl From<reqwest::Error> for Failure {
    fn from(error: reqwest::Error) -> Self {
        let causes = || std::iter::successors(error.source(), |cause| inner(*cause));
        if let Some(from_guard) = causes().find_map(|cause| cause.downcast_ref::<Self>()) {
            from_guard.clone()
        } else if error.is_builder() {
            Self::Local(causes().last().map_or_else(|| error.to_string(), ToString::to_string))
        } else if causes().any(|cause| cause.is::<rustls::Error>()) {
            Self::Insecure
        } else if error.is_connect() {
            Self::Unreachable
        } else if error.is_timeout() {
            Self::TimedOut
        } else if error.is_redirect() {
            Self::TooManyRedirects
        } else {
            Self::Broken
        }
    }
}

/// The `source` of an [`io::Error`] skips the error that it wraps.
fn inner<'a>(error: &'a (dyn Error + 'static)) -> Option<&'a (dyn Error + 'static)> {
    match error.downcast_ref::<io::Error>() {
        Some(error) => error.get_ref().map(|wrapped| wrapped as _),
        None => error.source(),
    }
}
