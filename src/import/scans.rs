//! Check-ins, visit logs and the scans of a city card.

use jiff::tz::TimeZone;

use super::{
    Field, FileKind, FileReport, ImportError, Interner, Moment, Reason, SECONDS_PER_DAY, Source,
    aliases,
    clock::{Clock, DateReader, Stamp},
    dates,
    interner::Newcomers,
    match_key, numbers, parallel,
    row::{LOCATION, Reject, Row, USER},
    table::{InParts, Table},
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

/// A row before the rest of the file has been seen.
struct Unchecked {
    user: u32,
    place: u32,
    start: Stamp,
    end: End,
    photos: u32,
    row: u32,
}

enum End {
    Unknown,
    Dated(Stamp),
    /// Seconds after midnight.
    HourAlone(u32),
}

impl End {
    fn read(row: &Row<'_>, dates: &mut DateReader) -> Self {
        let cell = row.cell(Field::End);
        let hour = || cell.contains(':').then(|| dates::parse_time(cell)).flatten();
        let hour = || hour().map_or(Self::Unknown, |(seconds, _)| Self::HourAlone(seconds as u32));
        dates.optional(row, Field::End).map_or_else(hour, Self::Dated)
    }
}

impl Unchecked {
    fn settle(self, clock: &Clock<'_>) -> Scan {
        const DAY: u32 = SECONDS_PER_DAY as u32;
        let Self { user, place, photos, row, .. } = self;
        let start = clock.local(self.start);
        let seconds = match self.end {
            End::Dated(end) => clock.local(end).seconds.saturating_sub(start.seconds),
            End::HourAlone(hour) if start.has_hour => (hour + DAY - start.seconds % DAY) % DAY,
            End::HourAlone(_) | End::Unknown => 0,
        };
        Scan { user, place, start, seconds, photos, row }
    }
}

impl Scans {
    pub fn read(
        source: Source<'_>,
        zone: &TimeZone,
        progress: &mut dyn FnMut(u32),
    ) -> Result<Self, ImportError> {
        let table = Table::open(source, FileKind::Visits, FileKind::Visits.needs())?;
        let order = table.reading.date_order;
        let (Reader { rows, users, places, dates }, mut report) = table.read_in_parts(progress)?;
        let clock = dates.settle(order, zone, &mut report)?;
        let mut scans: Vec<Scan> = rows.into_iter().map(|row| row.settle(&clock)).collect();

        scans.retain(|scan| {
            let end = Moment { seconds: scan.start.seconds + scan.seconds, ..scan.start };
            if end.seconds >= clock.end {
                let field = if scan.start.seconds < clock.end { Field::End } else { Field::Time };
                report
                    .dropped
                    .add(Reason::ImpossibleDate, scan.row, Some(field), || end.to_string());
            }
            end.seconds < clock.end
        });
        report.require_usable(scans.len())?;
        parallel::sort_by_key(&mut scans, |scan| (scan.user, scan.start.seconds));
        let heading = match_key(&report.columns[&Field::User]);
        let by_card = aliases::CARD.split(' ').any(|alias| alias == heading);
        Ok(Self { scans, users, places, by_card, report })
    }
}

#[derive(Default)]
struct Reader {
    rows: Vec<Unchecked>,
    users: Interner,
    places: Interner,
    dates: DateReader,
}

#[derive(Default)]
struct Part {
    rows: Vec<Unchecked>,
    users: Newcomers,
    places: Newcomers,
    dates: DateReader,
}

impl InParts for Reader {
    type Part = Part;

    fn with_room(rows: usize) -> Self {
        Self { rows: Vec::with_capacity(rows), ..Self::default() }
    }

    fn part(rows: usize) -> Part {
        Part { rows: Vec::with_capacity(rows), ..Part::default() }
    }

    #[inline(always)]
    fn take(&self, part: &mut Part, row: &Row<'_>) -> Result<(), Reject> {
        let user = row.numbered(USER, &self.users, &mut part.users)?;
        let start = part.dates.time(row)?;
        part.rows.push(Unchecked {
            user,
            place: row.numbered(LOCATION, &self.places, &mut part.places)?,
            start,
            end: End::read(row, &mut part.dates),
            photos: numbers::number(row.cell(Field::PhotoCount)).map_or(1, |n| n.max(1.0) as u32),
            row: row.number,
        });
        Ok(())
    }

    fn merge(&mut self, mut part: Part) {
        let (user, place) = (self.users.admit(&part.users), self.places.admit(&part.places));
        for scan in &mut part.rows {
            (scan.user, scan.place) = (user(scan.user), place(scan.place));
        }
        self.rows.extend(part.rows);
        self.dates.merge(part.dates);
    }
}
