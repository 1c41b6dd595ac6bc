//! Sunrise, sunset and the length of the day, from the Astronomical Almanac's short formulas for
//! the sun's position.

use jiff::Timestamp;

use super::{LocalDate, LocalTime};
use crate::{context::Month, geo::Position, pack::Zone};

/// Refraction and the sun's radius put its centre this far below the horizon when it sets.
const SETTING_ALTITUDE_DEGREES: f64 = -0.833;
/// Noon of 1 January 2000, in days since 1970.
const J2000: f64 = 10_957.5;
const DAY_MINUTES: f64 = 1440.0;

/// The sun's day, on the destination's clocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daylight {
    Sun { rises: LocalTime, sets: LocalTime },
    MidnightSun,
    PolarNight,
}

impl Daylight {
    pub fn on(date: LocalDate, position: Position, zone: &Zone) -> Self {
        let solar_noon = date.epoch_day() as f64 + 0.5 - position.lon() / 360.0;
        let instant = Timestamp::from_second((solar_noon * 86_400.0) as i64).ok();
        let offset = zone.time_zone().zip(instant).map(|(zone, noon)| zone.to_offset(noon));
        let offset = offset.map_or(0.0, |offset| f64::from(offset.seconds()) / 60.0);
        // Samoa and Kiribati keep the date of the far side of the date line.
        let mean_noon = (720.0 - 4.0 * position.lon() + offset).rem_euclid(DAY_MINUTES);
        let days = date.epoch_day() as f64 + (mean_noon - offset) / DAY_MINUTES - J2000;

        let half_day = Sun::at(days).half_day_minutes(position);
        if half_day == 0.0 {
            return Self::PolarNight;
        } else if half_day == DAY_MINUTES / 2.0 {
            return Self::MidnightSun;
        }
        // The sun moves on between noon and the event, which far north is worth minutes.
        let event = |side: f64| {
            let sun = Sun::at(days + side * half_day / DAY_MINUTES);
            let minutes = mean_noon - sun.minutes_ahead + side * sun.half_day_minutes(position);
            LocalTime::from_minutes(minutes.round() as i32)
        };
        Self::Sun { rises: event(-1.0), sets: event(1.0) }
    }

    pub fn sunset(self) -> Option<LocalTime> {
        match self {
            Self::Sun { sets, .. } => Some(sets),
            Self::MidnightSun | Self::PolarNight => None,
        }
    }
}

/// From sunrise to sunset in the middle of a month: 0 in a polar night, 24 under the midnight sun.
pub fn daylight_hours(position: Position, month: Month) -> f32 {
    let days = (month.index() as f64 + 0.5) * 365.25 / 12.0 - 0.5;
    (Sun::at(days).half_day_minutes(position) / 30.0) as f32
}

struct Sun {
    /// In radians.
    declination: f64,
    /// The equation of time: how far a sundial runs ahead of the mean sun.
    minutes_ahead: f64,
}

impl Sun {
    fn at(days_since_2000: f64) -> Self {
        let sin = |degrees: f64| libm::sin(degrees.to_radians());
        let anomaly = 357.528 + 0.985_600_3 * days_since_2000;
        let ahead_of_mean = 1.915 * sin(anomaly) + 0.020 * sin(2.0 * anomaly);
        let longitude = 280.460 + 0.985_647_4 * days_since_2000 + ahead_of_mean;
        let tilt_effect = 2.466 * sin(2.0 * longitude) - 0.053 * sin(4.0 * longitude);
        Self {
            declination: libm::asin(sin(23.436) * sin(longitude)),
            minutes_ahead: 4.0 * (tilt_effect - ahead_of_mean),
        }
    }

    fn half_day_minutes(&self, position: Position) -> f64 {
        let latitude = position.lat().to_radians();
        let above = libm::sin(SETTING_ALTITUDE_DEGREES.to_radians())
            - libm::sin(latitude) * libm::sin(self.declination);
        let cosine = above / (libm::cos(latitude) * libm::cos(self.declination));
        DAY_MINUTES * (0.25 - libm::asin(cosine.clamp(-1.0, 1.0)) / std::f64::consts::TAU)
    }
}
