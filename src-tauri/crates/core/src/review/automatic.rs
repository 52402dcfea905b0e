//! Ranking pages as though `autotag` had not been at them, which weighs its tags anew.

use foldhash::HashMap;
use itertools::Itertools;
use tagloom_page::{Alias, Origin};
use tagloom_predict::{Ask, Corpus, Predictor, Slot, Suggester, Suggestion, TagId, text};

use super::marks::is_glued;
use super::store;
use crate::chat::Advice;
use crate::pages::{self, Detail};
use crate::suggest::View;
use crate::{Library, PageId, Progress, Result, tagging};

/// Until the owner has given a renamed tag to this many pages, its former name says more of it.
const LEARNT_FROM: usize = 5;

/// Hands over each page's suggestions, among which its automatic tags may be, and then those tags.
pub(crate) fn rank_afresh(
    library: &Library,
    view: &View,
    pages: &[PageId],
    ask: Ask,
    progress: &Progress,
    mut take: impl FnMut(PageId, Vec<Suggestion>, &[String]),
) -> Result<()> {
    let advice = Advice::load(library)?;
    let automatic = library.read(|db| store::automatic_tags(db, pages))?;
    let afresh = (!automatic.is_empty()).then(|| Afresh::new(library, view, &automatic));
    let afresh = afresh.transpose()?;
    let predictor = afresh.as_ref().map_or(view.suggester() as &dyn Predictor, |it| it);
    view.suggest_each(predictor, pages, ask, progress, |page, mut suggestions| {
        let title = view.slot(page).map_or("", |slot| view.corpus().title(slot));
        suggestions.retain(|it| !is_glued(it, title));
        let suggestions = advice.blend_afresh(library, page, suggestions, ask.limit)?;
        take(page, suggestions, automatic.get(&page).map_or(&[], |tags| tags));
        Ok(())
    })
}

struct Afresh<'a> {
    suggester: &'a Suggester,
    without_automatic: Corpus,
    /// The renamed tags that are suggested under their former names, by the family of such a name.
    renamed: HashMap<u64, TagId>,
}

impl<'a> Afresh<'a> {
    fn new(
        library: &Library,
        view: &'a View,
        automatic: &HashMap<PageId, Vec<String>>,
    ) -> Result<Self> {
        let mut corpus = view.corpus().clone();
        let ids = automatic.keys().copied().sorted_unstable().collect_vec();
        pages::for_each(library, &ids, Detail::Full, |saved| {
            let mut page = saved.page;
            page.tags.retain(|tag| page.origins.get(tag) != Some(&Origin::Auto));
            view.slot(saved.id).into_iter().for_each(|slot| corpus.set_tags(slot, &page));
            Ok(())
        })?;
        let mut vocabulary = tagging::vocabulary(library)?;
        let mut renamed = HashMap::default();
        vocabulary.aliases.retain(|Alias { alias, tag }| {
            let tag =
                corpus.find_tag(tag).filter(|&tag| corpus.pages_with(tag).len() < LEARNT_FROM);
            renamed.extend(tag.map(|tag| (text::family_key(alias), tag)));
            tag.is_none()
        });
        corpus.set_vocabulary(&vocabulary);
        Ok(Self { suggester: view.suggester(), without_automatic: corpus, renamed })
    }
}

impl Predictor for Afresh<'_> {
    fn suggest(&self, corpus: &Corpus, page: Slot, ask: Ask) -> Vec<Suggestion> {
        let in_use = |name: &str| corpus.find_tag(name).filter(|&tag| !corpus.is_new(tag));
        let as_in_library = |it: Suggestion| {
            let renamed = self.renamed.get(&text::family_key(&it.tag)).copied();
            let Some(tag) = in_use(&it.tag).or(renamed) else { return Some(it) };
            let (name, new) = (corpus.tag_name(tag).to_owned(), corpus.is_new(tag));
            let may_offer = self.without_automatic.may_offer(page, tag);
            may_offer.then_some(Suggestion { tag: name, new, ..it })
        };
        let suggestions = self.suggester.suggest(&self.without_automatic, page, ask);
        suggestions.into_iter().filter_map(as_in_library).unique_by(|it| it.tag.clone()).collect()
    }
}
