//! The sun's times, against those that PyEphem computes.

use sojourn::{
    context::Month,
    plan::{
        LocalTime,
        sun::{Daylight, daylight_hours},
    },
};

use crate::town::*;

#[test]
fn sunrise_and_sunset_are_right_to_a_minute_over_clock_changes_and_the_date_line() {
    for (name, position, day, sunrise, sunset) in [
        ("Europe/Rome", at(41.9, 12.5), "2027-03-27", "06:02", "18:30"),
        ("Europe/Rome", at(41.9, 12.5), "2027-03-28", "07:00", "19:31"),
        ("Australia/Sydney", at(-33.87, 151.21), "2027-12-21", "05:41", "20:05"),
        ("Asia/Kathmandu", at(27.7, 85.32), "2027-11-03", "06:16", "17:19"),
        ("Pacific/Apia", at(-13.83, -171.77), "2027-02-11", "06:23", "18:59"),
        ("Pacific/Honolulu", at(21.31, -157.86), "2027-07-04", "05:54", "19:18"),
        ("Atlantic/Reykjavik", at(64.14, -21.9), "2027-06-21", "02:55", "00:04"),
        ("Europe/Oslo", at(69.65, 18.96), "2027-02-01", "09:25", "14:31"),
    ] {
        let Daylight::Sun { rises, sets } = Daylight::on(date(day), position, &zone(name)) else {
            panic!("no sun in {name}");
        };
        let miss = |ours: LocalTime, theirs| (ours.minutes() % 1440 - time(theirs).minutes()).abs();
        assert!(miss(rises, sunrise) <= 1 && miss(sets, sunset) <= 1, "{name}: {rises} {sets}");
    }
}

#[test]
fn polar_days_have_no_sunset() {
    let (svalbard, oslo) = (at(78.22, 15.63), zone("Europe/Oslo"));
    assert_eq!(Daylight::on(date("2027-06-21"), svalbard, &oslo), Daylight::MidnightSun);
    assert_eq!(Daylight::on(date("2027-12-21"), svalbard, &oslo), Daylight::PolarNight);
    let in_june = |position| daylight_hours(position, Month::new(6).unwrap());
    assert_eq!([in_june(svalbard), in_june(at(-90.0, 0.0))], [24.0, 0.0]);
    assert!((in_june(at(0.0, 0.0)) - 12.1).abs() < 0.05);
}
