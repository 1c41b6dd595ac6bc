//! A finished plan, as the screens and the exports read it.

use strum::IntoStaticStr;

use super::{Leg, LocalDate, LocalTime, Place, Purpose, sun::Daylight};
use crate::{geo::Position, pack::SightId};

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    /// The hotel, or the guide's centre.
    pub base: Position,
    pub days: Vec<Day>,
    /// The best sights that are not in the plan, as indices into the guide's, best first.
    pub left_out: Vec<usize>,
    pub notes: Vec<PlanNote>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Day {
    pub date: LocalDate,
    pub sort: DaySort,
    /// What it was set aside for, whatever its stops have made of it.
    pub purpose: Purpose,
    pub rainy: bool,
    pub hand_ordered: bool,
    pub daylight: Daylight,
    pub stops: Vec<Stop>,
    pub lunch: Option<Lunch>,
    /// From the last stop to the base.
    pub back: Option<Leg>,
    pub notes: Vec<DayNote>,
}

impl Day {
    pub fn legs(&self) -> impl Iterator<Item = Leg> {
        self.stops.iter().filter_map(|stop| stop.leg).chain(self.back)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum DaySort {
    City,
    DayTrip,
    Beach,
    Rest,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub place: Place,
    /// An index into the guide's sights. `None` for the traveller's own place.
    pub sight: Option<usize>,
    pub name: String,
    pub position: Option<Position>,
    /// How the traveller gets here. `None` where the position is unknown.
    pub leg: Option<Leg>,
    pub arrive: LocalTime,
    pub leave: LocalTime,
    pub pinned: bool,
    pub booked: Option<LocalTime>,
    pub notes: Vec<StopNote>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lunch {
    pub start: LocalTime,
    pub end: LocalTime,
    /// How many of the day's stops have begun by then.
    pub after_stops: usize,
    /// It is eaten in the course of the last of those, a long visit.
    pub during_stop: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum StopNote {
    /// A museum whose hours are unknown, on the day when many close.
    MondayMuseum,
    /// A summit: it takes a lift, a road or a real hike.
    Summit,
    OutdoorsInRain,
    /// The rest arise only where the traveller put or kept a stop that does not fit.
    Closed,
    /// Outside its opening hours or, where these are unknown, the usual ones.
    OutsideHours,
    AfterDark,
    LateForBooking,
    PastEndOfDay,
    NotStepFree,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum DayNote {
    /// The day is empty because the guide has no more sights that suit it.
    NothingLeft,
    /// The day is empty because of the arrival or the departure.
    TooShort,
    /// The traveller would be back after their departure.
    MissesDeparture,
    /// This sight, an index into the guide's, was dropped to fit the last edit.
    MadeWay { sight: usize },
}

#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PlanNote {
    /// The request names a sight that the guide no longer has.
    UnknownSight { id: SightId },
    /// This many pinned stops are on days after the last.
    PinnedAfterLastDay { stops: usize },
    /// Step-free access was asked for, and is unknown at this many stops.
    StepFreeUnknown { stops: usize },
    /// The hotel is too far from the guide's centre to be meant for it.
    HotelFarAway { kilometres: u32 },
}
