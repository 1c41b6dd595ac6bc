//! Firm limits: no card ever breaks one.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    geo::Position,
    pack::{Country, Destination, DestinationId, Region, Style},
};

/// A direct flight: taxiing, climb and descent, then cruise. Both move every flight limit.
const GROUND_HOURS: f64 = 0.6;
const KILOMETRES_AN_HOUR: f64 = 820.0;
/// The flying, one way, that each night away is worth. Higher sends weekends across oceans.
const FLIGHT_HOURS_A_NIGHT: f32 = 1.75;

/// An estimate for a direct flight, whether or not one exists.
pub fn flight_hours(from: Position, to: Position) -> f32 {
    (GROUND_HOURS + from.kilometres_to(to) / KILOMETRES_AN_HOUR) as f32
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// A place may lie in any of these or of `countries`; anywhere, if both are empty.
    pub regions: Vec<Region>,
    pub countries: Vec<Country>,
    /// Where the traveller sets out from. It is never suggested.
    pub home: Option<DestinationId>,
    /// The longest flight from `home`. Without a home it limits nothing.
    pub flight_hours: Option<u8>,
    /// Rules out places that need longer and, with a home, flights too long for so short a trip.
    pub nights: Option<u8>,
    pub left_out: Vec<DestinationId>,
}

/// One of the [`Limits`], as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Limit {
    /// The regions and countries.
    Area,
    FlightHours,
    Nights,
    LeftOut,
}

impl Limits {
    pub(super) fn has(&self, limit: Limit) -> bool {
        match limit {
            Limit::Area => !(self.regions.is_empty() && self.countries.is_empty()),
            Limit::FlightHours => self.home.is_some() && self.flight_hours.is_some(),
            Limit::Nights => self.nights.is_some(),
            Limit::LeftOut => !self.left_out.is_empty(),
        }
    }

    pub(super) fn lift(&mut self, limit: Limit) {
        match limit {
            Limit::Area => (self.regions, self.countries) = (Vec::new(), Vec::new()),
            Limit::FlightHours => self.flight_hours = None,
            Limit::Nights => self.nights = None,
            Limit::LeftOut => self.left_out.clear(),
        }
    }

    /// Whether `limit` rules out a place that is `hours` by air from home.
    pub(super) fn bars(&self, limit: Limit, place: &Destination, hours: Option<f32>) -> bool {
        let further_than = |most: f32| hours.is_some_and(|hours| hours > most);
        match limit {
            Limit::Area => {
                self.has(limit)
                    && !self.regions.contains(&place.region)
                    && !self.countries.contains(&place.country)
            }
            Limit::FlightHours => self.flight_hours.is_some_and(|most| further_than(most.into())),
            Limit::Nights => self.nights.is_some_and(|nights| {
                nights < fewest_nights(place.style)
                    || further_than(FLIGHT_HOURS_A_NIGHT * f32::from(nights))
            }),
            Limit::LeftOut => self.left_out.contains(&place.id),
        }
    }
}

/// Our judgement of the shortest stay that is worth the journey.
fn fewest_nights(style: Style) -> u8 {
    match style {
        Style::City | Style::Town => 1,
        Style::BeachResort | Style::MountainResort | Style::Area => 2,
        Style::Island => 3,
    }
}
