//! A token or key, which cannot be printed by mistake.

use std::fmt;

use crate::{Error, Result};

#[derive(Clone, PartialEq, Eq)]
pub struct Secret(String);

impl Secret {
    /// White space around a pasted token is dropped.
    pub fn new(text: &str) -> Result<Self> {
        let text = text.trim();
        if text.is_empty() || text.contains(char::is_control) {
            return Err(Error::NotAToken);
        }
        Ok(Self(text.to_owned()))
    }

    pub fn expose(&self) -> &str {
        &self.0
    }

    /// A server may quote the request. Going piece by piece also catches an escaped quotation.
    pub(crate) fn redact(&self, text: &str) -> String {
        let pieces = self.0.split(|c: char| !c.is_alphanumeric()).filter(|piece| piece.len() > 3);
        pieces.fold(text.replace(&self.0, "…"), |text, piece| text.replace(piece, "…"))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(…)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quoted_token_is_blanked_however_it_is_escaped() {
        let secret = Secret::new(" maria:A1B2C3\n").unwrap();
        assert_eq!(secret.redact("maria:A1B2C3 at ?t=maria%3AA1B2C3"), "… at ?t=…%3A…");
        assert!(!format!("{secret:?}").contains("A1B2"));
    }
}
