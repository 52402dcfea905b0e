//! How this owner tags: how much, how freely, and in what spelling.

use itertools::Itertools;

use super::content::Field;
use super::{Corpus, TagId, Taggings, WordUse, spread};
use crate::best::keep_best;
use crate::text::Token;

/// Habits are read off this many pages, and this many tags.
const PAGES_READ: usize = 200;
const TAGS_READ: usize = 400;

const THEMES: usize = 4;

/// Shares are drawn a little toward what is usual, so that they make sense with few tags or none.
#[derive(Debug, Clone)]
pub(crate) struct Habits {
    pub tags_a_page: f32,
    /// The share of tags given that were given only once: the chance that the next one is new.
    pub coining: f32,
    /// The share of tags given whose words are in the page.
    pub quoting: f32,
    /// The share of tags named in a title that were then given.
    pub title_taking: f32,
    /// The shares of cached keywords, and of folders' names, that were given as tags.
    pub keyword_taking: f32,
    pub folder_taking: f32,
    /// The shares of tags with several words, with a plural ending, and with a capital.
    pub phrasing: f32,
    pub pluralising: f32,
    pub capitalising: f32,
    /// The share of tags of several words whose last word has a capital too.
    pub title_casing: f32,
    /// What goes between the words of a tag.
    pub separator: &'static str,
    /// The words that the library's titles and descriptions use most.
    pub themes: Vec<Token>,
    /// Some of the tags that the owner has chosen, for partly tagged pages too, the commonest first.
    pub chosen: Vec<TagId>,
}

#[derive(Default)]
struct Share {
    hits: usize,
    trials: usize,
}

impl Share {
    fn note(&mut self, is_hit: bool) {
        self.hits += usize::from(is_hit);
        self.trials += 1;
    }

    fn value(&self, usual: f32) -> f32 {
        (self.hits as f32 + 2.0 * usual) / (self.trials as f32 + 2.0)
    }
}

impl Habits {
    pub(super) fn new(corpus: &Corpus, taggings: &Taggings) -> Self {
        let [mut quoting, mut titles, mut keywords, mut folders] = <[Share; 4]>::default();
        let mut run_together = Vec::new();
        for &(_, page) in spread(&taggings.timeline, PAGES_READ) {
            let (content, given) = (corpus.content(page), taggings.tags_of(page));
            let mut named = Vec::new();
            for field in Field::ALL {
                corpus.tags.names.find(
                    content.field(field),
                    content.language,
                    &corpus.lexicon,
                    |tag, span, _| {
                        let is_given = given.contains(&tag);
                        named.extend((is_given && !field.is_folder()).then_some(tag));
                        run_together.extend((is_given && span.len() > 1).then_some(tag));
                        // A tag that only this page has was not there to be taken.
                        if field == Field::Title && taggings.uses(tag).len() > usize::from(is_given)
                        {
                            titles.note(is_given);
                        }
                    },
                );
            }
            given.iter().for_each(|tag| quoting.note(named.contains(tag)));
            let has = |family| given.iter().any(|&tag| corpus.tags[tag].family == family);
            corpus
                .keywords_of(page)
                .iter()
                .for_each(|&tag| keywords.note(has(corpus.tags[tag].family)));
            if let folder @ [_, ..] = content.field(Field::Folder) {
                folders.note(has(corpus.lexicon.family(folder)));
            }
        }
        run_together.retain(|&tag| corpus.tag_name(tag).chars().all(char::is_alphanumeric));
        run_together.retain(|&tag| corpus.tags.letters(tag).is_ascii());

        let all = (0..corpus.tag_slots()).map(TagId::new);
        let partial = all.filter(|&tag| !corpus.partly_tagged_with(tag).is_empty());
        let partial = partial.filter(|&tag| taggings.uses(tag).is_empty());
        let partial = partial.k_smallest_by_key(TAGS_READ, |&tag| corpus.tags[tag].stamp);
        let chosen = spread(&taggings.tags, TAGS_READ).copied().chain(partial).collect_vec();
        let [mut phrasing, mut plurals, mut capitals, mut title_case] = <[Share; 4]>::default();
        for &tag in &chosen {
            let name = corpus.tag_name(tag);
            let last_word = name.rsplit_once([' ', '-', '_']).map(|(_, last)| last);
            // These two are signals, which partly tagged pages must leave alone.
            if !taggings.uses(tag).is_empty() {
                phrasing.note(last_word.is_some());
                plurals.note(name.ends_with('s') && !name.ends_with("ss"));
            }
            if name.chars().any(|letter| letter.is_lowercase() || letter.is_uppercase()) {
                capitals.note(name.chars().any(char::is_uppercase));
            }
            last_word
                .into_iter()
                .for_each(|last| title_case.note(last.starts_with(char::is_uppercase)));
        }
        let once =
            taggings.tags.iter().rev().take_while(|&&tag| taggings.uses(tag).len() == 1).count();
        Self {
            tags_a_page: (taggings.use_count() + 3) as f32 / (taggings.timeline.len() + 1) as f32,
            coining: Share { hits: once, trials: taggings.use_count() }.value(1.0),
            quoting: quoting.value(0.5),
            title_taking: titles.value(0.5),
            keyword_taking: keywords.value(0.2),
            folder_taking: folders.value(0.5),
            phrasing: phrasing.value(0.25),
            pluralising: plurals.value(0.15),
            capitalising: capitals.value(0.0),
            title_casing: title_case.value(0.0),
            separator: separator(corpus, &chosen, &run_together),
            themes: themes(corpus),
            chosen,
        }
    }
}

/// `run_together` are tags of one word that stood in their pages as several.
fn separator(corpus: &Corpus, chosen: &[TagId], run_together: &[TagId]) -> &'static str {
    let tags_with = |separator: &str| {
        chosen.iter().filter(|&&tag| corpus.tag_name(tag).contains(separator)).count()
    };
    // Some words are run together by everyone: `javascript`, `website`.
    let joined = run_together.iter().unique().count() / 2;
    let counts =
        [("", joined), ("_", tags_with("_")), ("-", tags_with("-")), (" ", tags_with(" "))];
    counts.into_iter().max_by_key(|&(_, count)| count).map_or(" ", |(separator, _)| separator)
}

fn themes(corpus: &Corpus) -> Vec<Token> {
    let lexicon = &corpus.lexicon;
    let uses = |usage: &WordUse| (3 * usage.in_title + usage.in_description) as usize;
    let is_common = |usage: &WordUse| uses(usage) > 6 && uses(usage) * 20 > corpus.page_count();
    let words = corpus.usage.words(lexicon, is_common).filter_map(|(word, usage)| {
        let form = lexicon.form(word);
        (!form.is_stop_word && !form.is_number && form.letters > 1).then_some((word, uses(&usage)))
    });
    let mut words = words.collect_vec();
    keep_best(&mut words, THEMES, |&(word, uses)| (uses as f32, lexicon.form(word).folded.value()));
    words.into_iter().map(|(word, _)| word).collect()
}
