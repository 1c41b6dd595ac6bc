//! Joins what visitors do and what this traveller needs into a number of nights.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Point, Visitors, curve::Curve, standing};
use crate::{
    context::Month,
    pack::{Guide, Style},
    plan::Pace,
    taste::Taste,
};

/// The weight of the longer of need and custom. The figures of stays include business trips, and
/// the lists of sights leave out walks, pistes and meals, so each errs on the short side.
const LONGER_WEIGHT: f32 = 0.65;
/// Beach and sights share days, so the shorter of the two counts for only this much.
const OVERLAP: f32 = 0.35;
/// From this many beach days on it is a beach holiday, which the year's mean stay does not shorten.
const BEACH_HOLIDAY_DAYS: f32 = 3.0;
/// In a town, a mean stay this far beyond the need is put down to students, spas and campsites.
const MOST_LINGERING: f32 = 2.0;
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
    /// Too few sights are known to judge by, so it goes by what visitors do.
    LittleKnown,
}

pub fn advise(guide: &Guide, request: &StayRequest, taste: &Taste) -> Advice {
    let profile = guide.profile.as_ref();
    let visitors = Visitors::of(profile.map(|known| (&known.stay, &known.destination)), request);
    let Curve { points, sight_days, beach_days } = Curve::new(guide, request, taste);
    let need = sight_days.max(beach_days) + OVERLAP * sight_days.min(beach_days);

    let custom = match guide.destination().map(|destination| destination.style) {
        Some(Style::City | Style::Town) => visitors.alike.min(need.max(1.0) + MOST_LINGERING),
        _ => visitors.alike,
    };
    let thin = profile.is_some_and(|profile| profile.thin_coverage) && need < custom;
    let for_beach = beach_days >= BEACH_HOLIDAY_DAYS && beach_days > sight_days;
    let little_known = points.is_empty() || thin;
    let joined = if for_beach {
        need.max(join(need, custom))
    } else if little_known {
        custom
    } else if profile.is_none() {
        need
    } else {
        join(need, custom)
    };
    let least = guide.destination().map_or(1.0, |at| standing::least_nights(at, request.pace));
    // Advice that says it follows visitors stays within their range.
    let least = if little_known { least.min(visitors.high.into()) } else { least };
    let nights = joined.max(least).round().clamp(1.0, MOST_NIGHTS) as u8;

    let needed = need.round().max(1.0) as u8;
    let lingering = nights > needed && f32::from(nights) <= joined.round();
    let reason = match points.get(usize::from(nights) - 1).or(points.last()) {
        Some(&Point { beach_days, .. }) if for_beach => {
            Reason::Beach { beach_days, other_days: nights - beach_days }
        }
        Some(_) if !thin && lingering => Reason::VisitorsLinger { sight_days: needed },
        Some(&Point { share, sights, day_trips, .. }) if !thin => {
            Reason::Sights { sights, day_trips, percent: (100.0 * share).round() as u8 }
        }
        _ => Reason::LittleKnown,
    };
    Advice { nights, reason, visitors, curve: points }
}

fn join(need: f32, custom: f32) -> f32 {
    LONGER_WEIGHT * need.max(custom) + (1.0 - LONGER_WEIGHT) * need.min(custom)
}
