//! Gradient-boosted trees: from a candidate's signals to the log-odds that it is wanted.
//!
//! The trees are oblivious: all the nodes of one level ask the same question. That lets vector
//! instructions take sixteen candidates through a tree at once, without a branch, and it keeps a
//! tree from learning the quirks of one library.

mod boosting;
mod table;

pub(super) use boosting::{Examples, Plan, boost};
use serde::{Deserialize, Serialize};
pub(super) use table::Table;
use table::{Block, LANES, Level};
use wide::i16x16;

const DEPTH: usize = 6;
const LEAVES: usize = 1 << DEPTH;

/// Leaves are whole numbers of this much log-odds, so their sum is the same in any order.
const UNIT: f32 = 1.0 / 4096.0;

/// The log-odds before any tree: few candidates are wanted.
const PRIOR: f32 = -3.5;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Question {
    signal: u8,
    above: Level,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Tree {
    questions: [Question; DEPTH],
    /// By the answers, read as a binary number; in halves because serde stops at arrays of 32.
    leaves: [[i16; LEAVES / 2]; 2],
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Forest {
    trees: Vec<Tree>,
}

impl Forest {
    /// The log-odds of each row, by these forests together.
    pub fn scores(forests: &[&Self], table: &Table) -> Vec<f32> {
        let mut scores = vec![PRIOR; table.len()];
        forests.iter().for_each(|forest| add_scores(&forest.trees, table, &mut scores));
        scores
    }

    /// Whether every tree asks only about signals that exist.
    pub fn is_sound(&self) -> bool {
        let mut questions = self.trees.iter().flat_map(|tree| tree.questions);
        questions.all(|question| usize::from(question.signal) < super::signals::COUNT)
    }
}

pub(super) fn probability(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn add_scores(trees: &[Tree], table: &Table, scores: &mut [f32]) {
    for (block, scores) in table.blocks().iter().zip(scores.chunks_mut(LANES)) {
        let mut sums = [0_i32; LANES];
        for tree in trees {
            let leaves = tree.leaves.as_flattened();
            for (sum, leaf) in sums.iter_mut().zip(tree.leaves_reached(block)) {
                *sum += i32::from(leaves[leaf as usize % LEAVES]);
            }
        }
        scores.iter_mut().zip(sums).for_each(|(score, sum)| *score += sum as f32 * UNIT);
    }
}

impl Tree {
    #[inline]
    fn leaves_reached(&self, block: &Block) -> [i16; LANES] {
        let mut leaves = i16x16::ZERO;
        for question in self.questions {
            let levels = i16x16::from(block[usize::from(question.signal)]);
            // A lane that answers yes is -1.
            leaves = leaves + leaves - levels.simd_gt(i16x16::splat(question.above));
        }
        leaves.to_array()
    }
}
