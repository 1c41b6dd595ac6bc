//! Which days of a trip are for the beach or for rest, before any sight is chosen.

use super::{Pace, PlanRequest, Purpose};
use crate::{
    context::Month,
    pack::{Guide, Kind, Style},
    taste::Taste,
};

/// The share of days on the beach at a perfect resort in perfect weather.
const BEACH_SHARE: f32 = 0.48;
/// A beach day comes once this much of one is due. At 1, a short trip would get too few.
const BEACH_DUE: f32 = 0.7;
/// How much a beach counts where it is a sideline, as in a city.
const SIDELINE: f32 = 0.4;
/// The most that a love of beaches multiplies their draw. More would advise a fortnight.
const MOST_LIKING: f32 = 1.25;
/// Below this beach weather, no day goes to the beach.
const COLDEST_BEACH_WEATHER: f32 = 0.45;

/// How much the beach draws this traveller here in this month: 1 for a perfect resort in perfect
/// weather, and more for a lover of beaches.
pub(crate) fn beach_appeal(guide: &Guide, month: Month, taste: &Taste) -> f32 {
    let Some(destination) = guide.destination() else { return 0.0 };
    let weather = destination.climate.beach_weather(month);
    let beaches = f32::from(destination.scores.beach.unwrap_or(0).min(100)) / 100.0;
    let place = match destination.style {
        _ if weather < COLDEST_BEACH_WEATHER => 0.0,
        Style::BeachResort if destination.scores.beach != Some(0) => 1.0,
        Style::Island | Style::Area => beaches,
        _ => SIDELINE * beaches,
    };
    place * weather.sqrt() * (1.0 + taste.for_kind(Kind::Beach)).min(MOST_LIKING)
}

/// What each day is for. The traveller's own choices come first.
pub(super) fn purposes(guide: &Guide, request: &PlanRequest, taste: &Taste) -> Vec<Purpose> {
    let longest_run = match request.pace {
        Pace::Relaxed => 4,
        Pace::Steady => 6,
        Pace::Full => 9,
    };
    let (mut beach_due, mut run) = (0.0, 0);
    let purpose = |day: u8| {
        let kept = request.kept_day(day.into());
        let month = request.start.plus_days(day).month();
        beach_due += BEACH_SHARE * beach_appeal(guide, month, taste);
        let usual = if beach_due >= BEACH_DUE && day > 0 {
            beach_due -= 1.0;
            Purpose::Beach
        } else if run >= longest_run && request.days - day > 2 {
            Purpose::Rest
        } else {
            Purpose::Sights
        };
        // The count ignores edits, so that an edit to one day moves no other day's purpose.
        run = if usual == Purpose::Sights { run + 1 } else { 0 };
        let rained_off = kept.rainy && usual == Purpose::Beach;
        kept.purpose.or(kept.planned_for).unwrap_or(if rained_off {
            Purpose::Sights
        } else {
            usual
        })
    };
    (0..request.days).map(purpose).collect()
}
