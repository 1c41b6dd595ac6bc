//! Getting from one stop to the next. There is no street data, so all of it is estimated.

use strum::IntoStaticStr;

use super::{Pace, PlanRequest};
use crate::{
    geo::Position,
    pack::{Kind, Sight},
};

/// Streets are this much longer than a straight line.
const DETOUR: f64 = 1.3;
const WALK_METRES_PER_MINUTE: f64 = 75.0;
/// Reaching a stop or a car, waiting, and the last steps. Less would make short rides beat walks.
const BOARDING_MINUTES: f64 = 18.0;
/// A ride crawls for this far, then reaches open road or rail.
const TOWN_METRES: f64 = 10_000.0;
const TOWN_METRES_PER_MINUTE: f64 = 350.0;
const COUNTRY_METRES_PER_MINUTE: f64 = 1_100.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Mode {
    Walk,
    Transport,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub from: Position,
    pub to: Position,
    pub mode: Mode,
    pub minutes: u16,
    /// Along streets.
    pub metres: u32,
}

/// One end of a leg.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub position: Position,
    summit: bool,
}

impl Spot {
    pub fn at(position: Position) -> Self {
        Self { position, summit: false }
    }

    pub fn of(sight: &Sight) -> Self {
        Self { position: sight.position, summit: sight.kind == Kind::Mountain }
    }
}

/// How a traveller gets about.
#[derive(Clone, Copy)]
pub(super) struct Mobility {
    longest_walk_metres: f64,
}

impl Mobility {
    pub fn of(request: &PlanRequest) -> Self {
        let longest_walk_metres = match request.pace {
            _ if request.step_free => 1_000.0,
            Pace::Relaxed => 1_500.0,
            Pace::Steady | Pace::Full => 1_900.0,
        };
        Self { longest_walk_metres }
    }

    pub fn leg(self, from: Spot, to: Spot) -> Leg {
        let (mode, metres, seconds) = self.estimate(from, to);
        let minutes = whole_minutes(seconds.into()) as u16;
        Leg { from: from.position, to: to.position, mode, minutes, metres: metres as u32 }
    }

    pub fn seconds(self, from: Spot, to: Spot) -> u16 {
        self.estimate(from, to).2
    }

    fn estimate(self, from: Spot, to: Spot) -> (Mode, f64, u16) {
        let metres = DETOUR * from.position.metres_to(to.position);
        let (mode, minutes) = if metres <= self.longest_walk_metres && !from.summit && !to.summit {
            (Mode::Walk, metres / WALK_METRES_PER_MINUTE)
        } else {
            let in_town = metres.min(TOWN_METRES);
            let riding =
                in_town / TOWN_METRES_PER_MINUTE + (metres - in_town) / COUNTRY_METRES_PER_MINUTE;
            (Mode::Transport, BOARDING_MINUTES + riding)
        };
        (mode, metres, (minutes * 60.0) as u16)
    }
}

pub(super) fn whole_minutes(seconds: i32) -> i32 {
    (seconds + 59) / 60
}
