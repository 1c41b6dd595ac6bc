//! The locations of the three cities that have visit data.

use anyhow::Result;

use super::Sources;
use crate::{geo::Position, pack::SightId};

pub const VISITED_CITIES: [&str; 3] = ["Florence", "Pisa", "Rome"];

pub struct Location {
    pub id: SightId,
    /// Italian Wikipedia titles, in no useful order.
    pub titles: Vec<String>,
    pub position: Position,
}

impl Sources {
    /// The path of a city's file, from the folder of sources.
    pub fn city_file(city: &str, file: &str) -> String {
        format!("cities/{}/{file}.csv", city.to_lowercase())
    }

    pub fn locations(&self, city: &str) -> Result<Vec<Location>> {
        #[derive(serde::Deserialize)]
        struct Row {
            id: String,
            name: String,
            latitude: f64,
            longitude: f64,
        }
        let location = |row: Row| {
            let titles = row.name.split(';').map(|title| title.replace('_', " ")).collect();
            let position = Position::new(row.latitude, row.longitude)?;
            Some(Location { id: SightId(row.id), titles, position })
        };
        let rows = self.rows(&Self::city_file(city, "locations"), b',')?;
        Ok(rows.into_iter().filter_map(location).collect())
    }
}
