//! Latitudes and longitudes in rows.

use super::{
    Field, FileKind, FileReport, ImportError, Problem, Reason, Source,
    columns::COORDINATES,
    links, numbers,
    row::{Reject, Row},
    table::{InParts, Table},
};
use crate::geo::Position;

/// A position at the file's full precision, on which exact clustering depends.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Degrees {
    pub lat: f64,
    pub lon: f64,
}

impl From<Position> for Degrees {
    fn from(position: Position) -> Self {
        Self { lat: position.lat(), lon: position.lon() }
    }
}

/// The median latitude and longitude, which strays do not move.
pub fn median(points: impl Iterator<Item = impl Into<Degrees>>) -> Option<Position> {
    let mut angles = [Vec::new(), Vec::new()];
    angles.iter_mut().for_each(|angles| angles.reserve(points.size_hint().1.unwrap_or(0)));
    for Degrees { lat, lon } in points.map(Into::into) {
        angles[0].push((lat * 1e7) as i32);
        angles[1].push((lon * 1e7) as i32);
    }
    let [lat, lon] = angles.map(|mut angles| {
        let middle = angles.len().checked_sub(1)? / 2;
        Some(f64::from(*angles.select_nth_unstable(middle).1) / 1e7)
    });
    Position::new(lat?, lon?)
}

/// The position in every row that has one, uncleaned.
pub fn read_points(source: Source<'_>) -> Result<Vec<Degrees>, ImportError> {
    let table = Table::open(source, FileKind::Photos, COORDINATES)?;
    let (Points { points, swaps }, report) = table.read_in_parts(&mut |_| {})?;
    swaps.check(&report)?;
    report.require_usable(points.len())?;
    Ok(points)
}

struct Points {
    points: Vec<Degrees>,
    swaps: Swaps,
}

impl InParts for Points {
    type Part = Self;

    fn with_room(rows: usize) -> Self {
        Self { points: Vec::with_capacity(rows), swaps: Swaps::default() }
    }

    fn part(rows: usize) -> Self {
        Self::with_room(rows)
    }

    fn take(&self, part: &mut Self, row: &Row<'_>) -> Result<(), Reject> {
        part.swaps.coordinates(row).map(|at| part.points.push(at))
    }

    fn merge(&mut self, part: Self) {
        self.points.extend(part.points);
        self.swaps.merge(part.swaps);
    }
}

/// Reads coordinates, and counts those that are possible only the other way round.
#[derive(Default)]
pub(super) struct Swaps {
    rows: u32,
    first_row: Option<u32>,
}

impl Swaps {
    #[inline(always)]
    pub fn coordinates(&mut self, row: &Row<'_>) -> Result<Degrees, Reject> {
        let unreadable = |field| Reject::Drop(Reason::UnreadableCoordinates, field);
        let [lat, lon, joint] =
            [row.cell(Field::Latitude), row.cell(Field::Longitude), row.cell(Field::Position)];
        let (lat, lon) = if lat.is_empty() && !joint.is_empty() {
            links::parse_degrees(joint).ok_or(unreadable(Field::Position))?
        } else {
            let lat = numbers::degrees(lat).ok_or_else(|| unreadable(Field::Latitude))?;
            (lat, numbers::degrees(lon).ok_or_else(|| unreadable(Field::Longitude))?)
        };
        if lat.abs() <= 90.0 && lon.abs() <= 180.0 {
            return Ok(Degrees { lat, lon });
        }
        if lon.abs() <= 90.0 && lat.abs() <= 180.0 {
            self.rows += 1;
            self.first_row.get_or_insert(row.number);
        }
        let field = if lat.abs() > 90.0 { Field::Latitude } else { Field::Longitude };
        Err(Reject::Drop(Reason::ImpossibleCoordinates, field))
    }

    /// Adds those of a later part of the file.
    pub fn merge(&mut self, later: Self) {
        self.rows += later.rows;
        self.first_row = self.first_row.or(later.first_row);
    }

    pub fn check(&self, report: &FileReport) -> Result<(), ImportError> {
        match self.first_row.filter(|_| self.rows > report.rows / 2) {
            Some(row) => Err(report.error(row, Some(Field::Latitude), Problem::SwappedCoordinates)),
            None => Ok(()),
        }
    }
}
