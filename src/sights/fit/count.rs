//! Counting tours, and withholding every count that covers too few of them.

use std::cmp::Reverse;

use super::{priors, tour::Tour};
use crate::{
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
    let mut arrivals_at = vec![Vec::new(); sights];
    let (mut timing, mut timing_tourists) = ([0; TIMING_BINS], [0; TIMING_BINS]);
    for &tour in tours {
        let mut touched = [0; TIMING_BINS];
        for (step, arrival) in tour.0.iter().enumerate() {
            arrivals_at[arrival.sight as usize].push((tour, step));
            for bin in arrival.bins() {
                timing[bin] += 1;
                touched[bin] = 1;
            }
        }
        timing_tourists.iter_mut().zip(touched).for_each(|(tourists, one)| *tourists += one);
    }
    let visitors: Vec<u32> = arrivals_at.iter().map(|arrivals| arrivals.len() as u32).collect();
    let mut scratch = vec![Link::default(); sights];
    let attendance = |arrivals: &Vec<(&Tour, usize)>| match floor.publish(arrivals.len() as u32) {
        0 => Attendance::Uncounted,
        _ => Attendance::Counted(sight_counts(arrivals, floor, &mut scratch)),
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
        sights: arrivals_at.iter().map(attendance).collect(),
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

/// `scratch` has a blank link for each sight, and is left so.
fn sight_counts(arrivals: &[(&Tour, usize)], floor: Floor, scratch: &mut [Link]) -> SightCounts {
    let (mut late, mut timing, mut partners) = (0, [0; TIMING_BINS], Vec::new());
    for &(Tour(tour), step) in arrivals {
        late += u32::from(step > 0 && step >= tour.len() / 2);
        tour[step].bins().for_each(|bin| timing[bin] += 1);
        for (other_step, other) in tour.iter().enumerate().filter(|other| other.0 != step) {
            let link = &mut scratch[other.sight as usize];
            if link.together == 0 {
                partners.push(other.sight);
            }
            link.together += 1;
            link.soon_after += u32::from((step..=step + SOON).contains(&other_step));
            link.straight_after += u32::from(other_step == step + 1);
        }
    }
    let log_lengths: f64 = arrivals.iter().map(|(tour, _)| libm::log(tour.0.len() as f64)).sum();
    let published = |to: u32| {
        let link = std::mem::take(&mut scratch[to as usize]);
        let [together, soon_after, straight_after] =
            [link.together, link.soon_after, link.straight_after].map(|count| floor.publish(count));
        (together > 0).then_some(Link { to, together, soon_after, straight_after })
    };
    let mut links: Vec<Link> = partners.into_iter().filter_map(published).collect();
    links.sort_unstable_by_key(|link| (Reverse((link.soon_after, link.together)), link.to));
    links.truncate(MAX_LINKS);
    links.sort_unstable_by_key(|link| link.to);
    SightCounts {
        visitors: arrivals.len() as u32,
        late: floor.publish(late),
        tour_tenths: (10.0 * libm::exp(log_lengths / arrivals.len() as f64)).round() as u16,
        timing: timing.map(|count| floor.publish(count)),
        links,
    }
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
