//! A pack's counts, smoothed into what the signals read. Fitting and ranking share it, so weights
//! are used on the same figures that they were fitted on.

use std::array;

use strum::VariantArray;

use super::{
    popularity::{highest_first, log_draw, median},
    timing::{Bins, Facet, shares},
};
use crate::{
    geo::{EARTH_RADIUS_METRES, Position},
    pack::{Behaviour, Kind, Sight, SightCounts, TIMING_BINS},
};

/// Visitors at which a sight's own hours, months and weather count as much as its kind's. Lower
/// values would take chance for a pattern; months and weather hold less of one than hours.
const OWN_TIMING_VISITORS: [f32; 3] = [20.0, 150.0, 150.0];
/// The same for a kind against all sights.
const KIND_TIMING_VISITORS: f32 = 300.0;
/// Only so many of the busiest sights shape their surroundings. Each costs a pass over all sights.
const LANDMARKS: usize = 100;
/// About a square and the streets off it.
const SURROUNDINGS_METRES: f32 = 160.0;

/// Metres east and north of a guide's first sight.
#[derive(Clone, Copy)]
pub(super) struct Point {
    pub east: f32,
    pub north: f32,
}

impl Point {
    pub fn metres_to(self, other: Self) -> f32 {
        let (east, north) = (other.east - self.east, other.north - self.north);
        (east * east + north * north).sqrt()
    }
}

/// From 1 on the spot, through a half at `reach`, to 0 far away.
pub(super) fn closeness(metres: f32, reach: f32) -> f32 {
    reach * reach / (reach * reach + metres * metres)
}

/// What is known of one sight.
pub(super) struct Place<'a> {
    pub point: Point,
    pub counts: Option<&'a SightCounts>,
    /// Counted, or else estimated.
    pub visitors: f32,
    /// The logarithm of its draw against the top sight's: zero or less.
    pub popularity: f32,
    /// The logarithm of how much more than others it is left for late in a tour.
    pub lateness: f32,
    /// The logarithm of how much longer than usual its visitors' tours are. It is low for the
    /// sights that even the hurried go to.
    pub depth: f32,
    /// The logarithm of the draw of everything around it.
    pub crowd: f32,
    pub lifts: Bins,
    /// The lifts of everything around it. Only the hours are filled in.
    pub area_lifts: Bins,
}

pub(super) struct Evidence<'a> {
    pub behaviour: &'a Behaviour,
    pub places: Vec<Place<'a>>,
    /// How all arrivals spread over the bins.
    pub shares: Bins,
    pub southern: bool,
    origin: Position,
}

impl<'a> Evidence<'a> {
    /// `None` where no sight has enough visitors to be counted.
    pub fn new(sights: &[Sight], behaviour: &'a Behaviour) -> Option<Self> {
        let origin = sights[(0..sights.len()).find(|&s| behaviour.counts(s).is_some())?].position;
        let shares = shares(behaviour.timing.map(|count| count as f32));
        let southern = origin.is_southern();
        let mut evidence = Self { behaviour, places: Vec::new(), shares, southern, origin };

        let draw = log_draw(sights, Some(behaviour));
        let top = draw.iter().copied().fold(f32::MIN, f32::max);
        let by_kind: Vec<Bins> = evidence.kind_tallies(sights).iter().map(Tally::of_kind).collect();
        let log_tour = |counts: &SightCounts| libm::logf(counts.tour_tenths.into());
        let counted = (0..sights.len()).filter_map(|sight| behaviour.counts(sight));
        let usual_tour = median(counted.map(log_tour).collect());
        let place = |(index, sight): (usize, &Sight)| {
            let counts = behaviour.counts(index);
            let of_kind = &by_kind[sight.kind as usize];
            let own = |counts| evidence.tally(counts).lifts(&shares, of_kind, OWN_TIMING_VISITORS);
            Place {
                point: evidence.point(sight.position),
                counts,
                visitors: counts.map_or_else(|| libm::expf(draw[index]), |c| c.visitors as f32),
                popularity: draw[index] - top,
                lateness: counts.map_or(0.0, lateness),
                depth: counts.map_or(0.0, |counts| {
                    let trust = counts.visitors as f32 / (counts.visitors as f32 + 10.0);
                    trust * (log_tour(counts) - usual_tour)
                }),
                crowd: 0.0,
                lifts: counts.map_or(*of_kind, own),
                area_lifts: [0.0; TIMING_BINS],
            }
        };
        evidence.places = sights.iter().enumerate().map(place).collect();
        evidence.survey_surroundings(&highest_first(&draw));
        Some(evidence)
    }

    pub fn point(&self, position: Position) -> Point {
        let metres = |degrees: f64| (degrees.to_radians() * EARTH_RADIUS_METRES) as f32;
        let east = position.lon() - self.origin.lon();
        let east = east - 360.0 * (east / 360.0).round();
        Point {
            east: metres(east * libm::cos(self.origin.lat().to_radians())),
            north: metres(position.lat() - self.origin.lat()),
        }
    }

    /// Whether the visits say anything about this scale.
    pub fn knows(&self, facet: Facet) -> bool {
        facet.sum(&self.shares) > 0.0
    }

    /// Arrivals by kind of sight.
    pub fn kind_tallies(&self, sights: &[Sight]) -> Vec<Tally> {
        let mut tallies = vec![Tally::default(); Kind::VARIANTS.len()];
        for (index, sight) in sights.iter().enumerate() {
            if let Some(counts) = self.behaviour.counts(index) {
                tallies[sight.kind as usize].add(&self.tally(counts));
            }
        }
        tallies
    }

    /// A sight's arrivals, with those too few to publish spread over the bins that hide them.
    pub fn tally(&self, counts: &SightCounts) -> Tally {
        let visitors_share = counts.visitors as f32 / self.behaviour.arrivals.max(1) as f32;
        let expected = self.behaviour.timing.map(|all| all as f32 * visitors_share);
        let mut seen = counts.timing.map(|count| count as f32);
        let most_hidden = self.behaviour.min_tourists as f32 - 1.0;
        for facet in Facet::VARIANTS {
            let hidden = || facet.bins().filter(|&bin| counts.timing[bin] == 0);
            let missing = (facet.sum(&expected) - facet.sum(&seen)).round().max(0.0);
            let room = hidden().map(|bin| expected[bin]).sum::<f32>().max(f32::EPSILON);
            hidden().for_each(|bin| seen[bin] = (missing * expected[bin] / room).min(most_hidden));
        }
        Tally { seen, expected }
    }

    fn survey_surroundings(&mut self, busiest_first: &[usize]) {
        let landmark = |&index: &usize| {
            let place = &self.places[index];
            (index, place.point, libm::expf(place.popularity), place.lifts)
        };
        let landmarks: Vec<_> = busiest_first.iter().take(LANDMARKS).map(landmark).collect();
        for (index, place) in self.places.iter_mut().enumerate() {
            let mut crowd = libm::expf(place.popularity);
            let mut hours: [f32; 12] = array::from_fn(|span| crowd * place.lifts[span]);
            for (_, point, draw, lifts) in landmarks.iter().filter(|other| other.0 != index) {
                let near = closeness(place.point.metres_to(*point), SURROUNDINGS_METRES);
                let weight = draw * near * near;
                crowd += weight;
                hours.iter_mut().zip(lifts).for_each(|(sum, lift)| *sum += weight * lift);
            }
            place.crowd = libm::logf(crowd);
            place.area_lifts[Facet::Time.bins()].copy_from_slice(&hours.map(|sum| sum / crowd));
        }
    }
}

fn lateness(counts: &SightCounts) -> f32 {
    let (late, usual) = (counts.late as f32, 0.45 * counts.visitors as f32);
    if counts.late == 0 { 0.0 } else { libm::logf((late + 5.0) / (usual + 5.0)) }
}

/// Arrivals in each bin, beside what they would be at a sight like any other.
#[derive(Clone, Default)]
pub(super) struct Tally {
    pub seen: Bins,
    pub expected: Bins,
}

impl Tally {
    pub fn add(&mut self, other: &Self) {
        for bin in 0..TIMING_BINS {
            self.seen[bin] += other.seen[bin];
            self.expected[bin] += other.expected[bin];
        }
    }

    /// The lifts of a kind whose sights add up to this.
    pub fn of_kind(&self) -> Bins {
        self.lifts(&shares(self.expected), &[1.0; TIMING_BINS], [KIND_TIMING_VISITORS; 3])
    }

    /// Seen over expected, drawn towards `prior` as if by so many more visitors.
    fn lifts(&self, shares: &Bins, prior: &Bins, visitors: [f32; 3]) -> Bins {
        let mut lifts = *prior;
        for &facet in Facet::VARIANTS {
            for bin in facet.bins().filter(|&bin| shares[bin] > 0.0) {
                let more = visitors[facet as usize] * shares[bin];
                lifts[bin] = (self.seen[bin] + more * prior[bin]) / (self.expected[bin] + more);
            }
        }
        lifts
    }
}
