//! How pleasant a place is in each month.

use crate::{context::Month, pack::Destination};

/// Highs that suit walking about. A wider band gives every place more best months.
const MILD_CELSIUS: (f32, f32) = (21.0, 28.0);
/// How many degrees below and above that band take all the pleasure away.
const TOO_COLD_BY: f32 = 20.0;
const TOO_HOT_BY: f32 = 12.0;
/// What one rainy day takes away. Higher, and dry winters beat showery summers.
const RAINY_DAY: f32 = 0.025;
/// What a perfect beach adds in perfect weather.
const BEACH: f32 = 0.6;
/// Months this close to the best are named with it.
const NEARLY_BEST: f32 = 0.1;

/// 1 for mild and dry, about 0 for freezing or scorching, and lower still with rain.
pub(super) fn comfort(high_celsius: i8, rainy_days: u8) -> f32 {
    let high = f32::from(high_celsius);
    let cold = (MILD_CELSIUS.0 - high).max(0.0) / TOO_COLD_BY;
    let heat = (high - MILD_CELSIUS.1).max(0.0) / TOO_HOT_BY;
    1.0 - cold - heat - RAINY_DAY * f32::from(rainy_days)
}

fn merit(place: &Destination, month: Month) -> f32 {
    let climate = &place.climate;
    let beach = place.scores.beach.map_or(0.0, |score| f32::from(score) / 100.0);
    comfort(climate.highs_celsius[month.index()], climate.rainy_days[month.index()])
        + BEACH * beach * climate.beach_weather(month)
}

pub(super) fn best_month(place: &Destination) -> Month {
    let merits = Month::all().map(|month| (month, merit(place, month)));
    let best = merits.reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.expect("a year has months").0
}

/// The months with the best weather for a visit, January first. There is always one.
pub fn best_months(place: &Destination) -> Vec<Month> {
    let enough = merit(place, best_month(place)) - NEARLY_BEST;
    Month::all().filter(|&month| merit(place, month) >= enough).collect()
}
