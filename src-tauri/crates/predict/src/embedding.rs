//! Sentence embeddings in compact form, and the texts that they are made from.

use bytemuck::{Pod, Zeroable};
use tagloom_embed::StaticModel;
use tagloom_page::{Page, address};
use wide::{f32x4, i8x16, i16x8, i32x4};

pub use tagloom_embed::DIMENSIONS;

/// More than the model reads, so that a long page costs no more than a short one.
const TEXT_CHARS: usize = 600;

/// A direction in the model's space, at one byte a dimension.
#[derive(Debug, Clone, Copy, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Embedding {
    values: [i8; DIMENSIONS],
    /// Brings `values` to unit length.
    scale: f32,
}

/// One bit a dimension: enough to tell, very quickly, which embeddings are worth comparing.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub(crate) struct Signs([u64; DIMENSIONS / 64]);

impl Signs {
    fn distance(&self, other: &Self) -> u32 {
        self.0.iter().zip(&other.0).map(|(a, b)| (a ^ b).count_ones()).sum()
    }
}

/// How far the signs of each of some items are from one embedding's.
pub(crate) struct Distances<'a, T> {
    items: &'a [(T, Signs)],
    distances: Vec<u16>,
    /// How many items lie at each distance.
    counts: [usize; DIMENSIONS + 1],
}

impl<'a, T: Copy + Ord> Distances<'a, T> {
    pub fn new(items: &'a [(T, Signs)], from: &Embedding) -> Self {
        let (from, mut counts) = (from.signs(), [0; DIMENSIONS + 1]);
        let distances: Vec<_> =
            items.iter().map(|(_, signs)| from.distance(signs) as u16).collect();
        distances.iter().for_each(|&distance| counts[usize::from(distance)] += 1);
        Self { items, distances, counts }
    }

    /// The nearest `limit` items that pass `keep`, the nearest first.
    pub fn nearest(&self, limit: usize, keep: impl Fn(T) -> bool) -> Vec<T> {
        // Few are looked at: those within a radius that should hold enough, and more if it does not.
        let mut wanted = 2 * limit + 1;
        loop {
            let mut within = 0;
            let radius = self.counts.iter().position(|count| {
                within += count;
                within >= wanted
            });
            let most = radius.unwrap_or(DIMENSIONS) as u16;
            let near =
                self.distances.iter().zip(self.items).filter(|&(&distance, _)| distance <= most);
            let mut near: Vec<_> =
                near.map(|(&distance, it)| (distance, it.0)).filter(|it| keep(it.1)).collect();
            if near.len() >= limit || radius.is_none() {
                near.sort_unstable();
                return near.into_iter().take(limit).map(|(_, item)| item).collect();
            }
            wanted = 4 * within;
        }
    }
}

impl Embedding {
    /// Keeps the direction of `vector`, whatever its length.
    pub fn new(vector: &[f32; DIMENSIONS]) -> Self {
        let chunks = vector.as_chunks().0.iter().map(|&chunk| f32x4::from(chunk));
        let peaks = chunks.clone().fold(f32x4::ZERO, |peaks, chunk| peaks.fast_max(chunk.abs()));
        let scale = f32x4::splat(127.0 / peaks.to_array().into_iter().fold(1e-30, f32::max));
        let mut values = [0; DIMENSIONS];
        for (values, chunk) in values.as_chunks_mut().0.iter_mut().zip(chunks) {
            *values = (chunk * scale).round_int().to_array().map(|value| value as i8);
        }
        Self::of(values)
    }

    /// By the static model, which needs no download.
    pub fn of_text(text: &str) -> Self {
        Self::new(&StaticModel::shipped().embed(text))
    }

    /// Reads what [`Embedding::to_bytes`] wrote; `None` if the length is wrong.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        Some(Self::of(<[u8; DIMENSIONS]>::try_from(bytes).ok()?.map(u8::cast_signed)))
    }

    pub fn to_bytes(&self) -> [u8; DIMENSIONS] {
        self.values.map(i8::cast_unsigned)
    }

    pub fn cosine(&self, other: &Self) -> f32 {
        dot(&self.values, &other.values) as f32 * self.scale * other.scale
    }

    pub(crate) fn signs(&self) -> Signs {
        let positive =
            |chunk: &[i8; 16]| i8x16::from(*chunk).simd_gt(i8x16::ZERO).to_bitmask() as u16;
        let chunks = self.values.as_chunks().0;
        let bits: [u16; DIMENSIONS / 16] = std::array::from_fn(|at| positive(&chunks[at]));
        Signs(bytemuck::cast(bits))
    }

    /// Adds the unit vector, times `weight`, to `sum`.
    pub(crate) fn add_to(&self, sum: &mut [f32; DIMENSIONS], weight: f32) {
        let weight = weight * self.scale;
        sum.iter_mut()
            .zip(self.values.iter())
            .for_each(|(sum, &value)| *sum += weight * f32::from(value));
    }

    fn of(values: [i8; DIMENSIONS]) -> Self {
        let scale = (dot(&values, &values).max(1) as f32).sqrt().recip();
        Self { values, scale }
    }
}

fn dot(a: &[i8; DIMENSIONS], b: &[i8; DIMENSIONS]) -> i32 {
    // Two values to a lane, parted by shifts: compilers widen bytes one at a time.
    let halves = |chunk: &[i8; 16]| {
        let pairs: i16x8 = bytemuck::cast(*chunk);
        ((pairs << 8_u32) >> 8_u32, pairs >> 8_u32)
    };
    let chunks = a.as_chunks().0.iter().map(halves).zip(b.as_chunks().0.iter().map(halves));
    chunks.fold(i32x4::ZERO, |sum, (a, b)| sum + a.0.dot(b.0) + a.1.dot(b.1)).reduce_add()
}

/// The text whose embedding stands for the page. For tags, see [`crate::Corpus::names_to_embed`].
pub fn page_text(page: &Page) -> String {
    let host = address::host(&page.url).unwrap_or_default();
    let title = if page.title.is_empty() { &page.url } else { &page.title };
    let parts = [title, &page.description, &page.notes, &page.text, &host];
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    parts.flat_map(|part| part.chars().chain(". ".chars())).take(TEXT_CHARS).collect()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn the_nearest_by_signs_are_those_of_a_full_sort() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut any = || Embedding::of(std::array::from_fn(|_| random.i8(..)));
        let (from, all) = (any(), (0..300).map(|_| any()).collect_vec());
        let items = all.iter().map(Embedding::signs).enumerate().collect_vec();
        let distance = |at: usize| {
            from.values.iter().zip(all[at].values).filter(|&(&a, b)| (a > 0) != (b > 0)).count()
        };
        for (limit, every) in [(0, 1), (5, 1), (5, 20), (40, 20), (400, 1)] {
            let sorted = (0..all.len()).step_by(every).sorted_by_key(|&at| distance(at));
            let found = Distances::new(&items, &from).nearest(limit, |at| at % every == 0);
            assert_eq!(found, sorted.take(limit).collect_vec());
        }
    }
}
