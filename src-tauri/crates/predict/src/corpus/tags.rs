//! The table of tags. Cached keywords are numbered in it too, as any of them may become a tag.

use std::cmp::Reverse;

use foldhash::HashMap;
use itertools::Itertools;
use smallvec::SmallVec;
use tagloom_page::{Page, Vocabulary, tag};

use super::PageId;
use super::names::Names;
use crate::text::{self, Key, Language, Lexicon};

/// A page with more keywords than this is stuffed, and the rest are not read.
const KEYWORDS_READ: usize = 40;

/// A tag or cached keyword of one corpus, in all spellings that share a [`tag::spelling_key`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct TagId(u32);

impl TagId {
    pub fn new(index: usize) -> Self {
        Self(index as u32)
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

type TagList = SmallVec<[TagId; 4]>;

/// The tags of one page, by how they stand to it.
#[derive(Debug, Clone, Default)]
pub(crate) struct Labels {
    /// Chosen by the owner, for a page that is fully tagged: any tag that it lacks was not wanted.
    pub judged: TagList,
    /// Chosen by the owner, for a page that may still lack others.
    pub partial: TagList,
    /// Accepted in bulk or given by a rule: the page has them, but they teach nothing.
    pub automatic: TagList,
    pub rejected: TagList,
    pub keywords: TagList,
    /// The spellings that the page uses, each with whether it is a tag rather than a keyword.
    spellings: SmallVec<[(u32, bool); 4]>,
}

#[derive(Debug, Clone)]
pub(crate) struct Tag {
    /// Settles ties between tags, whatever their order.
    pub stamp: u64,
    /// See [`text::family_key`].
    pub family: u64,
    /// Its words, folded and run together.
    pub letters: Box<str>,
    pub pages: Vec<PageId>,
    /// The pages that have it among their [`Labels::partial`].
    pub partial_on: Vec<PageId>,
    pub rejected_on: Vec<PageId>,
    pub automatic_uses: usize,
    pub keyword_uses: usize,
    pub alias_of: Option<TagId>,
    pub is_banned: bool,
    spellings: SmallVec<[u32; 2]>,
}

#[derive(Debug, Clone)]
struct Spelling {
    text: Box<str>,
    tag: TagId,
    /// As a tag, and as a keyword.
    uses: [usize; 2],
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Tags {
    tags: Vec<Tag>,
    by_key: HashMap<u64, TagId>,
    by_family: HashMap<u64, SmallVec<[TagId; 2]>>,
    spellings: Vec<Spelling>,
    by_text: HashMap<Box<str>, u32>,
    keyword_uses: usize,
    pub names: Names,
}

impl std::ops::Index<TagId> for Tags {
    type Output = Tag;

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
        self.by_key.get(&stamp(name)).copied()
    }

    /// The tags with this [`text::family_key`], in use or not.
    pub fn family(&self, family: u64) -> &[TagId] {
        self.by_family.get(&family).map_or(&[], |tags| tags)
    }

    pub fn name(&self, tag: TagId) -> &str {
        let spellings = self[tag].spellings.iter().map(|&at| &self.spellings[at as usize]);
        spellings.max_by_key(|it| (it.uses, Reverse(&it.text))).map_or("", |it| &it.text)
    }

    pub fn labels(&mut self, page: &Page, lexicon: &mut Lexicon) -> Labels {
        let is_judged = |tag: &&String| page.origin_of(tag).is_judgement();
        let mut spellings = SmallVec::new();
        let mut list = |names: &mut dyn Iterator<Item = &String>, is_tag: Option<bool>| {
            let mut tags = TagList::new();
            for name in names.filter(|name| !name.trim().is_empty()) {
                let spelling = self.spelling(name, lexicon);
                tags.push(self.spellings[spelling as usize].tag);
                spellings.extend(is_tag.map(|is_tag| (spelling, is_tag)));
            }
            tags.into_iter().sorted_unstable_by_key(|&tag| self[tag].stamp).dedup().collect()
        };
        let is_full = page.is_fully_tagged();
        Labels {
            judged: list(&mut page.judged_tags().filter(|_| is_full), Some(true)),
            partial: list(&mut page.judged_tags().filter(|_| !is_full), Some(true)),
            automatic: list(&mut page.tags.iter().filter(|tag| !is_judged(tag)), Some(true)),
            rejected: list(&mut page.rejected.iter(), None),
            keywords: list(&mut page.keywords.iter().take(KEYWORDS_READ), Some(false)),
            spellings,
        }
    }

    pub fn relabel(&mut self, page: PageId, old: &Labels, new: &Labels) {
        self.keyword_uses = self.keyword_uses + new.keywords.len() - old.keywords.len();
        for (labels, change) in [(old, -1), (new, 1)] {
            let count = |uses: &mut usize| *uses = uses.saturating_add_signed(change);
            let list = |pages: &mut Vec<PageId>| match pages.binary_search(&page) {
                Ok(at) => drop(pages.remove(at)),
                Err(at) => pages.insert(at, page),
            };
            labels.judged.iter().for_each(|tag| list(&mut self.tags[tag.index()].pages));
            labels.partial.iter().for_each(|tag| list(&mut self.tags[tag.index()].partial_on));
            labels.rejected.iter().for_each(|tag| list(&mut self.tags[tag.index()].rejected_on));
            labels
                .automatic
                .iter()
                .for_each(|tag| count(&mut self.tags[tag.index()].automatic_uses));
            labels.keywords.iter().for_each(|tag| count(&mut self.tags[tag.index()].keyword_uses));
            for &(spelling, is_tag) in &labels.spellings {
                count(&mut self.spellings[spelling as usize].uses[usize::from(!is_tag)]);
            }
        }
    }

    pub fn set_vocabulary(&mut self, vocabulary: &Vocabulary, lexicon: &mut Lexicon) {
        for tag in &mut self.tags {
            (tag.alias_of, tag.is_banned) = (None, false);
        }
        for name in &vocabulary.never_suggest {
            let tag = self.tag(name, lexicon);
            self.tags[tag.index()].is_banned = true;
        }
        for alias in &vocabulary.aliases {
            let (from, to) = (self.tag(&alias.alias, lexicon), self.tag(&alias.tag, lexicon));
            self.tags[from.index()].alias_of = (from != to).then_some(to);
        }
    }

    /// Lets every tag be found in pages of this language too.
    pub fn learn_language(&mut self, language: Language, lexicon: &mut Lexicon) {
        if self.names.add_language(language) {
            for spelling in &self.spellings {
                self.names.add_in(language, spelling.tag, &spelling.text, lexicon);
            }
        }
    }

    fn tag(&mut self, name: &str, lexicon: &mut Lexicon) -> TagId {
        let spelling = self.spelling(name, lexicon);
        self.spellings[spelling as usize].tag
    }

    fn spelling(&mut self, name: &str, lexicon: &mut Lexicon) -> u32 {
        if let Some(&known) = self.by_text.get(name) {
            return known;
        }
        let (stamp, spelling) = (stamp(name), self.spellings.len() as u32);
        let tag = *self.by_key.entry(stamp).or_insert_with(|| {
            let family = text::family_key(name);
            self.by_family.entry(family).or_default().push(TagId::new(self.tags.len()));
            self.tags.push(Tag {
                stamp,
                family,
                letters: text::letters(name).into(),
                pages: Vec::new(),
                partial_on: Vec::new(),
                rejected_on: Vec::new(),
                automatic_uses: 0,
                keyword_uses: 0,
                alias_of: None,
                is_banned: false,
                spellings: SmallVec::new(),
            });
            TagId::new(self.tags.len() - 1)
        });
        self.tags[tag.index()].spellings.push(spelling);
        self.spellings.push(Spelling { text: name.trim().into(), tag, uses: [0; 2] });
        self.by_text.insert(name.into(), spelling);
        self.names.add(tag, name, lexicon);
        spelling
    }
}

fn stamp(name: &str) -> u64 {
    let key = tag::spelling_key(name);
    Key::of(if key.is_empty() { name } else { &key }).value()
}
