//! Which places are destinations, and where exactly they are.

mod discover;
mod locate;

pub use discover::discover;
pub use locate::locate;

use super::{labels::PlaceLabel, nearby::located, sources::Town};
use crate::{geo::Position, pack::Style};

/// A town of this many people is a city.
const CITY_POPULATION: u32 = 100_000;

/// A destination, before anything is computed for it.
pub struct Place<'a> {
    pub label: PlaceLabel,
    pub style: Style,
    /// The centre of its extent.
    pub position: Position,
    pub extent_kilometres: f64,
    pub base: Base<'a>,
}

/// Where visitors sleep: the place itself, unless that is an island or an area.
#[derive(Clone)]
pub struct Base<'a> {
    pub name: String,
    pub position: Position,
    /// `None` for a village that GeoNames lacks.
    pub town: Option<&'a Town>,
}

located!(Place<'_>);

impl<'a> Base<'a> {
    fn in_town(town: &'a Town) -> Self {
        Self { name: town.name.clone(), position: town.position, town: Some(town) }
    }
}

impl<'a> Place<'a> {
    fn new(label: PlaceLabel, position: Position, base: Base<'a>) -> Self {
        let population = base.town.map_or(0, |town| town.population);
        let by_size = if population >= CITY_POPULATION { Style::City } else { Style::Town };
        let style = label.style.unwrap_or(by_size);
        let least = if label.style.is_some() { 9.0 } else { 4.0 };
        // 4 km for 20,000 people, 7 km for 200,000 and 12 km for two million.
        let by_population = 4.0 * libm::pow(f64::from(population) / 20_000.0, 0.24);
        let extent_kilometres = label.extent_kilometres.unwrap_or(by_population.max(least));
        Self { label, style, position, extent_kilometres, base }
    }

    /// An island or an area, as opposed to a single town or resort.
    pub fn is_spread_out(&self) -> bool {
        matches!(self.style, Style::Island | Style::Area)
    }

    pub fn is_urban(&self) -> bool {
        matches!(self.style, Style::City | Style::Town)
    }

    /// The GeoNames town that this place is, if it is one.
    pub fn town(&self) -> Option<&'a Town> {
        let is_its_base =
            |town: &&Town| self.extent_kilometres <= 30.0 && town.name == self.label.name;
        self.base.town.filter(|town| !self.is_spread_out() || is_its_base(town))
    }

    /// As labelled, from 0 to 9. A town that only the rules chose has 1.
    pub fn appeal(&self) -> u8 {
        self.label.appeal.unwrap_or(1)
    }
}
