//! Fitting the suggester's weights, on all libraries and with some held out.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;
use itertools::Itertools;
use tagloom_predict::Weights;
use tagloom_predict::training::{self, Examples, Recipe, Statistics};

use crate::embedder::Embedder;
use crate::libraries::Library;
use crate::situations;
use crate::stage::Stage;
use crate::trials::Trial;

const FEWEST_PAGES: usize = 20;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("job").required(true).multiple(true))]
pub struct Args {
    /// JSON Lines files, plain or compressed with xz, oldest page first. A file whose name extends
    /// another's (`docs-fr`, `docs`) is taken to have the same owner.
    #[arg(required = true)]
    corpora: Vec<PathBuf>,
    /// Write weights fitted on all the corpora.
    #[arg(long, value_name = "FILE", group = "job")]
    output: Option<PathBuf>,
    /// Write, under each corpus's name, weights that never saw its owner's tags.
    #[arg(long, value_name = "FOLDER", group = "job")]
    held_out: Option<PathBuf>,
    /// Score each corpus in these states, with weights that never saw its owner's tags.
    #[arg(long, value_name = "TRIALS", value_delimiter = ',', group = "job")]
    score: Vec<Trial>,
    /// Grow trees without each of this many groups of owners in turn.
    #[arg(long, value_name = "COUNT", default_value_t = 3)]
    #[arg(value_parser = clap::value_parser!(u16).range(2..))]
    folds: u16,
    /// How many trees rank the owner's tags, and how many rank new ones.
    #[arg(long, value_name = "COUNT", default_value_t = 450)]
    trees: usize,
    /// About how many pages of each owner to learn from.
    #[arg(long, value_name = "COUNT", default_value_t = 3000)]
    pages: usize,
    /// The most pages to score in each trial.
    #[arg(long, value_name = "COUNT", default_value_t = 500)]
    scored_pages: usize,
    /// Keep this signal, or family of signals, from the trees. May be repeated.
    #[arg(long, value_name = "NAME", hide_possible_values = true)]
    #[arg(value_parser = PossibleValuesParser::new(training::signal_names()))]
    without: Vec<String>,
    /// Score with the static model in place of the language model.
    #[arg(long)]
    no_model: bool,
}

struct Owner {
    libraries: Vec<Library>,
    statistics: Statistics,
}

pub fn run(args: &Args, embedder: &mut Embedder) -> Result<()> {
    let owners = owners(crate::read(&args.corpora)?, embedder)?;
    if let Some(file) = &args.output {
        crate::write(file, &fit(&owners.iter().collect_vec(), args, embedder)?.to_bytes())?;
    }
    if args.held_out.is_some() || !args.score.is_empty() {
        ensure!(owners.len() > 1, "holding a library out takes at least two");
        hold_out(&owners, args, embedder)?;
    }
    Ok(())
}

fn owners(mut libraries: Vec<Library>, embedder: &mut Embedder) -> Result<Vec<Owner>> {
    libraries.sort_by(|a, b| (&a.kind, &a.name).cmp(&(&b.kind, &b.name)));
    let mut owners: Vec<Owner> = Vec::new();
    for mut library in libraries {
        library.pages.retain(|page| !page.tags.is_empty());
        let Library { name, pages, .. } = &library;
        ensure!(pages.len() >= FEWEST_PAGES, "{name} has fewer than {FEWEST_PAGES} tagged pages");
        let is_theirs =
            |owner: &mut Owner| name.starts_with(&format!("{}-", owner.libraries[0].name));
        let new = || Owner { libraries: Vec::new(), statistics: Statistics::default() };
        let mut owner = owners.pop_if(is_theirs).unwrap_or_else(new);
        owner.statistics.add(&Stage::embedded(pages, embedder)?.corpus);
        owner.libraries.push(library);
        owners.push(owner);
    }
    Ok(owners)
}

/// The priors and common tags of all of `owners` but one.
fn knowing<'a>(owners: impl IntoIterator<Item = &'a Owner>, but: Option<&Owner>) -> Weights {
    let others = owners.into_iter().filter(|&it| but.is_none_or(|but| !std::ptr::eq(it, but)));
    Weights::knowing(&others.map(|it| &it.statistics).collect_vec())
}

fn fit(owners: &[&Owner], args: &Args, embedder: &mut Embedder) -> Result<Weights> {
    let mut examples = Examples::default();
    for owner in owners {
        let weights = knowing(owners.iter().copied(), Some(owner));
        for library in &owner.libraries {
            let count = args.pages / owner.libraries.len();
            situations::stage_all(&library.pages, embedder, count, |corpus, questions| {
                examples.observe(&weights, corpus, questions);
            })?;
            eprintln!("{}: {} examples so far", library.name, examples.count());
        }
    }
    embedder.save()?;
    let recipe = Recipe { trees: args.trees, without: args.without.clone() };
    Ok(knowing(owners.iter().copied(), None).fit(&examples, &recipe))
}

/// Each owner gets the trees of their fold, and the priors and common tags of all other owners.
fn hold_out(owners: &[Owner], args: &Args, embedder: &mut Embedder) -> Result<()> {
    let folds = owners.len().min(args.folds.into());
    let mut scores: BTreeMap<(Trial, &str), Vec<(f64, f64)>> = BTreeMap::new();
    for fold in 0..folds {
        let others = owners.iter().enumerate().filter(|(at, _)| at % folds != fold);
        let trees = fit(&others.map(|(_, owner)| owner).collect_vec(), args, embedder)?;
        for owner in owners.iter().skip(fold).step_by(folds) {
            let weights = knowing(owners, Some(owner)).with_trees_of(&trees);
            for Library { name, kind, pages } in &owner.libraries {
                if let Some(folder) = &args.held_out {
                    crate::write(&folder.join(name), &weights.to_bytes())?;
                }
                for &trial in &args.score {
                    let score = trial.score(
                        &weights,
                        pages,
                        (!args.no_model).then_some(&mut *embedder),
                        args.scored_pages,
                    )?;
                    eprintln!("{}", line(trial, name, &[score]));
                    scores.entry((trial, kind)).or_default().push(score);
                }
            }
        }
    }
    scores.iter().for_each(|(&(trial, kind), scores)| println!("{}", line(trial, kind, scores)));
    Ok(())
}

fn line(trial: Trial, name: &str, scores: &[(f64, f64)]) -> String {
    let count = scores.len() as f64;
    let (f1, error) = scores.iter().fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    let trial = format!("{trial:?}");
    format!("{trial:9} {name:28} F1@5 {:.4}  calibration error {:.3}", f1 / count, error / count)
}
