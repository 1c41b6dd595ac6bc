//! Stated rules on when a sight is worth the walk. Visit data cannot teach them all: cameras with
//! wrong clocks put people in museums at midnight, and none of its cities has a beach.

use std::ops::Range;

use jiff::civil::date;
use strum::IntoStaticStr;

use crate::{
    context::{Context, Month, TimeOfDay, Weather},
    pack::{Guide, Kind, Opening, Sight},
};

/// When a ticketed sight whose hours are unknown is taken to be open.
const USUAL_OPEN_HOURS: Range<u16> = 8..18;
/// Outside these hours the night's factors apply.
const DAYTIME_HOURS: Range<u16> = 7..19;
/// Below this much [`crate::pack::Climate::beach_weather`], nobody is sent to a beach.
const LEAST_BEACH_WEATHER: f32 = 0.15;
/// A month whose days stay at or under this drives people indoors.
const COLD_CELSIUS: i8 = 8;

/// Why a sight is no use in a situation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Obstacle {
    /// By the opening hours that the guide gives.
    Closed,
    /// By the usual hours of its kind.
    ProbablyClosed,
    TooDark,
    TooCold,
    /// It takes a day of its own, so it is no next stop.
    DayTrip,
}

/// How many times as attractive as usual a sight is, or why not to go at all.
pub(super) fn verdict(guide: &Guide, sight: &Sight, context: Context) -> Result<f32, Obstacle> {
    let month = month_of(guide, context);
    let listed = sight.editorial.as_deref().map_or(&[][..], |editorial| &editorial.hours);
    let by_hour = match hours_of(context) {
        hours if !listed.is_empty() => by_listed_hours(listed, month, hours.unwrap_or(0..24))?,
        Some(hours) => by_usual_hours(sight, hours)?,
        None => 1.0,
    };
    let by_month = month.map_or(Ok(1.0), |month| by_month(guide, sight, month))?;
    Ok(by_hour * by_month * context.weather.map_or(1.0, |weather| by_weather(sight, weather)))
}

pub(super) fn month_of(guide: &Guide, context: Context) -> Option<Month> {
    let southern = guide.centre.is_southern();
    context.month.or(context.season.map(|season| season.middle_month(southern)))
}

/// The hours at which someone who names this context would arrive.
pub(super) fn hours_of(context: Context) -> Option<Range<u16>> {
    Some(match (context.hour.map(u16::from), context.time) {
        (Some(hour), _) => hour..hour + 1,
        (None, Some(TimeOfDay::Morning)) => 9..12,
        (None, Some(TimeOfDay::Afternoon)) => 12..18,
        (None, Some(TimeOfDay::Night)) => 20..24,
        (None, None) => return None,
    })
}

pub(super) fn is_night(hours: &Range<u16>) -> bool {
    !DAYTIME_HOURS.contains(&hours.start)
}

pub(super) fn shines_at_night(kind: Kind) -> bool {
    use Kind::*;
    matches!(kind, Square | Street | Fountain | Bridge | Viewpoint | Theatre)
}

/// A context has no weekday, so a sight counts as open if it is on any.
fn by_listed_hours(
    listed: &[Opening],
    month: Option<Month>,
    hours: Range<u16>,
) -> Result<f32, Obstacle> {
    let open = |line: &Opening| {
        let week_of = |month: Month| (1..=7).map(move |day| date(2001, month.number() as i8, day));
        month.is_none_or(|month| week_of(month).any(|day| line.applies_on(day)))
            && line.opens < hours.end * 60
            && line.closes > hours.start * 60
    };
    if listed.iter().any(open) { Ok(1.0) } else { Err(Obstacle::Closed) }
}

fn by_usual_hours(sight: &Sight, hours: Range<u16>) -> Result<f32, Obstacle> {
    use Kind::*;
    match sight.kind {
        ArtMuseum | Museum | Zoo if !USUAL_OPEN_HOURS.contains(&hours.start) => {
            Err(Obstacle::ProbablyClosed)
        }
        _ if !is_night(&hours) => Ok(1.0),
        _ if sight.day_trip => Err(Obstacle::DayTrip),
        Beach | Mountain | Nature => Err(Obstacle::TooDark),
        Park | ThemePark => Ok(0.15),
        // Shut, but often floodlit.
        Church | Temple | Mosque | Synagogue | Palace | Castle | Ruins => Ok(0.5),
        kind if shines_at_night(kind) => Ok(1.25),
        _ => Ok(1.0),
    }
}

fn by_month(guide: &Guide, sight: &Sight, month: Month) -> Result<f32, Obstacle> {
    let climate = guide.destination().map(|destination| &destination.climate);
    let cold = climate.is_some_and(|climate| climate.highs_celsius[month.index()] <= COLD_CELSIUS);
    match sight.kind {
        Kind::Beach => match beach_weather(guide, month) {
            ..LEAST_BEACH_WEATHER => Err(Obstacle::TooCold),
            weather => Ok(0.3 + 1.2 * weather),
        },
        _ if !cold => Ok(1.0),
        _ if sight.indoor => Ok(1.15),
        Kind::Park | Kind::Nature | Kind::Zoo | Kind::ThemePark => Ok(0.7),
        _ => Ok(1.0),
    }
}

/// From the guide's climate or, where it has none, roughly from its latitude.
pub(super) fn beach_weather(guide: &Guide, month: Month) -> f32 {
    if let Some(destination) = guide.destination() {
        return destination.climate.beach_weather(month);
    }
    match month.northern(guide.centre.is_southern()).number() {
        _ if guide.centre.lat().abs() < 30.0 => 0.6,
        6..=8 => 0.6,
        5 | 9 => 0.3,
        _ => 0.0,
    }
}

fn by_weather(sight: &Sight, weather: Weather) -> f32 {
    use Kind::*;
    match (weather, sight.kind) {
        (Weather::Wet, _) if sight.indoor => 1.4,
        (Weather::Wet, Beach | Mountain) => 0.2,
        (Weather::Wet, Park | Nature | Viewpoint | Zoo | ThemePark) => 0.45,
        (Weather::Wet, _) => 0.7,
        (Weather::Clear, Beach | Mountain | Park | Nature | Viewpoint) => 1.2,
        _ => 1.0,
    }
}
