//! Joins what visitors do and what this traveller needs into a number of nights.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Basis, Point, Visitors, curve::Curve};
use crate::{context::Month, pack::Guide, plan::Pace, taste::Taste};

/// The weight of the longer of need and custom. The figures of stays include business trips, and
/// the lists of sights leave out walks, pistes and meals, so each errs on the short side.
const LONGER_WEIGHT: f32 = 0.75;
const MOST_NIGHTS: f32 = 14.0;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Party {
    Alone,
    /// Two or more adults.
    Adults,
    /// With children.
    Family,
}

/// The default is a traveller of whom nothing is known, in a good month.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StayRequest {
    pub pace: Pace,
    pub party: Option<Party>,
    pub month: Option<Month>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub nights: u8,
    pub reason: Reason,
    pub visitors: Visitors,
    /// For one day, two days and so on, until nothing is left. A night gives a day.
    pub curve: Vec<Point>,
}

/// Why so many nights. The numbers are for the advised stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    /// It is beach weather, and that takes much of the stay.
    Beach { beach_days: u8, other_days: u8 },
    /// So many sights fit, which are this much of what the traveller would enjoy. Further days
    /// add little.
    Sights { sights: u16, day_trips: u8, percent: u8 },
    /// The sights take only so many days, but visitors like this one stay longer.
    VisitorsLinger { sight_days: u8 },
    /// Too few sights are known to judge by, so it is what visitors do.
    LittleKnown,
}

pub fn advise(guide: &Guide, request: &StayRequest, taste: &Taste) -> Advice {
    let profile = guide.profile.as_ref();
    let visitors = Visitors::of(profile.map(|known| (&known.stay, &known.destination)), request);
    let Curve { points, days_needed } = Curve::new(guide, request, taste);
    let thin = points.is_empty() || profile.is_some_and(|profile| profile.thin_coverage);

    let custom = visitors.alike;
    let little_known = points.is_empty() || thin && days_needed < custom;
    let nights = if little_known {
        custom
    } else if visitors.basis == Basis::General {
        days_needed
    } else {
        LONGER_WEIGHT * days_needed.max(custom) + (1.0 - LONGER_WEIGHT) * days_needed.min(custom)
    };
    let nights = nights.round().clamp(1.0, MOST_NIGHTS) as u8;

    let sight_days = days_needed.round().max(1.0) as u8;
    let reason = match points.get(usize::from(nights) - 1).or(points.last()) {
        Some(&Point { beach_days, .. }) if beach_days >= 2 && 3 * beach_days >= nights => {
            Reason::Beach { beach_days, other_days: nights - beach_days }
        }
        Some(point) if !little_known && nights <= sight_days => {
            let percent = (100.0 * point.share).round() as u8;
            Reason::Sights { sights: point.sights, day_trips: point.day_trips, percent }
        }
        Some(_) if !little_known => Reason::VisitorsLinger { sight_days },
        _ => Reason::LittleKnown,
    };
    Advice { nights, reason, visitors, curve: points }
}
