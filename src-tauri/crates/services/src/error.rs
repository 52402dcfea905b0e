//! Why a server gave no answer to use. No message holds a request's address or a secret.

use std::time::Duration;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("That is not a server's address. One looks like https://links.example.org.")]
    NotAnAddress,
    #[error("The address holds a user name or a password. Give it without them.")]
    SecretInAddress,
    #[error("The token is empty, or holds a character that no token has. Copy it again.")]
    NotAToken,
    #[error(
        "Plain http is used only for this computer or a private network. Use an https address."
    )]
    PlainHttp,
    #[error("The server redirects to {0}, and the token goes only to the address that you gave.")]
    Redirect(String),

    #[error("The server could not be reached. Check its address and your connection.")]
    Unreachable,
    #[error("The server's certificate could not be trusted.")]
    Insecure,
    #[error("The server took too long to answer.")]
    TimedOut,
    #[error("The server's answer broke off.")]
    Broken,
    #[error("The server's answer is larger than the limit of {} MB.", crate::http::ANSWER_BYTES >> 20)]
    TooLarge,

    #[error("The server refused the token. Check it, and connect again.")]
    BadToken,
    #[error("The server has nothing at that address (404). Check the address.")]
    NotFound,
    #[error("The server is busy, and asks to be tried again later.")]
    Busy { wait: Option<Duration> },
    #[error("The server answered with the error {status}{detail}.")]
    Status { status: u16, detail: String },
    #[error("The server's answer is empty, or is not what its API sends. Check the address.")]
    Unexpected,
    /// Of one bookmark; the others can still be changed.
    #[error("{0}")]
    Declined(String),

    #[error("Cancelled.")]
    Cancelled,
    /// Trouble on this computer, such as no certificates to trust.
    #[error("{0}")]
    Local(String),
}

impl From<reqwest::Error> for Error {
    fn from(error: reqwest::Error) -> Self {
        use std::error::Error as _;

        use tagloom_web::Failure;
        let mut causes = std::iter::successors(error.source(), |cause| (*cause).source());
        if let Some(from_resolver) = causes.find_map(|cause| cause.downcast_ref::<Self>()) {
            return from_resolver.clone();
        }
        match Failure::from(error.without_url()) {
            Failure::Insecure => Self::Insecure,
            Failure::TimedOut => Self::TimedOut,
            Failure::Broken => Self::Broken,
            Failure::Local(cause) => Self::Local(cause),
            _ => Self::Unreachable,
        }
    }
}
