//! Kernel ridge regression over a page's few nearest neighbours.
//!
//! A plain vote counts ten near-copies ten times. This weighs each neighbour by what it adds to the others.

/// Solves `(K + penalty·I) w = likeness` for the weights `w`. `kernel(a, b)` is asked for `b <= a`,
/// and must be positive semi-definite.
pub(super) fn weights(
    mut likeness: Vec<f32>,
    penalty: f32,
    kernel: impl Fn(usize, usize) -> f32,
) -> Vec<f32> {
    let size = likeness.len();
    let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    let mut factor = vec![0.0; size * size];
    for a in 0..size {
        for b in 0..=a {
            let rest = kernel(a, b) - dot(&factor[a * size..][..b], &factor[b * size..][..b]);
            factor[a * size + b] =
                if a == b { (rest.max(0.0) + penalty).sqrt() } else { rest / factor[b * size + b] };
        }
        likeness[a] =
            (likeness[a] - dot(&factor[a * size..][..a], &likeness)) / factor[a * size + a];
    }
    for a in (0..size).rev() {
        likeness[a] /= factor[a * size + a];
        for b in 0..a {
            likeness[b] -= factor[a * size + b] * likeness[a];
        }
    }
    likeness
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
