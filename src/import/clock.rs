//! From dates as written to the city's local time.

use std::fmt;

use jiff::{
    Timestamp,
    civil::{Date, DateTime, Time},
    tz::{Offset, TimeZone},
};
use serde::{Deserialize, Serialize};

use super::{
    Field, FileReport, ImportError, Problem, Reason,
    dates::{self, Order, Written},
    row::{Reject, Row},
    text,
};

pub const SECONDS_PER_DAY: i64 = 86_400;

/// Earlier dates come from cameras whose clock was never set.
const START_OF_1990: i64 = 631_152_000;
/// Later dates would not fit the 32 bits that a time takes in each row.
const START_OF_2106: i64 = 4_291_747_200;
const SECONDS_PER_YEAR: u32 = 31_556_952;
/// The bulk of a file is all but its last twentieth. A larger tail could cut off real new data.
const TAIL: usize = 20;
/// Rows that follow the bulk after this many empty years are impossible.
const EMPTY_YEARS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// A date on the city's own clock, with its time where that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// Since the start of 1970. Midnight, where there is no hour.
    pub seconds: u32,
    pub has_hour: bool,
}

impl Moment {
    pub fn date(self) -> Date {
        self.date_and_time().0
    }

    #[inline(always)]
    pub fn date_and_time(self) -> (Date, Option<Time>) {
        let civil = civil(self.seconds.into());
        (civil.date(), self.has_hour.then(|| civil.time()))
    }
}

impl fmt::Display for Moment {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (date, time) = self.date_and_time();
        date.fmt(formatter)?;
        time.map_or(Ok(()), |time| write!(formatter, " {time}"))
    }
}

#[inline(always)]
fn instant(seconds: i64) -> Timestamp {
    Timestamp::from_second(seconds).expect("a stamp is within a day of 1970 to 2106")
}

#[inline(always)]
fn civil(seconds: i64) -> DateTime {
    Offset::UTC.to_datetime(instant(seconds))
}

/// A [`Written`] date in eight bytes, as a large file holds millions until its end is read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Stamp {
    seconds: u32,
    offset_minutes: i16,
    has_hour: bool,
    either_order: bool,
}

impl Stamp {
    const NO_OFFSET: i16 = i16::MIN;

    pub fn has_offset(self) -> bool {
        self.offset_minutes != Self::NO_OFFSET
    }

    #[inline(always)]
    pub fn as_written(self) -> Moment {
        Moment { seconds: self.seconds, has_hour: self.has_hour }
    }

    /// Gives the file's offset to a stamp that has none of its own.
    pub fn or_offset(self, minutes: Option<i16>) -> Self {
        let given = minutes.filter(|_| !self.has_offset());
        Self { offset_minutes: given.unwrap_or(self.offset_minutes), ..self }
    }
}

impl From<Moment> for Stamp {
    fn from(Moment { seconds, has_hour }: Moment) -> Self {
        Self { seconds, has_hour, offset_minutes: Self::NO_OFFSET, either_order: false }
    }
}

/// A cell that shows something about a file's dates.
struct Witness {
    row: u32,
    field: Field,
    cell: String,
}

/// Reads a file's dates, and gathers what only the whole file can tell.
#[derive(Default)]
pub(super) struct DateReader {
    day_first: Option<Witness>,
    month_first: Option<Witness>,
    either: Option<Witness>,
    /// Some time is not midnight, so the file's times are real ones.
    has_hours: bool,
    /// How many rows fall in each year since 1970.
    by_year: Vec<usize>,
}

impl DateReader {
    /// The row's main date, joined to its time if that has a column of its own.
    #[inline(always)]
    pub fn time(&mut self, row: &Row<'_>) -> Result<Stamp, Reject> {
        let timed = dates::usual(row.cell(Field::Time)).filter(Written::is_past_midnight);
        let stamp = match timed.and_then(stamp) {
            Some(stamp) => {
                self.has_hours = true;
                stamp
            }
            None => self.any_time(row)?,
        };
        let year = (stamp.seconds / SECONDS_PER_YEAR) as usize;
        if year >= self.by_year.len() {
            self.by_year.resize(year + 1, 0);
        }
        self.by_year[year] += 1;
        Ok(stamp)
    }

    fn any_time(&mut self, row: &Row<'_>) -> Result<Stamp, Reject> {
        let joined = self.joined(row, Field::Time, Field::Hour);
        // In "start" beside "date", the first holds the hour.
        let written =
            joined.or_else(|fault| self.joined(row, Field::Hour, Field::Time).or(Err(fault)));
        let written = written.map_err(|field| Reject::Drop(Reason::UnreadableDate, field))?;
        self.has_hours |= written.is_past_midnight();
        stamp(written).ok_or(Reject::Drop(Reason::ImpossibleDate, Field::Time))
    }

    /// The error is the field that cannot be read.
    fn joined(&mut self, row: &Row<'_>, date: Field, hour: Field) -> Result<Written, Field> {
        let day = self.read(row, date).ok_or(date)?;
        if day.is_past_midnight() || text::is_missing(row.cell(hour)) {
            return Ok(day);
        }
        if let Some((time, offset)) = dates::parse_time(row.cell(hour)) {
            return Ok(Written { seconds: day.seconds + time, has_hour: true, offset, ..day });
        }
        // The other column may repeat the date, with or without the time.
        let other = self.read(row, hour).ok_or(hour)?;
        Ok(if (1..SECONDS_PER_DAY).contains(&(other.seconds - day.seconds)) { other } else { day })
    }

    /// A date that a row can do without.
    #[inline(always)]
    pub fn optional(&mut self, row: &Row<'_>, field: Field) -> Option<Stamp> {
        dates::usual(row.cell(field)).map_or_else(|| self.read(row, field).and_then(stamp), stamp)
    }

    fn read(&mut self, row: &Row<'_>, field: Field) -> Option<Written> {
        let cell = Some(row.cell(field)).filter(|cell| !cell.is_empty())?;
        let written = dates::parse(cell)?;
        let witness = match written.order {
            Order::Irrelevant => return Some(written),
            Order::Only(DateOrder::DayFirst) => &mut self.day_first,
            Order::Only(DateOrder::MonthFirst) => &mut self.month_first,
            Order::Either => &mut self.either,
        };
        witness.get_or_insert_with(|| Witness { row: row.number, field, cell: cell.into() });
        Some(written)
    }

    /// Adds what a later part of the file shows.
    pub fn merge(&mut self, later: Self) {
        self.day_first = self.day_first.take().or(later.day_first);
        self.month_first = self.month_first.take().or(later.month_first);
        self.either = self.either.take().or(later.either);
        self.has_hours |= later.has_hours;
        self.by_year.resize(self.by_year.len().max(later.by_year.len()), 0);
        self.by_year.iter_mut().zip(later.by_year).for_each(|(rows, more)| *rows += more);
    }

    /// The file's own evidence wins over `chosen`, which may be meant for another file.
    pub fn settle<'a>(
        self,
        chosen: Option<DateOrder>,
        zone: &'a TimeZone,
        report: &mut FileReport,
    ) -> Result<Clock<'a>, ImportError> {
        report.date_order = match (self.day_first, self.month_first, self.either) {
            (Some(day), Some(month), _) => {
                let row = day.row.max(month.row);
                let problem = Problem::MixedDates { day_first: day.cell, month_first: month.cell };
                return Err(report.error(row, Some(day.field), problem));
            }
            (Some(_), None, _) => Some(DateOrder::DayFirst),
            (None, Some(_), _) => Some(DateOrder::MonthFirst),
            (None, None, Some(Witness { row, field, cell })) if chosen.is_none() => {
                return Err(report.error(row, Some(field), Problem::AmbiguousDates(cell)));
            }
            (None, None, either) => either.and(chosen),
        };
        let month_first = report.date_order == Some(DateOrder::MonthFirst);
        Ok(Clock { zone, month_first, has_hours: self.has_hours, end: end_of_bulk(self.by_year) })
    }
}

#[inline(always)]
fn stamp(written: Written) -> Option<Stamp> {
    (START_OF_1990..START_OF_2106).contains(&written.seconds).then(|| Stamp {
        seconds: written.seconds as u32,
        offset_minutes: written.offset.map_or(Stamp::NO_OFFSET, |offset| (offset / 60) as i16),
        has_hour: written.has_hour,
        either_order: written.order == Order::Either,
    })
}

/// Gives a file's stamps their meaning.
pub(super) struct Clock<'a> {
    zone: &'a TimeZone,
    month_first: bool,
    has_hours: bool,
    /// The first second that lies years past the bulk of the file.
    pub end: u32,
}

impl Clock<'_> {
    #[inline(always)]
    pub fn local(&self, stamp: Stamp) -> Moment {
        let mut moment = self.universal(stamp);
        if moment.has_hour && stamp.has_offset() {
            moment.seconds = self.in_zone(moment.seconds);
        }
        moment
    }

    #[inline(never)]
    fn in_zone(&self, universal: u32) -> u32 {
        universal.saturating_add_signed(self.zone.to_offset(instant(universal.into())).seconds())
    }

    /// In UTC if the stamp has an offset, and otherwise as written.
    #[inline(always)]
    pub fn universal(&self, stamp: Stamp) -> Moment {
        let mut seconds = i64::from(stamp.seconds);
        if stamp.either_order && self.month_first {
            seconds = month_first(seconds);
        }
        let has_hour = stamp.has_hour && self.has_hours;
        if !has_hour {
            seconds -= seconds % SECONDS_PER_DAY;
        } else if stamp.has_offset() {
            seconds -= i64::from(stamp.offset_minutes) * 60;
        }
        Moment { seconds: seconds as u32, has_hour }
    }
}

/// The date with its day and month swapped.
#[inline(never)]
fn month_first(seconds: i64) -> i64 {
    let day = civil(seconds);
    let swapped = dates::midnight(day.year().into(), day.day().into(), day.month().into());
    swapped.map_or(seconds, |midnight| midnight + seconds % SECONDS_PER_DAY)
}

fn end_of_bulk(mut by_year: Vec<usize>) -> u32 {
    by_year.extend([0; EMPTY_YEARS]);
    let total: usize = by_year.iter().sum();
    let (mut before, bulk) = (0, total - total.div_ceil(TAIL));
    let gap = by_year.windows(EMPTY_YEARS).position(|years| {
        before += years[0];
        before >= bulk.max(total / 2 + 1) && years.iter().all(|&rows| rows == 0)
    });
    gap.map_or(u32::MAX, |year| (year as u32 + 1).saturating_mul(SECONDS_PER_YEAR))
}
