//! Picking the best few of many, the same way on every run.

/// Keeps the `limit` items of highest score, best first. `rank` gives an item's score, and a
/// number that settles ties without regard to the order in which the items came.
pub(crate) fn keep_best<T>(items: &mut Vec<T>, limit: usize, rank: impl Fn(&T) -> (f32, u64)) {
    let order = |a: &T, b: &T| {
        let (a, b) = (rank(a), rank(b));
        b.0.total_cmp(&a.0).then(a.1.cmp(&b.1))
    };
    if items.len() > limit {
        items.select_nth_unstable_by(limit, order);
        items.truncate(limit);
    }
    items.sort_unstable_by(order);
}
