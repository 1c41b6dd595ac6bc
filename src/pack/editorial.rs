//! What a tourism board's staff add to a guide.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::context::Month;

pub const MINUTES_PER_DAY: u16 = 24 * 60;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Editorial {
    pub descriptions: Vec<Description>,
    /// An `http` or `https` address.
    pub link: Option<String>,
    /// A JPEG file.
    pub picture: Option<Vec<u8>>,
    pub must_see: bool,
    /// Empty where the hours are unknown. Otherwise the sight is closed outside these.
    pub hours: Vec<Opening>,
    /// `None` is unknown.
    pub step_free: Option<bool>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Description {
    /// A language code, such as `it`.
    pub language: String,
    pub text: String,
}

/// One line of a notice of opening hours.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    /// The season may run over the new year, as November to March does.
    pub first_month: Month,
    pub last_month: Month,
    /// Monday first.
    pub weekdays: [bool; 7],
    /// In minutes after midnight, as is `closes`.
    pub opens: u16,
    pub closes: u16,
}

impl Opening {
    pub fn applies_on(&self, date: Date) -> bool {
        let weekday = date.weekday().to_monday_zero_offset().unsigned_abs();
        self.applies_in(Month::of(date)) && self.weekdays[usize::from(weekday)]
    }

    pub fn applies_in(&self, month: Month) -> bool {
        let since_first = |month: Month| (month.index() + 12 - self.first_month.index()) % 12;
        since_first(month) <= since_first(self.last_month)
    }
}

impl Editorial {
    /// Only web addresses become links, so that a pack cannot smuggle in a script.
    pub fn is_web_address(link: &str) -> bool {
        link.starts_with("https://") || link.starts_with("http://")
    }

    pub(super) fn check(&self) -> Result<(), &'static str> {
        if self.link.as_deref().is_some_and(|link| !Self::is_web_address(link)) {
            return Err("a link that is not a web address");
        }
        let possible =
            |hours: &Opening| hours.opens < hours.closes && hours.closes <= MINUTES_PER_DAY;
        self.hours.iter().all(possible).then_some(()).ok_or("impossible opening hours")
    }
}

/// How a pack was built, for `mining::Recipe::of` to read. It stays encoded, so that travellers
/// download no code for it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Provenance(pub Vec<u8>);

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_season_may_run_over_the_new_year() {
        let winter_weekends = Opening {
            first_month: Month::new(11).unwrap(),
            last_month: Month::new(3).unwrap(),
            weekdays: [false, false, false, false, false, true, true],
            opens: 600,
            closes: 960,
        };
        assert!(winter_weekends.applies_on(date(2027, 1, 2)));
        assert!(!winter_weekends.applies_on(date(2027, 1, 4)));
        assert!(!winter_weekends.applies_on(date(2027, 4, 3)));
    }
}
