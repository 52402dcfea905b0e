//! The Lab: how well each method would tag this library. It changes nothing.

mod findings;

use serde::{Deserialize, Serialize};
use tagloom_predict::evaluation::{Outcome, Split, Sweep, Trial};
use tagloom_predict::methods::{Choice, Locality, catalogue};
use ts_rs::TS;

use crate::suggest::Engine;
use crate::wording::{count, grouped};
use crate::{Error, Library, Progress, Result};

/// K-means takes minutes on more pages than this, so it is then run only when asked for.
const MOST_PAGES_TO_CLUSTER: usize = 20_000;

#[derive(Debug, Clone, Default, Deserialize, TS)]
#[ts(rename = "LabRequest")]
pub struct Request {
    pub split: Split,
    /// If empty, every method with its default settings.
    pub methods: Vec<Choice>,
    /// Tries each of the methods with several values of one of its settings.
    pub sweep: Option<Sweep>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "LabReport")]
pub struct Report {
    pub library: Summary,
    pub outcomes: Vec<Outcome>,
    /// What to expect of the default suggester, or else of the best method tried, in a sentence.
    pub expectation: String,
    /// The first paper's advice for a library of this topic locality, and how it fared here.
    pub advice: Option<String>,
    /// What limits these figures.
    pub notices: Vec<String>,
}

/// The library as it was tested.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "LabSummary")]
pub struct Summary {
    pub split: Split,
    /// The bookmarks outside the trash, and the crawled pages.
    pub pages: usize,
    /// The pages that kept their tags, to be learned from.
    pub tagged: usize,
    /// The distinct tags on those.
    pub tags: usize,
    pub hidden: usize,
    /// The hidden pages that are linked with a tagged page.
    pub linked: usize,
    /// Whether the default suggester was tried with the language model.
    pub with_model: bool,
    /// Not worked out for a sweep.
    pub locality: Option<Locality>,
}

/// Hides the tags of part of the library, and scores each method on finding them again.
pub fn evaluate(
    library: &mut Library,
    engine: &Engine,
    request: &Request,
    progress: &Progress,
) -> Result<Report> {
    // Checked now, so that a mistyped value is refused before the library is read.
    request.choices(0)?;
    let has_default = request.methods.is_empty() || request.methods.iter().any(Choice::is_default);
    let with_model = has_default && engine.embedder().is_some();
    if with_model {
        library.frozen(|library| engine.embed(library, progress))?;
    }
    let corpus = engine.view(library, progress)?.corpus().clone();
    if corpus.tagged_count() < 2 {
        return Err(Error::invalid(format!(
            "A test needs at least two pages that you tagged yourself: one to learn from and one to hide. This library has {}. Tags accepted in bulk or given by a rule do not count.",
            count(corpus.tagged_count(), "such page")
        )));
    }
    let trial = Trial::split(corpus, request.split);
    let corpus = &trial.corpus;

    let mut choices = request.choices(corpus.page_count())?;
    let mut notices = findings::notices(&trial, request.split, &choices);
    if request.methods.is_empty() && corpus.page_count() > MOST_PAGES_TO_CLUSTER {
        choices.retain(|choice| choice.method().name != "k-means");
        notices.push(format!(
            "K-means was left out, as it takes minutes on more than {} pages. A sweep of it still runs, and so does `tagloom evaluate --method k-means`.",
            grouped(MOST_PAGES_TO_CLUSTER)
        ));
    }

    let halt = || progress.is_cancelled();
    let mut outcomes = Vec::new();
    for (done, choice) in (0..).zip(&choices) {
        progress.report(&format!("Testing {choice}"), done, choices.len() as u64)?;
        outcomes.push(trial.run(choice, engine.unadapted(), &halt).ok_or_else(Error::cancelled)?);
    }
    progress.report("Measuring topic locality", 0, 0)?;
    let locality = request.sweep.is_none().then(|| Locality::of(corpus, &halt)).flatten();
    if halt() {
        return Err(Error::cancelled());
    }

    Ok(Report {
        expectation: findings::expectation(&outcomes),
        advice: locality.as_ref().map(|locality| findings::advice(locality, &outcomes)),
        library: Summary {
            split: request.split,
            pages: corpus.page_count(),
            tagged: corpus.tagged_count(),
            tags: corpus.tags().count(),
            hidden: trial.hidden_count(),
            linked: trial.linked_count(),
            with_model,
            locality,
        },
        outcomes,
        notices,
    })
}

impl Request {
    fn choices(&self, pages: usize) -> Result<Vec<Choice>> {
        let methods = match self.methods.as_slice() {
            [] => catalogue().iter().map(Choice::from).collect(),
            named => named.to_vec(),
        };
        let Some(sweep) = &self.sweep else { return Ok(methods) };
        let swept = methods.iter().map(|choice| sweep.choices(choice, pages));
        Ok(swept.collect::<Result<Vec<_>, _>>()?.concat())
    }
}
