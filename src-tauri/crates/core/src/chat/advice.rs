//! The model's kept answers, blended into the suggester's own as far as they are trusted.

use itertools::Itertools;
use rusqlite::Connection as Db;
use serde::Serialize;
use tagloom_page::tag::spelling_key;
use tagloom_predict::Suggestion;
use ts_rs::TS;

use super::answer::Answer;
use super::trust::{Checked, Evidence, FEWEST_CHECKED, Trust, probability};
use super::{connection, store};
use crate::{Library, PageId, Result};

/// Trust follows the latest answers, and costs the same however many there are.
const LATEST: usize = 150;
const FOLDS: usize = 5;

/// The default is that of a library with no model, and changes nothing.
#[derive(Default)]
pub struct Advice {
    /// The model's id and name, and the trust that it has earned, if any.
    trusted: Option<(String, String, Trust)>,
}

/// How a model has done on the owner's own pages.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[ts(rename = "ChatRecord")]
pub struct Record {
    pub answers: usize,
    /// The latest answers about pages whose tags are known.
    pub checked: usize,
    pub is_trusted: bool,
    /// F1@5 on the checked pages, each scored with trust that was learnt without it.
    pub f1_alone: Option<f32>,
    pub f1_with: Option<f32>,
}

struct History {
    checked: Vec<Checked>,
    answers: Vec<Answer>,
}

impl History {
    fn read(db: &Db, model: &str) -> Result<Self> {
        let checked = store::checked(db, model, LATEST)?.into_iter().map(|(answer, tags)| {
            Checked::new(&answer, tags.iter().map(|tag| spelling_key(tag)).collect())
        });
        Ok(Self { checked: checked.collect(), answers: store::latest(db, model, LATEST)? })
    }

    fn trust(&self, left_out_fold: Option<usize>) -> Trust {
        let checked =
            self.checked.iter().enumerate().filter(|(at, _)| Some(at % FOLDS) != left_out_fold);
        Trust::learn(&checked.map(|(_, page)| page).collect_vec(), &self.answers)
    }
}

impl Record {
    pub fn verdict(&self) -> &'static str {
        match self {
            Self { is_trusted: true, .. } => "Its answers count.",
            Self { answers, .. } if *answers < FEWEST_CHECKED => {
                "It has given too few answers to be judged."
            }
            _ => "Its answers have not shown that they help, so they do not count.",
        }
    }

    pub fn of(library: &Library) -> Result<Option<Self>> {
        let Some(model) = connection(library)?.map(|it| it.model_id()) else { return Ok(None) };
        let (history, answers) =
            library.read(|db| Ok((History::read(db, &model)?, store::count(db, &model)?)))?;
        let f1 = |trusts: [Trust; FOLDS]| {
            let scores = history
                .checked
                .iter()
                .zip(trusts.iter().cycle())
                .map(|(page, &trust)| page.f1(trust));
            (!history.checked.is_empty())
                .then(|| scores.sum::<f32>() / history.checked.len() as f32)
        };
        Ok(Some(Self {
            answers,
            checked: history.checked.len(),
            is_trusted: history.trust(None) != Trust::NONE,
            f1_alone: f1([Trust::NONE; FOLDS]),
            f1_with: f1(std::array::from_fn(|fold| history.trust(Some(fold)))),
        }))
    }
}

impl Advice {
    pub fn load(library: &Library) -> Result<Self> {
        let Some(connection) = connection(library)? else { return Ok(Self::default()) };
        let model = connection.model_id();
        let trust = library.read(|db| History::read(db, &model))?.trust(None);
        Ok(Self { trusted: (trust != Trust::NONE).then_some((model, connection.name, trust)) })
    }

    /// The best `limit` of the suggester's tags and the model's. Without an answer, `own` as it is.
    pub fn blend(
        &self,
        library: &Library,
        page: PageId,
        own: Vec<Suggestion>,
        limit: usize,
    ) -> Result<Vec<Suggestion>> {
        self.blend_kept(library, page, own, limit, true)
    }

    /// Like [`Self::blend`], where the page's automatic tags are weighed anew and so may be named.
    pub(crate) fn blend_afresh(
        &self,
        library: &Library,
        page: PageId,
        own: Vec<Suggestion>,
        limit: usize,
    ) -> Result<Vec<Suggestion>> {
        self.blend_kept(library, page, own, limit, false)
    }

    fn blend_kept(
        &self,
        library: &Library,
        page: PageId,
        own: Vec<Suggestion>,
        limit: usize,
        bars_automatic: bool,
    ) -> Result<Vec<Suggestion>> {
        let Some((model, ..)) = &self.trusted else { return Ok(own) };
        library.read(|db| match store::answer(db, model, page)? {
            Some(answer) => self.blend_answer(
                db,
                &store::barred(db, Some(page), bars_automatic)?,
                &answer,
                own,
                limit,
            ),
            None => Ok(own),
        })
    }

    /// `barred` holds spelling keys.
    pub(super) fn blend_answer(
        &self,
        db: &Db,
        barred: &[String],
        answer: &Answer,
        own: Vec<Suggestion>,
        limit: usize,
    ) -> Result<Vec<Suggestion>> {
        let mut open = Vec::new();
        for name in &answer.named {
            let tag = store::tag_named(db, name)?.unwrap_or_else(|| name.clone());
            if !barred.contains(&spelling_key(&tag)) {
                open.push(Suggestion {
                    new: !store::is_in_use(db, &tag)?,
                    tag,
                    ..Suggestion::default()
                });
            }
        }
        Ok(self.weigh(answer, open, own, limit))
    }

    /// `named` are those of the answer's tags that may be offered.
    pub(super) fn weigh(
        &self,
        answer: &Answer,
        named: Vec<Suggestion>,
        mut all: Vec<Suggestion>,
        limit: usize,
    ) -> Vec<Suggestion> {
        let trusted = self.trusted.as_ref().filter(|_| !answer.named.is_empty());
        let Some((_, model_name, trust)) = trusted else { return all };
        let (evidence, lowest) =
            (Evidence::of(answer), all.last().map_or(f32::MAX, |last| last.score));
        for suggestion in named {
            let key = spelling_key(&suggestion.tag);
            if all.iter().all(|own| spelling_key(&own.tag) != key) {
                all.push(Suggestion { score: evidence.own(&key).min(lowest), ..suggestion });
            }
        }
        for suggestion in &mut all {
            let place = evidence.place(&spelling_key(&suggestion.tag));
            suggestion.score = trust.log_odds(suggestion.score, place);
            suggestion.confidence = Some(probability(suggestion.score));
            suggestion.reasons.extend(place.map(|_| format!("Named by {model_name}")));
        }
        all.sort_by(|a, b| b.score.total_cmp(&a.score));
        all.truncate(limit);
        all
    }
}

/// A model's answers about a site's pages, in their order. The default changes nothing.
#[derive(Default)]
pub(crate) struct SiteAdvice {
    pub(super) advice: Advice,
    pub(super) answers: Vec<Option<Answer>>,
}

impl SiteAdvice {
    /// The caller takes out what the page has, or must not be offered.
    pub fn blend(
        &self,
        page: usize,
        own: Vec<Suggestion>,
        is_new: impl Fn(&str) -> bool,
    ) -> Vec<Suggestion> {
        let Some(Some(answer)) = self.answers.get(page) else { return own };
        let suggestion = |tag: &String| Suggestion {
            tag: tag.clone(),
            new: is_new(tag),
            ..Suggestion::default()
        };
        self.advice.weigh(answer, answer.named.iter().map(suggestion).collect(), own, usize::MAX)
    }
}
