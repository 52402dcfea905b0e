//! Growing trees that lower the log loss, from histograms of the signals.
//!
//! Most candidates are plainly unwanted and teach nothing. So each few trees are grown on a fresh
//! sample, drawn by how wrong the forest still is about each row, and weighted to make up for it.

use itertools::Itertools;

use super::table::{Level, Table};
use super::{DEPTH, Forest, LEAVES, Question, Tree, UNIT, add_scores, probability};

const BINS: usize = 32;
const TREES_OF_A_SAMPLE: usize = 10;

/// How many rows of a sample are read to place the edges of the bins.
const ROWS_FOR_EDGES: usize = 2000;

/// Histograms of this many signals are filled in one pass, as adding to a bin waits on the last add.
const AT_ONCE: usize = 4;

/// Candidates, and whether each was wanted.
#[derive(Debug, Clone, Default)]
pub(in crate::suggester) struct Examples {
    pub table: Table,
    pub wanted: Vec<bool>,
}

#[derive(Debug, Clone, Copy)]
pub(in crate::suggester) struct Plan {
    pub trees: usize,
    pub depth: usize,
    pub learning_rate: f32,
    /// Draws each leaf toward zero, as this much more curvature would.
    pub penalty: f32,
    pub sample_rows: usize,
    /// How many of the signals each tree may choose from.
    pub signals_a_tree: usize,
}

/// Trees to add to the forest that gave `scores`, which are brought up to date. They ask only about `signals`.
pub(in crate::suggester) fn boost(
    examples: &Examples,
    scores: &mut [f32],
    signals: &[usize],
    plan: Plan,
) -> Forest {
    let mut random = fastrand::Rng::with_seed(1);
    let mut trees = Vec::with_capacity(plan.trees);
    while trees.len() < plan.trees {
        let mut sample = Sample::draw(examples, scores, signals, plan.sample_rows, &mut random);
        if sample.columns.is_empty() {
            break;
        }
        let grown = trees.len();
        let count = TREES_OF_A_SAMPLE.min(plan.trees - grown);
        trees.extend((0..count).map(|_| sample.grow(plan, &mut random)));
        add_scores(&trees[grown..], &examples.table, scores);
    }
    Forest { trees }
}

struct Row {
    score: f32,
    is_wanted: bool,
    weight: f32,
}

struct Column {
    signal: usize,
    /// Rising; a row's bin is the number of them that it is above.
    edges: [Level; BINS],
    bins: Vec<u8>,
}

struct Sample {
    rows: Vec<Row>,
    /// Of the signals that vary.
    columns: Vec<Column>,
}

/// The slope and the curvature of the loss, summed over some rows.
type Sums = [f32; 2];

impl Sample {
    fn draw(
        examples: &Examples,
        scores: &[f32],
        signals: &[usize],
        size: usize,
        random: &mut fastrand::Rng,
    ) -> Self {
        let Examples { table, wanted } = examples;
        let error =
            |(&score, &is_wanted)| (probability(score) - f32::from(is_wanted)).abs() + 0.002;
        let errors = scores.iter().zip(wanted).map(error).collect_vec();
        let eagerness = size as f32 / errors.iter().map(|&it| f64::from(it)).sum::<f64>() as f32;
        let (mut rows, mut sources) = (Vec::new(), Vec::new());
        for (at, error) in errors.into_iter().enumerate() {
            let chance = (error * eagerness).min(1.0);
            if random.f32() < chance {
                let weight = eagerness.min(1.0) / chance;
                rows.push(Row { score: scores[at], is_wanted: wanted[at], weight });
                sources.push(at);
            }
        }

        let some = sources.iter().step_by(sources.len() / ROWS_FOR_EDGES + 1).collect_vec();
        let column = |&signal: &usize| {
            let edges = edges(some.iter().map(|&&at| table.get(at, signal)).collect())?;
            Some(Column { signal, edges, bins: vec![0; sources.len()] })
        };
        let mut columns = signals.iter().filter_map(column).collect_vec();
        for (row, at) in sources.into_iter().enumerate() {
            for column in &mut columns {
                let level = table.get(at, column.signal);
                column.bins[row] =
                    column.edges.iter().map(|&edge| i16::from(level > edge)).sum::<i16>() as u8;
            }
        }
        Self { rows, columns }
    }

    fn grow(&mut self, plan: Plan, random: &mut fastrand::Rng) -> Tree {
        let slopes = self.rows.iter().map(|row| {
            let chance = probability(row.score);
            [row.weight * (chance - f32::from(row.is_wanted)), row.weight * chance * (1.0 - chance)]
        });
        let slopes = slopes.collect_vec();
        random.shuffle(&mut self.columns);
        let columns = &self.columns[..plan.signals_a_tree.min(self.columns.len())];

        let mut questions = [Question { signal: 0, above: Level::MAX }; DEPTH];
        let mut leaf_of = vec![0_u8; self.rows.len()];
        let mut histograms = Histograms::of_all(columns, &slopes);
        for level in 0..plan.depth {
            let (column, bin) = histograms.best_split(plan.penalty);
            let column = &columns[column];
            questions[DEPTH - plan.depth + level] =
                Question { signal: column.signal as u8, above: column.edges[bin] };
            for (leaf, &own) in leaf_of.iter_mut().zip(&column.bins) {
                *leaf = *leaf * 2 + u8::from(usize::from(own) > bin);
            }
            if level + 1 < plan.depth {
                histograms = histograms.split(columns, &slopes, &leaf_of);
            }
        }

        let mut sums = [[0.0; 2]; LEAVES];
        leaf_of
            .iter()
            .zip(&slopes)
            .for_each(|(&leaf, slope)| add(&mut sums[usize::from(leaf)], slope));
        let step =
            |[slope, curvature]: Sums| (-slope / (curvature + plan.penalty)).clamp(-3.0, 3.0);
        let values = sums.map(|sums| (step(sums) * plan.learning_rate / UNIT).round() as i16);
        for (row, leaf) in self.rows.iter_mut().zip(leaf_of) {
            row.score += f32::from(values[usize::from(leaf)]) * UNIT;
        }
        let half = |half: usize| std::array::from_fn(|at| values[half * LEAVES / 2 + at]);
        Tree { questions, leaves: [half(0), half(1)] }
    }
}

/// Edges that share out the values other than the lowest evenly; `None` if all are alike.
fn edges(mut levels: Vec<Level>) -> Option<[Level; BINS]> {
    levels.sort_unstable();
    let (&lowest, &highest) = (levels.first()?, levels.last()?);
    let rest = &levels[levels.partition_point(|&level| level == lowest)..];
    let quantiles = (1..BINS - 1).filter_map(|at| rest.get(at * rest.len() / (BINS - 1)).copied());
    let found = [lowest].into_iter().chain(quantiles).dedup().filter(|&edge| edge < highest);
    let mut edges = [Level::MAX; BINS];
    edges.iter_mut().zip(found).for_each(|(edge, found)| *edge = found);
    (lowest < highest).then_some(edges)
}

fn add(sums: &mut Sums, more: &Sums) {
    *sums = [sums[0] + more[0], sums[1] + more[1]];
}

/// For each column, the sums of each leaf and bin.
struct Histograms {
    leaves: usize,
    columns: Vec<Vec<[Sums; BINS]>>,
}

impl Histograms {
    fn of_all(columns: &[Column], slopes: &[Sums]) -> Self {
        let rows =
            slopes.iter().enumerate().map(|(row, &slope)| (row as u32, 0, slope)).collect_vec();
        Self::of(columns, &rows, 1)
    }

    fn of(columns: &[Column], rows: &[(u32, u8, Sums)], leaves: usize) -> Self {
        let mut filled = Vec::with_capacity(columns.len());
        for group in columns.chunks(AT_ONCE) {
            let bins: [&[u8]; AT_ONCE] =
                std::array::from_fn(|at| &group[at % group.len()].bins[..]);
            let mut sums = vec![[[[0.0; 2]; BINS]; AT_ONCE]; leaves];
            for (row, leaf, slope) in rows {
                for (sums, bins) in sums[usize::from(*leaf)].iter_mut().zip(bins) {
                    add(&mut sums[usize::from(bins[*row as usize]) % BINS], slope);
                }
            }
            filled.extend((0..group.len()).map(|at| sums.iter().map(|leaf| leaf[at]).collect()));
        }
        Self { leaves, columns: filled }
    }

    /// The next level's. Only the smaller child of each leaf is counted: the other is what is left.
    fn split(&self, columns: &[Column], slopes: &[Sums], leaf_of: &[u8]) -> Self {
        let mut sizes = [0_usize; LEAVES];
        leaf_of.iter().for_each(|&leaf| sizes[usize::from(leaf)] += 1);
        let is_smaller: [bool; LEAVES] =
            std::array::from_fn(|leaf| (sizes[leaf], leaf) < (sizes[leaf ^ 1], leaf ^ 1));
        let rows = (0..).zip(leaf_of).zip(slopes).map(|((row, &leaf), &slope)| (row, leaf, slope));
        let rows = rows.filter(|&(_, leaf, _)| is_smaller[usize::from(leaf)]).collect_vec();
        let mut children = Self::of(columns, &rows, 2 * self.leaves);
        for (children, parents) in children.columns.iter_mut().zip(&self.columns) {
            for leaf in (0..children.len()).filter(|&leaf| !is_smaller[leaf]) {
                let (parent, sibling) = (parents[leaf / 2], children[leaf ^ 1]);
                children[leaf] =
                    std::array::from_fn(|bin| [0, 1].map(|at| parent[bin][at] - sibling[bin][at]));
            }
        }
        children
    }

    /// The column and the bin after which a split of every leaf lowers the loss most.
    fn best_split(&self, penalty: f32) -> (usize, usize) {
        let gain = |[slope, curvature]: Sums| slope * slope / (curvature.max(0.0) + penalty);
        let mut best = (f32::MIN, (0, 0));
        for (column, leaves) in self.columns.iter().enumerate() {
            let mut gains = [0.0; BINS];
            for bins in leaves {
                let mut below = *bins;
                (1..BINS).for_each(|bin| {
                    let before = below[bin - 1];
                    add(&mut below[bin], &before);
                });
                let all = below[BINS - 1];
                for (total, below) in gains.iter_mut().zip(below) {
                    *total += gain(below) + gain([all[0] - below[0], all[1] - below[1]]);
                }
            }
            for (bin, &gain) in gains.iter().enumerate() {
                if gain > best.0 {
                    best = (gain, (column, bin));
                }
            }
        }
        best.1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::suggester::signals::COUNT;

    #[test]
    fn a_forest_finds_the_chances_behind_its_examples() {
        let chance = |a: f32, b: f32| if a > 0.5 && b < 0.0 { 0.8 } else { 0.05 };
        let row = |a, b, noise| std::array::from_fn::<_, COUNT, _>(|at| [a, b, noise][at.min(2)]);
        let (mut random, mut examples) = (fastrand::Rng::with_seed(7), Examples::default());
        for _ in 0..6000 {
            let (a, b) = (random.f32(), random.f32() - 0.5);
            examples.table.push(&row(a, b, random.f32()));
            examples.wanted.push(random.f32() < chance(a, b));
        }
        let plan = Plan {
            trees: 50,
            depth: 2,
            learning_rate: 0.15,
            penalty: 5.0,
            sample_rows: 1500,
            signals_a_tree: 3,
        };
        let mut scores = Forest::scores(&[], &examples.table);
        let forest = boost(&examples, &mut scores, &[0, 1, 2], plan);

        let mut unseen = Table::default();
        let points = [(0.8, -0.3), (0.8, 0.3), (0.2, -0.3)];
        points.iter().for_each(|&(a, b)| unseen.push(&row(a, b, 0.5)));
        for (score, (a, b)) in Forest::scores(&[&forest], &unseen).into_iter().zip(points) {
            assert!((probability(score) - chance(a, b)).abs() < 0.08, "{a} {b}: {score}");
        }
    }
}
