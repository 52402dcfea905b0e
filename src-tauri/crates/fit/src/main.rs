//! Fits the suggester's weights and the static model, and scores weights on libraries that they never saw.

mod distillation;
mod embedder;
mod libraries;
mod situations;
mod stage;
mod trials;
mod untidy;
mod weights;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Parser, Subcommand};
use embedder::Embedder;
use itertools::Itertools;
use libraries::Library;

/// Fits what Tagloom ships on collections of pages.
#[derive(Parser)]
struct Args {
    /// The folder of the language model.
    #[arg(long, value_name = "FOLDER")]
    model: PathBuf,
    /// Keep the language model's embeddings in this file from run to run.
    #[arg(long, value_name = "FILE")]
    cache: Option<PathBuf>,
    #[command(subcommand)]
    job: Job,
}

#[derive(Subcommand)]
enum Job {
    /// Fit the suggester's weights on tagged pages.
    Weights(weights::Args),
    /// Fit the static model to the language model. Tags are not read.
    StaticModel {
        /// JSON Lines files, plain or compressed with xz.
        #[arg(required = true)]
        corpora: Vec<PathBuf>,
        #[arg(long, value_name = "FILE")]
        output: PathBuf,
    },
}

fn main() -> Result<()> {
    let args = Args::parse();
    let mut embedder = Embedder::new(&args.model, args.cache)?;
    match args.job {
        Job::Weights(args) => weights::run(&args, &mut embedder)?,
        Job::StaticModel { corpora, output } => {
            let (bytes, cosine) = distillation::distil(&read(&corpora)?, &mut embedder)?;
            println!("Mean cosine to the language model, on texts left out: {cosine:.3}");
            write(&output, &bytes)?;
        }
    }
    embedder.save()
}

fn read(corpora: &[PathBuf]) -> Result<Vec<Library>> {
    let read = |path: &PathBuf| {
        Library::read(path).with_context(|| format!("{} cannot be read", path.display()))
    };
    corpora.iter().map(read).try_collect()
}

fn write(file: &Path, bytes: &[u8]) -> Result<()> {
    file.parent().map(fs::create_dir_all).transpose()?;
    fs::write(file, bytes).with_context(|| format!("{} cannot be written", file.display()))
}
