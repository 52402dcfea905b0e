//! Gathers pages into groups, pair by pair.

use std::hash::Hash;

use foldhash::{HashMap, HashSet};
use itertools::Itertools;

use super::Reason;

/// Disjoint sets, each with the least sure reason for which it was joined.
pub(super) struct Sets {
    parents: Vec<usize>,
    reasons: HashMap<usize, Reason>,
    /// The owner's marks on each set's pages. Two sets that share one are never joined.
    apart: HashMap<usize, HashSet<i64>>,
}

impl Sets {
    pub fn new(size: usize, apart: HashMap<usize, HashSet<i64>>) -> Self {
        Self { parents: (0..size).collect(), reasons: HashMap::default(), apart }
    }

    fn root(&mut self, mut at: usize) -> usize {
        while self.parents[at] != at {
            self.parents[at] = self.parents[self.parents[at]];
            at = self.parents[at];
        }
        at
    }

    /// Call it for surer reasons first.
    pub fn join(&mut self, one: usize, other: usize, reason: Reason) {
        let (one, other) = (self.root(one), self.root(other));
        let marks = self.apart.get(&one).zip(self.apart.get(&other));
        if one != other && marks.is_none_or(|(one, other)| one.is_disjoint(other)) {
            if let Some(marks) = self.apart.remove(&one) {
                self.apart.entry(other).or_default().extend(marks);
            }
            self.parents[one] = other;
            self.reasons.remove(&one);
            self.reasons.insert(other, reason);
        }
    }

    /// Joins each page that `may_join` to the first with its key. Returns those first pages.
    pub fn join_equal<K: Eq + Hash>(
        &mut self,
        keys: impl IntoIterator<Item = K>,
        reason: Reason,
        may_join: impl Fn(usize) -> bool,
    ) -> HashMap<K, usize> {
        let mut firsts = HashMap::default();
        for (at, key) in keys.into_iter().enumerate() {
            let first = *firsts.entry(key).or_insert(at);
            if first != at && may_join(at) {
                self.join(at, first, reason);
            }
        }
        firsts
    }

    /// The sets of two or more.
    pub fn into_groups(mut self) -> impl Iterator<Item = (Vec<usize>, Reason)> {
        let roots = (0..self.parents.len()).map(|at| (self.root(at), at)).collect_vec();
        let joined = roots.into_iter().filter(|(root, _)| self.reasons.contains_key(root));
        let groups = joined.into_group_map().into_iter();
        groups.map(move |(root, members)| (members, self.reasons[&root]))
    }
}
