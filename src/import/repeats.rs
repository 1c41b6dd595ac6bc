//! Rows that repeat an id.

use std::hash::BuildHasher;

use foldhash::{HashMap, fast::FixedState};

pub const NO_ID: u64 = u64::MAX;
/// Fewer raise more false alarms, and more leave the cache.
const FILTER_BITS_PER_ID: usize = 8;

/// Their indices. Of the rows with one id, that with the least content is the original, wherever
/// it stands in the file.
pub fn find<C: PartialOrd>(ids: &[u64], content: impl Fn(usize) -> C) -> Vec<usize> {
    let mut originals: HashMap<u64, Option<usize>> = suspects(ids).map(|id| (id, None)).collect();
    let repeats = ids.iter().enumerate().filter_map(|(row, id)| {
        let original = originals.get_mut(id)?;
        let rival = original.replace(row)?;
        if content(rival) <= content(row) { original.replace(rival) } else { Some(rival) }
    });
    repeats.collect()
}

/// Every id that is repeated, and a few others: those that a Bloom filter may have met before.
fn suspects(ids: &[u64]) -> impl Iterator<Item = u64> {
    let mut filter = vec![0u64; (ids.len() * FILTER_BITS_PER_ID / 64).next_power_of_two()];
    ids.iter().copied().filter(|&id| id != NO_ID).filter(move |id| {
        let hash = FixedState::default().hash_one(id);
        let bits = [0, 6, 12, 18].iter().fold(0, |bits, by| bits | 1 << (hash >> by & 63));
        let at = (hash >> 24) as usize & (filter.len() - 1);
        let before = filter[at];
        filter[at] |= bits;
        before & bits == bits
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn a_row_repeats_if_one_with_its_id_comes_before_it_by_content_or_place(
            rows in prop::collection::vec((prop_oneof![0..300u64, Just(NO_ID)], 0..3u8), 0..400),
        ) {
            let ids: Vec<u64> = rows.iter().map(|row| row.0).collect();
            let mut found = find(&ids, |at| rows[at].1);
            found.sort_unstable();
            let yields = |a: usize, b: usize| ids[a] == ids[b] && (rows[b].1, b) < (rows[a].1, a);
            let repeats = |&a: &usize| ids[a] != NO_ID && (0..ids.len()).any(|b| yields(a, b));
            prop_assert_eq!(found, (0..ids.len()).filter(repeats).collect::<Vec<_>>());
        }
    }
}
