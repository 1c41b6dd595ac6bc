//! What destinations are compared on, in real units and on a scale from 0 to 1.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::season;
use crate::{context::Month, pack::Destination};

pub(super) const FEATURES: usize = Feature::VARIANTS.len();

/// The ends of the scales. Beyond them places tie; wider ones make each difference count for less.
const COLDEST_CELSIUS: f32 = -5.0;
const HOTTEST_CELSIUS: f32 = 40.0;
const MOST_RAINY_DAYS: f32 = 25.0;
const LOWEST_PRICE_LEVEL: f32 = 10.0;
const HIGHEST_PRICE_LEVEL: f32 = 130.0;
const MOST_THOUSANDS: f32 = 25_000.0;

/// A resort economy ranks as at least this dear. Lower, the Maldives would pass as a bargain.
const RESORT_PRICE_LEVEL: u8 = 90;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Feature {
    Warmth,
    Rain,
    Cost,
    Size,
    Art,
    History,
    Nature,
    Beach,
    Nightlife,
}

impl Feature {
    /// The way that most people would call better. Warmth and size have none.
    pub(super) fn usually_wanted(self) -> Option<Direction> {
        match self {
            Self::Warmth | Self::Size => None,
            Self::Rain | Self::Cost => Some(Direction::Less),
            _ => Some(Direction::More),
        }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Direction {
    Less,
    More,
}

impl Direction {
    pub fn of(change: f32) -> Self {
        if change < 0.0 { Self::Less } else { Self::More }
    }

    pub fn sign(self) -> f32 {
        match self {
            Self::Less => -1.0,
            Self::More => 1.0,
        }
    }
}

/// More or less of one feature: "cheaper" is less cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wish {
    pub feature: Feature,
    pub direction: Direction,
}

/// A destination in one month, in real units. `None` is unknown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figures {
    pub month: Month,
    pub high_celsius: i8,
    pub rainy_days: u8,
    pub sea_celsius: Option<i8>,
    /// The country's, where the United States is 100.
    pub price_level: Option<u8>,
    /// Visitors pay far more than `price_level` suggests.
    pub resort_prices: bool,
    pub population_thousands: Option<u16>,
    /// From 0 to 100, as are the next four.
    pub art: Option<u8>,
    pub history: Option<u8>,
    pub nature: Option<u8>,
    /// In this month's weather.
    pub beach: Option<u8>,
    pub nightlife: Option<u8>,
}

impl Figures {
    /// With no month, the place is taken in its best one.
    pub fn of(place: &Destination, month: Option<Month>) -> Self {
        let month = month.unwrap_or_else(|| season::best_month(place));
        let (climate, scores) = (&place.climate, place.scores);
        let in_season = |score| (f32::from(score) * climate.beach_weather(month) + 0.5) as u8;
        Self {
            month,
            high_celsius: climate.highs_celsius[month.index()],
            rainy_days: climate.rainy_days[month.index()],
            sea_celsius: climate.sea_celsius.map(|sea| sea[month.index()]),
            price_level: place.price_level,
            resort_prices: place.resort_prices,
            population_thousands: place.population_thousands,
            art: scores.art,
            history: scores.history,
            nature: scores.nature,
            beach: scores.beach.map(in_season),
            nightlife: scores.nightlife,
        }
    }

    /// From 0 to 1, or `None` where unknown.
    pub fn level(&self, feature: Feature) -> Option<f32> {
        let between = |value: f32, low: f32, high: f32| (value - low) / (high - low);
        let score = |score: Option<u8>| score.map(|score| f32::from(score) / 100.0);
        let level = match feature {
            Feature::Warmth => between(self.high_celsius.into(), COLDEST_CELSIUS, HOTTEST_CELSIUS),
            Feature::Rain => f32::from(self.rainy_days) / MOST_RAINY_DAYS,
            Feature::Cost => {
                let floor = if self.resort_prices { RESORT_PRICE_LEVEL } else { 0 };
                let price = self.price_level?.max(floor);
                between(price.into(), LOWEST_PRICE_LEVEL, HIGHEST_PRICE_LEVEL)
            }
            Feature::Size => {
                libm::logf(self.population_thousands?.max(1).into()) / libm::logf(MOST_THOUSANDS)
            }
            Feature::Art => score(self.art)?,
            Feature::History => score(self.history)?,
            Feature::Nature => score(self.nature)?,
            Feature::Beach => score(self.beach)?,
            Feature::Nightlife => score(self.nightlife)?,
        };
        Some(level.clamp(0.0, 1.0))
    }
}
