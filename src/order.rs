//! One sort for the whole engine. Each distinct sort adds kilobytes to what travellers download.

use std::cmp::Ordering;

/// The indices `0..count`, stably sorted by `compare`.
#[inline(never)]
pub fn indices_by(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut indices: Vec<usize> = (0..count).collect();
    indices.sort_by(|&a, &b| compare(a, b));
    indices
}

/// The indices of `scores`, highest first. Ties keep their order.
pub fn best_first(scores: &[f64]) -> Vec<usize> {
    indices_by(scores.len(), &|a, b| scores[b].total_cmp(&scores[a]))
}

#[cfg(test)]
mod tests {
    #[test]
    fn ties_keep_their_order() {
        assert_eq!(super::best_first(&[1.0, 3.0, 1.0, 3.0]), [1, 3, 0, 2]);
    }
}
