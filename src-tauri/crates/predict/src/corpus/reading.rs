//! What a corpus tells of its pages and tags.

use itertools::Itertools;

use super::labels::Labels;
use super::{Content, Corpus, Slot, TagId};
use crate::text::{Language, Term};

/// Pages.
impl Corpus {
    /// Every page, in the order of their numbers.
    pub fn pages(&self) -> impl Iterator<Item = Slot> {
        (0..self.page_slots()).map(Slot::new).filter(|&page| self.content(page).is_present)
    }

    /// The fully tagged pages that have a tag of the owner's own choosing.
    pub fn tagged_pages(&self) -> impl Iterator<Item = Slot> {
        self.pages().filter(|&page| !self.tags_of(page).is_empty())
    }

    pub fn page_count(&self) -> usize {
        self.page_count
    }

    /// How many [`Corpus::tagged_pages`] there are.
    pub fn tagged_count(&self) -> usize {
        self.tagged_count
    }

    /// The length of a table indexed by [`Slot::index`].
    pub fn page_slots(&self) -> usize {
        self.contents.len()
    }

    #[inline]
    pub(crate) fn content(&self, page: Slot) -> Content<'_> {
        self.contents.get(page)
    }

    pub(crate) fn labels(&self, page: Slot) -> Labels<'_> {
        self.labels.get(page)
    }

    pub fn url(&self, page: Slot) -> &str {
        self.content(page).url()
    }

    pub fn title(&self, page: Slot) -> &str {
        self.content(page).title()
    }

    /// When the page was saved, in seconds since 1970.
    pub fn added(&self, page: Slot) -> Option<i64> {
        self.content(page).added
    }

    pub fn language(&self, page: Slot) -> Language {
        self.content(page).language
    }

    /// The tags that the owner chose for a fully tagged page: not those accepted in bulk or given by a rule.
    pub fn tags_of(&self, page: Slot) -> &[TagId] {
        &self.labels.judged[page.index()]
    }

    /// The tags that the owner chose for a page that may still lack others.
    pub fn partial_tags_of(&self, page: Slot) -> &[TagId] {
        &self.labels.partial[page.index()]
    }

    /// The page's cached meta keywords. They are numbered along with the tags.
    pub fn keywords_of(&self, page: Slot) -> &[TagId] {
        &self.labels.keywords[page.index()]
    }

    /// The pages that link to this one or that it links to, in the order of their numbers.
    pub fn neighbours(&self, page: Slot) -> Vec<Slot> {
        self.graph.neighbours(page)
    }
}

/// Words.
impl Corpus {
    /// The stems of title, description and the start of the text, in order, without stop words.
    pub fn stems(&self, page: Slot) -> impl Iterator<Item = Term> {
        let forms = self.content(page).prose().iter().map(|&token| self.lexicon.form(token));
        forms.filter(|form| !form.is_stop_word).map(|form| form.term)
    }

    /// How often each of [`Corpus::stems`] occurs, in the order of the terms.
    pub fn term_frequencies(&self, page: Slot) -> Vec<(Term, u32)> {
        let counted = self.stems(page).sorted_unstable().dedup_with_count();
        counted.map(|(count, term)| (term, count as u32)).collect()
    }

    /// The tag's stems, as [`Corpus::stems`] would give them for a page in that language.
    pub fn tag_stems(&self, tag: TagId, language: Language) -> &[Term] {
        self.tags.names.stems(tag, language)
    }

    /// The length of a table indexed by [`Term::index`].
    pub fn term_slots(&self) -> usize {
        self.lexicon.term_count()
    }
}

/// Tags.
impl Corpus {
    /// Every tag that the owner has chosen for some page.
    pub fn tags(&self) -> impl Iterator<Item = TagId> {
        (0..self.tag_slots()).map(TagId::new).filter(|&tag| !self.pages_with(tag).is_empty())
    }

    /// The length of a table indexed by [`TagId::index`].
    pub fn tag_slots(&self) -> usize {
        self.tags.count()
    }

    /// The tag or keyword of this name, whatever its case, hyphens, underscores and spaces.
    pub fn find_tag(&self, name: &str) -> Option<TagId> {
        self.tags.find(name)
    }

    /// The spelling that the owner uses most, or else the commonest among cached keywords.
    pub fn tag_name(&self, tag: TagId) -> &str {
        self.tags.name(tag)
    }

    /// The fully tagged pages for which the owner chose the tag, in the order of their numbers.
    pub fn pages_with(&self, tag: TagId) -> &[Slot] {
        self.tags.judged_on(tag)
    }

    /// The partly tagged pages for which the owner chose the tag, in the order of their numbers.
    pub fn partly_tagged_with(&self, tag: TagId) -> &[Slot] {
        self.tags.partial_on(tag)
    }

    /// Whether no page has it as a tag, however it came there.
    pub fn is_new(&self, tag: TagId) -> bool {
        self.pages_with(tag).is_empty()
            && self.partly_tagged_with(tag).is_empty()
            && self.tags[tag].automatic_uses == 0
    }

    /// False if the page has the tag or had it rejected, in any spelling, or if it is an alias
    /// or is never to be suggested.
    pub fn may_offer(&self, page: Slot, tag: TagId) -> bool {
        let (entry, labels) = (&self.tags[tag], self.labels(page));
        let settled = [labels.judged, labels.partial, labels.automatic, labels.rejected];
        !entry.is_banned()
            && entry.alias_of().is_none()
            && settled.into_iter().flatten().all(|&other| self.tags[other].family != entry.family)
    }
}
