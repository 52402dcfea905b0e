//! The signals: numbers that describe one candidate for one page.
//!
//! No signal stands for one tag, so what the ranker learns from them carries over to any library. A
//! family of signals is one file. To add a signal, name it in the list below, set it in its
//! family's file, and refit the weights.

mod common;
mod context;
mod cooccurrence;
mod expansion;
mod folders;
mod headings;
mod keywords;
mod links;
mod meaning;
mod naming;
mod partial;
mod phrases;
mod places;
pub(super) mod priors;
pub(super) mod rejections;
mod similar;
mod time;
mod wording;
mod words;

use super::pool::{Candidate, Pool};
use super::query::Query;
use crate::Slot;

/// One kind of evidence.
pub(super) trait Family: Sync {
    /// Puts candidates in the pool, and records tallies for whichever tags become candidates.
    fn propose(&self, _query: &Query, _pool: &mut Pool) {}

    /// Sets signals, once all the candidates are known.
    fn measure(&self, _query: &Query, _pool: &mut Pool) {}

    /// What speaks for the candidate, if anything does.
    fn reason(&self, _query: &Query, _candidate: &Candidate) -> Option<Reason> {
        None
    }
}

/// What a reason speaks of. A suggestion gets at most one reason of each kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Evidence {
    /// What the page itself says, or is about.
    Page,
    /// The library's other pages.
    OtherPages,
    /// The owner's ways.
    Habit,
    /// What other people do.
    Web,
}

pub(super) struct Reason {
    pub evidence: Evidence,
    pub text: String,
    /// The pages that it speaks of, the most telling first.
    pub pages: Vec<Slot>,
}

impl Reason {
    fn new(evidence: Evidence, text: impl Into<String>) -> Self {
        Self { evidence, text: text.into(), pages: Vec::new() }
    }

    fn of_pages(text: String, pages: Vec<Slot>) -> Self {
        Self { evidence: Evidence::OtherPages, text, pages }
    }

    /// "On 3 of 5 `kind`", if any of the tagged `pages` has the candidate; `only` if there is but one.
    fn on_pages(
        query: &Query,
        candidate: &Candidate,
        pages: impl Iterator<Item = Slot>,
        (only, kind): (&str, &str),
    ) -> Option<Self> {
        let tag = candidate.used_tag()?;
        let (having, lacking): (Vec<_>, Vec<_>) = pages.partition(|&page| query.has(page, tag));
        let text = match (having.len(), lacking.len()) {
            (0, _) => return None,
            (1, 0) => format!("On {only}"),
            (count, rest) => format!("On {count} of {} {kind}", count + rest),
        };
        Some(Self::of_pages(text, having))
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
        InFolder InOuterFolder FolderShare OuterFolderShare FolderMentions;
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
    expansion::Expansion { SimilarMentions ProminentMentions SessionMentions LinkMentions; HostMentions }
    meaning::Meaning {
        MeaningVotes MeaningRidge JointRidge MeaningNearest CentroidCosine RelativeCentroid
        NameCosine NameLead RelativeNameCosine MeaningMentions;
        BestMeaning NameTheme NameKinship
    }
    common::Common {
        CommonCosine CommonScore RelativeCommonScore CommonNearby CommonSession CommonByWords
        CommonByBestWord RelativeByWords CommonByHost;
        CommonTheme CommonShare
    }
    partial::PartlyTagged {
        PartialVotes PartialMeaningVotes PartialNearest PartialMeanCosine PartialBestCosine
        PartialWhenNamed PartialRecency;
        PartialUses PartialRate
    }
    cooccurrence::Cooccurrence { OwnBest OwnMean OwnVotes LikelyBest LikelyMean; OwnTags OwnFill }
    rejections::Rejections { RejectedNearby RejectionCount RejectedShare; }
    wording::Wording {
        ; WordCount Letters HasDigit IsPlural Ending IsUnspaced PagesNaming NamingRate Cohesion
        TitleRate HostRate PathRate CapitalRate HasInnerCapitals OpeningRate ClosingRate FormShare
    }
    phrases::Phrases { ; Enclosure PageEnclosure PageCohesion TitlePlace NamingOnHost NamingCosine }
    priors::WordPriors {
        PriorTagging PriorPopularity;
        PriorTaking PriorCommonness PriorLift PriorFirstWord PriorLastWord PriorEnding RelativePrior ListedWords
    }
    context::Context {
        Uses Rate Ubiquity;
        Estimate EstimateRank RelativeEstimate EstimateTotal TaggedPages AllPages TagsAPage Coining Quoting
        TitleTaking Phrasing Pluralising PageLength TitleLength IsOwnSite
    }
}
