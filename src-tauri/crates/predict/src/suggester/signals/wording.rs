//! Whether the candidate's words look like a topic, from their shape and the library's use of them.

use super::Signal::*;
use super::{Evidence, Family, Reason};
use crate::corpus::WordUse;
use crate::suggester::pool::{Candidate, Pool};
use crate::suggester::query::Query;
use crate::text::{self, Capitals};

pub(super) struct Wording;

impl Family for Wording {
    fn measure(&self, query: &Query, pool: &mut Pool) {
        pool.candidates.iter_mut().for_each(|candidate| describe(query, candidate));
    }

    fn reason(&self, _query: &Query, candidate: &Candidate) -> Option<Reason> {
        let pages = candidate[PagesNaming];
        (candidate.uses == 0 && pages >= 3.0)
            .then(|| Reason::new(Evidence::OtherPages, format!("{pages} pages mention it")))
    }
}

fn describe(query: &Query, candidate: &mut Candidate) {
    let (corpus, lexicon) = (query.corpus, &query.corpus.lexicon);
    let words = candidate.words.clone();
    let (Some(&first), Some(&last)) = (words.first(), words.last()) else { return };
    let forms = || words.iter().map(|&word| lexicon.form(word));
    candidate[WordCount] = words.len() as f32;
    candidate[Letters] = forms().map(|form| f32::from(form.letters)).sum();
    candidate[HasDigit] = lexicon.text(last).contains(|it: char| it.is_ascii_digit()).into();
    candidate[IsPlural] = lexicon.form(last).is_plural().into();
    candidate[Ending] = lexicon.form(last).ending.into();
    candidate[IsUnspaced] = lexicon.text(last).starts_with(text::is_unspaced).into();
    let is_named = candidate[Prominence] > 0.0;
    candidate[HasInnerCapitals] =
        (is_named && forms().any(|form| form.capitals == Capitals::Inner)).into();

    let pages_with = |term| corpus.index.page_count(term) as f32;
    let mut pages = candidate.term.map_or(0.0, pages_with);
    if words.len() > 2 {
        pages = pages.min(lexicon.term_of(&words[..words.len() - 1]).map_or(0.0, pages_with));
    }
    let rarest = forms()
        .filter(|form| !form.is_stop_word)
        .map(|form| pages_with(form.term))
        .reduce(f32::min);
    candidate[PagesNaming] = pages;
    candidate[NamingRate] = pages / (corpus.page_count() + 10) as f32;
    candidate[Cohesion] = pages / (rarest.unwrap_or(0.0) + 1.0);

    let (opening, closing) = (corpus.usage.of(first, lexicon), corpus.usage.of(last, lexicon));
    let rate = |part: fn(&WordUse) -> u32, whole: fn(&WordUse) -> u32, usual: f32| {
        let rate = |it: &WordUse| (part(it) as f32 + usual) / (whole(it) as f32 + 1.0);
        rate(&opening).min(rate(&closing))
    };
    candidate[TitleRate] = rate(|it| it.in_title, |it| it.all, 0.2);
    candidate[HostRate] = rate(|it| it.in_host, |it| it.all, 0.0);
    candidate[PathRate] = rate(|it| it.in_path, |it| it.all, 0.1);
    candidate[CapitalRate] = rate(|it| it.capitalised, |it| it.mid_sentence, 0.3);
    candidate[OpeningRate] = (opening.opening as f32 + 1.0) / (opening.all as f32 + 2.0);
    candidate[ClosingRate] = (closing.closing as f32 + 1.0) / (closing.all as f32 + 2.0);
    // Low for `tested` where the library mostly says `testing`.
    candidate[FormShare] = closing.all as f32 / (pages_with(lexicon.form(last).term) + 1.0);
}
