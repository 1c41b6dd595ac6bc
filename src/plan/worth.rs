//! What a visit is worth, as the seconds of travel that a traveller would spend on it.
//!
//! Worth counts against the guide's own best sights and its own distances, so that the days of a
//! small town or a wide island fill as a capital's do.

use super::{
    Pace,
    schedule::on_step,
    travel::{Mobility, Spot},
};
use crate::{
    order,
    pack::{Guide, Kind, Sight},
};

/// The worth of the least sight, in usual legs. Less leaves days empty while sights remain.
const LEAST_WORTH: f64 = 1.6;
/// What a highlight adds. Less lets minor sights crowd it out, and more spreads a day over town.
const HIGHLIGHT_WORTH: f64 = 6.0;
/// What each of a guide's few best-known sights adds, however short the visit or great the first.
/// Less leaves a day blank before the ride to one of them.
const SIGNATURE_WORTH: f64 = 3.0;
const SIGNATURES: usize = 5;
/// Above 1, the middling sights count for less, and are taken in only on the way to great ones.
const VALUE_EXPONENT: f64 = 1.5;
/// A board's must-see outweighs any day's other stops.
const MUST_SEE_WORTH: f64 = 200.0;
/// So many of the best sights set the scale. With one, a lone giant would flatten the rest.
const HIGHLIGHTS: usize = 3;
/// The usual leg is the mean way from the centre to so many of the best sights, within bounds.
const USUAL_LEG_SIGHTS: usize = 20;
const USUAL_LEG_SECONDS: (f64, f64) = (20.0 * 60.0, 60.0 * 60.0);
/// The length of visit that the figures above are for.
const ORDINARY_MINUTES: f64 = 45.0;

/// Far more people know of a summit or a theme park than would spend a day on it.
const NOT_FOR_ALL_FACTOR: f64 = 0.5;
/// A longer visit would fit no day at a relaxed pace.
const LONGEST_VISIT_MINUTES: i32 = 300;

/// For each of the guide's sights, in ordinary weather and at a good hour.
pub(super) fn of_sights(guide: &Guide, values: &[f32], mobility: Mobility) -> Vec<f64> {
    let values: Vec<f64> = values.iter().map(|&value| value.into()).collect();
    let best_first = order::best_first(&values);
    let highlights = best_first.iter().take(HIGHLIGHTS).map(|&at| values[at]);
    let highlight = (highlights.sum::<f64>() / HIGHLIGHTS as f64).max(f64::MIN_POSITIVE);

    let best = &best_first[..best_first.len().min(USUAL_LEG_SIGHTS)];
    let centre = Spot::at(guide.centre);
    let legs = best.iter().map(|&at| mobility.seconds(centre, Spot::of(&guide.sights[at])));
    let usual_leg = legs.map(f64::from).sum::<f64>() / best.len().max(1) as f64;
    let usual_leg = usual_leg.clamp(USUAL_LEG_SECONDS.0, USUAL_LEG_SECONDS.1);

    let worth = |(sight, value): (&Sight, &f64)| {
        let must_see = sight.editorial.as_ref().is_some_and(|editorial| editorial.must_see);
        let promoted = if must_see { MUST_SEE_WORTH } else { 0.0 };
        let draw = LEAST_WORTH + HIGHLIGHT_WORTH * libm::pow(value / highlight, VALUE_EXPONENT);
        usual_leg * (draw * visit_factor(sight) + promoted)
    };
    let mut worths: Vec<f64> = guide.sights.iter().zip(&values).map(worth).collect();
    for &at in best_first.iter().take(SIGNATURES) {
        worths[at] += usual_leg * SIGNATURE_WORTH * appeal(&guide.sights[at]);
    }
    worths
}

/// What a visit gives for the sight's value. A longer one gives more, though not in proportion.
pub(crate) fn visit_factor(sight: &Sight) -> f64 {
    appeal(sight) * (f64::from(visit_minutes(sight, Pace::Steady)) / ORDINARY_MINUTES).sqrt()
}

fn appeal(sight: &Sight) -> f64 {
    if matches!(sight.kind, Kind::Mountain | Kind::ThemePark) { NOT_FOR_ALL_FACTOR } else { 1.0 }
}

pub(crate) fn visit_minutes(sight: &Sight, pace: Pace) -> i32 {
    let percent = match pace {
        Pace::Relaxed => 115,
        Pace::Steady => 100,
        Pace::Full => 85,
    };
    on_step((i32::from(sight.minutes) * percent / 100).clamp(1, LONGEST_VISIT_MINUTES))
}
