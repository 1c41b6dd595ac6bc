//! Threads where there are any. The results are the same without them, as in the browser.

use std::cmp::Ordering;

#[cfg(feature = "cli")]
use rayon::prelude::*;

/// Left to itself, rayon may give one thread all the large jobs of a sorted list.
#[cfg(feature = "cli")]
fn shared_out<J: Send>(jobs: Vec<J>) -> impl IndexedParallelIterator<Item = J> {
    const LEAST_SHARES: usize = 512;
    let most_at_once = jobs.len().div_ceil(LEAST_SHARES);
    jobs.into_par_iter().with_max_len(most_at_once)
}

#[cfg(not(feature = "cli"))]
fn shared_out<J>(jobs: Vec<J>) -> impl Iterator<Item = J> {
    jobs.into_iter()
}

/// Browsers start wasm unoptimised, and switch a busy function over only for its next call. A job
/// that is inlined into the one long loop over the jobs would never get there.
#[cfg_attr(target_arch = "wasm32", inline(never))]
fn run<J, R>(work: &impl Fn(J) -> R, job: J) -> R {
    work(job)
}

pub fn threads() -> usize {
    #[cfg(feature = "cli")]
    return rayon::current_num_threads();
    #[cfg(not(feature = "cli"))]
    1
}

/// The results keep the order of the jobs.
pub fn map<J: Send, R: Send>(jobs: Vec<J>, work: impl Fn(J) -> R + Sync + Send) -> Vec<R> {
    shared_out(jobs).map(|job| run(&work, job)).collect()
}

pub fn unzip<J: Send, A: Send, B: Send>(
    jobs: Vec<J>,
    work: impl Fn(J) -> (A, B) + Sync + Send,
) -> (Vec<A>, Vec<B>) {
    shared_out(jobs).map(|job| run(&work, job)).unzip()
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
