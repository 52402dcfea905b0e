//! The table of tags. Cached keywords are numbered in it too, as any of them may become a tag.

use std::cmp::Reverse;

use bytemuck::{Pod, Zeroable};
use itertools::Itertools;
use smallvec::SmallVec;
use tagloom_page::{Page, Vocabulary, tag};

use super::Slot;
use super::labels::{Labels, NewLabels};
use super::names::Names;
use crate::storage::{Column, Lists, Multimap, Strings, Table};
use crate::text::{self, Key, Language, Lexicon};

/// A page with more keywords than this is stuffed, and the rest are not read.
const KEYWORDS_READ: usize = 40;

/// A tag or cached keyword of one corpus, in all spellings that share a [`tag::spelling_key`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub struct TagId(u32);

impl TagId {
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Tag {
    /// Settles ties between tags, whatever their order.
    pub stamp: u64,
    /// See [`text::family_key`].
    pub family: u64,
    pub automatic_uses: usize,
    pub keyword_uses: usize,
    /// One more than the number of the tag that this one stands for, or else zero.
    alias_of: u32,
    is_banned: u32,
}

impl Tag {
    pub fn alias_of(&self) -> Option<TagId> {
        self.alias_of.checked_sub(1).map(TagId)
    }

    pub fn is_banned(&self) -> bool {
        self.is_banned != 0
    }
}

#[derive(Debug, Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Spelling {
    tag: TagId,
    /// As a tag, and as a keyword.
    uses: [u32; 2],
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Tags {
    tags: Column<Tag>,
    letters: Strings,
    /// For each tag, the pages that have it among their [`Labels`] of one kind.
    judged_on: Lists<Slot>,
    partial_on: Lists<Slot>,
    rejected_on: Lists<Slot>,
    spellings_of: Lists<u32>,
    by_key: Table,
    by_family: Multimap<TagId>,
    spellings: Column<Spelling>,
    texts: Strings,
    by_text: Table,
    keyword_uses: usize,
    pub names: Names,
}

crate::stored!(Tags {
    tags,
    letters,
    judged_on,
    partial_on,
    rejected_on,
    spellings_of,
    by_key,
    by_family,
    spellings,
    texts,
    by_text,
    keyword_uses,
    names
});

impl std::ops::Index<TagId> for Tags {
    type Output = Tag;

    #[inline]
    fn index(&self, tag: TagId) -> &Tag {
        &self.tags[tag.index()]
    }
}

impl Tags {
    pub fn count(&self) -> usize {
        self.tags.len()
    }

    pub fn has_keywords(&self) -> bool {
        self.keyword_uses > 0
    }

    pub fn find(&self, name: &str) -> Option<TagId> {
        self.by_key.get(stamp(name)).map(TagId)
    }

    /// The tags with this [`text::family_key`], in use or not.
    pub fn family(&self, family: u64) -> &[TagId] {
        self.by_family.get(family)
    }

    pub fn name(&self, tag: TagId) -> &str {
        let spellings = self.spellings_of[tag.index()].iter().map(|&at| at as usize);
        let best = spellings.max_by_key(|&at| (self.spellings[at].uses, Reverse(&self.texts[at])));
        best.map_or("", |at| &self.texts[at])
    }

    /// Its words, folded and run together.
    pub fn letters(&self, tag: TagId) -> &str {
        &self.letters[tag.index()]
    }

    pub fn judged_on(&self, tag: TagId) -> &[Slot] {
        &self.judged_on[tag.index()]
    }

    pub fn partial_on(&self, tag: TagId) -> &[Slot] {
        &self.partial_on[tag.index()]
    }

    pub fn rejected_on(&self, tag: TagId) -> &[Slot] {
        &self.rejected_on[tag.index()]
    }

    pub(super) fn labels(&mut self, page: &Page, lexicon: &mut Lexicon) -> NewLabels {
        let is_judged = |tag: &&String| page.origin_of(tag).is_judgement();
        let mut spellings: [SmallVec<_>; 2] = Default::default();
        let mut list = |names: &mut dyn Iterator<Item = &String>, is_tag: Option<bool>| {
            let mut tags = SmallVec::<[TagId; 8]>::new();
            for name in names.filter(|name| !name.trim().is_empty()) {
                let spelling = self.spelling(name, lexicon);
                tags.push(self.spellings[spelling].tag);
                if let Some(is_tag) = is_tag {
                    spellings[usize::from(!is_tag)].push(spelling as u32);
                }
            }
            tags.sort_unstable_by_key(|&tag| self[tag].stamp);
            tags.dedup();
            tags
        };
        let is_full = page.is_fully_tagged();
        NewLabels {
            judged: list(&mut page.judged_tags().filter(|_| is_full), Some(true)),
            partial: list(&mut page.judged_tags().filter(|_| !is_full), Some(true)),
            automatic: list(&mut page.tags.iter().filter(|tag| !is_judged(tag)), Some(true)),
            rejected: list(&mut page.rejected.iter(), None),
            keywords: list(&mut page.keywords.iter().take(KEYWORDS_READ), Some(false)),
            spellings,
        }
    }

    /// Counts a page's labels in, or with a `change` of -1 out again.
    pub(super) fn count_uses(&mut self, page: Slot, labels: Labels, change: i8) {
        let lists = [
            (&mut self.judged_on, labels.judged),
            (&mut self.partial_on, labels.partial),
            (&mut self.rejected_on, labels.rejected),
        ];
        let edit = if change > 0 { Lists::insert_sorted } else { Lists::remove_sorted };
        for (pages, tags) in lists {
            tags.iter().for_each(|tag| edit(pages, tag.index(), page));
        }
        let count = |uses: &mut usize| *uses = uses.saturating_add_signed(change.into());
        labels.automatic.iter().for_each(|tag| count(&mut self.tags[tag.index()].automatic_uses));
        for tag in labels.keywords {
            count(&mut self.tags[tag.index()].keyword_uses);
            count(&mut self.keyword_uses);
        }
        for (kind, spellings) in labels.spellings.into_iter().enumerate() {
            for &spelling in spellings {
                let uses = &mut self.spellings[spelling as usize].uses[kind];
                *uses = uses.saturating_add_signed(change.into());
            }
        }
    }

    pub fn set_vocabulary(&mut self, vocabulary: &Vocabulary, lexicon: &mut Lexicon) {
        for at in self.tags.iter().positions(|tag| tag.alias_of + tag.is_banned > 0).collect_vec() {
            (self.tags[at].alias_of, self.tags[at].is_banned) = (0, 0);
        }
        for name in &vocabulary.never_suggest {
            let tag = self.tag(name, lexicon);
            self.tags[tag.index()].is_banned = 1;
        }
        for alias in &vocabulary.aliases {
            let (from, to) = (self.tag(&alias.alias, lexicon), self.tag(&alias.tag, lexicon));
            self.tags[from.index()].alias_of = if from == to { 0 } else { to.0 + 1 };
        }
    }

    /// Lets every tag be found in pages of this language too.
    pub fn learn_language(&mut self, language: Language, lexicon: &mut Lexicon) {
        if self.names.add_language(language) {
            for (at, spelling) in self.spellings.iter().enumerate() {
                self.names.add_in(language, spelling.tag, &self.texts[at], lexicon);
            }
        }
    }

    fn tag(&mut self, name: &str, lexicon: &mut Lexicon) -> TagId {
        let spelling = self.spelling(name, lexicon);
        self.spellings[spelling].tag
    }

    fn spelling(&mut self, name: &str, lexicon: &mut Lexicon) -> usize {
        let spelling = self.by_text.number(Key::of(name).value());
        if spelling < self.spellings.len() {
            return spelling;
        }
        let stamp = stamp(name);
        let tag = TagId::new(self.by_key.number(stamp));
        if tag.index() == self.tags.len() {
            let family = text::family_key(name);
            self.by_family.insert(family, tag);
            self.tags.push(Tag { stamp, family, ..Tag::zeroed() });
            self.letters.set(tag.index(), &text::letters(name));
        }
        self.spellings_of.insert_sorted(tag.index(), spelling as u32);
        self.spellings.push(Spelling { tag, uses: [0; 2] });
        self.texts.set(spelling, name.trim());
        self.names.add(tag, name, lexicon);
        spelling
    }
}

fn stamp(name: &str) -> u64 {
    let key = tag::spelling_key(name);
    Key::of(if key.is_empty() { name } else { &key }).value()
}
