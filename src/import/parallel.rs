//! Threads where there are any. The results are the same without them, as in the browser.

use std::cmp::Ordering;

#[cfg(feature = "cli")]
use rayon::prelude::*;

/// The results keep the order of the jobs.
pub fn map<J: Send, R: Send>(jobs: Vec<J>, work: impl Fn(J) -> R + Sync + Send) -> Vec<R> {
    #[cfg(feature = "cli")]
    let jobs = jobs.into_par_iter();
    #[cfg(not(feature = "cli"))]
    let jobs = jobs.into_iter();
    jobs.map(work).collect()
}

/// Equal items end up in any order.
pub fn sort_by<T: Send>(items: &mut [T], compare: impl Fn(&T, &T) -> Ordering + Sync) {
    #[cfg(feature = "cli")]
    items.par_sort_unstable_by(compare);
    #[cfg(not(feature = "cli"))]
    items.sort_unstable_by(compare);
}

pub fn sort_by_key<T: Send, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K + Sync) {
    sort_by(items, |a, b| key(a).cmp(&key(b)));
}

/// Runs `here` on this thread while `aside` runs on another.
pub fn overlap<H, A: Send>(here: impl FnOnce() -> H, aside: impl FnOnce() -> A + Send) -> (H, A) {
    #[cfg(feature = "cli")]
    {
        let mut result = None;
        let here = rayon::in_place_scope(|scope| {
            scope.spawn(|_| result = Some(aside()));
            here()
        });
        (here, result.expect("a scope waits for its tasks"))
    }
    #[cfg(not(feature = "cli"))]
    (here(), aside())
}
