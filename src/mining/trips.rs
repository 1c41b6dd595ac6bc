//! Tourists and their visits: the paper's sections 3.2.1 and 3.2.2.

use super::Settings;
use crate::{
    import::{Moment, SECONDS_PER_DAY, WeatherLog},
    visits::Visit,
};

/// A card that is idle for longer has gone to someone else. A week-long card may rest six days.
const CARD_IDLE_DAYS: i64 = 7;
/// No city card runs longer, so a card in constant use is being passed on.
const CARD_DAYS: i64 = 14;

/// A photo or a row of a log, at a sight or at none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mark {
    pub start: Moment,
    pub seconds: u32,
    pub sight: Option<u32>,
    pub photos: u32,
}

impl Mark {
    fn begins(&self) -> i64 {
        self.start.seconds.into()
    }

    fn ends(&self) -> i64 {
        self.begins() + i64::from(self.seconds)
    }
}

/// Whether a user's rows, from the first second to the last, span too long for a tourist.
pub fn is_resident(first: u32, last: u32, settings: &Settings) -> bool {
    f64::from(last - first) > settings.max_stay_days * SECONDS_PER_DAY as f64
}

/// Cuts sorted marks wherever one does not continue the piece so far.
fn cut(
    mut marks: &[Mark],
    continues: impl Fn(&[Mark], &Mark) -> bool,
) -> impl Iterator<Item = &[Mark]> {
    std::iter::from_fn(move || {
        let length = (1..marks.len()).find(|&at| !continues(&marks[..at], &marks[at]));
        marks.split_off(..length.unwrap_or(marks.len())).filter(|piece| !piece.is_empty())
    })
}

/// The trips of the people who held one card in turn.
pub fn card_holders(marks: &[Mark]) -> impl Iterator<Item = &[Mark]> {
    cut(marks, |trip, next| {
        let within = |mark: &Mark, days| next.begins() - mark.begins() <= days * SECONDS_PER_DAY;
        within(&trip[trip.len() - 1], CARD_IDLE_DAYS) && within(&trip[0], CARD_DAYS)
    })
}

/// A visit is a run of marks at one sight that lasts under the limit. Its time is their median.
pub fn visits(marks: &[Mark], settings: &Settings, weather: Option<&WeatherLog>) -> Vec<Visit> {
    let runs = cut(marks, |run, next| {
        let hours = (next.ends() - run[0].begins()) as f64 / 3600.0;
        let alike = (next.sight, next.start.has_hour) == (run[0].sight, run[0].start.has_hour);
        alike && hours < settings.max_visit_hours
    });
    let visit = |run: &[Mark]| {
        let (sight, moment) = (run[0].sight?, median(run));
        let (date, time) = moment.date_and_time();
        let weather = weather.and_then(|log| log.days.get(&date)).copied();
        Some(Visit { sight, date, time, weather })
    };
    let changes = marks.chunk_by(|a, b| a.sight == b.sight).filter(|run| run[0].sight.is_some());
    let mut visits = Vec::with_capacity(changes.count());
    visits.extend(runs.filter_map(visit));
    visits
}

/// A row of a log counts as its photos would, all at its middle.
fn median(run: &[Mark]) -> Moment {
    let total: u64 = run.iter().map(|mark| u64::from(mark.photos)).sum();
    let twice_time_of = |photo: u64| {
        let mut before = 0;
        let reaches = |mark: &&Mark| {
            before += u64::from(mark.photos);
            before > photo
        };
        run.iter().find(reaches).map_or(0, |mark| mark.begins() + mark.ends())
    };
    let seconds = (twice_time_of((total - 1) / 2) + twice_time_of(total / 2)) / 4;
    Moment { seconds: seconds as u32, ..run[0].start }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marks(hours_and_sights: &[(u32, Option<u32>)]) -> Vec<Mark> {
        let at = |hour: u32| Moment { seconds: hour * 3600, has_hour: true };
        let mark = |&(hour, sight)| Mark { start: at(hour), seconds: 0, sight, photos: 1 };
        hours_and_sights.iter().map(mark).collect()
    }

    fn times(marks: &[Mark]) -> Vec<String> {
        let visits = visits(marks, &Settings::default(), None);
        visits
            .iter()
            .map(|visit| format!("{}@{:.5}", visit.sight, visit.time.unwrap().to_string()))
            .collect()
    }

    #[test]
    fn a_visit_takes_the_median_time_of_its_run() {
        let (a, b) = (Some(0), Some(1));
        assert_eq!(
            times(&marks(&[(9, a), (10, a), (14, a), (15, b), (16, b)])),
            ["0@10:00", "1@15:30"]
        );
    }

    #[test]
    fn a_noise_photo_ends_a_run() {
        assert_eq!(
            times(&marks(&[(9, Some(0)), (10, None), (11, Some(0))])),
            ["0@09:00", "0@11:00"]
        );
    }

    #[test]
    fn a_run_of_eight_hours_is_split() {
        let run = marks(&[(8, Some(0)), (12, Some(0)), (16, Some(0))]);
        assert_eq!(times(&run), ["0@10:00", "0@16:00"]);
    }

    #[test]
    fn a_logged_visit_takes_its_middle() {
        assert_eq!(times(&[Mark { seconds: 7200, ..marks(&[(11, Some(0))])[0] }]), ["0@12:00"]);
    }

    #[test]
    fn five_days_to_the_second_is_still_a_tourist() {
        let stays = [432_000, 432_001].map(|last| is_resident(0, last, &Settings::default()));
        assert_eq!(stays, [false, true]);
    }

    #[test]
    fn a_card_changes_hands_after_an_idle_week() {
        let scans = marks(&[0, 6, 14, 15].map(|day| (day * 24, Some(0))));
        assert_eq!(card_holders(&scans).map(<[Mark]>::len).collect::<Vec<_>>(), [2, 2]);
    }
}
