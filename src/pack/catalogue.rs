//! The catalogue: what the conversation needs to know of every destination. Each first visit
//! downloads it, so whatever can wait is in the [`Gazetteer`] or the destination's guide.

mod columns;

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use self::columns::Columns;
use super::{Packed, TypicalStay};
use crate::{context::Month, geo::Position};

/// A GeoNames id, or one of ours from 900,000,000 up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct DestinationId(pub u32);

impl fmt::Display for DestinationId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// An ISO 3166-1 two-letter code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Country([u8; 2]);

impl Country {
    pub fn new(code: &str) -> Option<Self> {
        let letters = <[u8; 2]>::try_from(code.as_bytes()).ok()?;
        let valid = letters.iter().all(u8::is_ascii_alphabetic);
        valid.then(|| Self(letters.map(|letter| letter.to_ascii_uppercase())))
    }

    pub fn code(&self) -> &str {
        str::from_utf8(&self.0).expect("a code is ASCII")
    }
}

impl TryFrom<String> for Country {
    type Error = &'static str;

    fn try_from(code: String) -> Result<Self, Self::Error> {
        Self::new(&code).ok_or("a country is a two-letter code, such as IT")
    }
}

impl From<Country> for String {
    fn from(country: Country) -> Self {
        country.code().into()
    }
}

/// Parts of the world, as travellers divide it.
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
pub enum Region {
    Europe,
    MiddleEast,
    Africa,
    Asia,
    Oceania,
    NorthAmerica,
    /// With Central America.
    Caribbean,
    SouthAmerica,
}

/// What sort of place a destination is.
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
pub enum Style {
    City,
    Town,
    BeachResort,
    MountainResort,
    Island,
    /// A region, valley, lake or national park.
    Area,
}

/// The monthly figures that the conversation compares, January first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Climate {
    pub highs_celsius: [i8; 12],
    /// Days with 1 mm or more.
    pub rainy_days: [u8; 12],
    /// `None` inland, or where it is not known.
    pub sea_celsius: Option<[i8; 12]>,
}

impl Climate {
    /// How well a month suits the beach, from 0 (too cold) to 1.
    pub fn beach_weather(&self, month: Month) -> f32 {
        let ramp = |celsius: i8, cold: f32, warm: f32| {
            ((f32::from(celsius) - cold) / (warm - cold)).clamp(0.0, 1.0)
        };
        let air = ramp(self.highs_celsius[month.index()], 18.0, 27.0);
        let sea = self.sea_celsius.map_or(air, |sea| ramp(sea[month.index()], 14.0, 24.0));
        air * (0.5 + 0.5 * sea)
    }
}

/// What a place offers, each from 0 to 100 and comparable across the world. `None` is unknown.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    pub art: Option<u8>,
    pub history: Option<u8>,
    pub nature: Option<u8>,
    /// In perfect weather: see [`Climate::beach_weather`].
    pub beach: Option<u8>,
    pub nightlife: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Destination {
    pub id: DestinationId,
    pub name: String,
    pub country: Country,
    pub region: Region,
    pub style: Style,
    pub position: Position,
    /// How well known it is as a place to go, from 0 to 100.
    pub fame: u8,
    /// In thousands; of the base town, for an island or area.
    pub population_thousands: Option<u16>,
    /// The country's price level, where the United States is 100. It leaves out flights.
    pub price_level: Option<u8>,
    /// Visitors pay far more here than the country's price level suggests.
    pub resort_prices: bool,
    pub scores: Scores,
    pub climate: Climate,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Columns", into = "Columns")]
pub struct Catalogue {
    /// In rising order of id.
    pub destinations: Vec<Destination>,
}

impl Catalogue {
    /// Its path under the data folder.
    pub const FILE: &str = "catalogue.bin";

    pub fn index_of(&self, id: DestinationId) -> Option<usize> {
        self.destinations.binary_search_by_key(&id, |destination| destination.id).ok()
    }

    pub fn get(&self, id: DestinationId) -> Option<&Destination> {
        self.index_of(id).map(|index| &self.destinations[index])
    }
}

impl Packed for Catalogue {
    const NAME: &'static str = "catalogue";
    const SIGNATURE: &'static [u8; 8] = b"SOJOURNc";
    const VERSION: u8 = 1;

    fn check(&self) -> Result<(), &'static str> {
        let rising = self.destinations.is_sorted_by(|a, b| a.id < b.id);
        rising.then_some(()).ok_or("destinations out of order")
    }
}

/// What search and the cards add once the first screen is up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gazetteer {
    /// In the catalogue's order.
    pub entries: Vec<GazetteerEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GazetteerEntry {
    pub id: DestinationId,
    /// Local and foreign names.
    pub aliases: Vec<String>,
    /// The names of its two or three best-known sights.
    pub highlights: Vec<String>,
    /// A Wikimedia Commons file name that shows one of its sights.
    pub photo: Option<String>,
    /// As in its guide, so that stays show before that is fetched.
    pub stay: TypicalStay,
    /// The advice for a traveller of whom nothing is known.
    pub advised_nights: u8,
}

impl Gazetteer {
    /// Its path under the data folder.
    pub const FILE: &str = "gazetteer.bin";

    pub fn get(&self, id: DestinationId) -> Option<&GazetteerEntry> {
        self.entries.binary_search_by_key(&id, |entry| entry.id).ok().map(|at| &self.entries[at])
    }
}

impl Packed for Gazetteer {
    const NAME: &'static str = "gazetteer";
    const SIGNATURE: &'static [u8; 8] = b"SOJOURNn";
    const VERSION: u8 = 1;

    fn check(&self) -> Result<(), &'static str> {
        self.entries.is_sorted_by(|a, b| a.id < b.id).then_some(()).ok_or("names out of order")
    }
}

/// The world's land, simplified for a map of the candidates.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorldOutline {
    /// Closed rings of (longitude, latitude) in tenths of a degree. None jumps the date line.
    pub rings: Vec<Vec<(i16, i16)>>,
}

impl WorldOutline {
    /// Its path under the data folder.
    pub const FILE: &str = "world.bin";
}

impl Packed for WorldOutline {
    const NAME: &'static str = "world outline";
    const SIGNATURE: &'static [u8; 8] = b"SOJOURNw";
    const VERSION: u8 = 1;

    fn check(&self) -> Result<(), &'static str> {
        Ok(())
    }
}
