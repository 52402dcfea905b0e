//! Candidates' signals, laid out so that a tree reads one signal of many candidates at once.

use crate::suggester::signals::COUNT;

pub(super) const LANES: usize = 16;

/// A signal to two or three digits. Levels are in the order of the values that they stand for.
pub(super) type Level = i16;

pub(super) type Block = [[Level; LANES]; COUNT];

#[derive(Debug, Clone, Default)]
pub(in crate::suggester) struct Table {
    blocks: Vec<Block>,
    len: usize,
}

impl Table {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn push(&mut self, signals: &[f32; COUNT]) {
        if self.len.is_multiple_of(LANES) {
            self.blocks.push([[0; LANES]; COUNT]);
        }
        let (block, lane) = (&mut self.blocks[self.len / LANES], self.len % LANES);
        block.iter_mut().zip(signals.map(level)).for_each(|(column, level)| column[lane] = level);
        self.len += 1;
    }

    pub(super) fn get(&self, row: usize, signal: usize) -> Level {
        self.blocks[row / LANES][signal][row % LANES]
    }

    pub(super) fn blocks(&self) -> &[Block] {
        &self.blocks
    }
}

/// The upper half of the float, with the order of the negative ones turned round.
fn level(value: f32) -> Level {
    let bits = ((value + 0.0).to_bits() >> 16) as Level;
    bits ^ (bits >> 15 & Level::MAX)
}

#[cfg(test)]
mod tests {
    proptest::proptest! {
        #[test]
        fn levels_keep_the_order_of_values(a in -1e9_f32..1e9, b in -2.0_f32..2.0) {
            let (low, high) = (a.min(b), a.max(b));
            assert!(super::level(low) <= super::level(high));
            assert!(super::level(b - 0.1) < super::level(b));
        }
    }
}
