//! Counting tours, and withholding every count that covers too few of them.

use std::cmp::Reverse;

use super::{
    floor::{ByCard, Count},
    priors,
    tour::{Card, Tour},
};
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
    if tours.iter().all(|tour| tour.card.is_none()) {
        return count_with::<u32>(sights, tours, min_tourists);
    }
    let mut by_card = tours.to_vec();
    by_card.sort_by_key(|tour| tour.card);
    count_with::<ByCard>(sights, &by_card, min_tourists)
}

fn count_with<C: Count>(sights: usize, tours: &[&Tour], floor: u32) -> Behaviour {
    // One array of all stops keeps the count of pairs, which is most of the work, in the cache.
    let mut stops = Vec::with_capacity(tours.iter().map(|tour| tour.arrivals.len()).sum());
    tours.iter().for_each(|tour| stops.extend(tour.arrivals.iter().map(|at| at.sight)));
    let mut ledgers = vec![Ledger::<C>::default(); sights];
    let mut sizes = vec![0; sights];
    stops.iter().for_each(|&sight| sizes[sight as usize] += 1);
    ledgers.iter_mut().zip(sizes).for_each(|(ledger, size)| ledger.tours.reserve_exact(size));
    let (mut timing, mut timing_tourists) = ([0; TIMING_BINS], [C::default(); TIMING_BINS]);
    let (mut unread, mut tourists) = (&stops[..], C::default());
    for &&Tour { ref arrivals, card } in tours {
        let stops = unread.split_off(..arrivals.len()).expect("there is a stop for each arrival");
        let log_length = libm::log(stops.len() as f64);
        let mut touched = [false; TIMING_BINS];
        for (step, arrival) in arrivals.iter().enumerate() {
            let ledger = &mut ledgers[arrival.sight as usize];
            ledger.visitors.add(card);
            ledger.tours.push(Passage { stops, step: step as u32, card });
            if step > 0 && step >= stops.len() / 2 {
                ledger.late.add(card);
            }
            ledger.log_lengths += log_length;
            arrival.bins().for_each(|bin| {
                ledger.timing[bin].add(card);
                timing[bin] += 1;
                touched[bin] = true;
            });
        }
        tourists.add(card);
        let bins = timing_tourists.iter_mut().zip(touched);
        bins.filter(|(_, touched)| *touched).for_each(|(tourists, _)| tourists.add(card));
    }
    let arrivals = ledgers.iter().map(|ledger| ledger.visitors.tours()).sum();
    let people: Vec<u32> = ledgers.iter().map(|ledger| ledger.visitors.people()).collect();
    let attendance = |(sight, ledger): (usize, Ledger<C>)| match ledger.visitors.published(floor) {
        0 => Attendance::Uncounted,
        visitors => Attendance::Counted(SightCounts {
            visitors,
            late: ledger.late.published(floor),
            tour_tenths: (10.0 * libm::exp(ledger.log_lengths / f64::from(visitors))).round()
                as u16,
            timing: ledger.timing.map(|count| count.published(floor)),
            links: links::<C>(sight, &ledger.tours, sights, floor),
        }),
    };
    let tourists = tourists.published(floor);
    Behaviour {
        tourists,
        min_tourists: floor,
        arrivals: if tourists > 0 { arrivals } else { 0 },
        timing: std::array::from_fn(|bin| match timing_tourists[bin].published(floor) {
            0 => 0,
            _ => timing[bin],
        }),
        sights: parallel::map(ledgers.into_iter().enumerate().collect(), attendance),
        uncounted_visitors: uncounted_visitors(&people, floor),
        next_weights: *priors::weights(Goal::Next),
        rest_weights: *priors::weights(Goal::Rest),
        table: None,
    }
}

/// What the tours say of one sight.
#[derive(Clone, Default)]
struct Ledger<'a, C> {
    visitors: C,
    tours: Vec<Passage<'a>>,
    late: C,
    log_lengths: f64,
    timing: [C; TIMING_BINS],
}

/// A visitor's stops, and which of them the sight is.
#[derive(Clone)]
struct Passage<'a> {
    stops: &'a [u32],
    step: u32,
    card: Card,
}

fn links<C: Count>(from: usize, tours: &[Passage], sights: usize, floor: u32) -> Vec<Link> {
    let [mut together, mut soon_after, mut straight_after] =
        [(); 3].map(|()| vec![C::default(); sights]);
    for &Passage { stops, step, card } in tours {
        let later = stops[step as usize + 1..].iter();
        stops.iter().for_each(|&to| together[to as usize].add(card));
        later.clone().take(SOON).for_each(|&to| soon_after[to as usize].add(card));
        later.take(1).for_each(|&to| straight_after[to as usize].add(card));
    }
    let link = |to: usize| Link {
        to: to as u32,
        together: together[to].tours(),
        soon_after: soon_after[to].published(floor),
        straight_after: straight_after[to].published(floor),
    };
    let published = (0..sights).filter(|&to| together[to].published(floor) > 0 && to != from);
    let mut links: Vec<Link> = published.map(link).collect();
    if links.len() > MAX_LINKS {
        let weakness = |link: &Link| (Reverse((link.soon_after, link.together)), link.to);
        links.select_nth_unstable_by_key(MAX_LINKS, weakness);
        links.truncate(MAX_LINKS);
        links.sort_unstable_by_key(|link| link.to);
    }
    links
}

/// A sight where nobody was recorded is either quiet or not measured, as one without a scanner
/// is. Chao's estimator says how many quiet ones to expect, from those with one or two visitors;
/// the others are taken to be ordinary sights.
fn uncounted_visitors(visitors: &[u32], floor: u32) -> f32 {
    let sights_with = |wanted: &dyn Fn(u32) -> bool| {
        visitors.iter().filter(|&&count| wanted(count)).count() as f32
    };
    let [none, one, two] = [0, 1, 2].map(|count| sights_with(&|visitors| visitors == count));
    let unmeasured = (none - one * (one - 1.0) / (2.0 * (two + 1.0))).max(0.0);
    let unmeasured_share = unmeasured / sights_with(&|count| count < floor).max(1.0);
    let counted = visitors.iter().filter(|&&count| count >= floor).map(|&count| count as f32);
    let quiet = 0.4 * floor as f32;
    quiet * libm::powf(median(counted.collect()).max(quiet) / quiet, unmeasured_share)
}
