//! Static embeddings: one vector for each word piece, summed over a text.
//!
//! `tagloom-fit` fits them to point where the language model does, so the two share one space.

use std::sync::LazyLock;

use fst::raw::Fst;

use crate::{DIMENSIONS, Failure, Tokenizer};

/// A number is kept as one of six evenly spaced levels, so that three fit in a byte.
const LEVELS: u8 = 6;
const MIDDLE: f32 = (LEVELS - 1) as f32 / 2.0;
const CODE_BYTES: usize = DIMENSIONS / 3;

/// The distance between levels that loses least of normally distributed numbers, in deviations.
const STEP: f32 = 0.733;

/// A piece's levels, then the distance between them.
type Row = [u8; CODE_BYTES + size_of::<f32>()];

/// Reads its file in place, so it costs nothing to load.
pub struct StaticModel<'a> {
    tokenizer: Tokenizer<&'a [u8]>,
    rows: &'a [Row],
}

impl<'a> StaticModel<'a> {
    /// The table that comes with Tagloom.
    pub fn shipped() -> &'static StaticModel<'static> {
        static SHIPPED: LazyLock<StaticModel> = LazyLock::new(|| {
            StaticModel::from_bytes(include_bytes!("../static_model.bin")).expect("a whole table")
        });
        &SHIPPED
    }

    /// Reads what [`StaticModel::to_bytes`] wrote.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, Failure> {
        let (count, rest) = bytes.split_first_chunk().ok_or("the table is empty")?;
        let length = u32::from_le_bytes(*count) as usize * size_of::<Row>();
        let (rows, vocabulary) = rest.split_at_checked(length).ok_or("the table is cut short")?;
        Ok(Self { tokenizer: Tokenizer::new(Fst::new(vocabulary)?)?, rows: rows.as_chunks().0 })
    }

    /// The file for these vectors, one for each of the tokenizer's pieces.
    pub fn to_bytes(tokenizer: &Tokenizer, vectors: &[[f32; DIMENSIONS]]) -> Vec<u8> {
        let mut bytes = (vectors.len() as u32).to_le_bytes().to_vec();
        for vector in vectors {
            let variance = vector.iter().map(|it| it * it).sum::<f32>() / DIMENSIONS as f32;
            let step = STEP * variance.sqrt().max(f32::MIN_POSITIVE);
            let levels = vector.map(|it| ((it / step + MIDDLE).round() as u8).min(LEVELS - 1));
            let thirds = levels.as_chunks::<CODE_BYTES>().0;
            let code = |at| thirds.iter().rfold(0, |code, third| code * LEVELS + third[at]);
            bytes.extend((0..CODE_BYTES).map(code).chain(step.to_le_bytes()));
        }
        [&bytes, tokenizer.as_bytes()].concat()
    }

    /// A vector in the direction of the text's meaning. It is not of unit length.
    pub fn embed(&self, text: &str) -> [f32; DIMENSIONS] {
        let (mut sums, mut steps) = ([[0.0; CODE_BYTES]; 3], 0.0);
        for id in self.tokenizer.encode(text) {
            let [codes @ .., a, b, c, d] = self.rows[id as usize];
            let step = f32::from_le_bytes([a, b, c, d]);
            let mut codes = codes.map(u16::from);
            for sum in &mut sums {
                for (sum, code) in sum.iter_mut().zip(&mut codes) {
                    *sum += step * f32::from(*code % u16::from(LEVELS));
                    *code /= u16::from(LEVELS);
                }
            }
            steps += step;
        }
        std::array::from_fn(|at| sums.as_flattened()[at] - steps * MIDDLE)
    }
}
