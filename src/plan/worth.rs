//! What a visit is worth, as the seconds of travel that a traveller would spend on it.

use super::{Pace, schedule::on_step};
use crate::{
    pack::{Guide, Sight},
    plan::by_fame as sights,
    taste::Taste,
};

/// The worth of the least sight. Less leaves days empty while sights remain.
const LEAST_WORTH: f64 = 45.0 * 60.0;
/// What the best sight adds to that. Less lets several minor sights crowd out a great one.
const TOP_WORTH: f64 = 900.0 * 60.0;
/// A board's must-see outweighs any day's other stops.
const MUST_SEE_WORTH: f64 = 6.0 * TOP_WORTH;
/// The length of visit that the figures above are for.
const ORDINARY_MINUTES: f64 = 45.0;
/// A day trip is an outing in itself, with more to it than the one sight.
const DAY_TRIP_FACTOR: f64 = 1.6;
/// A longer visit would fit no day at a relaxed pace.
const LONGEST_VISIT_MINUTES: u16 = 300;

/// For each of the guide's sights, in ordinary weather and at a good hour.
pub(super) fn of_sights(guide: &Guide, taste: &Taste) -> Vec<f64> {
    let worth = |(sight, value): (&Sight, f32)| {
        let value = f64::from(value);
        let length = (f64::from(visit_minutes(sight, Pace::Steady)) / ORDINARY_MINUTES).sqrt();
        let outing = if sight.day_trip { DAY_TRIP_FACTOR } else { 1.0 };
        let must_see = sight.editorial.as_ref().is_some_and(|editorial| editorial.must_see);
        let promoted = if must_see { MUST_SEE_WORTH } else { 0.0 };
        (LEAST_WORTH + TOP_WORTH * value * value) * length * outing + promoted
    };
    guide.sights.iter().zip(sights::values(guide, taste)).map(worth).collect()
}

pub(crate) fn visit_minutes(sight: &Sight, pace: Pace) -> i32 {
    let percent = match pace {
        Pace::Relaxed => 115,
        Pace::Steady => 100,
        Pace::Full => 85,
    };
    let minutes = i32::from(sight.minutes.max(1)) * percent / 100;
    on_step(minutes.clamp(1, LONGEST_VISIT_MINUTES.into()))
}
