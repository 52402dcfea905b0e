//! Kernel ridge regression over a page's few nearest neighbours.
//!
//! A plain vote counts ten near-copies ten times. This weighs each neighbour by what it adds to the others.

use wide::f32x4;

/// Solves `(K + penalty·I) w = likeness` for the weights `w`. See [`Cholesky::new`] for `kernel`.
pub(super) fn weights(
    mut likeness: Vec<f32>,
    penalty: f32,
    kernel: impl Fn(usize, usize) -> f32,
) -> Vec<f32> {
    Cholesky::new(likeness.len(), penalty, kernel).solve(&mut likeness);
    likeness
}

/// The lower triangular factor of `K + penalty·I`.
pub(super) struct Cholesky {
    size: usize,
    factor: Vec<f32>,
}

impl Cholesky {
    /// `kernel(a, b)` is asked for `b <= a`, and must be positive semi-definite.
    pub fn new(size: usize, penalty: f32, kernel: impl Fn(usize, usize) -> f32) -> Self {
        let mut factor = vec![0.0; size * size];
        for a in 0..size {
            for b in 0..=a {
                let rest = kernel(a, b) - dot(&factor[a * size..][..b], &factor[b * size..][..b]);
                factor[a * size + b] = if a == b {
                    (rest.max(0.0) + penalty).sqrt()
                } else {
                    rest / factor[b * size + b]
                };
            }
        }
        Self { size, factor }
    }

    /// Multiplies `vector` by the inverse of the matrix.
    pub fn solve(&self, vector: &mut [f32]) {
        let row = |a: usize| (&self.factor[a * self.size..][..a], self.factor[a * self.size + a]);
        for a in 0..self.size {
            let (before, diagonal) = row(a);
            vector[a] = (vector[a] - dot(before, &vector[..a])) / diagonal;
        }
        for a in (0..self.size).rev() {
            let (before, diagonal) = row(a);
            let value = vector[a] / diagonal;
            vector[a] = value;
            vector.iter_mut().zip(before).for_each(|(other, factor)| *other -= factor * value);
        }
    }
}

fn dot(a: &[f32], b: &[f32]) -> f32 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks(), b.as_chunks());
    let sums =
        a.iter().zip(b).fold(f32x4::ZERO, |sum, (&a, &b)| sum + f32x4::from(a) * f32x4::from(b));
    sums.to_array().iter().sum::<f32>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f32>()
}

#[cfg(test)]
mod tests {
    #[test]
    fn copies_share_the_weight_that_one_page_would_get() {
        let kernel = [[1.0, 1.0, 0.0], [1.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
        let weights = super::weights(vec![0.6; 3], 1.0, |a, b| kernel[a][b]);
        for (weight, expected) in weights.into_iter().zip([0.2, 0.2, 0.3]) {
            assert!((weight - expected).abs() < 1e-6, "{weight}");
        }
    }
}
