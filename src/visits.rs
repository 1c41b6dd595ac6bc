//! Who went where and in what context: what mining yields and the rankers learn from.
//! It is personal data, so none of these types can be serialised.

use std::num::NonZeroU32;

use jiff::civil::{Date, Time};

use crate::context::Weather;

/// One tourist's visits to one city, in order.
#[derive(Clone, Debug, PartialEq)]
pub struct Tourist {
    /// Equal for one person across the cities of one build, and meaningless beyond it.
    pub person: u32,
    /// Equal for those who held one city card in turn, and so may be one person after all.
    pub card: Option<NonZeroU32>,
    pub visits: Vec<Visit>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Visit {
    /// An index into the guide's sights.
    pub sight: u32,
    /// In the city's local time, as is `time`.
    pub date: Date,
    /// `None` where the record has a date but no hour.
    pub time: Option<Time>,
    /// `None` where there is no record.
    pub weather: Option<Weather>,
}
