//! Weather records, daily or hourly, as one class for each of the city's days.

use std::collections::BTreeMap;

use jiff::{civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::{
    Field, FileKind, FileReport, ImportError, Moment, Problem, Reason, Source,
    clock::DateReader,
    match_key, numbers,
    row::{Reject, Row},
    sky,
    table::Table,
    words,
};
use crate::context::Weather;

/// Over two centuries of hours. Each row is kept until the file's end is read.
const MAX_ROWS: u32 = 2_000_000;
/// A day's rain from which it is wet. Sums of decimals may fall a hair short.
const WET_MILLIMETRES: f64 = 1.0 - 1e-9;
const INCH_MILLIMETRES: f64 = 25.4;
/// Four oktas.
const CLOUDY_SHARE: f64 = 0.5;
/// A day with less of its usual records than this is not known to have been dry.
const COVERED_SHARE: f64 = 0.75;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RainUnit {
    Millimetres,
    Inches,
}

#[derive(Clone, Debug)]
pub struct WeatherLog {
    /// A day without a usable record is absent.
    pub days: BTreeMap<Date, Weather>,
    pub report: FileReport,
}

/// What one row says.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Record {
    millimetres: Option<f64>,
    /// From words, a code or flags.
    wet: Option<bool>,
    /// The share of the sky.
    cloud: Option<f64>,
}

impl WeatherLog {
    pub fn read(mut source: Source<'_>, zone: &TimeZone) -> Result<Self, ImportError> {
        source.max_rows = source.max_rows.min(MAX_ROWS);
        let table = Table::open(source, FileKind::Weather, FileKind::Weather.needs())?;
        let (order, offset) = (table.reading.date_order, offset_minutes(&table.preamble));
        let unit = file_unit(&table.report, table.reading.rain_unit);
        let (mut rows, mut dates) = (Vec::new(), DateReader::default());
        let mut report = table.read(|row| {
            rows.push((dates.time(row)?.or_offset(offset), record(row, unit)?));
            Ok(())
        })?;
        let clock = dates.settle(order, zone, &mut report)?;
        report.require_usable(rows.len())?;

        // The hour that a clock change repeats holds two records, so each keeps its instant.
        let timed = |(stamp, record)| (clock.local(stamp).date(), clock.universal(stamp), record);
        let mut records: Vec<Timed> = rows.into_iter().map(timed).collect();
        records.sort_by(|a, b| a.partial_cmp(b).expect("numbers are finite"));
        let days: Vec<&[Timed]> = records.chunk_by(|a, b| a.0 == b.0).collect();
        let mut counts: Vec<usize> = days.iter().map(|day| by_time(day).count()).collect();
        counts.sort_unstable();
        let usual = counts[counts.len() / 2];
        let days = days.iter().filter_map(|day| Some((day[0].0, classify(day, usual)?)));
        Ok(Self { days: days.collect(), report })
    }
}

type Timed = (Date, Moment, Record);

/// Several stations may report for one time.
fn by_time(day: &[Timed]) -> impl Iterator<Item = &[Timed]> {
    day.chunk_by(|a, b| a.1 == b.1)
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    (count > 0.0).then(|| sum / count)
}

/// Measured rain decides whether a day is wet, and words only where there is none.
fn classify(day: &[Timed], usual_times: usize) -> Option<Weather> {
    let amounts = by_time(day).filter_map(|time| mean(time.iter().filter_map(|t| t.2.millimetres)));
    let measured = amounts.reduce(|sum, amount| sum + amount).map(|sum| sum >= WET_MILLIMETRES);
    if measured.or_else(|| day.iter().filter_map(|timed| timed.2.wet).max())? {
        return Some(Weather::Wet);
    }
    let covered = by_time(day).count() as f64 >= usual_times as f64 * COVERED_SHARE;
    covered.then(|| match mean(day.iter().filter_map(|timed| timed.2.cloud)) {
        Some(share) if share >= CLOUDY_SHARE => Weather::Cloudy,
        Some(_) => Weather::Clear,
        None => Weather::Dry,
    })
}

fn record(row: &Row<'_>, file_unit: Option<f64>) -> Result<Record, Reject> {
    let is_unit = |letter: char| letter.is_alphabetic() || letter.is_whitespace() || letter == '%';
    let number = |field| numbers::number(row.cell(field).trim_end_matches(is_unit));
    let said = sky::from_words(row.cell(Field::Condition))
        .or_else(|| sky::from_code(number(Field::WeatherCode)?));
    // NOAA writes 99.99 or 999.9 for no figure, and flags with I a zero that stands for none.
    let amount = number(Field::Rain).filter(|&amount| {
        (0.0..999.0).contains(&amount) && amount != 99.99 && row.cell(Field::RainFlag) != "I"
    });
    let unknown_unit = || Reject::Refuse(Problem::UnknownRainUnit.into(), Field::Rain);
    let unit = || unit_in(row.cell(Field::Rain)).or(file_unit).ok_or_else(unknown_unit);
    let cover = number(Field::Cloud).filter(|cover| (0.0..=100.0).contains(cover));
    let flagged = sky::events_are_wet(row.cell(Field::Events)).then_some(true);
    let record = Record {
        millimetres: amount.map(|amount| unit().map(|unit| amount * unit)).transpose()?,
        wet: flagged.or(said.map(|weather| weather == Weather::Wet)),
        cloud: cover.map(|cover| cover / 100.0).or(match said {
            Some(Weather::Clear) => Some(0.0),
            Some(Weather::Cloudy | Weather::Wet) => Some(1.0),
            Some(Weather::Dry) | None => None,
        }),
    };
    if record.millimetres.is_some() || record.wet.is_some() {
        return Ok(record);
    }
    let field = if row.cell(Field::Condition).is_empty() { Field::Rain } else { Field::Condition };
    Err(Reject::Drop(Reason::UnreadableWeather, field))
}

/// The millimetres in the unit that ends a heading or a cell.
fn unit_in(text: &str) -> Option<f64> {
    match words(text).last()?.trim_start_matches(|letter: char| letter.is_ascii_digit()) {
        "mm" => Some(1.0),
        "cm" => Some(10.0),
        "in" | "inch" | "inches" => Some(INCH_MILLIMETRES),
        _ => None,
    }
}

/// The millimetres in the unit of the file's rain, where that is known.
fn file_unit(report: &FileReport, chosen: Option<RainUnit>) -> Option<f64> {
    /// Only where English is written may rain be in inches.
    const ENGLISH: [&str; 5] = ["prcp", "precip", "precipitation", "rain", "rainfall"];

    let heading = report.columns.get(&Field::Rain)?;
    // NOAA's Global Summary of the Day, the only file with those flags, is always in inches.
    let chosen = report.columns.get(&Field::Events).map_or(chosen, |_| Some(RainUnit::Inches));
    let is_english = heading.to_lowercase().split([' ', '_']).any(|word| ENGLISH.contains(&word));
    unit_in(heading).or(match chosen {
        Some(RainUnit::Inches) => Some(INCH_MILLIMETRES),
        None if is_english => None,
        Some(RainUnit::Millimetres) | None => Some(1.0),
    })
}

/// Open-Meteo gives the offset of its times in a small table above the header.
fn offset_minutes(preamble: &[Vec<String>]) -> Option<i16> {
    preamble.windows(2).find_map(|rows| {
        let column = rows[0].iter().position(|cell| match_key(cell) == "utcoffsetseconds")?;
        let minutes = numbers::number(rows[1].get(column)?)? / 60.0;
        (minutes.abs() <= 24.0 * 60.0).then_some(minutes as i16)
    })
}
