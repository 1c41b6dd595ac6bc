//! What a traveller asks of the planner. It is a plain value that lives in the link, so undo is
//! going back to an earlier one.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{LocalDate, LocalTime};
use crate::{
    geo::Position,
    pack::{MINUTES_PER_DAY, SightId},
};

/// The longest plan. Time and memory grow with the days.
pub const MAX_DAYS: u8 = 60;
/// The most stops that a traveller can put in one day.
pub const MAX_STOPS_PER_DAY: usize = 40;
/// The longest name of a traveller's own place. Every letter travels in the link.
pub const MAX_NAME_CHARS: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PlanError {
    #[error("a plan has 1 to {MAX_DAYS} days")]
    Days,
    #[error("on a trip of one day, the departure must come after the arrival")]
    DepartsBeforeArriving,
    #[error("a day holds at most {MAX_STOPS_PER_DAY} stops")]
    TooManyStops,
    #[error("an own place needs a name of 1 to {MAX_NAME_CHARS} characters")]
    Name,
    #[error("a stop lasts from 1 minute to 24 hours")]
    Length,
    #[error("the plan has no such day: days count from 0")]
    NoSuchDay,
    #[error("that day has no such stop: stops count from 0")]
    NoSuchStop,
    #[error("the guide has no such sight")]
    NoSuchSight,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Pace {
    Relaxed,
    #[default]
    Steady,
    Full,
}

/// The shape of a day at some pace, in minutes.
#[derive(Clone, Copy)]
pub(crate) struct Routine {
    /// When the traveller sets out, after midnight.
    pub start: i32,
    /// When the last visit ends, at the latest.
    pub end: i32,
    pub lunch: i32,
    pub most_stops: usize,
}

impl Pace {
    pub(crate) fn routine(self) -> Routine {
        match self {
            Self::Relaxed => Routine { start: 600, end: 1030, lunch: 90, most_stops: 5 },
            Self::Steady => Routine { start: 540, end: 1080, lunch: 60, most_stops: 8 },
            Self::Full => Routine { start: 510, end: 1170, lunch: 50, most_stops: 11 },
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlanRequest {
    pub start: LocalDate,
    pub days: u8,
    /// When the traveller is ready to set out on the first day.
    pub arrive: Option<LocalTime>,
    /// When they must be back on the last day.
    pub depart: Option<LocalTime>,
    pub pace: Pace,
    /// Where each day starts and ends. Without it, the guide's centre.
    pub hotel: Option<Position>,
    pub step_free: bool,
    pub kept: Kept,
}

impl PlanRequest {
    pub fn new(start: LocalDate, days: u8) -> Self {
        Self {
            start,
            days,
            arrive: None,
            depart: None,
            pace: Pace::default(),
            hotel: None,
            step_free: false,
            kept: Kept::default(),
        }
    }

    pub(super) fn check(&self) -> Result<(), PlanError> {
        if !(1..=MAX_DAYS).contains(&self.days) || self.kept.days.len() > MAX_DAYS.into() {
            return Err(PlanError::Days);
        }
        if self.days == 1 && self.arrive.zip(self.depart).is_some_and(|(from, to)| to <= from) {
            return Err(PlanError::DepartsBeforeArriving);
        }
        self.kept.days.iter().try_for_each(KeptDay::check)
    }

    pub(super) fn kept_day(&self, day: usize) -> &KeptDay {
        static UNTOUCHED: KeptDay = KeptDay::UNTOUCHED;
        self.kept.days.get(day).unwrap_or(&UNTOUCHED)
    }
}

/// What the traveller's edits have fixed. Change it through [`Edit`](super::Edit).
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Kept {
    /// Sights that are never proposed again.
    pub removed: Vec<SightId>,
    /// Sights that are closed for the whole trip.
    pub closed: Vec<SightId>,
    /// From the first day on. Days cut from the trip stay here, and return if it grows again.
    pub days: Vec<KeptDay>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct KeptDay {
    pub stops: Vec<KeptStop>,
    pub freedom: Freedom,
    /// The traveller chose the order, so every stop stays and none is moved.
    pub hand_ordered: bool,
    pub rainy: bool,
    /// `None` leaves it to the planner.
    pub purpose: Option<Purpose>,
    /// What the planner set it aside for, which a traveller of another taste must see too.
    pub planned_for: Option<Purpose>,
    /// Sights that are closed on this day only.
    pub closed: Vec<SightId>,
}

impl KeptDay {
    pub(super) const UNTOUCHED: Self = Self {
        stops: Vec::new(),
        freedom: Freedom::Fill,
        hand_ordered: false,
        rainy: false,
        purpose: None,
        planned_for: None,
        closed: Vec::new(),
    };

    fn check(&self) -> Result<(), PlanError> {
        if self.stops.len() > MAX_STOPS_PER_DAY {
            return Err(PlanError::TooManyStops);
        }
        self.stops.iter().try_for_each(|stop| match &stop.place {
            Place::Sight(_) => Ok(()),
            Place::Own(place) => place.check(),
        })
    }
}

/// What the planner may do to a day.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Freedom {
    /// Nothing: these stops, in this order.
    Settled,
    /// Reorder it, and drop unpinned stops that no longer fit.
    Refit,
    /// The same, and add sights.
    #[default]
    Fill,
}

/// What a day is set aside for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Purpose {
    Sights,
    Beach,
    Rest,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptStop {
    pub place: Place,
    /// It stays on its day whatever else changes.
    pub pinned: bool,
    /// It starts at this time.
    pub booked: Option<LocalTime>,
    /// It has just joined the day, and the planner finds its place in the order.
    pub unplaced: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Sight(SightId),
    Own(OwnPlace),
}

/// Somewhere that the guide does not list: a restaurant, a concert, a friend's flat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct OwnPlace {
    pub name: String,
    /// Without one, no travel is counted to it.
    pub position: Option<Position>,
    pub minutes: u16,
}

impl OwnPlace {
    fn check(&self) -> Result<(), PlanError> {
        if self.name.trim().is_empty() || self.name.chars().count() > MAX_NAME_CHARS {
            return Err(PlanError::Name);
        }
        (1..=MINUTES_PER_DAY).contains(&self.minutes).then_some(()).ok_or(PlanError::Length)
    }
}
