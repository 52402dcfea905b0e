//! The kinds of source, and what can be sent to each.

use serde::{Deserialize, Serialize};
use tagloom_services::Service;
use ts_rs::TS;

/// Firefox drops a longer tag.
const FIREFOX_TAG_CHARS: usize = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "snake_case")]
#[ts(rename = "SourceKind")]
pub enum Kind {
    /// A browser profile's own file, which is only ever read.
    Browser,
    /// Export files, each newer than the last.
    Export,
    /// Firefox, through the extension. It takes tags.
    FirefoxExtension,
    /// Chrome and its kin, through the extension. They have no tags, and take moves between folders.
    ChromiumExtension,
    #[serde(untagged)]
    Service(Service),
}

impl Kind {
    pub fn takes_tags(self) -> bool {
        matches!(self, Self::FirefoxExtension | Self::Service(_))
    }

    pub fn takes_moves(self) -> bool {
        self == Self::ChromiumExtension
    }

    /// The tag in a form that the source stores as one tag. Empty if it has no such form.
    pub(super) fn spell(self, tag: &str) -> String {
        match self {
            Self::Service(service) => service.spell(tag),
            Self::FirefoxExtension => {
                let words = tag.split([',', ' ']).filter(|word| !word.is_empty());
                let whole = words.collect::<Vec<_>>().join(" ");
                whole.chars().take(FIREFOX_TAG_CHARS).collect::<String>().trim_end().to_owned()
            }
            _ => tag.to_owned(),
        }
    }
}
