//! Sparse vectors over words or tags: adding them up, and comparing one with many.

/// Pairs of an index and a value other than zero, in the order of the indices.
pub(super) type Vector = Vec<(u32, f32)>;

pub(super) fn squared_length(vector: &[(u32, f32)]) -> f64 {
    vector.iter().map(|&(_, value)| f64::from(value).powi(2)).sum()
}

pub(super) fn value_at(vector: &[(u32, f32)], index: usize) -> f32 {
    let found = vector.binary_search_by_key(&index, |&(at, _)| at as usize);
    found.map_or(0.0, |at| vector[at].1)
}

/// A running sum of sparse vectors. Emptying it costs only as much as was put in, so reuse it.
#[derive(Default)]
pub(super) struct Tally {
    sums: Vec<f64>,
    touched: Vec<u32>,
}

impl Tally {
    pub fn add(&mut self, index: usize, amount: f64) {
        if self.sums.len() <= index {
            self.sums.resize(index + 1, 0.0);
        }
        if self.sums[index] == 0.0 {
            self.touched.push(index as u32);
        }
        self.sums[index] += amount;
    }

    pub fn add_scaled(&mut self, vector: &[(u32, f32)], factor: f64) {
        vector.iter().for_each(|&(at, value)| self.add(at as usize, factor * f64::from(value)));
    }

    /// The sum so far, leaving zero.
    pub fn take(&mut self) -> Vector {
        self.touched.sort_unstable();
        let mut vector = Vector::with_capacity(self.touched.len());
        let sums =
            self.touched.drain(..).map(|at| (at, std::mem::take(&mut self.sums[at as usize])));
        vector.extend(sums.map(|(at, sum)| (at, sum as f32)).filter(|&(_, sum)| sum != 0.0));
        vector
    }
}

/// Many vectors, filed by index, so that a query touches only the values that it meets.
pub(super) struct Inverted {
    /// Where the postings of each index begin, and where the last ones end.
    starts: Vec<usize>,
    /// The number of a vector, and its value.
    postings: Vec<(u32, f32)>,
    count: usize,
}

impl Inverted {
    pub fn new(vectors: &[impl AsRef<[(u32, f32)]>]) -> Self {
        let values = || vectors.iter().flat_map(AsRef::as_ref);
        let width = values().map(|&(at, _)| at as usize + 1).max().unwrap_or(0);
        let mut starts = vec![0; width + 1];
        values().for_each(|&(at, _)| starts[at as usize] += 1);
        (0..width).for_each(|at| starts[at + 1] += starts[at]);
        // Filling each list from its end leaves `starts` at the beginnings.
        let mut postings = vec![(0, 0.0); starts[width]];
        for (number, vector) in vectors.iter().enumerate().rev() {
            for &(at, value) in vector.as_ref() {
                starts[at as usize] -= 1;
                postings[starts[at as usize]] = (number as u32, value);
            }
        }
        Self { starts, postings, count: vectors.len() }
    }

    /// The vectors that have a value at `index`, itself a sparse vector over their numbers.
    pub fn having(&self, index: usize) -> &[(u32, f32)] {
        match self.starts.get(index..index + 2) {
            Some(&[start, end]) => &self.postings[start..end],
            _ => &[],
        }
    }

    /// The dot product of `query` with each vector.
    pub fn dots(&self, query: &[(u32, f32)]) -> Vec<f64> {
        let mut dots = vec![0.0; self.count];
        for &(at, factor) in query {
            for &(number, value) in self.having(at as usize) {
                dots[number as usize] += f64::from(factor) * f64::from(value);
            }
        }
        dots
    }
}
