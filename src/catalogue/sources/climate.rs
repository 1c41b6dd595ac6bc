//! Weather stations' normals, and the modelled climate of airports. Months run from January.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::Deserialize;

use super::Sources;
use crate::{catalogue::nearby::located, geo::Position};

/// WMO tables write -99.9 for a missing month.
const MISSING_BELOW: f64 = -99.0;

/// A series is `None` unless all twelve months are known.
pub struct Station {
    pub name: String,
    pub position: Position,
    pub height_metres: f64,
    pub highs: Option<[f64; 12]>,
    pub lows: Option<[f64; 12]>,
    pub rain_millimetres: Option<[f64; 12]>,
    pub rainy_days: Option<[f64; 12]>,
}

/// The Sunshine Atlas's figures for an airport that has scheduled flights.
pub struct ClimateModel {
    pub iata: String,
    pub name: String,
    pub position: Position,
    pub height_metres: f64,
    pub highs: [f64; 12],
    pub lows: [f64; 12],
    pub rain_millimetres: [f64; 12],
    pub sea: Option<[f64; 12]>,
}

located!(Station, ClimateModel);

impl Sources {
    pub fn stations(&self) -> Result<Vec<Station>> {
        type Series = fn(&mut Station) -> &mut Option<[f64; 12]>;
        let tables: [(&str, Series); 4] = [
            ("TMAX", |station| &mut station.highs),
            ("TMIN", |station| &mut station.lows),
            ("PRCP", |station| &mut station.rain_millimetres),
            ("DP01", |station| &mut station.rainy_days),
        ];
        let mut stations = BTreeMap::new();
        for (element, series) in tables {
            let file = format!("climate/wmo_normals_9120_{element}.csv.gz");
            for row in self.rows::<Vec<String>>(&file, b',')? {
                let number = |column: usize| row.get(column)?.trim().parse::<f64>().ok();
                let position = number(4).zip(number(5)).and_then(|(n, e)| Position::new(n, e));
                let (Some(position), Some(height_metres)) = (position, number(6)) else { continue };
                let name = row.get(8).with_context(|| format!("{file} has no stations"))?.trim();
                let key = (row[2].clone(), name.to_owned());
                let station = stations.entry(key).or_insert_with(|| Station {
                    name: name.into(),
                    position,
                    height_metres,
                    highs: None,
                    lows: None,
                    rain_millimetres: None,
                    rainy_days: None,
                });
                *series(station) =
                    year((9..21).map(|at| number(at).filter(|&n| n > MISSING_BELOW)));
            }
        }
        Ok(stations.into_values().collect())
    }

    pub fn climate_models(&self) -> Result<Vec<ClimateModel>> {
        #[derive(Deserialize)]
        struct Place {
            iata: String,
            city: String,
            lat: f64,
            lon: f64,
            elevation_m: Option<f64>,
        }
        #[derive(Deserialize)]
        struct Month {
            iata: String,
            day_high_c: Option<f64>,
            night_low_c: Option<f64>,
            rain_mm: Option<f64>,
            sea_temp_c: Option<f64>,
        }
        let months: Vec<Month> =
            self.rows("climate/sunshine-atlas-monthly-climate.csv.gz", b',')?;
        let years: BTreeMap<&str, &[Month]> =
            months.chunk_by(|a, b| a.iata == b.iata).map(|run| (&*run[0].iata, run)).collect();
        let model = |place: Place| {
            let months = years.get(&*place.iata)?;
            Some(ClimateModel {
                position: Position::new(place.lat, place.lon)?,
                height_metres: place.elevation_m?,
                highs: year(months.iter().map(|month| month.day_high_c))?,
                lows: year(months.iter().map(|month| month.night_low_c))?,
                rain_millimetres: year(months.iter().map(|month| month.rain_mm))?,
                sea: year(months.iter().map(|month| month.sea_temp_c)),
                iata: place.iata,
                name: place.city,
            })
        };
        let places = self.rows("climate/sunshine-atlas-destinations.csv.gz", b',')?;
        Ok(places.into_iter().filter_map(model).collect())
    }
}

fn year(months: impl Iterator<Item = Option<f64>>) -> Option<[f64; 12]> {
    months.collect::<Option<Vec<f64>>>()?.try_into().ok()
}
