//! How one place differs from another, in the units that a traveller thinks in.

use strum::IntoStaticStr;

use super::{Direction, Feature, Figures, Wish};

/// The changes in level from which a difference is clear, and large.
const CLEAR: f32 = 0.15;
const LARGE: f32 = 0.35;

/// "6 °C warmer" is more warmth by `Celsius(6)`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Difference {
    pub feature: Feature,
    pub direction: Direction,
    pub amount: Amount,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    /// In the daily high.
    Celsius(u8),
    RainyDays(u8),
    /// This country's price level over the other's: 0.67 is a third cheaper.
    PriceRatio(f32),
    /// This place's population, and the other's.
    Population {
        thousands: u16,
        other_thousands: u16,
    },
    /// For scores, and for cost where resort prices would make a ratio mislead.
    Graded(Grade),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Grade {
    Slightly,
    Clearly,
    Far,
}

impl Difference {
    /// `None` if the two are level, if either is unknown, or if a resort economy would seem cheaper.
    pub fn between(place: &Figures, other: &Figures, feature: Feature) -> Option<Self> {
        let change = place.level(feature)? - other.level(feature)?;
        let amount = match feature {
            _ if change == 0.0 => return None,
            Feature::Warmth => Amount::Celsius(place.high_celsius.abs_diff(other.high_celsius)),
            Feature::Rain => Amount::RainyDays(place.rainy_days.abs_diff(other.rainy_days)),
            Feature::Cost if place.resort_prices && change < 0.0 => return None,
            Feature::Cost if !place.resort_prices && !other.resort_prices => Amount::PriceRatio(
                f32::from(place.price_level?) / f32::from(other.price_level?.max(1)),
            ),
            Feature::Size => Amount::Population {
                thousands: place.population_thousands?,
                other_thousands: other.population_thousands?,
            },
            _ if change.abs() < CLEAR => Amount::Graded(Grade::Slightly),
            _ if change.abs() < LARGE => Amount::Graded(Grade::Clearly),
            _ => Amount::Graded(Grade::Far),
        };
        Some(Self { feature, direction: Direction::of(change), amount })
    }

    /// The wish that this difference would meet.
    pub fn wish(&self) -> Wish {
        Wish { feature: self.feature, direction: self.direction }
    }
}
