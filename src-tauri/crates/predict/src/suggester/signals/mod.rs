//! The signals: numbers that describe one candidate for one page.
//!
//! No signal names a tag, so what the ranker learns from them carries over to any library. A
//! family of signals is one file. To add a signal, name it in the list below, set it in its
//! family's file, and refit the weights.

mod company;
mod context;
mod echo;
mod folders;
mod headings;
mod keywords;
mod links;
pub(super) mod lore;
mod meaning;
mod naming;
mod places;
pub(super) mod refusals;
mod similar;
mod time;
mod wording;
mod words;

use super::case::Case;
use super::sheet::{Candidate, Sheet};
use crate::PageId;

/// One kind of evidence.
pub(super) trait Family: Sync {
    /// Puts candidates on the sheet, and records tallies for whichever tags become candidates.
    fn propose(&self, _case: &Case, _sheet: &mut Sheet) {}

    /// Sets signals, once all the candidates are known.
    fn measure(&self, _case: &Case, _sheet: &mut Sheet) {}

    /// What speaks for the candidate, if anything does.
    fn reason(&self, _case: &Case, _candidate: &Candidate) -> Option<Reason> {
        None
    }
}

pub(super) struct Reason {
    pub text: String,
    /// The pages that it speaks of, the most telling first.
    pub pages: Vec<PageId>,
}

impl<T: Into<String>> From<T> for Reason {
    fn from(text: T) -> Self {
        Self { text: text.into(), pages: Vec::new() }
    }
}

impl Reason {
    /// "On 3 of 5 `kind`", if any of the tagged `pages` has the candidate; `only` if there is but one.
    fn on_pages(
        case: &Case,
        candidate: &Candidate,
        pages: impl Iterator<Item = PageId>,
        (only, kind): (&str, &str),
    ) -> Option<Self> {
        let tag = candidate.used_tag()?;
        let (having, lacking): (Vec<_>, Vec<_>) = pages.partition(|&page| case.has(page, tag));
        let text = match (having.len(), lacking.len()) {
            (0, _) => return None,
            (1, 0) => format!("On {only}"),
            (count, rest) => format!("On {count} of {} {kind}", count + rest),
        };
        Some(Self { text, pages: having })
    }
}

/// A family and its signals.
pub(super) struct Member {
    pub name: &'static str,
    pub family: &'static dyn Family,
    /// These are zero where the family has nothing to say for a candidate.
    pub evidence: &'static [Signal],
    /// These tell how much the evidence is worth.
    pub setting: &'static [Signal],
}

macro_rules! families {
    ($($file:ident::$family:ident { $($evidence:ident)* ; $($setting:ident)* })*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(super) enum Signal { $($($evidence,)* $($setting,)*)* }

        pub(super) const NAMES: &[&str] = &[$($(stringify!($evidence),)* $(stringify!($setting),)*)*];

        /// In the order in which they work: a family may read the signals of those before it.
        pub(super) const FAMILIES: &[Member] = &[$(Member {
            name: stringify!($file),
            family: &$file::$family,
            evidence: &[$(Signal::$evidence),*],
            setting: &[$(Signal::$setting),*],
        }),*];
    };
}

pub(super) const COUNT: usize = NAMES.len();

families! {
    naming::Naming {
        InTitle InDescription InText InHost InPath Earliness Prominence RelativeProminence
        IsExact IsCapitalised IsBounded IsSegment IsCovered TakenWhenNamed TakenWhenProminent
        PartsInPage PartsInTitle IsSubstring;
        TimesNamed NamedWhenTaken
    }
    similar::SimilarPages {
        Votes CloseVotes RecentVotes RidgeVotes RelativeVotes NearestWithTag MeanLikeness
        RelativeLikeness;
        BestLikeness VoteWeight
    }
    headings::SimilarHeadings { LetterVotes LetterNearest; }
    words::TellingWords { BestWord BestTitleWord MeanWord AnyWord WordOdds RelativeMeanWord; }
    places::Places { HostShare PathShare; HostPages PathPages }
    folders::Folders {
        InFolder InOuterFolder FolderShare OuterFolderShare FolderEcho;
        FolderPages FolderSize FolderCohesion FolderTaking
    }
    links::Links { LinkShare CitationShare; LinkedPages }
    time::Time {
        AdjacentShare SessionShare SeasonShare EraShare SeasonLift Recency RecencyInPages;
        GapToTagged IsNewest
    }
    keywords::Keywords {
        IsKeyword KeywordVotes LinkedKeywordShare;
        KeywordRate KeywordHostShare KeywordCount KeywordTaking TakenWhenKeyword
    }
    echo::Echo { EchoShare ProminentEcho SessionEcho LinkEcho; HostEcho }
    meaning::Meaning {
        MeaningVotes MeaningRidge JointRidge MeaningNearest CentroidCosine RelativeCentroid
        NameCosine NameLead RelativeNameCosine MeaningEcho;
        BestMeaning NameTheme NameKinship
    }
    company::Company { OwnBest OwnMean OwnVotes LikelyBest LikelyMean; OwnTags OwnFill }
    refusals::Refusals { RefusedNearby RefusalCount RefusedShare; }
    wording::Wording {
        ; WordCount Letters HasDigit IsPlural Ending IsUnspaced PagesNaming NamingRate Cohesion
        TitleRate HostRate PathRate CapitalRate HasInnerCapitals OpeningRate ClosingRate FormShare
    }
    lore::CommonTags {
        LoreTagging LorePopularity;
        LoreTaking LoreCommonness LoreLift LoreFirstWord LoreLastWord LoreEnding
    }
    context::Context {
        Uses Rate Ubiquity;
        Hunch HunchRank RelativeHunch HunchTotal TaggedPages AllPages TagsAPage Coining Quoting
        TitleTaking Phrasing Pluralising PageLength TitleLength
    }
}
