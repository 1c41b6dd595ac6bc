//! Dates and times at the destination. Links hold them as numbers, and JSON as ISO 8601 text.

use std::fmt;

use jiff::{Timestamp, civil::Date};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use crate::{
    context::Month,
    pack::{MINUTES_PER_DAY, Zone},
};

/// A day in the years 1970 to 2999.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LocalDate(Date);

impl LocalDate {
    pub fn new(year: i16, month: i8, day: i8) -> Option<Self> {
        Date::new(year, month, day).ok().filter(|_| (1970..3000).contains(&year)).map(Self)
    }

    /// Reads `2027-05-10`, as a date input gives it.
    pub fn parse(text: &str) -> Option<Self> {
        let (year, rest) = text.split_once('-')?;
        let (month, day) = rest.split_once('-')?;
        let small = |text: &str| text.parse::<i16>().ok()?.try_into().ok();
        Self::new(year.parse().ok()?, small(month)?, small(day)?)
    }

    pub fn civil(self) -> Date {
        self.0
    }

    pub fn month(self) -> Month {
        Month::of(self.0)
    }

    pub fn plus_days(self, days: u8) -> Self {
        Self((0..days).fold(self.0, |date, _| date.tomorrow().unwrap_or(date)))
    }

    /// Days since 1 January 1970.
    pub fn epoch_day(self) -> i64 {
        let leap_days_before = |year: i64| (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400;
        let year = i64::from(self.0.year());
        let new_year = 365 * (year - 1970) + leap_days_before(year) - leap_days_before(1970);
        new_year + i64::from(self.0.day_of_year()) - 1
    }
}

impl fmt::Display for LocalDate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}-{:02}-{:02}", self.0.year(), self.0.month(), self.0.day())
    }
}

impl Serialize for LocalDate {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            (self.0.year(), self.0.month(), self.0.day()).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for LocalDate {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let date = if deserializer.is_human_readable() {
            Self::parse(&String::deserialize(deserializer)?)
        } else {
            let (year, month, day) = Deserialize::deserialize(deserializer)?;
            Self::new(year, month, day)
        };
        date.ok_or_else(|| D::Error::custom("a date is a real day from 1970 on, as in 2027-05-10"))
    }
}

/// A time on the destination's clocks. In a day that runs late it can lie past midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LocalTime(u16);

impl LocalTime {
    pub fn new(hour: u8, minute: u8) -> Option<Self> {
        (hour < 24 && minute < 60).then(|| Self(u16::from(hour) * 60 + u16::from(minute)))
    }

    /// Reads `09:30`, as a time input gives it.
    pub fn parse(text: &str) -> Option<Self> {
        let (hour, minute) = text.split_once(':')?;
        Self::new(hour.parse().ok()?, minute.parse().ok()?)
    }

    pub(super) fn from_minutes(minutes: i32) -> Self {
        Self(minutes.clamp(0, u16::MAX.into()) as u16)
    }

    /// Since the midnight that began its day.
    pub fn minutes(self) -> i32 {
        self.0.into()
    }

    pub fn hour(self) -> u8 {
        (self.0 % MINUTES_PER_DAY / 60) as u8
    }

    pub fn minute(self) -> u8 {
        (self.0 % 60) as u8
    }
}

impl fmt::Display for LocalTime {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:02}:{:02}", self.hour(), self.minute())
    }
}

impl Serialize for LocalTime {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.collect_str(self)
        } else {
            (self.hour(), self.minute()).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for LocalTime {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let time = if deserializer.is_human_readable() {
            Self::parse(&String::deserialize(deserializer)?)
        } else {
            let (hour, minute) = Deserialize::deserialize(deserializer)?;
            Self::new(hour, minute)
        };
        time.ok_or_else(|| D::Error::custom("a time runs from 00:00 to 23:59"))
    }
}

/// What the destination's calendar and clocks show at an instant, given in Unix seconds.
pub fn local_time(zone: &Zone, unix_seconds: i64) -> Option<(LocalDate, LocalTime)> {
    let shown = zone.time_zone()?.to_datetime(Timestamp::from_second(unix_seconds).ok()?);
    let time = LocalTime::new(shown.hour().unsigned_abs(), shown.minute().unsigned_abs())?;
    Some((LocalDate::new(shown.year(), shown.month(), shown.day())?, time))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn epoch_days_agree_with_jiff_over_leap_years_and_centuries() {
        for year in [1970, 1972, 2000, 2027, 2028, 2100, 2101, 2999] {
            let date = LocalDate::new(year, 3, 1).unwrap();
            let hours = date.civil().duration_since(Date::constant(1970, 1, 1)).as_hours();
            assert_eq!(date.epoch_day(), hours / 24);
        }
    }

    #[test]
    fn impossible_dates_and_times_are_refused() {
        for text in ["2027-02-29", "10-05-2027", "2027-05", "2027-05-10T09:00", "9999-12-31"] {
            assert_eq!(LocalDate::parse(text), None, "{text}");
        }
        for text in ["24:00", "09:60", "9", "-1:00"] {
            assert_eq!(LocalTime::parse(text), None, "{text}");
        }
    }

    #[test]
    fn an_instant_is_read_on_the_destinations_clocks() {
        let tokyo = Zone { name: "Asia/Tokyo".into(), rule: "JST-9".into() };
        let instant: Timestamp = "2027-12-31T16:30:00Z".parse().unwrap();
        let (date, time) = local_time(&tokyo, instant.as_second()).unwrap();
        assert_eq!(format!("{date} {time}"), "2028-01-01 01:30");
    }
}
