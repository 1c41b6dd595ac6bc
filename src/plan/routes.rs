//! The routes that the search is working on: changing them, and taking the changes back.

use super::{
    problem::{Hold, Offer, Problem},
    schedule::{Tally, leg_minutes},
    slack::Slack,
};

/// Once a stop fits, dearer places for it are tried up to this many seconds further. More finds
/// better hours, and slows every round.
const WORTH_A_TRY: i32 = 4 * 60;

/// What an insertion must meet.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub least_gain: i64,
    /// In seconds.
    pub longest_detour: i32,
}

impl Terms {
    pub const ANY: Self = Self { least_gain: i64::MIN, longest_detour: i32::MAX };
    pub const GAINFUL: Self = Self { least_gain: 0, ..Self::ANY };
}

pub(super) struct Routes<'a> {
    problem: &'a Problem,
    days: Vec<Route>,
    placed: Vec<bool>,
    /// The days changed since the last commit, as they were.
    saved: Vec<(usize, Route)>,
    /// Places in one day for one stop, each with its cost. Kept here to save allocating it.
    gaps: Vec<(i32, usize)>,
}

#[derive(Clone, Default)]
struct Route {
    stops: Vec<usize>,
    tally: Tally,
    /// Empty until some stop has failed to fit.
    slack: Vec<Slack>,
}

impl<'a> Routes<'a> {
    /// With the fixed stops in place.
    pub fn new(problem: &'a Problem) -> Self {
        let days = vec![Route::default(); problem.days.len()];
        let placed = problem.candidates.iter().map(|each| each.hold == Hold::Fixed).collect();
        let mut routes = Self { problem, days, placed, saved: Vec::new(), gaps: Vec::new() };
        for (stop, candidate) in problem.candidates.iter().enumerate() {
            if let (Hold::Fixed, Some(day)) = (candidate.hold, candidate.home) {
                routes.days[day].stops.push(stop);
            }
        }
        for (day, route) in routes.days.iter_mut().enumerate() {
            route.tally = problem.tally(day, &route.stops).unwrap_or_default();
        }
        routes
    }

    /// With these stops on each day. `None` if they do not fit.
    pub fn of(problem: &'a Problem, days: &[Vec<usize>]) -> Option<Self> {
        let mut routes = Self::new(problem);
        for (day, stops) in days.iter().enumerate() {
            routes.replace(day, stops.clone())?;
            stops.iter().for_each(|&stop| routes.placed[stop] = true);
        }
        Some(routes)
    }

    pub fn score(&self) -> i64 {
        self.days.iter().map(|route| route.tally.score).sum()
    }

    pub fn stops(&self, day: usize) -> &[usize] {
        &self.days[day].stops
    }

    pub fn all_stops(&self) -> Vec<Vec<usize>> {
        self.days.iter().map(|route| route.stops.clone()).collect()
    }

    /// The longest visit that a proposed stop could still add to a day.
    pub fn room(&self, day: usize) -> i32 {
        let full = self.stops(day).len() >= self.problem.days[day].most_stops;
        if full { 0 } else { self.spare_minutes(day) }
    }

    fn spare_minutes(&self, day: usize) -> i32 {
        self.problem.days[day].capacity - self.days[day].tally.unbooked_minutes
    }

    /// Gives a day other stops. `None` if they do not fit.
    pub fn replace(&mut self, day: usize, stops: Vec<usize>) -> Option<()> {
        let tally = self.problem.tally(day, &stops)?;
        self.save(day);
        self.days[day] = Route { stops, tally, slack: Vec::new() };
        Some(())
    }

    /// Frees a stop that [`Self::replace`] left out.
    pub fn release(&mut self, stop: usize) {
        self.placed[stop] = false;
    }

    /// Puts a stop where it gains most. `None` if it is placed already, or nowhere meets the terms.
    pub fn insert(&mut self, stop: usize, days: &[usize], mut terms: Terms) -> Option<()> {
        if self.placed[stop] {
            return None;
        }
        let (problem, mut best) = (self.problem, None);
        for &day in days {
            let Some(offer) = &problem.days[day].offers[stop] else { continue };
            self.find_gaps(stop, day, offer, terms);
            let route = &mut self.days[day];
            let mut dearest = i32::MAX;
            while let Some((cost, at)) =
                take_cheapest(&mut self.gaps).filter(|gap| gap.0 <= dearest)
            {
                route.stops.insert(at, stop);
                let tally = problem.tally(day, &route.stops);
                route.stops.remove(at);
                let Some(tally) = tally else {
                    if route.slack.is_empty() {
                        route.slack = problem.slack(day, &route.stops);
                    }
                    continue;
                };
                if problem.candidates[stop].hold == Hold::Optional {
                    dearest = dearest.min(cost + WORTH_A_TRY);
                }
                if tally.score - route.tally.score > terms.least_gain {
                    terms.least_gain = tally.score - route.tally.score;
                    best = Some((day, at, tally));
                }
            }
        }
        let (day, at, tally) = best?;
        self.save(day);
        self.days[day].stops.insert(at, stop);
        self.days[day].tally = tally;
        self.days[day].slack.clear();
        self.placed[stop] = true;
        Some(())
    }

    /// Lists the places in a day that quick sums do not rule out. A required stop gets them all.
    fn find_gaps(&mut self, stop: usize, day: usize, offer: &Offer, terms: Terms) {
        self.gaps.clear();
        let (candidate, travel) = (&self.problem.candidates[stop], &self.problem.travel);
        // The traveller decides the number of kept stops.
        let room = if candidate.home.is_some() { self.spare_minutes(day) } else { self.room(day) };
        let required = candidate.hold != Hold::Optional;
        let route = &self.days[day];
        if !required && (offer.minutes > room || !route.tally.goes_with(candidate)) {
            return;
        }
        let bounds = if required || candidate.booked.is_some() { &[][..] } else { &route.slack };
        let mut next = travel.base();
        for at in 0..=route.stops.len() {
            let previous =
                std::mem::replace(&mut next, *route.stops.get(at).unwrap_or(&travel.base()));
            let slack = bounds.get(at);
            if slack.is_some_and(|slack| !slack.is_long_enough(offer)) {
                continue;
            }
            let (there, on) = (travel.seconds(stop, previous), travel.seconds(stop, next));
            let direct = travel.seconds(previous, next);
            let cost = travel.cost(previous, stop, there) + travel.cost(stop, next, on)
                - travel.cost(previous, next, direct);
            let fits = || {
                let last = at == route.stops.len();
                let later = if last { 0 } else { leg_minutes(on) - leg_minutes(direct) };
                offer.minutes + leg_minutes(there) + later <= room
                    && slack.is_none_or(|slack| slack.admits(offer, there, on))
            };
            let pays = i64::from(offer.worth) - i64::from(cost) > terms.least_gain;
            if required || cost <= terms.longest_detour && pays && fits() {
                self.gaps.push((cost, at));
            }
        }
    }

    fn save(&mut self, day: usize) {
        if self.saved.iter().all(|(saved, _)| *saved != day) {
            self.saved.push((day, self.days[day].clone()));
        }
    }

    pub fn commit(&mut self) {
        self.saved.clear();
    }

    pub fn roll_back(&mut self) {
        for (day, _) in &self.saved {
            self.days[*day].stops.iter().for_each(|&stop| self.placed[stop] = false);
        }
        for (day, route) in self.saved.drain(..) {
            route.stops.iter().for_each(|&stop| self.placed[stop] = true);
            self.days[day] = route;
        }
    }
}

fn take_cheapest(gaps: &mut Vec<(i32, usize)>) -> Option<(i32, usize)> {
    let cheapest = (0..gaps.len()).min_by_key(|&at| gaps[at])?;
    Some(gaps.swap_remove(cheapest))
}
