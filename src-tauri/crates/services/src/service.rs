//! The services, and what each must be able to do.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::http::Credential;
use crate::karakeep::Karakeep;
use crate::linkding::Linkding;
use crate::pinboard::Pinboard;
use crate::shaarli::Shaarli;
use crate::{Bookmark, Connection, Listing, Result, Secret, TagChange};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Service {
    Linkding,
    Pinboard,
    Shaarli,
    Karakeep,
}

impl Service {
    pub const ALL: [Self; 4] = [Self::Linkding, Self::Pinboard, Self::Shaarli, Self::Karakeep];

    pub fn name(self) -> &'static str {
        self.api().about().name
    }

    /// Where it is, unless the owner runs it.
    pub fn usual_address(self) -> Option<&'static str> {
        self.api().about().usual_address
    }

    /// Where the owner finds the token.
    pub fn token_place(self) -> &'static str {
        self.api().about().token_place
    }

    /// The tag in a form that the service stores as one tag.
    pub fn spell(self, tag: &str) -> String {
        self.api().spell(tag)
    }

    pub(crate) fn api(self) -> &'static dyn Api {
        match self {
            Self::Linkding => &Linkding,
            Self::Pinboard => &Pinboard,
            Self::Shaarli => &Shaarli,
            Self::Karakeep => &Karakeep,
        }
    }
}

pub(crate) struct About {
    pub name: &'static str,
    pub usual_address: Option<&'static str>,
    pub token_place: &'static str,
}

pub(crate) trait Api {
    fn about(&self) -> About;

    fn spell(&self, tag: &str) -> String;

    fn credential(&self, token: &Secret) -> Result<Credential>;

    /// `count` is told how many bookmarks have been read so far.
    fn list(&self, connection: &mut Connection, count: &dyn Fn(usize)) -> Result<Listing>;

    /// The bookmark with its fields exactly as stored, since `write` may have to send them back.
    fn read(&self, connection: &mut Connection, id: &str) -> Result<Bookmark>;

    /// Changes a bookmark that was just read, and returns the tags that the service then holds.
    fn write(
        &self,
        connection: &mut Connection,
        bookmark: &Bookmark,
        change: &TagChange,
    ) -> Result<Vec<String>>;
}

/// For a service that splits tags at spaces or commas, and keeps them to `limit` characters.
pub(crate) fn hyphenated(tag: &str, limit: usize) -> String {
    let words = tag.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-").chars().take(limit).collect()
}
