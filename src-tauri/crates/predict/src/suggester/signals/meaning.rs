//! What the sentence embeddings say: pages, and names of tags, that are near in meaning.

use itertools::Itertools;

use super::Signal::*;
use super::similar::{Cosines, PAGES_NAMED};
use super::{Family, Reason, echo};
use crate::best::keep_best;
use crate::embedding::DIMENSIONS;
use crate::suggester::case::{Case, Sense};
use crate::suggester::ridge;
use crate::suggester::sheet::{Candidate, Sheet};
use crate::{Embedding, PageId};

/// How many names of tags are compared in full with the page, after a first look at their signs.
const NAMES_COMPARED: usize = 40;

/// How many of the pages nearest in words join those nearest in meaning, in one regression.
const LEXICAL_TEACHERS: usize = 16;

/// The cosine of a name that has no embedding: below any real one.
const UNKNOWN: f32 = -2.0;

pub(super) struct Meaning;

impl Family for Meaning {
    fn propose(&self, case: &Case, sheet: &mut Sheet) {
        let Some(sense) = &case.sense else { return };
        let votes = sense.teachers.iter().map(|it| (it.page, (12.0 * (it.similarity - 0.5)).exp()));
        let votes = sheet.shares(votes, 0.3);
        sheet.record(MeaningVotes, votes, 10);
        regress(case, sense, sheet);

        let signs = sense.embedding.signs();
        let names = case.lessons.space(case.corpus).names.iter();
        let mut names =
            names.map(|(tag, other)| (*tag, -(signs.distance(other) as f32))).collect_vec();
        keep_best(&mut names, sheet.allowance(NAMES_COMPARED), |&(tag, it)| {
            (it, tag.index() as u64)
        });
        for (tag, closeness) in &mut names {
            let cosine =
                case.corpus.tag_embedding(*tag).map_or(0.0, |name| name.cosine(sense.embedding));
            *closeness = cosine + 0.03 * (case.lessons.uses(*tag).len() as f32).ln();
        }
        sheet.offer_best(&names, 8);
    }

    fn measure(&self, case: &Case, sheet: &mut Sheet) {
        let Some(sense) = &case.sense else { return };
        let (corpus, space) = (case.corpus, case.lessons.space(case.corpus));
        let centred = space.centred(sum([(sense.embedding, 1.0)].into_iter()));
        let likely = sheet
            .candidates
            .iter()
            .filter_map(|it| Some((corpus.tag_embedding(it.used_tag()?)?, it[JointRidge])));
        let likely = likely.filter(|&(_, weight)| weight > 0.1).collect_vec();
        let kin = Embedding::new(&sum(likely.into_iter()));
        for candidate in &mut sheet.candidates {
            if let Some(tag) = candidate.used_tag() {
                let nearest = sense.teachers.iter().find(|it| case.has(it.page, tag));
                candidate[MeaningNearest] = nearest.map_or(0.0, |it| it.similarity);
                candidate[CentroidCosine] = case.lessons.centroid(corpus, tag).cosine(&centred);
            }
            let names = names(case, candidate);
            let cosine = |other: &Embedding| match names.len() {
                0 => UNKNOWN,
                count => names.iter().map(|name| name.cosine(other)).sum::<f32>() / count as f32,
            };
            candidate[NameCosine] = cosine(sense.embedding);
            candidate[NameLead] = cosine(&centred);
            candidate[NameTheme] = cosine(&space.theme);
            candidate[NameKinship] = cosine(&kin);
        }
        sheet.set_relative(RelativeCentroid, CentroidCosine);
        sheet.set_relative(RelativeNameCosine, NameCosine);
        sheet.set_all(BestMeaning, sense.teachers.first().map_or(0.0, |it| it.similarity));
        echo::set_share(
            case,
            sheet,
            MeaningEcho,
            sense.peers.iter().map(|it| (it.page, it.similarity.max(0.0))),
        );
    }

    fn reason(&self, case: &Case, candidate: &Candidate) -> Option<Reason> {
        let pages = case.sense.as_ref()?.teachers.iter().take(PAGES_NAMED).map(|it| it.page);
        let wording = ("a page about much the same", "pages about much the same");
        let by_name =
            || (candidate[NameCosine] >= 0.25).then(|| "Close to what the page is about".into());
        Reason::on_pages(case, candidate, pages, wording).or_else(by_name)
    }
}

fn regress(case: &Case, sense: &Sense, sheet: &mut Sheet) {
    let teachers = sense.teachers.iter().chain(case.teachers.iter().take(LEXICAL_TEACHERS));
    let embedded = |page: PageId| Some((page, case.corpus.page_embedding(page)?));
    let (pages, embeddings): (Vec<_>, Vec<_>) =
        teachers.map(|it| it.page).unique().filter_map(embedded).unzip();
    let kernel = |a: &Embedding, b: &Embedding| (2.5 * (a.cosine(b) - 1.0)).exp();
    let to_page = embeddings.iter().map(|other| kernel(sense.embedding, other)).collect_vec();
    let between = (0..pages.len())
        .map(|a| embeddings[..=a].iter().map(|b| kernel(embeddings[a], b)).collect_vec());
    let between = between.collect_vec();

    let words = Cosines::among(case.corpus, case.page, &pages);
    let jointly =
        to_page.iter().zip(words.to_page()).map(|(meaning, words)| meaning + words).collect();
    let joint = ridge::weights(jointly, 0.8, |a, b| between[a][b] + words.between(a, b));
    let alone = ridge::weights(to_page, 0.4, |a, b| between[a][b]);
    for (signal, weights, count) in [(MeaningRidge, alone, 0), (JointRidge, joint, 10)] {
        let votes = sheet.votes(pages.iter().copied().zip(weights));
        sheet.record(signal, votes, count);
    }
}

/// The embedding of a tag's name, or those of a new phrase's words.
fn names<'a>(case: &Case<'a>, candidate: &Candidate) -> Vec<&'a Embedding> {
    match candidate.used_tag() {
        Some(tag) => case.corpus.tag_embedding(tag).into_iter().collect(),
        None => {
            candidate.words.iter().filter_map(|&word| case.corpus.word_embedding(word)).collect()
        }
    }
}

fn sum<'a>(embeddings: impl Iterator<Item = (&'a Embedding, f32)>) -> [f32; DIMENSIONS] {
    let mut sum = [0.0; DIMENSIONS];
    embeddings.for_each(|(embedding, weight)| embedding.add_to(&mut sum, weight));
    sum
}
