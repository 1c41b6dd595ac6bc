//! Three extracts of Wikidata, and the World Heritage List.

use anyhow::Result;

use super::Sources;
use crate::{catalogue::nearby::located, geo::Position};

/// A row of one of the extracts. One thing may have a row in each.
pub struct Item {
    pub name: String,
    pub position: Position,
    /// The extract's word for it, such as `mountain`, `beach` or `airport`.
    pub class: String,
    /// Empty in two of the extracts.
    pub description: String,
    /// How many Wikimedia sites have a page on it; a lower bound in one extract.
    pub sitelinks: u16,
    pub article: Option<String>,
    pub photo: Option<String>,
}

/// A World Heritage Site, or one part of it.
pub struct HeritageSite {
    pub id: String,
    pub name: String,
    pub position: Position,
    pub is_cultural: bool,
    pub is_natural: bool,
}

located!(Item, HeritageSite);

impl Item {
    fn new(name: String, lat: f64, lon: f64, class: String, sitelinks: u16) -> Option<Self> {
        let (position, description) = (Position::new(lat, lon)?, String::new());
        Some(Self { name, position, class, description, sitelinks, article: None, photo: None })
    }
}

impl Sources {
    /// The large extract, with 27 classes.
    pub fn landmarks(&self) -> Result<Vec<Item>> {
        self.parse("sights/wikidata-landmarks.tsv.gz", |bytes| {
            let item = |line: &str| {
                let [name, lat, lon, class, sitelinks] = *line.split('\t').collect::<Vec<_>>()
                else {
                    return None;
                };
                let (lat, lon) = (lat.parse().ok()?, lon.parse().ok()?);
                Item::new(name.into(), lat, lon, class.into(), sitelinks.parse().ok()?)
            };
            Ok(str::from_utf8(bytes)?.lines().filter_map(item).collect())
        })
    }

    /// The extract with descriptions and photos.
    pub fn described_landmarks(&self) -> Result<Vec<Item>> {
        type Row = (String, String, String, f64, f64, String, String, u16);
        let item = |(_, name, description, lat, lon, class, image, sitelinks): Row| {
            let item = Item::new(name, lat, lon, class, sitelinks)?;
            Some(Item { description, photo: title_in(&image, "FilePath/"), ..item })
        };
        Ok(self.rows("sights/wikidata-extra.csv.gz", b',')?.into_iter().filter_map(item).collect())
    }

    pub fn castles(&self) -> Result<Vec<Item>> {
        #[derive(serde::Deserialize)]
        struct Row {
            name: String,
            category: String,
            lat: f64,
            lon: f64,
            wikipedia: String,
            image: String,
            sitelinks: u16,
        }
        let item = |row: Row| {
            Some(Item {
                article: title_in(&row.wikipedia, "en.wikipedia.org/wiki/"),
                photo: title_in(&row.image, "FilePath/"),
                ..Item::new(row.name, row.lat, row.lon, row.category, row.sitelinks)?
            })
        };
        Ok(self.rows("sights/castles.csv.gz", b',')?.into_iter().filter_map(item).collect())
    }

    pub fn heritage_sites(&self) -> Result<Vec<HeritageSite>> {
        type Row = (String, String, String, Option<f64>, Option<f64>);
        let site = |(id, name, category, lat, lon): Row| {
            let (is_cultural, is_natural) = (category != "Natural", category != "Cultural");
            let position = Position::new(lat?, lon?)?;
            Some(HeritageSite { id, name, position, is_cultural, is_natural })
        };
        Ok(self.rows("sights/world-heritage.csv", b',')?.into_iter().filter_map(site).collect())
    }
}

/// The page or file that a Wikimedia address names after `prefix`.
fn title_in(address: &str, prefix: &str) -> Option<String> {
    let escaped = address.split_once(prefix)?.1.split('?').next()?;
    Some(percent_encoding::percent_decode_str(escaped).decode_utf8().ok()?.replace('_', " "))
}
