//! The signals that the default ranker weighs: how one sight relates to a traveller's walk so far.

use libm::logf;

use super::{
    Facet, Goal, Parts,
    evidence::{Evidence, Point, closeness},
    flow::Flow,
    logs::ln_each,
    timing::{Focus, distinct},
};
use crate::{context::Context, geo::Position, pack::SIGNALS};

pub(super) type Signals = [f32; SIGNALS];

/// Only the latest stops shape the signals. Each one more slows fitting and ranking.
const REMEMBERED_STOPS: usize = 12;
/// How much a stop counts against the one after it.
const RECENCY: f32 = 0.6;
/// Someone this near a sight is standing at it.
const AT_SIGHT_METRES: f32 = 60.0;
/// Added to every distance, so that two sights on one spot are not infinitely close.
const DOORSTEP_METRES: f32 = 30.0;
const BLOCK_METRES: f32 = 120.0;
const QUARTER_METRES: f32 = 600.0;
/// Some signals favour getting away from where one has been. They stop growing here, or a long
/// tour would end with the remotest sight of the guide.
const FARTHEST_WALK_METRES: f32 = 4000.0;
/// Typical values, so that an ordinary walk leaves the signals that depend on it at zero.
const USUAL_POPULARITY: f32 = -1.5;
const USUAL_LOG_STEP: f32 = 5.5;
const USUAL_LOG_STOPS: f32 = 1.0;
const USUAL_LOG_CONTEXTS: f32 = 0.7;

/// The weighted signals, summed by what they are about.
pub(super) fn parts(signals: &Signals, weights: &Signals) -> Parts {
    let sum = |from: usize, to: usize| (from..to).map(|at| signals[at] * weights[at]).sum();
    let (popularity, nearness, company, context) =
        (sum(0, 10), sum(10, 21), sum(21, 28), sum(28, 32));
    Parts { popularity, nearness, company, context, ..Parts::default() }
}

#[derive(Clone, Copy)]
struct Stop {
    point: Point,
    /// `None` for a spot in the street.
    sight: Option<usize>,
}

/// A traveller's latest stops, and what they tell of how this person gets about.
pub(super) struct Walk<'a> {
    evidence: &'a Evidence<'a>,
    /// The latest first.
    stops: Vec<Stop>,
    focus: Focus,
    length: f32,
    /// How many different situations the rest of the stay spans.
    horizon: f32,
    /// How popular the stops were.
    mainstream: f32,
    /// How far apart they were, the last two above all.
    stride: f32,
}

impl<'a> Walk<'a> {
    /// `None` for a traveller who has been nowhere and stands nowhere.
    pub fn new(
        evidence: &'a Evidence<'a>,
        history: &[usize],
        position: Option<Position>,
        goal: Goal,
        contexts: &[Context],
    ) -> Option<Self> {
        let at_sight =
            |sight: usize| Stop { point: evidence.places[sight].point, sight: Some(sight) };
        let here = position.map(|position| stop_at(evidence, evidence.point(position)));
        let mut stops: Vec<Stop> = Vec::new();
        for stop in here.into_iter().chain(history.iter().rev().map(|&sight| at_sight(sight))) {
            if stops.len() < REMEMBERED_STOPS && stops.iter().all(|s| s.sight != stop.sight) {
                stops.push(stop);
            }
        }
        if stops.is_empty() {
            return None;
        }
        let sights = stops.iter().filter_map(|stop| stop.sight);
        let step =
            |pair: &[Stop]| log_metres(pair[0].point.metres_to(pair[1].point)) - USUAL_LOG_STEP;
        let steps = stops.windows(2).map(step);
        Some(Self {
            evidence,
            focus: Focus::new(contexts, &evidence.shares, evidence.southern),
            length: logf(stops.len() as f32) - USUAL_LOG_STOPS,
            horizon: if goal == Goal::Rest { horizon(contexts) } else { 0.0 },
            mainstream: mean(sights.map(|s| evidence.places[s].popularity - USUAL_POPULARITY)),
            stride: 0.7 * mean(steps.clone()) + 0.3 * mean(steps.take(1)),
            stops,
        })
    }

    /// In the order that [`parts`] sums them.
    pub fn signals(&self, sight: usize) -> Signals {
        let place = &self.evidence.places[sight];
        let here = self.stops[0];
        let metres = here.point.metres_to(place.point);
        let (popularity, earlier) = (place.popularity, self.over_all_stops(sight));
        let flow = Flow::new(self.evidence, here.sight, sight, metres);
        let [
            far,
            on_foot,
            soon_after,
            straight_after,
            straight_before,
            ever_soon_after,
            with_rare,
            area_time,
        ] = ln_each([
            metres + DOORSTEP_METRES,
            walkable(metres),
            flow.soon_after(),
            flow.straight_after(),
            flow.straight_before(),
            earlier.soon_after,
            earlier.together_with_rare,
            self.focus.lift(&place.area_lifts, Facet::Time),
        ]);
        let lift = |facet| self.focus.lift(&place.lifts, facet);
        let [time, season, weather, _] =
            ln_each([lift(Facet::Time), lift(Facet::Season), lift(Facet::Weather), 1.0]);
        [
            // Popularity.
            popularity,
            libm::expf(popularity / 2.0),
            place.lateness,
            place.crowd,
            place.depth,
            place.depth * self.length,
            popularity * self.length,
            popularity * self.horizon,
            popularity * self.mainstream,
            popularity * (1.0 - closeness(metres, QUARTER_METRES)),
            // Nearness.
            far,
            closeness(metres, BLOCK_METRES),
            closeness(metres, QUARTER_METRES),
            earlier.distance,
            earlier.passed_by,
            earlier.passed_by * self.length,
            self.ahead(place.point, metres),
            on_foot * self.length,
            on_foot * self.horizon,
            on_foot * self.stride,
            on_foot * here.sight.map_or(0.0, |last| self.evidence.places[last].crowd.max(-3.0)),
            // Company.
            straight_after,
            straight_before,
            soon_after,
            soon_after * self.horizon,
            ever_soon_after,
            earlier.together * self.length,
            with_rare,
            // Context.
            time,
            season,
            weather,
            area_time,
        ]
    }

    fn over_all_stops(&self, sight: usize) -> OverAllStops {
        let point = self.evidence.places[sight].point;
        // Products, so that a mean of logarithms takes one logarithm.
        let (mut distances, mut lifts) = (1.0_f64, 1.0_f64);
        let (mut passed_by, mut recency) = (0.0_f32, 1.0);
        let (mut soon_after, mut with_rare) = (WeightedMean::default(), WeightedMean::default());
        for (age, &stop) in self.stops.iter().enumerate() {
            let metres = stop.point.metres_to(point);
            let flow = Flow::new(self.evidence, stop.sight, sight, metres);
            distances *= f64::from(walkable(metres));
            let together = flow.together_lift();
            lifts *= f64::from(together);
            soon_after.add(flow.soon_after(), recency);
            let popularity = stop.sight.map_or(0.0, |s| self.evidence.places[s].popularity);
            with_rare.add(together, 1.0 - popularity);
            recency *= RECENCY;
            if age > 0 {
                passed_by = passed_by.max(closeness(metres, BLOCK_METRES));
            }
        }
        let mean_log = |product: f64| libm::log(product) as f32 / self.stops.len() as f32;
        OverAllStops {
            distance: mean_log(distances),
            passed_by,
            soon_after: soon_after.get(),
            together: mean_log(lifts),
            together_with_rare: with_rare.get(),
        }
    }

    /// From 1 for straight on to -1 for turning back; near 0 over short distances.
    fn ahead(&self, to: Point, metres: f32) -> f32 {
        let [Stop { point: here, .. }, Stop { point: before, .. }, ..] = self.stops[..] else {
            return 0.0;
        };
        let along = (here.east - before.east) * (to.east - here.east)
            + (here.north - before.north) * (to.north - here.north);
        along / ((before.metres_to(here) + 50.0) * (metres + 50.0))
    }
}

struct OverAllStops {
    /// A mean of logarithms, as is `together`.
    distance: f32,
    /// A sight beside an earlier stop was probably seen and skipped.
    passed_by: f32,
    soon_after: f32,
    together: f32,
    /// As the paper's similarity does, it weighs rare stops most.
    together_with_rare: f32,
}

#[derive(Default)]
struct WeightedMean {
    sum: f32,
    weight: f32,
}

impl WeightedMean {
    fn add(&mut self, value: f32, weight: f32) {
        self.sum += value * weight;
        self.weight += weight;
    }

    /// Zero for no values.
    fn get(&self) -> f32 {
        self.sum / self.weight.max(f32::MIN_POSITIVE)
    }
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let mut mean = WeightedMean::default();
    values.for_each(|value| mean.add(value, 1.0));
    mean.get()
}

fn log_metres(metres: f32) -> f32 {
    logf(walkable(metres))
}

fn walkable(metres: f32) -> f32 {
    metres.min(FARTHEST_WALK_METRES) + DOORSTEP_METRES
}

fn stop_at(evidence: &Evidence, point: Point) -> Stop {
    let distances = evidence.places.iter().map(|place| place.point.metres_to(point));
    let nearest = distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1));
    Stop { point, sight: nearest.filter(|n| n.1 <= AT_SIGHT_METRES).map(|(sight, _)| sight) }
}

fn horizon(contexts: &[Context]) -> f32 {
    let timed = contexts.iter().filter(|context| context.time.is_some() || context.hour.is_some());
    match distinct(timed.copied()).len() {
        0 => 0.0,
        situations => logf(situations.min(8) as f32) - USUAL_LOG_CONTEXTS,
    }
}
