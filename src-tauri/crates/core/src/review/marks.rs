//! What a review card offers, and what the owner's marks on it decide.

use serde::{Deserialize, Serialize};
use tagloom_page::tag;
use tagloom_predict::{Suggester, Suggestion, text};
use ts_rs::TS;

use crate::tagging::Decision;

/// One for each number key.
pub const MOST_OFFERS: usize = 9;
/// Past the first few, a suggestion less likely than this is not worth reading.
const WORTH_READING: f32 = 0.03;
const FIRST_FEW: usize = 3;
/// What would show as 0% or 1% is not offered at all.
const WORTH_OFFERING: f32 = 0.015;
const GLUED_WORDS: [usize; 2] = [3, 4];

/// A suggestion as a card first shows it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Offer {
    #[serde(flatten)]
    pub suggestion: Suggestion,
    pub ticked: bool,
}

/// The lines of a card, from a page's suggestions, best first.
pub fn offers(suggestions: Vec<Suggestion>) -> Vec<Offer> {
    (suggestions.into_iter().take(MOST_OFFERS).enumerate())
        .take_while(|(place, it)| {
            let least = if *place < FIRST_FEW { WORTH_OFFERING } else { WORTH_READING };
            it.confidence.is_none_or(|it| it >= least)
        })
        .map(|(_, suggestion)| Offer { ticked: Suggester::is_ticked(&suggestion), suggestion })
        .collect()
}

/// Whether it is a new tag that runs three or more words of the title together: `officialjqueryblog`.
pub(super) fn is_glued(suggestion: &Suggestion, title: &str) -> bool {
    let tag = &suggestion.tag;
    if !suggestion.new || !tag.bytes().all(|letter| letter.is_ascii_alphanumeric()) {
        return false;
    }
    let words = text::words(title);
    let spells_tag = |run: &[&str]| run.concat().eq_ignore_ascii_case(tag);
    GLUED_WORDS.into_iter().any(|count| words.windows(count).any(spells_tag))
}

/// A card as the owner left it. It names its tags, so it holds whatever is suggested by now.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize, TS)]
#[serde(default)]
pub struct Marks {
    pub ticked_at_first: Vec<String>,
    pub ticked: Vec<String>,
    pub rejected: Vec<String>,
    pub typed: Vec<String>,
}

impl Marks {
    /// Unticking a ticked tag rejects it. A tag that was left unticked stays open.
    pub fn decision(&self) -> Decision {
        let given: Vec<_> = self.ticked.iter().chain(&self.typed).map(|it| tag::key(it)).collect();
        let mut rejected: Vec<String> = Vec::new();
        for name in self.rejected.iter().chain(&self.ticked_at_first) {
            if !given.contains(&tag::key(name)) && !rejected.contains(name) {
                rejected.push(name.clone());
            }
        }
        Decision { accepted: self.ticked.clone(), typed: self.typed.clone(), rejected }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_new_tag_of_many_words_is_glued() {
        let is_junk = |tag: &str, new| {
            let suggestion = Suggestion { tag: tag.into(), new, ..Suggestion::default() };
            is_glued(&suggestion, "The Official jQuery Blog")
        };
        assert!(is_junk("officialjqueryblog", true));
        assert!(!is_junk("officialjqueryblog", false));
        assert!(!is_junk("jqueryblog", true) && !is_junk("official jquery blog", true));
    }
}
