//! Latitude and longitude the wrong way round, where both ways are possible places.

use std::ops::RangeInclusive;

use super::Records;
use crate::{
    geo::Position,
    import::{Field, FileReport, ImportError, Problem},
};

type Degrees = RangeInclusive<f64>;

/// The latitudes and longitudes of the zones whose names start so. A box that is too tight would
/// refuse a good file.
const CONTINENTS: [(&str, Degrees, Degrees); 4] = [
    ("Europe/", 30.0..=82.0, -32.0..=70.0),
    ("Africa/", -47.0..=38.0, -26.0..=52.0),
    ("America/", -57.0..=84.0, -180.0..=-10.0),
    ("Asia/", -12.0..=74.0, 25.0..=180.0),
];

/// No sight of one guide is this far from its middle.
const FAR_KILOMETRES: f64 = 300.0;
const NEAR_KILOMETRES: f64 = 100.0;

/// `base` is the centre of the guide that is started from.
pub fn check(records: &Records, base: Option<Position>) -> Result<(), ImportError> {
    let refuse = |report: &FileReport, row| {
        let field =
            [Field::Latitude, Field::Position].into_iter().find(|f| report.columns.contains_key(f));
        Err(report.error(row, field, Problem::SwappedCoordinates))
    };
    let list_centre = base.or(records.list_centre());
    let is_swapped =
        |at| off_continent(at, &records.zone.name) || list_centre.is_some_and(|c| astray(at, c));
    if let Some(list) = &records.list {
        let swapped = list.sights.iter().filter(|sight| sight.position.is_some_and(is_swapped));
        if let Some(row) = swapped.map(|sight| sight.row).min() {
            return refuse(&list.report, row);
        }
    }
    match &records.photos {
        Some(photos) if records.photo_centre().is_some_and(is_swapped) => {
            refuse(&photos.report, photos.photos.iter().map(|photo| photo.row).min().unwrap_or(0))
        }
        _ => Ok(()),
    }
}

fn swap(at: Position) -> Option<Position> {
    Position::new(at.lon(), at.lat())
}

fn off_continent(at: Position, zone: &str) -> bool {
    CONTINENTS.iter().filter(|(prefix, ..)| zone.starts_with(prefix)).any(|(_, lats, lons)| {
        let inside = |at: Position| lats.contains(&at.lat()) && lons.contains(&at.lon());
        !inside(at) && swap(at).is_some_and(inside)
    })
}

fn astray(at: Position, centre: Position) -> bool {
    let is_near = |at: Position| at.kilometres_to(centre) < NEAR_KILOMETRES;
    at.kilometres_to(centre) > FAR_KILOMETRES && swap(at).is_some_and(is_near)
}
