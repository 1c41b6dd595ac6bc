//! A plan as a problem in numbers: stops to choose from, days to put them in, and the travel
//! between. It is a team orienteering problem with time windows. Scores are in seconds of travel.

use std::cell::Cell;

use super::{
    hours::Span,
    travel::{Mobility, Spot},
};
use crate::pack::Kind;

/// Between two stops, time beyond this counts three times, as it breaks a day in two.
const LONG_LEG_SECONDS: i32 = 40 * 60;

pub(super) struct Problem {
    /// The traveller's kept stops, then the guide's best sights, best first.
    pub candidates: Vec<Candidate>,
    pub days: Vec<Frame>,
    pub lunch_minutes: i32,
    pub travel: Travel,
}

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub hold: Hold,
    /// The day that a kept stop belongs to.
    pub home: Option<usize>,
    /// The kind that it repeats within a day. `None` repeats nothing.
    pub kind: Option<Kind>,
    /// `None` for an own place, which goes with either sort of day.
    pub day_trip: Option<bool>,
    pub booked: Option<i32>,
    /// Its own bit if it is a highlight, and the bits of the highlights next door to it.
    pub highlight: u16,
    pub neighbours: u16,
    /// Its shortest visit on any day.
    pub least_minutes: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hold {
    /// It is in the plan only where it fits.
    Optional,
    /// It is in its day, anywhere.
    Required,
    /// It is in its day, after the fixed candidates listed before it.
    Fixed,
}

/// One day. Times are minutes after midnight.
pub(super) struct Frame {
    /// The arrival, which not even a booking can come before.
    pub earliest: i32,
    /// From setting out to the end of the last visit.
    pub active: Span,
    pub back_by: Option<i32>,
    pub most_stops: usize,
    /// No more minutes than this fit in visits and the ways to them, bookings apart.
    pub capacity: i32,
    /// For each candidate. `None` where it cannot be on this day.
    pub offers: Vec<Option<Offer>>,
}

/// A candidate on one day.
pub(super) struct Offer {
    pub minutes: i32,
    /// What a visit at the best hour is worth.
    pub worth: i32,
    /// The part of that which is for the outing itself. A day gets only its largest.
    pub outing: i32,
    /// What is lost when the middle of the visit falls in each hour. `None` rules the hour out.
    pub hour_costs: [Option<u16>; 24],
    /// A visit lies within one of these.
    pub spans: Vec<Span>,
    /// No optional visit ends later.
    pub latest_end: i32,
}

/// Seconds of travel between candidates, worked out when first needed.
pub(super) struct Travel {
    pub mobility: Mobility,
    has_hotel: bool,
    /// For each candidate, then the base.
    spots: Vec<Option<Spot>>,
    known: Vec<Cell<Option<u16>>>,
}

impl Travel {
    pub fn new(
        mobility: Mobility,
        mut spots: Vec<Option<Spot>>,
        base: Spot,
        has_hotel: bool,
    ) -> Self {
        spots.push(Some(base));
        Self { mobility, has_hotel, known: vec![Cell::new(None); spots.len() * spots.len()], spots }
    }

    #[inline(always)]
    pub fn base(&self) -> usize {
        self.spots.len() - 1
    }

    pub fn spot(&self, place: usize) -> Option<Spot> {
        self.spots[place]
    }

    /// What a leg of so many seconds costs. Without a hotel the way out and back is a guess, so
    /// it counts for less than the legs that will surely be made.
    #[inline(always)]
    pub fn cost(&self, from: usize, to: usize, seconds: i32) -> i32 {
        if from.max(to) != self.base() {
            seconds + 2 * (seconds - LONG_LEG_SECONDS).max(0)
        } else if self.has_hotel {
            seconds
        } else {
            seconds / 2
        }
    }

    /// Zero where either position is unknown.
    #[inline(always)]
    pub fn seconds(&self, from: usize, to: usize) -> i32 {
        let known = self.known[from * self.spots.len() + to].get();
        known.unwrap_or_else(|| self.work_out(from, to)).into()
    }

    #[cold]
    fn work_out(&self, from: usize, to: usize) -> u16 {
        let ends = self.spots[from.min(to)].zip(self.spots[from.max(to)]);
        let seconds = ends.map_or(0, |(from, to)| self.mobility.seconds(from, to));
        self.known[from * self.spots.len() + to].set(Some(seconds));
        self.known[to * self.spots.len() + from].set(Some(seconds));
        seconds
    }
}
