//! Check-ins, visit logs and the scans of a city card.

use jiff::tz::TimeZone;

use super::{
    Field, FileKind, FileReport, ImportError, Interner, Moment, Reason, SECONDS_PER_DAY, Source,
    aliases,
    clock::{DateReader, end_of_bulk},
    dates, match_key, numbers, parallel,
    table::{Reject, Table},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scan {
    /// A number from [`Scans::users`].
    pub user: u32,
    /// A number from [`Scans::places`].
    pub place: u32,
    pub start: Moment,
    /// Zero where the end is unknown.
    pub seconds: u32,
    /// How many photos the row stands for, and at least one.
    pub photos: u32,
    pub row: u32,
}

#[derive(Clone, Debug)]
pub struct Scans {
    /// In order of user, then time.
    pub scans: Vec<Scan>,
    pub users: Interner,
    /// The ids or names that the rows give.
    pub places: Interner,
    /// The users' column is headed as one of cards.
    pub by_card: bool,
    pub report: FileReport,
}

impl Scans {
    pub fn read(
        source: Source<'_>,
        zone: &TimeZone,
        progress: &mut dyn FnMut(u32),
    ) -> Result<Self, ImportError> {
        let table = Table::open(source, FileKind::Visits, FileKind::Visits.needs())?;
        let order = table.reading.date_order;
        let (mut users, mut places) = (Interner::default(), Interner::default());
        let (mut rows, mut dates) = (Vec::new(), DateReader::default());
        let mut report = table.read(progress, |row| {
            let (user, start) = (row.user()?, dates.time(row)?);
            let place = row.id(Field::Location)?;
            let place = place.ok_or(Reject::Drop(Reason::NoLocation, Field::Location))?;
            let end =
                dates.optional(row, Field::End).ok_or_else(|| hour_alone(row.cell(Field::End)));
            let photos = numbers::number(row.cell(Field::PhotoCount)).map_or(1, |n| n as u32);
            rows.push((users.intern(&user), places.intern(&place), start, end, photos, row.number));
            Ok(())
        })?;
        let clock = dates.settle(order, zone, &mut report)?;
        let scan =
            |(user, place, start, end, photos, row): (_, _, _, Result<_, Option<i64>>, u32, _)| {
                let start = clock.local(start);
                let from = i64::from(start.seconds);
                let seconds = match end {
                    Ok(end) => i64::from(clock.local(end).seconds) - from,
                    Err(Some(hour)) if start.has_hour => (hour - from).rem_euclid(SECONDS_PER_DAY),
                    Err(_) => 0,
                };
                Scan {
                    user,
                    place,
                    start,
                    seconds: seconds.max(0) as u32,
                    photos: photos.max(1),
                    row,
                }
            };
        let mut scans: Vec<Scan> = rows.into_iter().map(scan).collect();

        let end = end_of_bulk(scans.iter().map(|scan| scan.start));
        scans.retain(|scan| {
            let possible = scan.start.seconds.saturating_add(scan.seconds) < end;
            if !possible {
                let field = if scan.start.seconds < end { Field::End } else { Field::Time };
                let last = Moment {
                    seconds: scan.start.seconds.saturating_add(scan.seconds),
                    ..scan.start
                };
                report
                    .dropped
                    .add(Reason::ImpossibleDate, scan.row, Some(field), || last.to_string());
            }
            possible
        });
        report.require_usable(scans.len())?;
        parallel::sort_by_key(&mut scans, |scan| (scan.user, scan.start.seconds));
        let heading = match_key(&report.columns[&Field::User]);
        let by_card = aliases::CARD.split(' ').any(|alias| alias == heading);
        Ok(Self { scans, users, places, by_card, report })
    }
}

/// An end may give only its time of day.
fn hour_alone(cell: &str) -> Option<i64> {
    cell.contains(':').then(|| dates::parse_time(cell)).flatten().map(|(seconds, _)| seconds)
}
