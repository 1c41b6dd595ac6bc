//! Towns, countries, prices, airports and OpenStreetMap's venues.

use std::{
    collections::BTreeMap,
    io::{Cursor, read_to_string},
};

use anyhow::Result;
use serde::Deserialize;

use super::Sources;
use crate::{catalogue::nearby::located, geo::Position, pack::Country};

const METRES_PER_FOOT: f64 = 0.3048;

/// GeoNames writes this where its terrain model has no height.
const NO_HEIGHT: i16 = -9999;

/// A GeoNames place of about 5,000 people or more.
pub struct Town {
    pub id: u32,
    pub name: String,
    pub other_names: Vec<String>,
    pub position: Position,
    pub country: Country,
    /// The code of its state or province.
    pub division: String,
    pub population: u32,
    pub zone: String,
    /// Known from 15,000 people up, as are the two flags.
    pub height_metres: Option<i16>,
    pub is_capital: bool,
    /// A part of a larger town.
    pub is_district: bool,
}

pub struct Nation {
    pub name: String,
    /// GeoNames' code, such as `EU`.
    pub continent: String,
    /// The latest price level, where the United States is 1, and its year.
    pub prices: Option<(f64, u16)>,
}

pub struct Airfield {
    /// Empty for most small fields.
    pub iata: String,
    pub name: String,
    pub town: String,
    pub position: Position,
    pub country: Country,
    pub height_metres: i16,
    pub zone: String,
}

/// A bar, market or theatre.
pub struct Venue {
    pub name: String,
    pub position: Position,
}

located!(Town, Airfield, Venue);

impl Sources {
    /// In rising order of id.
    pub fn towns(&self) -> Result<Vec<Town>> {
        #[derive(Deserialize)]
        struct Row {
            name: String,
            latitude: f64,
            longitude: f64,
            countrycode: Country,
            population: u32,
            timezone: String,
            admin1code: String,
            alternatenames: Vec<String>,
        }
        let details = self.town_details()?;
        let rows: BTreeMap<u32, Row> = self.json("places/cities5000.json.gz")?;
        let town = |(id, row): (u32, Row)| {
            let (code, height) =
                details.get(&id).map_or(("", NO_HEIGHT), |(c, h)| (c.as_str(), *h));
            Some(Town {
                id,
                name: row.name,
                other_names: row.alternatenames,
                position: Position::new(row.latitude, row.longitude)?,
                country: row.countrycode,
                division: row.admin1code,
                population: row.population,
                zone: row.timezone,
                height_metres: (height != NO_HEIGHT).then_some(height),
                is_capital: code == "PPLC",
                is_district: code == "PPLX",
            })
        };
        Ok(rows.into_iter().filter_map(town).collect())
    }

    /// The feature code and height of each larger town.
    fn town_details(&self) -> Result<BTreeMap<u32, (String, i16)>> {
        self.parse("places/cities15000.zip", |bytes| {
            let mut archive = zip::ZipArchive::new(Cursor::new(bytes))?;
            let text = read_to_string(archive.by_name("cities15000.txt")?)?;
            let details = |line: &str| {
                let cells: Vec<&str> = line.split('\t').collect();
                anyhow::ensure!(cells.len() == 19, "a row lacks GeoNames' 19 columns");
                Ok((cells[0].parse()?, (cells[7].into(), cells[16].parse()?)))
            };
            text.lines().map(details).collect()
        })
    }

    pub fn nations(&self) -> Result<BTreeMap<Country, Nation>> {
        #[derive(Deserialize)]
        struct Row {
            name: String,
            iso3: String,
            continentcode: String,
        }
        let levels: Vec<(String, String, u16, f64)> = self.rows("places/price-level.csv", b',')?;
        let rows: BTreeMap<Country, Row> = self.json("places/countries.json")?;
        let nation = |row: Row| {
            let latest = levels.iter().filter(|level| level.1 == row.iso3).max_by_key(|l| l.2);
            let prices = latest.map(|&(_, _, year, level)| (level, year));
            Nation { name: row.name, continent: row.continentcode, prices }
        };
        Ok(rows.into_iter().map(|(country, row)| (country, nation(row))).collect())
    }

    pub fn airfields(&self) -> Result<Vec<Airfield>> {
        #[derive(Deserialize)]
        struct Row {
            iata: String,
            name: String,
            city: String,
            country: Country,
            elevation: f64,
            lat: f64,
            lon: f64,
            tz: String,
        }
        let airfield = |row: Row| {
            Some(Airfield {
                iata: row.iata,
                name: row.name,
                town: row.city,
                position: Position::new(row.lat, row.lon)?,
                country: row.country,
                height_metres: (row.elevation * METRES_PER_FOOT) as i16,
                zone: row.tz,
            })
        };
        Ok(self.rows("places/airports.csv.gz", b',')?.into_iter().filter_map(airfield).collect())
    }

    /// `amenity` is `bar`, `marketplace` or `theatre`.
    pub fn venues(&self, amenity: &str) -> Result<Vec<Venue>> {
        self.parse(&format!("sights/osm-{amenity}.tsv.gz"), |bytes| {
            let venue = |line: &str| {
                let mut cells = line.split('\t').skip(1);
                let (lat, lon) = (cells.next()?.parse().ok()?, cells.next()?.parse().ok()?);
                Some(Venue { position: Position::new(lat, lon)?, name: cells.next()?.into() })
            };
            Ok(str::from_utf8(bytes)?.lines().filter_map(venue).collect())
        })
    }
}
