//! What a visit is worth, as the seconds of travel that a traveller would spend on it.

use super::{Pace, schedule::on_step};
use crate::{
    order,
    pack::{Guide, Sight},
};

/// The worth of the least sight. Less leaves days empty while sights remain.
const LEAST_WORTH: f64 = 45.0 * 60.0;
/// What a highlight adds to that. Less lets several minor sights crowd out a great one.
const HIGHLIGHT_WORTH: f64 = 900.0 * 60.0;
/// So many of a guide's best sights set the scale. With one, a lone giant would flatten the rest.
const HIGHLIGHTS: usize = 3;
/// A board's must-see outweighs any day's other stops.
const MUST_SEE_WORTH: f64 = 30.0 * HIGHLIGHT_WORTH;
/// The length of visit that the figures above are for.
const ORDINARY_MINUTES: f64 = 45.0;
/// A day trip is an outing in itself, with more to it than the one sight.
const DAY_TRIP_FACTOR: f64 = 1.6;
/// A longer visit would fit no day at a relaxed pace.
const LONGEST_VISIT_MINUTES: u16 = 300;

/// For each of the guide's sights, in ordinary weather and at a good hour. Values count against
/// the guide's own best, so that a small town's days fill as a capital's do.
pub(super) fn of_sights(guide: &Guide, values: &[f32]) -> Vec<f64> {
    let values: Vec<f64> = values.iter().map(|&value| value.into()).collect();
    let highlights = order::best_first(&values).into_iter().take(HIGHLIGHTS);
    let highlight = highlights.map(|at| values[at]).sum::<f64>() / HIGHLIGHTS as f64;
    let worth = |(sight, value): (&Sight, &f64)| {
        let outing = if sight.day_trip { DAY_TRIP_FACTOR } else { 1.0 };
        let must_see = sight.editorial.as_ref().is_some_and(|editorial| editorial.must_see);
        let promoted = if must_see { MUST_SEE_WORTH } else { 0.0 };
        let draw = value / highlight.max(f64::MIN_POSITIVE);
        (LEAST_WORTH + HIGHLIGHT_WORTH * draw) * length_factor(sight) * outing + promoted
    };
    guide.sights.iter().zip(&values).map(worth).collect()
}

/// A longer visit gives more, though not in proportion.
pub(crate) fn length_factor(sight: &Sight) -> f64 {
    (f64::from(visit_minutes(sight, Pace::Steady)) / ORDINARY_MINUTES).sqrt()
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
