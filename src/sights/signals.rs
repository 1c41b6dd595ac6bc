//! The signals that the default ranker weighs: how one sight relates to a traveller's walk so far.

use libm::logf;

use super::{
    Facet, Goal, Parts,
    evidence::{Evidence, Place, Point, closeness},
    timing::{Focus, distinct},
};
use crate::{
    context::Context,
    geo::Position,
    pack::{Link, SIGNALS},
};

pub(super) type Signals = [f32; SIGNALS];

/// Only the latest stops shape the signals. Each one more slows fitting and ranking.
const REMEMBERED_STOPS: usize = 12;
/// How much a stop counts against the one after it.
const RECENCY: f32 = 0.6;
/// Someone this near a sight is standing at it.
const AT_SIGHT_METRES: f32 = 60.0;
/// Visitors at which a stop's own links count as much as distance and popularity suggest.
const OWN_LINKS_VISITORS: f32 = 15.0;
/// Typical values, so that an ordinary walk leaves the signals that depend on it at zero.
const USUAL_POPULARITY: f32 = -1.5;
const USUAL_LOG_STEP: f32 = 5.5;
const USUAL_LOG_STOPS: f32 = 1.0;
const USUAL_LOG_CONTEXTS: f32 = 0.7;

/// The weighted signals, summed by what they are about.
pub(super) fn parts(signals: &Signals, weights: &Signals) -> Parts {
    let sum = |from: usize, to: usize| (from..to).map(|at| signals[at] * weights[at]).sum();
    let (popularity, nearness, company, context) =
        (sum(0, 7), sum(7, 20), sum(20, 28), sum(28, 32));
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
    /// How far apart they were.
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
        let steps = stops.windows(2).map(|pair| log_metres(pair[0].point.metres_to(pair[1].point)));
        Some(Self {
            evidence,
            focus: Focus::new(contexts, &evidence.shares, evidence.southern),
            length: logf(stops.len() as f32) - USUAL_LOG_STOPS,
            horizon: if goal == Goal::Rest { horizon(contexts) } else { 0.0 },
            mainstream: mean(sights.map(|s| evidence.places[s].popularity - USUAL_POPULARITY)),
            stride: mean(steps.map(|step| step - USUAL_LOG_STEP)).min(1.5),
            stops,
        })
    }

    /// In the order that [`parts`] sums them.
    pub fn signals(&self, sight: usize) -> Signals {
        let place = &self.evidence.places[sight];
        let here = self.stops[0];
        let last = here.sight.map(|last| &self.evidence.places[last]);
        let metres = here.point.metres_to(place.point);
        let (distance, popularity) = (log_metres(metres), place.popularity);
        let earlier = self.over_all_stops(sight);
        let flow = self.flow(here, sight, metres);
        let soon_after = logf(flow.soon_after);
        let back = place.counts.zip(here.sight).and_then(|(counts, last)| counts.link(last));
        let straight_before = self.share(here, back, |link| link.straight_after, flow.by_chance);
        let lift = |place: &Place, facet| logf(self.focus.lift(&place.lifts, facet));
        [
            popularity,
            libm::expf(popularity / 2.0),
            place.lateness,
            place.crowd,
            popularity * self.length,
            popularity * self.horizon,
            popularity * self.mainstream,
            //
            distance,
            closeness(metres, 120.0),
            closeness(metres, 600.0),
            earlier.distance,
            earlier.passed_by,
            earlier.passed_by * self.length,
            self.ahead(place.point, metres),
            distance * self.length,
            distance * self.horizon,
            distance * self.stride,
            distance * last.map_or(0.0, |last| last.popularity - USUAL_POPULARITY),
            distance * last.map_or(0.0, |last| last.crowd.max(-3.0)),
            distance * last.map_or(0.0, |last| lift(last, Facet::Time)),
            //
            logf(flow.straight_after),
            logf(straight_before),
            soon_after,
            soon_after * self.horizon,
            earlier.soon_after,
            earlier.together,
            earlier.together * self.length,
            earlier.together_with_rare,
            //
            lift(place, Facet::Time),
            lift(place, Facet::Season),
            lift(place, Facet::Weather),
            logf(self.focus.lift(&place.area_lifts, Facet::Time)),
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
            let flow = self.flow(stop, sight, metres);
            distances *= f64::from(metres + DOORSTEP_METRES);
            lifts *= f64::from(flow.together_lift);
            soon_after.add(flow.soon_after, recency);
            let popularity = stop.sight.map_or(0.0, |s| self.evidence.places[s].popularity);
            with_rare.add(flow.together_lift, 1.0 - popularity);
            recency *= RECENCY;
            if age > 0 {
                passed_by = passed_by.max(closeness(metres, 120.0));
            }
        }
        let mean_log = |product: f64| libm::log(product) as f32 / self.stops.len() as f32;
        OverAllStops {
            distance: mean_log(distances),
            passed_by,
            soon_after: logf(soon_after.get()),
            together: mean_log(lifts),
            together_with_rare: logf(with_rare.get()),
        }
    }

    fn flow(&self, from: Stop, to: usize, metres: f32) -> Flow {
        let reach = self.evidence.places[to].visitors / self.evidence.behaviour.tourists as f32;
        let link = from.sight.and_then(|from| self.evidence.places[from].counts?.link(to));
        // What popularity and distance alone would give: a gravity model.
        let spread = 1.0 + metres / 60.0;
        let by_chance = 3.0 * reach / (spread * spread.sqrt());
        let soon_by_chance = 4.0 * reach / (1.0 + metres / 100.0);
        Flow {
            by_chance,
            straight_after: self.share(from, link, |link| link.straight_after, by_chance),
            soon_after: self.share(from, link, |link| link.soon_after, soon_by_chance),
            together_lift: self.share(from, link, |link| link.together, 2.0 * reach)
                / (2.0 * reach),
        }
    }

    /// A link's count as a share of the stop's visitors, drawn towards `expected`. A count that
    /// was too small to publish is taken as expected, up to what the pack could be hiding.
    fn share(&self, of: Stop, link: Option<&Link>, count: fn(&Link) -> u32, expected: f32) -> f32 {
        let Some(visitors) = of.sight.and_then(|sight| self.evidence.places[sight].counts) else {
            return expected;
        };
        let visitors = visitors.visitors as f32;
        let count = match link.map_or(0, count) {
            0 => (expected * visitors).min(0.6 * self.evidence.behaviour.min_tourists as f32),
            count => count as f32,
        };
        (count + OWN_LINKS_VISITORS * expected) / (visitors + OWN_LINKS_VISITORS)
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

/// The shares of a stop's visitors who went on to a sight.
struct Flow {
    by_chance: f32,
    straight_after: f32,
    soon_after: f32,
    /// Against the share of all tourists.
    together_lift: f32,
}

/// Logarithms, apart from `passed_by`.
struct OverAllStops {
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

/// Added to every distance, so that two sights on one spot are not infinitely close.
const DOORSTEP_METRES: f32 = 30.0;

fn log_metres(metres: f32) -> f32 {
    logf(metres + DOORSTEP_METRES)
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
