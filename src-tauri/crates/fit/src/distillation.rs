//! Fitting the static model: a vector for each word piece, such that a text's sum points where the
//! language model's embedding of it does.

use anyhow::Result;
use fastrand::Rng;
use itertools::Itertools;
use tagloom_embed::{DIMENSIONS, StaticModel};
use tagloom_page::Page;
use tagloom_predict::{Embedding, embedding};

use crate::embedder::Embedder;
use crate::libraries::{Library, only_title};

type Vector = [f32; DIMENSIONS];

/// How much of what all pieces have in common is taken out of each at the start.
const MEAN_REMOVED: f32 = 0.9;

/// A piece that makes up this share of all text starts at half its length.
const COMMON_SHARE: f32 = 0.003;

const EPOCHS: usize = 6;
const LEARNING_RATE: f32 = 0.45;

/// Damps the first steps of a piece, so that a rare one stays near its start.
const DAMPING: f32 = 0.05;

/// One text in this many is left out of the fitting, to measure it.
const HELD_OUT: usize = 50;

/// The static model's file, and its mean cosine to the language model on texts that it has not seen.
pub fn distil(libraries: &[Library], embedder: &mut Embedder) -> Result<(Vec<u8>, f32)> {
    let pages = || libraries.iter().flat_map(|library| &library.pages);
    let titles = pages().filter(|page| page.text.is_empty()).map(only_title).collect_vec();
    let texts = pages().chain::<&[Page]>(&titles).map(embedding::page_text);
    let mut texts = texts.unique().collect_vec();
    let mut random = Rng::with_seed(0);
    random.shuffle(&mut texts);
    let targets = embedder.embed(&texts)?;
    let alone = embedder.embed(&embedder.tokenizer().pieces())?;
    let tokenizer = embedder.tokenizer();
    let pieces = texts.iter().map(|text| tokenizer.encode(text));
    let mut examples = pieces.zip(&targets).skip(texts.len() / HELD_OUT).collect_vec();

    let mut vectors = start(&alone, examples.iter().flat_map(|(pieces, _)| pieces).copied());
    let mut squared_gradients = vec![DAMPING; vectors.len()];
    for _ in 0..EPOCHS {
        random.shuffle(&mut examples);
        for (pieces, target) in &examples {
            let mut sum = [0.0; DIMENSIONS];
            pieces.iter().for_each(|&piece| add(&mut sum, &vectors[piece as usize], 1.0));
            let gradient = cosine_gradient(&sum, unit(target));
            let square = dot(&gradient, &gradient);
            // AdaGrad, with one rate for each piece.
            for piece in pieces.iter().map(|&piece| piece as usize) {
                squared_gradients[piece] += square;
                let rate = LEARNING_RATE / squared_gradients[piece].sqrt();
                add(&mut vectors[piece], &gradient, rate);
            }
        }
    }

    let bytes = StaticModel::to_bytes(tokenizer, &vectors);
    let model = StaticModel::from_bytes(&bytes).map_err(anyhow::Error::from_boxed)?;
    let unseen = texts.iter().zip(&targets).take(texts.len() / HELD_OUT);
    let cosines = unseen.map(|(text, target)| Embedding::new(&model.embed(text)).cosine(target));
    let cosine = cosines.sum::<f32>() / (texts.len() / HELD_OUT).max(1) as f32;
    Ok((bytes, cosine))
}

/// Each piece's own embedding, shortened if the piece is common in `text`.
fn start(alone: &[Embedding], text: impl Iterator<Item = u32>) -> Vec<Vector> {
    let mut counts = vec![0.0; alone.len()];
    text.for_each(|piece| counts[piece as usize] += 1.0);
    let common = COMMON_SHARE * counts.iter().sum::<f32>();
    let mut mean = [0.0; DIMENSIONS];
    alone.iter().for_each(|piece| add(&mut mean, &unit(piece), 1.0 / alone.len() as f32));
    let vectors = alone.iter().zip(counts).map(|(piece, count)| {
        let mut vector = unit(piece);
        add(&mut vector, &mean, -MEAN_REMOVED);
        vector.map(|value| value * common / (common + count))
    });
    vectors.collect()
}

/// The way in which `sum` must move to come nearer in angle to the unit vector `target`.
fn cosine_gradient(sum: &Vector, mut target: Vector) -> Vector {
    let square = dot(sum, sum).max(f32::EPSILON);
    let along = dot(sum, &target) / square;
    add(&mut target, sum, -along);
    target.map(|value| value / square.sqrt())
}

fn unit(embedding: &Embedding) -> Vector {
    let vector = embedding.to_bytes().map(|byte| f32::from(byte.cast_signed()));
    let length = dot(&vector, &vector).sqrt().max(1.0);
    vector.map(|value| value / length)
}

fn dot(a: &Vector, b: &Vector) -> f32 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add(sum: &mut Vector, vector: &Vector, weight: f32) {
    sum.iter_mut().zip(vector).for_each(|(sum, value)| *sum += weight * value);
}
