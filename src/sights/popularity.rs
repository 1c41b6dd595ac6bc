//! How much a sight draws, from its visitors where they were counted and its fame otherwise.

use crate::{
    order,
    pack::{Attendance, Behaviour, Sight},
};

/// Log odds for a point of fame. Larger values let fame drown out context, taste and distance.
pub(super) const PER_FAME_POINT: f32 = 0.07;
/// Fame's part where visitors were counted too. Photos undercount sights that forbid cameras, and
/// more than this would undo what the visitors show.
const FAME_WEIGHT: f32 = 0.4;

/// For each sight, the logarithm of its draw: in visitors with `behaviour`, else in fame's units.
pub(super) fn log_draw(sights: &[Sight], behaviour: Option<&Behaviour>) -> Vec<f32> {
    let by_fame = |sight: usize| sights[sight].fame.map(|fame| PER_FAME_POINT * f32::from(fame));
    let all = 0..sights.len();
    let Some(behaviour) = behaviour else {
        let ordinary = median(all.clone().filter_map(by_fame).collect());
        return all.map(|sight| by_fame(sight).unwrap_or(ordinary)).collect();
    };
    let counted = |sight| behaviour.visitors(sight).map(|visitors| libm::logf(visitors as f32));
    let ordinary = median(all.clone().filter_map(counted).collect());
    let gaps: Vec<f32> = all.clone().filter_map(|s| Some(counted(s)? - by_fame(s)?)).collect();
    let fame_to_visitors = if gaps.is_empty() {
        ordinary - median(all.clone().filter_map(by_fame).collect())
    } else {
        median(gaps)
    };
    let draw = |sight| match (counted(sight), by_fame(sight).map(|fame| fame + fame_to_visitors)) {
        (Some(counted), Some(expected)) => counted + FAME_WEIGHT * (expected - counted),
        (Some(known), None) | (None, Some(known)) => known,
        (None, None) if behaviour.sights[sight] == Attendance::Added => ordinary,
        (None, None) => libm::logf(behaviour.uncounted_visitors),
    };
    all.map(draw).collect()
}

/// The indices of `values`, highest first. Ties keep their order.
pub(super) fn highest_first(values: &[f32]) -> Vec<usize> {
    order::indices_by(values.len(), &|a, b| values[b].total_cmp(&values[a]))
}

/// Zero for no values.
pub(super) fn median(values: Vec<f32>) -> f32 {
    highest_first(&values).get(values.len() / 2).map_or(0.0, |&middle| values[middle])
}
