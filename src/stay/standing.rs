//! The shortest stay that does a place justice, whatever its list of sights holds. Souks, pistes
//! and game drives are on no list, and no official figure tells of them outside Europe.

use std::f32::consts::LN_10;

use crate::{
    pack::{Destination, Region, Style},
    plan::Pace,
};

/// From this fame up, a European city of a million people gets three nights.
const THREE_NIGHT_FAME: f32 = 72.0;
/// The points of fame that earn a further night. Fewer lengthen the famous and shorten the rest.
const FAME_A_NIGHT: f32 = 24.0;
/// What ten times the people add to a city. More sends travellers to linger in business capitals.
const TENFOLD_NIGHTS: f32 = 0.6;
/// Outside Europe the next stop is further off, so a base is kept longer.
const FAR_APART_NIGHTS: f32 = 0.35;
/// Mountains need a spare day for the weather, and an island is slow to reach and to get round.
const MOUNTAIN_NIGHTS: f32 = 0.3;
const ISLAND_NIGHTS: f32 = 1.0;

pub(super) fn least_nights(place: &Destination, pace: Pace) -> f32 {
    let by_fame = 2.5 + (f32::from(place.fame) - THREE_NIGHT_FAME) / FAME_A_NIGHT;
    let by_style = match place.style {
        Style::City | Style::Town => place.population_thousands.map_or(0.0, |thousands| {
            TENFOLD_NIGHTS * libm::logf(f32::from(thousands.max(1)) / 1000.0) / LN_10
        }),
        Style::MountainResort => MOUNTAIN_NIGHTS,
        Style::Island => ISLAND_NIGHTS,
        Style::BeachResort | Style::Area => 0.0,
    };
    let by_region = if place.region == Region::Europe { 0.0 } else { FAR_APART_NIGHTS };
    let by_pace = match pace {
        Pace::Relaxed => 1.15,
        Pace::Steady => 1.0,
        Pace::Full => 0.85,
    };
    (by_fame + by_style + by_region) * by_pace
}
