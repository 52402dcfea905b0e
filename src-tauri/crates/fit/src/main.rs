//! Fits the suggester's weights on tagged collections, and scores weights on libraries that they never saw.

mod libraries;
mod report;
mod scores;
mod situations;
mod trials;
mod untidy;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use clap::builder::PossibleValuesParser;
use itertools::Itertools;
use libraries::{Embedder, Library};
use report::{Peers, Report};
use scores::Scores;
use situations::{Question, Stage};
use tagloom_predict::training::{self, Recipe, Study};
use tagloom_predict::{Ask, Predictor, Suggester, Weights};
use trials::Split;

/// Fits the suggester's weights on collections of tagged pages.
#[derive(Parser)]
#[command(group = clap::ArgGroup::new("job").required(true).multiple(true))]
struct Args {
    /// JSON Lines files, plain or compressed with xz, oldest page first. A file whose name extends
    /// another's (`docs-fr`, `docs`) is taken for part of the same library.
    #[arg(required = true)]
    corpora: Vec<PathBuf>,
    /// The folder of the language model.
    #[arg(long, value_name = "FOLDER")]
    model: PathBuf,
    /// Keep embeddings in this file from run to run.
    #[arg(long, value_name = "FILE")]
    cache: Option<PathBuf>,
    /// Write weights fitted on all the corpora.
    #[arg(long, value_name = "FILE", group = "job")]
    output: Option<PathBuf>,
    /// Write, under each corpus's name, weights that never saw its library.
    #[arg(long, value_name = "FOLDER", group = "job")]
    held_out: Option<PathBuf>,
    /// Score each library on these splits, with weights that never saw it.
    #[arg(long, value_name = "SPLITS", value_delimiter = ',', group = "job")]
    score: Vec<Split>,
    /// Hold out the libraries in this many groups instead of one by one, which is quicker.
    #[arg(long, value_name = "COUNT", value_parser = clap::value_parser!(u16).range(2..))]
    folds: Option<u16>,
    /// How many trees rank the owner's tags.
    #[arg(long, value_name = "COUNT", default_value_t = 500)]
    trees: usize,
    /// About how many pages of each library to learn from.
    #[arg(long, value_name = "COUNT", default_value_t = 5000)]
    pages: usize,
    /// The most pages to score in each split.
    #[arg(long, value_name = "COUNT")]
    scored_pages: Option<usize>,
    /// Also score weights that lack this signal, or family of signals. May be repeated.
    #[arg(long, value_name = "NAME", hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(training::signal_names()))]
    without: Vec<String>,
    /// Score without adapting to each library's owner.
    #[arg(long)]
    no_adaptation: bool,
    /// Score without embeddings.
    #[arg(long)]
    no_model: bool,
    /// A JSON file of scores to compare with: {"library/split": {"f1": 0.5, "sure": 0.3}}.
    #[arg(long, value_name = "FILE")]
    peers: Option<PathBuf>,
}

/// The corpora of one library, and what they teach.
struct Source {
    parts: Vec<Part>,
    study: Study,
}

struct Part {
    library: Library,
    trials: Vec<(Split, Stage, Vec<Question>)>,
}

fn main() -> Result<()> {
    let args = Args::parse();
    let peers: Peers = match &args.peers {
        Some(file) => {
            serde_json::from_slice(&fs::read(file)?).context("the peers' scores cannot be read")?
        }
        None => Peers::default(),
    };
    let mut sources = study(&args)?;
    if let Some(file) = &args.output {
        let mut studies = sources.iter_mut().map(|source| &mut source.study).collect_vec();
        write(
            file,
            &training::fit(&mut studies, &Recipe { trees: args.trees, without: Vec::new() }),
        )?;
    }
    if args.held_out.is_some() || !args.score.is_empty() {
        ensure!(sources.len() > 1, "holding a library out takes at least two");
        hold_out(&args, &mut sources, &peers)?.print();
    }
    Ok(())
}

fn study(args: &Args) -> Result<Vec<Source>> {
    let read = |path: &PathBuf| {
        Library::read(path).with_context(|| format!("{} cannot be read", path.display()))
    };
    let mut libraries: Vec<Library> = args.corpora.iter().map(read).try_collect()?;
    libraries.sort_by(|a, b| (&a.kind, &a.name).cmp(&(&b.kind, &b.name)));
    let mut embedder = Embedder::new(&args.model, args.cache.clone())?;
    let mut sources: Vec<Source> = Vec::new();
    let same_library = |a: &Library, b: &Library| {
        b.name.strip_prefix(&a.name).is_some_and(|rest| rest.starts_with('-'))
    };
    while let Some(first) = libraries.first() {
        let count =
            1 + libraries[1..].iter().take_while(|other| same_library(first, other)).count();
        let (mut study, mut parts) = (Study::default(), Vec::new());
        for library in libraries.drain(..count) {
            let pages = &library.pages;
            ensure!(pages.len() >= 20, "{} has fewer than 20 tagged pages", library.name);
            let mut whole = Stage::new(pages, pages, Some(&mut embedder))?;
            study.count_words(&whole.corpus);
            let mut trials = Vec::new();
            for &split in &args.score {
                let embedder = Some(&mut embedder).filter(|_| !args.no_model);
                let bare = args.no_model.then(|| Stage::new(pages, pages, None)).transpose()?;
                if let Some((stage, mut questions)) =
                    split.stage(bare.as_ref().unwrap_or(&whole), pages, embedder)?
                {
                    questions.truncate(args.scored_pages.unwrap_or(usize::MAX));
                    trials.push((split, stage, questions));
                }
            }
            situations::stage_all(
                &mut whole,
                pages,
                Some(&mut embedder),
                args.pages / count,
                |corpus, questions| {
                    study.observe(
                        corpus,
                        &questions.iter().map(|(page, tags)| (*page, &tags[..])).collect_vec(),
                    );
                },
            )?;
            embedder.save()?;
            eprintln!("{}: {} examples", library.name, study.example_count());
            parts.push(Part { library, trials });
        }
        sources.push(Source { parts, study });
    }
    Ok(sources)
}

fn hold_out(args: &Args, sources: &mut [Source], peers: &Peers) -> Result<Report> {
    let folds = args.folds.map_or(sources.len(), |folds| sources.len().min(folds.into()));
    let mut report = Report::default();
    for fold in 0..folds {
        let (held, mut others): (Vec<_>, Vec<_>) =
            sources.iter_mut().enumerate().partition(|(at, _)| at % folds == fold);
        let mut studies = others.iter_mut().map(|(_, source)| &mut source.study).collect_vec();
        for without in [None].into_iter().chain(args.without.iter().map(Some)) {
            let recipe =
                Recipe { trees: args.trees, without: without.cloned().into_iter().collect() };
            let weights = training::fit(&mut studies, &recipe);
            let variant =
                without.map_or("every signal".to_owned(), |name| format!("without {name}"));
            for Part { library, trials } in held.iter().flat_map(|(_, source)| &source.parts) {
                if let (Some(folder), None) = (&args.held_out, without) {
                    write(&folder.join(&library.name), &weights)?;
                }
                for (split, stage, questions) in trials {
                    let scores = score(&weights, stage, questions, !args.no_adaptation);
                    report.add(&variant, library, *split, scores, peers);
                }
            }
        }
    }
    Ok(report)
}

fn score(weights: &Weights, stage: &Stage, questions: &[Question], adapts: bool) -> Scores {
    let suggester = Suggester::new(weights.clone());
    let suggester = if adapts { suggester.adapt(&stage.corpus) } else { suggester };
    let pages = questions.iter().map(|&(page, _)| page).collect_vec();
    let answers =
        suggester.suggest_many(&stage.corpus, &pages, Ask::without_reasons(scores::LIMIT));
    Scores::of(questions, &answers)
}

fn write(file: &Path, weights: &Weights) -> Result<()> {
    file.parent().map(fs::create_dir_all).transpose()?;
    fs::write(file, weights.to_bytes())
        .with_context(|| format!("{} cannot be written", file.display()))
}
