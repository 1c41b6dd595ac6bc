//! How a catalogue is stored.

use std::mem;

use serde::{Deserialize, Serialize};

use super::{Catalogue, Climate, Country, Destination, DestinationId, Region, Scores, Style};
use crate::geo::Position;

/// Like stands by like, and series as their steps. That packs a sixth smaller than a list of
/// destinations.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Columns {
    id_steps: Vec<u32>,
    names: Vec<String>,
    settings: Vec<(Country, Region, Style, Option<u8>, bool)>,
    positions: Vec<Position>,
    ratings: Vec<(u8, Option<u16>, Scores)>,
    climate_steps: Vec<Climate>,
}

impl From<Catalogue> for Columns {
    fn from(catalogue: Catalogue) -> Self {
        let (mut columns, mut last_id) = (Self::default(), 0);
        for place in catalogue.destinations {
            let mut climate = place.climate;
            (1..12).rev().for_each(|month| climate.add_month_before(month, -1));
            columns.id_steps.push(place.id.0.wrapping_sub(mem::replace(&mut last_id, place.id.0)));
            columns.names.push(place.name);
            let (price_level, dear) = (place.price_level, place.resort_prices);
            columns.settings.push((place.country, place.region, place.style, price_level, dear));
            columns.positions.push(place.position);
            columns.ratings.push((place.fame, place.population_thousands, place.scores));
            columns.climate_steps.push(climate);
        }
        columns
    }
}

impl From<Columns> for Catalogue {
    fn from(columns: Columns) -> Self {
        let Columns { id_steps, names, settings, positions, ratings, climate_steps } = columns;
        let mut id = DestinationId(0);
        let destination = |(at, (name, mut climate)): (usize, (String, Climate))| {
            let (country, region, style, price_level, resort_prices) = *settings.get(at)?;
            let (fame, population_thousands, scores) = *ratings.get(at)?;
            id.0 = id.0.wrapping_add(*id_steps.get(at)?);
            (1..12).for_each(|month| climate.add_month_before(month, 1));
            Some(Destination {
                id,
                name,
                country,
                region,
                style,
                position: *positions.get(at)?,
                fame,
                population_thousands,
                price_level,
                resort_prices,
                scores,
                climate,
            })
        };
        let rows = names.into_iter().zip(climate_steps).enumerate();
        Self { destinations: rows.map_while(destination).collect() }
    }
}

impl Climate {
    /// Turns a month's figures into steps (`sign` -1) or back (`sign` 1).
    fn add_month_before(&mut self, month: usize, sign: i8) {
        for series in [&mut self.highs_celsius].into_iter().chain(&mut self.sea_celsius) {
            series[month] = series[month].wrapping_add(series[month - 1].wrapping_mul(sign));
        }
        let before = self.rainy_days[month - 1].cast_signed().wrapping_mul(sign);
        self.rainy_days[month] = self.rainy_days[month].wrapping_add_signed(before);
    }
}
