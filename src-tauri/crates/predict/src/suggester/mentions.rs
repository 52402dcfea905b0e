//! The phrases of a page that are tags or might become tags, and how the page uses each.

use std::ops::Range;

use foldhash::HashMap;

use crate::corpus::{Field, Taggings, edges};
use crate::text::{Capitals, Gap, Phrase, Token};
use crate::{Corpus, Slot, TagId};

/// The most words of a phrase that is not yet a tag or keyword.
const LONGEST_PHRASE: usize = 3;

/// Further into a field than this, only single words and known names are noted.
const PHRASED_WORDS: usize = 80;

/// All the places where a page has one phrase.
#[derive(Debug, Clone)]
pub(super) struct Mention {
    pub family: u64,
    /// As first written.
    pub words: Phrase,
    /// The tag, keyword or alias that it names.
    pub tag: Option<TagId>,
    counts: [u16; Field::ALL.len()],
    /// How many words come before it.
    pub first: usize,
    last: (Field, usize),
    /// Somewhere it stands letter for letter, not inflected.
    pub is_exact: bool,
    pub is_capitalised: bool,
    /// At best, how many of its two ends meet punctuation or a stop word.
    pub bounds: u8,
    /// Somewhere it stands alone between punctuation, as a step of a path does.
    pub is_segment: bool,
    /// It only ever stands within the name of a longer tag.
    pub is_covered: bool,
}

impl Mention {
    pub fn count(&self, field: Field) -> f32 {
        self.counts[field as usize].into()
    }

    /// How much the page makes of it. Folders are not the page's own words, and do not count.
    pub fn weight(&self) -> f32 {
        const WEIGHTS: [f32; 8] = [4.0, 1.5, 0.4, 1.5, 1.0, 1.5, 0.0, 0.0];
        self.counts
            .iter()
            .zip(WEIGHTS)
            .map(|(&count, weight)| f32::from(count) * weight)
            .sum::<f32>()
            .sqrt()
    }
}

#[derive(Debug, Default)]
pub(super) struct Mentions {
    pub all: Vec<Mention>,
    by_family: HashMap<u64, usize>,
}

/// One field of a page, while it is read.
struct Stretch<'a> {
    corpus: &'a Corpus,
    field: Field,
    tokens: &'a [Token],
    words_before: usize,
    /// For each word, the most words of a tag's name that it is part of.
    cover: Vec<usize>,
}

impl Mentions {
    pub fn of(corpus: &Corpus, taggings: &Taggings, page: Slot) -> Self {
        let content = corpus.content(page);
        let (mut mentions, mut words_before) = (Self::default(), 0);
        for field in Field::ALL {
            let tokens = content.field(field);
            let mut stretch =
                Stretch { corpus, field, tokens, words_before, cover: vec![0; tokens.len()] };
            let mut named = Vec::new();
            corpus.tags.names.find(
                tokens,
                content.language,
                &corpus.lexicon,
                |tag, span, is_exact| {
                    let (entry, is_used) = (&corpus.tags[tag], !taggings.uses(tag).is_empty());
                    if is_used {
                        stretch.cover[span.clone()]
                            .iter_mut()
                            .for_each(|it| *it = span.len().max(*it));
                    }
                    let is_known =
                        entry.keyword_uses + entry.automatic_uses > 0 || entry.alias_of().is_some();
                    if is_used || !corpus.partly_tagged_with(tag).is_empty() || is_known && is_exact
                    {
                        named.push((tag, span, is_exact));
                    }
                },
            );
            for (tag, span, is_exact) in named {
                let mention = mentions.note(corpus.tags[tag].family, &stretch, span, is_exact);
                mention.tag = Some(tag);
            }
            for span in stretch.phrases() {
                let family = corpus.lexicon.family(&tokens[span.clone()]);
                if mentions.get(family).is_none_or(|known| known.tag.is_none()) {
                    mentions.note(family, &stretch, span, true);
                }
            }
            words_before += tokens.len();
        }
        mentions
    }

    pub fn get(&self, family: u64) -> Option<&Mention> {
        self.by_family.get(&family).map(|&at| &self.all[at])
    }

    fn note(
        &mut self,
        family: u64,
        stretch: &Stretch,
        span: Range<usize>,
        is_exact: bool,
    ) -> &mut Mention {
        let Stretch { corpus, field, tokens, .. } = *stretch;
        let words = &tokens[span.clone()];
        let at = *self.by_family.entry(family).or_insert_with(|| {
            self.all.push(Mention {
                family,
                words: Phrase::from_slice(words),
                tag: None,
                counts: Default::default(),
                first: stretch.words_before + span.start,
                last: (field, usize::MAX),
                is_exact: false,
                is_capitalised: false,
                bounds: 0,
                is_segment: false,
                is_covered: true,
            });
            self.all.len() - 1
        });
        let mention = &mut self.all[at];
        let is_repeat =
            std::mem::replace(&mut mention.last, (field, span.start)) == (field, span.start);
        mention.counts[field as usize] += u16::from(!is_repeat);
        mention.is_exact |= is_exact;
        let (opens, closes) = edges(tokens, span.clone(), &corpus.lexicon);
        mention.bounds = mention.bounds.max(u8::from(opens) + u8::from(closes));
        let is_break = |at: usize| tokens.get(at).is_none_or(|token| token.gap() == Gap::Break);
        mention.is_segment |= is_break(span.start) && is_break(span.end);
        mention.is_capitalised |=
            words.iter().all(|&word| match corpus.lexicon.form(word).capitals {
                Capitals::None => false,
                Capitals::First => word.gap() != Gap::Break || words.len() > 1,
                Capitals::Inner => true,
            });
        mention.is_covered &= stretch.cover[span.start] > span.len();
        mention
    }
}

impl Stretch<'_> {
    /// Each run of words that could be a tag: no punctuation within, and no stop word at either end.
    fn phrases(&self) -> impl Iterator<Item = Range<usize>> {
        let form = |at: usize| self.corpus.lexicon.form(self.tokens[at]);
        let carries_meaning = move |at: usize| !form(at).is_stop_word && !form(at).is_number;
        let longest = move |start: usize| match self.field {
            Field::Host => 1,
            _ if start > PHRASED_WORDS => 1,
            Field::Text | Field::Path => 2,
            _ => LONGEST_PHRASE,
        };
        let starts = (0..self.tokens.len()).filter(move |&start| carries_meaning(start));
        starts.flat_map(move |start| {
            let lasts = (start..self.tokens.len()).take(longest(start));
            let lasts = lasts
                .take_while(move |&last| last == start || self.tokens[last].gap() != Gap::Break);
            lasts.filter(move |&last| carries_meaning(last)).map(move |last| start..last + 1)
        })
    }
}
