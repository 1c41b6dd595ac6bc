//! Counting tours, and withholding every count that covers too few of them.

use std::cmp::Reverse;

use super::{priors, tour::Tour};
use crate::{
    import::parallel,
    pack::{Attendance, Behaviour, Link, SightCounts, TIMING_BINS},
    sights::{Goal, popularity::median},
};

/// How many further sights count as "soon after".
const SOON: usize = 3;
/// The links kept for one sight. More would grow the packs of large cities for little gain.
const MAX_LINKS: usize = 120;

/// The counts, with the prior weights.
pub fn count(sights: usize, tours: &[&Tour], min_tourists: u32) -> Behaviour {
    let floor = Floor(min_tourists);
    // One array of all stops keeps the count of pairs, which is most of the work, in the cache.
    let stops: Vec<u32> = tours.iter().flat_map(|tour| &tour.0).map(|at| at.sight).collect();
    let mut ledgers = vec![Ledger::default(); sights];
    let (mut timing, mut timing_tourists) = ([0; TIMING_BINS], [0; TIMING_BINS]);
    let mut unread = &stops[..];
    for Tour(arrivals) in tours {
        let tour = unread.split_off(..arrivals.len()).expect("there is a stop for each arrival");
        let log_length = libm::log(tour.len() as f64);
        let mut touched = [0; TIMING_BINS];
        for (step, arrival) in arrivals.iter().enumerate() {
            let ledger = &mut ledgers[arrival.sight as usize];
            ledger.tours.push((tour, step));
            ledger.late += u32::from(step > 0 && step >= tour.len() / 2);
            ledger.log_lengths += log_length;
            arrival.bins().for_each(|bin| {
                ledger.timing[bin] += 1;
                timing[bin] += 1;
                touched[bin] = 1;
            });
        }
        timing_tourists.iter_mut().zip(touched).for_each(|(tourists, one)| *tourists += one);
    }
    let visitors: Vec<u32> = ledgers.iter().map(|ledger| ledger.tours.len() as u32).collect();
    let attendance = |(sight, ledger): (usize, Ledger)| match floor.publish(visitors[sight]) {
        0 => Attendance::Uncounted,
        visitors => Attendance::Counted(SightCounts {
            visitors,
            late: floor.publish(ledger.late),
            tour_tenths: (10.0 * libm::exp(ledger.log_lengths / f64::from(visitors))).round()
                as u16,
            timing: ledger.timing.map(|count| floor.publish(count)),
            links: links(sight, &ledger.tours, sights, floor),
        }),
    };
    let tourists = floor.publish(tours.len() as u32);
    Behaviour {
        tourists,
        min_tourists,
        arrivals: if tourists > 0 { visitors.iter().sum() } else { 0 },
        timing: std::array::from_fn(|bin| match floor.publish(timing_tourists[bin]) {
            0 => 0,
            _ => timing[bin],
        }),
        sights: parallel::map(ledgers.into_iter().enumerate().collect(), attendance),
        uncounted_visitors: uncounted_visitors(&visitors, floor),
        next_weights: *priors::weights(Goal::Next),
        rest_weights: *priors::weights(Goal::Rest),
        table: None,
    }
}

#[derive(Clone, Copy)]
struct Floor(u32);

impl Floor {
    fn publish(self, tourists: u32) -> u32 {
        if tourists >= self.0 { tourists } else { 0 }
    }
}

/// What the tours say of one sight.
#[derive(Clone, Default)]
struct Ledger<'a> {
    /// Each visitor's stops, and which of them this sight is.
    tours: Vec<(&'a [u32], usize)>,
    late: u32,
    log_lengths: f64,
    timing: [u32; TIMING_BINS],
}

fn links(from: usize, tours: &[(&[u32], usize)], sights: usize, floor: Floor) -> Vec<Link> {
    let [mut together, mut soon_after, mut straight_after] = [(); 3].map(|()| vec![0; sights]);
    for &(tour, step) in tours {
        let later = tour[step + 1..].iter();
        tour.iter().for_each(|&to| together[to as usize] += 1);
        later.clone().take(SOON).for_each(|&to| soon_after[to as usize] += 1);
        later.take(1).for_each(|&to| straight_after[to as usize] += 1);
    }
    let link = |to: usize| Link {
        to: to as u32,
        together: together[to],
        soon_after: floor.publish(soon_after[to]),
        straight_after: floor.publish(straight_after[to]),
    };
    let published = (0..sights).filter(|&to| floor.publish(together[to]) > 0 && to != from);
    let mut links: Vec<Link> = published.map(link).collect();
    links.sort_unstable_by_key(|link| (Reverse((link.soon_after, link.together)), link.to));
    links.truncate(MAX_LINKS);
    links.sort_unstable_by_key(|link| link.to);
    links
}

/// A sight where nobody was recorded is either quiet or not measured, as one without a scanner
/// is. Chao's estimator says how many quiet ones to expect, from those with one or two visitors;
/// the others are taken to be ordinary sights.
fn uncounted_visitors(visitors: &[u32], floor: Floor) -> f32 {
    let sights_with = |wanted: &dyn Fn(u32) -> bool| {
        visitors.iter().filter(|&&count| wanted(count)).count() as f32
    };
    let [none, one, two] = [0, 1, 2].map(|count| sights_with(&|visitors| visitors == count));
    let unmeasured = (none - one * (one - 1.0) / (2.0 * (two + 1.0))).max(0.0);
    let unmeasured_share = unmeasured / sights_with(&|count| count < floor.0).max(1.0);
    let counted = visitors.iter().filter(|&&count| count >= floor.0).map(|&count| count as f32);
    let quiet = 0.4 * floor.0 as f32;
    quiet * libm::powf(median(counted.collect()).max(quiet) / quiet, unmeasured_share)
}
