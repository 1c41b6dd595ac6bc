//! Puts times on one day's stops, and scores the result.

use strum::VariantArray;

use super::{
    LocalTime, Lunch,
    hours::Span,
    problem::{Candidate, Frame, Hold, Offer, Problem},
    travel::whole_minutes,
};
use crate::pack::Kind;

/// Visits start on multiples of this. Finer times would claim a precision that we lack.
pub(super) const TIME_STEP: i32 = 5;

const LUNCH_EARLIEST: i32 = 11 * 60 + 30;
/// From here on, lunch comes before any further visit.
const LUNCH_USUAL: i32 = 12 * 60 + 15;
/// A visit that would run past this has lunch before it or, if it is too early, in it.
pub(super) const LUNCH_LATEST: i32 = 14 * 60;
/// An own place booked for these hours is taken to be the lunch.
const TABLE_BOOKED: std::ops::RangeInclusive<i32> = 12 * 60..=13 * 60 + 30;

/// The cost of each pair of stops of one kind in a day, for each minute that the kind usually
/// takes. More buys variety with longer walks.
const REPEAT_COST: i64 = 15;
/// The gain from two neighbouring highlights in one day. Without it, the Colosseum and the Forum
/// part whenever that packs the days more tightly.
const NEIGHBOUR_GAIN: i64 = 20 * 60;
/// The most neighbours that count for one stop. More would pile a compact centre into one day.
const MOST_NEIGHBOURS: u32 = 2;
/// The cost of going out at all. Less would spread a small town's sights one to a day.
const GOING_OUT_COST: i64 = 10 * 60;
/// A day of `m` minutes costs `m² / this`, so that days come out of like length.
const FATIGUE_DIVISOR: i64 = 128;
/// The cost of a minute by which a kept stop misses its hours. It outweighs any sight.
const STRAIN_COST: i64 = 1 << 32;

#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub score: i64,
    /// Spent on visits that have no fixed time, and on the way to them.
    pub unbooked_minutes: i32,
    /// Whether there is a stop in town, and one on a day trip.
    sorts: [bool; 2],
}

impl Tally {
    /// A day trip takes its own day.
    pub fn goes_with(&self, candidate: &Candidate) -> bool {
        candidate.day_trip.is_none_or(|day_trip| !self.sorts[usize::from(!day_trip)])
    }
}

pub(super) struct Timetable {
    pub visits: Vec<Span>,
    pub lunch: Option<Lunch>,
    pub misses_departure: bool,
}

/// The most minutes of visits and legs that fit into these hours, which lunch may take from.
pub(super) fn capacity(hours: Span, lunch_minutes: i32) -> i32 {
    let has_lunch = hours.from <= LUNCH_USUAL && hours.to > LUNCH_LATEST + lunch_minutes;
    on_step(hours.to - hours.from) - if has_lunch { lunch_minutes } else { 0 }
}

impl Problem {
    /// `None` if an optional stop does not fit.
    pub fn tally(&self, day: usize, route: &[usize]) -> Option<Tally> {
        let mut walk = Walk::new(self, day);
        for &stop in route {
            walk.visit(stop);
            if walk.unfit {
                return None;
            }
        }
        walk.go_back();
        let busy = i64::from(walk.busy_minutes);
        let effort =
            if route.is_empty() { 0 } else { GOING_OUT_COST + busy * busy / FATIGUE_DIVISOR };
        let tally = Tally {
            score: walk.score - effort,
            unbooked_minutes: walk.unbooked_minutes,
            sorts: walk.sorts,
        };
        (!walk.unfit).then_some(tally)
    }

    pub fn timetable(&self, day: usize, route: &[usize]) -> Timetable {
        let mut walk = Walk::new(self, day);
        let visits = route.iter().map(|&stop| walk.visit(stop)).collect();
        let misses_departure = walk.go_back();
        Timetable { visits, lunch: walk.lunch, misses_departure }
    }
}

/// A day being lived through, stop by stop.
struct Walk<'a> {
    problem: &'a Problem,
    frame: &'a Frame,
    now: i32,
    here: usize,
    stops: usize,
    hungry: bool,
    lunch: Option<Lunch>,
    kinds: [u8; Kind::VARIANTS.len()],
    /// Whether a stop in town, and one on a day trip, have been made.
    sorts: [bool; 2],
    outing: i32,
    highlights: u16,
    has_optional: bool,
    score: i64,
    busy_minutes: i32,
    unbooked_minutes: i32,
    unfit: bool,
}

impl<'a> Walk<'a> {
    fn new(problem: &'a Problem, day: usize) -> Self {
        let frame = &problem.days[day];
        Self {
            problem,
            frame,
            now: frame.active.from,
            here: problem.travel.base(),
            stops: 0,
            hungry: frame.active.from < LUNCH_LATEST,
            lunch: None,
            kinds: [0; _],
            sorts: [false; 2],
            outing: 0,
            highlights: 0,
            has_optional: false,
            score: 0,
            busy_minutes: 0,
            unbooked_minutes: 0,
            unfit: false,
        }
    }

    fn visit(&mut self, stop: usize) -> Span {
        let candidate = &self.problem.candidates[stop];
        let Some(offer) = &self.frame.offers[stop] else {
            self.unfit = true;
            return Span { from: self.now, to: self.now };
        };
        let leg = self.travel_to(stop);
        match candidate.booked {
            Some(at) if self.stops == 0 => {
                self.now = self.now.min(at - leg).max(self.frame.earliest)
            }
            Some(_) => {}
            None => self.now = self.now.max(self.frame.active.from),
        }
        let is_own = candidate.day_trip.is_none();
        self.hungry &= !(is_own && candidate.booked.is_some_and(|at| TABLE_BOOKED.contains(&at)));
        let visit = self.time(offer, leg, candidate.booked);
        self.now = visit.to;
        self.stops += 1;
        self.busy_minutes += leg + offer.minutes;
        if candidate.booked.is_none() {
            self.unbooked_minutes += on_step(leg) + offer.minutes;
        }

        let strain = match candidate.booked {
            Some(booked) => visit.from - booked,
            None => offer.overrun(visit) + (visit.to - self.frame.active.to).max(0),
        };
        let hour_cost = offer.hour_costs[((visit.from + visit.to) / 120 % 24) as usize];
        self.score += i64::from(offer.worth) - i64::from(hour_cost.unwrap_or(u16::MAX));
        self.score -= STRAIN_COST * i64::from(strain) + i64::from(offer.outing.min(self.outing));
        self.outing = self.outing.max(offer.outing);
        self.score += NEIGHBOUR_GAIN
            * i64::from((self.highlights & candidate.neighbours).count_ones().min(MOST_NEIGHBOURS));
        self.highlights |= candidate.highlight;
        if let Some(kind) = candidate.kind {
            let repeats = u16::from(self.kinds[kind as usize]);
            self.score -= REPEAT_COST * i64::from(repeats * kind.usual_minutes());
            self.kinds[kind as usize] += 1;
        }
        if let Some(day_trip) = candidate.day_trip {
            self.sorts[usize::from(day_trip)] = true;
        }
        if candidate.hold == Hold::Optional {
            self.has_optional = true;
            self.unfit |= strain > 0 || hour_cost.is_none();
        }
        visit
    }

    /// The minutes that it takes.
    fn travel_to(&mut self, place: usize) -> i32 {
        let seconds = self.problem.travel.seconds(self.here, place);
        self.score -= i64::from(self.problem.travel.cost(self.here, place, seconds));
        if self.problem.travel.spot(place).is_some() {
            self.here = place;
        }
        whole_minutes(seconds)
    }

    /// When the next visit takes place, with lunch before or in it if that is due.
    fn time(&mut self, offer: &Offer, leg: i32, booked: Option<i32>) -> Span {
        let start = |ready: i32| booked.map_or_else(|| offer.start(ready), |at| at.max(ready));
        let lunch_minutes = self.problem.lunch_minutes;
        let ready = self.now + leg;
        let mut from = start(ready);

        let runs_late = from >= LUNCH_EARLIEST && from + offer.minutes > LUNCH_LATEST;
        if self.hungry && (from >= LUNCH_USUAL || runs_late) {
            let before_leg = self.now >= LUNCH_EARLIEST;
            let waited = (from - lunch_minutes).clamp(LUNCH_EARLIEST, LUNCH_USUAL);
            let lunch = on_step(waited.max(if before_leg { self.now } else { ready }));
            let fed = lunch + lunch_minutes + if before_leg { leg } else { 0 };
            if booked.is_none_or(|at| fed <= at) {
                self.eat(lunch, false);
                from = start(fed);
            }
        }
        let mut to = from + offer.minutes;
        if self.hungry && to > LUNCH_LATEST {
            // A booking over the lunch hours may well be the lunch, so nothing is added to it.
            self.hungry = false;
            if booked.is_none() {
                self.eat(from.max(LUNCH_USUAL), true);
                to += lunch_minutes;
            }
        }
        Span { from, to }
    }

    fn eat(&mut self, start: i32, during_stop: bool) {
        self.hungry = false;
        self.lunch = Some(Lunch {
            start: LocalTime::from_minutes(start),
            end: LocalTime::from_minutes(start + self.problem.lunch_minutes),
            after_stops: self.stops + usize::from(during_stop),
            during_stop,
        });
    }

    /// Ends the day, and says whether that is after the departure.
    fn go_back(&mut self) -> bool {
        if self.stops == 0 {
            return false;
        }
        let leg = self.travel_to(self.problem.travel.base());
        let back_by = self.frame.back_by.unwrap_or(i32::MAX);
        let lunch = on_step(self.now.max(LUNCH_USUAL));
        if self.hungry && lunch + self.problem.lunch_minutes + leg <= back_by {
            self.eat(lunch, false);
        }
        let late = (self.now + leg - back_by).max(0);
        self.score -= STRAIN_COST * i64::from(late);
        self.unfit |= self.has_optional && (late > 0 || self.sorts == [true; 2]);
        late > 0
    }
}

impl Offer {
    /// The first time from `ready` on at which a whole visit fits, or else as soon as possible.
    fn start(&self, ready: i32) -> i32 {
        let ready = on_step(ready);
        let fitting = self.spans.iter().find(|span| span.from.max(ready) + self.minutes <= span.to);
        fitting.map_or(ready, |span| span.from.max(ready))
    }

    /// The minutes by which a visit misses its hours.
    fn overrun(&self, visit: Span) -> i32 {
        if self.spans.first().is_some_and(|span| span.holds(visit)) {
            return 0;
        }
        let miss = |span: &Span| (span.from - visit.from).max(0) + (visit.to - span.to).max(0);
        self.spans.iter().map(miss).min().unwrap_or(self.minutes)
    }
}

/// The time that a leg takes out of a day, as the next visit starts on a step.
pub(super) fn leg_minutes(seconds: i32) -> i32 {
    on_step(whole_minutes(seconds))
}

/// Rounds up to a time that a visit can start at.
pub(super) fn on_step(minutes: i32) -> i32 {
    (minutes + TIME_STEP - 1) / TIME_STEP * TIME_STEP
}
