//! Hashes of words that can be joined, so that phrases are looked up without building strings.

use bytemuck::{Pod, Zeroable};

const BASE: u64 = 0x9E37_79B9_7F4A_7C15;

/// A polynomial hash: `of("web").then(of("design")) == of("webdesign")`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Key {
    hash: u64,
    shift: u64,
}

impl Key {
    pub const EMPTY: Self = Self { hash: 0, shift: 1 };

    pub fn of(text: &str) -> Self {
        text.bytes().fold(Self::EMPTY, Self::then_byte)
    }

    pub fn then_byte(self, byte: u8) -> Self {
        self.then(Self { hash: u64::from(byte).wrapping_mul(BASE), shift: BASE })
    }

    pub fn then(self, next: Self) -> Self {
        Self {
            hash: self.hash.wrapping_mul(next.shift).wrapping_add(next.hash),
            shift: self.shift.wrapping_mul(next.shift),
        }
    }

    pub fn value(self) -> u64 {
        self.hash
    }
}
