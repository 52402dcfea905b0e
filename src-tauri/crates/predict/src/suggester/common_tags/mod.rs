//! The tags that several other libraries use, and what pages they are used for.
//!
//! They let the suggester offer `programming` or `recipes` for a page that never says so.

mod learning;

use itertools::Itertools;
pub(super) use learning::TagStatistics;
use serde::{Deserialize, Serialize};

use crate::corpus::Field;
use crate::embedding::DIMENSIONS;
use crate::{Corpus, Embedding, Slot};

/// A tag's place among the common ones.
pub(super) type CommonId = u16;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct CommonTag {
    /// In lower case, with spaces between its words.
    pub name: String,
    /// See [`crate::text::family_key`].
    pub family: u64,
    /// The logarithm of how much libraries use it.
    pub popularity: f32,
    /// The linear discriminant that tells its pages' embeddings from others.
    #[serde(with = "as_bytes")]
    pub direction: Embedding,
    #[serde(with = "as_bytes")]
    pub name_embedding: Embedding,
}

/// A cue, which is a word or a host; a tag that goes with it; and how often, in 255ths.
type Association = (u32, CommonId, u8);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct CommonTags {
    /// In the order of their families.
    tags: Vec<CommonTag>,
    /// The mean embedding of the libraries' pages.
    mean: Vec<f32>,
    /// In the order of their cues.
    associations: Vec<Association>,
}

impl std::ops::Index<CommonId> for CommonTags {
    type Output = CommonTag;

    fn index(&self, id: CommonId) -> &CommonTag {
        &self.tags[usize::from(id)]
    }
}

impl CommonTags {
    pub fn all(&self) -> impl Iterator<Item = (CommonId, &CommonTag)> {
        (0..=CommonId::MAX).zip(&self.tags)
    }

    pub fn find(&self, family: u64) -> Option<CommonId> {
        self.tags.binary_search_by_key(&family, |tag| tag.family).ok().map(|at| at as CommonId)
    }

    /// What sets a mean of embeddings apart from the web at large.
    pub fn centred(&self, mut vector: [f32; DIMENSIONS]) -> Embedding {
        vector.iter_mut().zip(&self.mean).for_each(|(value, mean)| *value -= mean);
        Embedding::new(&vector)
    }

    /// The tags of other libraries' pages that have this cue, each with the share of them that have it.
    pub fn associated(&self, cue: u32) -> impl Iterator<Item = (CommonId, f32)> {
        let from = &self.associations[self.associations.partition_point(|it| it.0 < cue)..];
        let found = from.iter().take_while(move |it| it.0 == cue);
        found.map(|&(_, tag, share)| (tag, f32::from(share) / 255.0))
    }

    /// Whether every association names a tag that exists.
    pub fn is_sound(&self) -> bool {
        self.associations.iter().all(|it| usize::from(it.1) < self.tags.len())
    }
}

/// The hashes of the distinct words of a page's title.
pub(super) fn word_cues(corpus: &Corpus, page: Slot) -> impl Iterator<Item = u32> {
    let title = corpus.content(page).field(Field::Title);
    let forms = title.iter().map(|&word| corpus.lexicon.form(word));
    let forms = forms.filter(|form| !form.is_stop_word && !form.is_number);
    forms.map(|form| short(form.singular.value())).sorted_unstable().dedup()
}

/// The hash of a page's host, which differs from that of the same word in a title.
pub(super) fn host_cue(corpus: &Corpus, page: Slot) -> Option<u32> {
    let host = corpus.content(page).field(Field::Host);
    (!host.is_empty()).then(|| !short(corpus.lexicon.family(host)))
}

pub(super) fn short(key: u64) -> u32 {
    (key >> 32) as u32
}

mod as_bytes {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::Embedding;

    pub fn serialize<S: Serializer>(embedding: &Embedding, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(&embedding.to_bytes())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Embedding, D::Error> {
        Embedding::from_bytes(<&[u8]>::deserialize(from)?).ok_or_else(|| Error::custom("length"))
    }
}
