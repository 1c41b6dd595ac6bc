//! When a sight is visited: month, season, time of day and weather.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// A month of the year, 1 to 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Month(u8);

impl Month {
    pub fn new(number: u8) -> Option<Self> {
        (1..=12).contains(&number).then_some(Self(number))
    }

    pub fn of(date: jiff::civil::Date) -> Self {
        Self(date.month().unsigned_abs())
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (1..=12).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    /// Its place in a twelve-month array.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// The month with the same season north of the equator.
    pub fn northern(self, southern: bool) -> Self {
        if southern { Self((self.0 + 5) % 12 + 1) } else { self }
    }

    pub fn season(self, southern: bool) -> Season {
        match self.northern(southern).0 {
            3..=5 => Season::Spring,
            6..=8 => Season::Summer,
            9..=11 => Season::Autumn,
            _ => Season::Winter,
        }
    }
}

impl TryFrom<u8> for Month {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::new(number).ok_or("a month is a number from 1 to 12")
    }
}

impl From<Month> for u8 {
    fn from(month: Month) -> Self {
        month.0
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Season {
    Spring,
    Summer,
    Autumn,
    Winter,
}

impl Season {
    pub fn middle_month(self, southern: bool) -> Month {
        let month = match self {
            Self::Spring => 4,
            Self::Summer => 7,
            Self::Autumn => 10,
            Self::Winter => 1,
        };
        Month(month).northern(southern)
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum TimeOfDay {
    Morning,
    Afternoon,
    Night,
}

impl TimeOfDay {
    pub fn of_hour(hour: u8) -> Self {
        match hour {
            6..=11 => Self::Morning,
            12..=17 => Self::Afternoon,
            _ => Self::Night,
        }
    }
}

/// `Dry` is for records that know the rain but not the sky.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Weather {
    Clear,
    Cloudy,
    Dry,
    Wet,
}

/// The situation that a traveller asks about. A part left out means "any".
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Context {
    pub season: Option<Season>,
    pub time: Option<TimeOfDay>,
    pub weather: Option<Weather>,
    /// Finer than `season`, and wins over it.
    pub month: Option<Month>,
    /// The local hour, 0 to 23. Finer than `time`, and wins over it.
    pub hour: Option<u8>,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seasons_shift_six_months_south_of_the_equator() {
        assert_eq!(Month(12).season(false), Season::Winter);
        assert_eq!(Month(12).season(true), Season::Summer);
        assert_eq!(Month(3).season(true), Season::Autumn);
        for &season in Season::VARIANTS {
            assert_eq!(season.middle_month(true).season(true), season);
        }
    }

    #[test]
    fn the_day_turns_at_six_noon_and_eighteen() {
        use TimeOfDay::*;
        let times = [5, 6, 11, 12, 17, 18].map(TimeOfDay::of_hour);
        assert_eq!(times, [Night, Morning, Morning, Afternoon, Afternoon, Night]);
    }
}
