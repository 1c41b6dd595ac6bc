//! When a sight can be visited: its published hours, else the usual ones, and daylight.

use super::{LocalDate, sun::Daylight};
use crate::pack::{Kind, MINUTES_PER_DAY, Sight};

/// Taken for an indoor sight whose hours are unknown. Wider hours risk more locked doors.
const USUAL_INDOORS: Span = Span { from: 9 * 60, to: 18 * 60 };
/// The twilight that a polar night still gives, by the clock.
const POLAR_TWILIGHT: Span = Span { from: 10 * 60, to: 14 * 60 };
/// The sunset is worked out for the centre, and a sight may lie a little to its east.
const SUNSET_MARGIN_MINUTES: i32 = 10;

/// Part of a day, in minutes after midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Span {
    pub from: i32,
    pub to: i32,
}

impl Span {
    pub const ALL_DAY: Self = Self { from: 0, to: MINUTES_PER_DAY as i32 };

    pub fn holds(self, other: Self) -> bool {
        self.from <= other.from && other.to <= self.to
    }
}

/// A board's hours for a date, in order and apart. `None` is unknown, and empty is closed.
pub(super) fn published(sight: &Sight, date: LocalDate) -> Option<Vec<Span>> {
    let hours = &sight.editorial.as_ref().filter(|editorial| !editorial.hours.is_empty())?.hours;
    let mut spans: Vec<Span> = Vec::new();
    for line in crate::order::indices_by(hours.len(), &|a, b| hours[a].opens.cmp(&hours[b].opens)) {
        let (from, to) = (hours[line].opens.into(), hours[line].closes.into());
        match spans.last_mut() {
            _ if !hours[line].applies_on(date.civil()) => {}
            Some(last) if from <= last.to => last.to = last.to.max(to),
            _ => spans.push(Span { from, to }),
        }
    }
    Some(spans)
}

/// When the doors are taken to be open.
pub(super) fn open(sight: &Sight, date: LocalDate) -> Vec<Span> {
    let usual = if sight.indoor { USUAL_INDOORS } else { Span::ALL_DAY };
    published(sight, date).unwrap_or_else(|| vec![usual])
}

/// When there is light enough for a sight.
pub(super) fn lit(sight: &Sight, daylight: Daylight) -> Span {
    match daylight {
        _ if sight.indoor => Span::ALL_DAY,
        Daylight::MidnightSun => Span::ALL_DAY,
        Daylight::PolarNight if sight.kind == Kind::Mountain => Span { from: 0, to: 0 },
        Daylight::PolarNight => POLAR_TWILIGHT,
        Daylight::Sun { rises, sets } => Span {
            from: rises.minutes().min(POLAR_TWILIGHT.from),
            to: sets.minutes() - SUNSET_MARGIN_MINUTES,
        },
    }
}

/// When a sight is both open and lit.
pub(super) fn visitable(sight: &Sight, date: LocalDate, daylight: Daylight) -> Vec<Span> {
    let (mut spans, lit) = (open(sight, date), lit(sight, daylight));
    spans.retain_mut(|span| {
        *span = Span { from: span.from.max(lit.from), to: span.to.min(lit.to) };
        span.from < span.to
    });
    spans
}

/// Whether a sight is a museum of unknown hours on the day when many close.
pub(super) fn risks_monday(sight: &Sight, date: LocalDate) -> bool {
    date.civil().weekday() == jiff::civil::Weekday::Monday
        && matches!(sight.kind, Kind::ArtMuseum | Kind::Museum)
        && published(sight, date).is_none()
}
