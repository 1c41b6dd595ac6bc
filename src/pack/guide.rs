//! A guide: one destination's sights and all that is known of visits to them. A `.sojourn` pack
//! holds one, whether bundled or built by a tourism board.

use std::{collections::BTreeSet, fmt};

use serde::{Deserialize, Serialize};

use super::{Behaviour, Destination, DestinationId, Editorial, Kind, Packed, Provenance, Zone};
use crate::geo::Position;

/// The most sights in one guide. Rankers and the planner are sized for it.
pub const MAX_SIGHTS: usize = 20_000;

/// Names a sight within its guide, and survives a rebuild.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SightId(pub String);

impl fmt::Display for SightId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sight {
    pub id: SightId,
    /// The ids of the parts that were merged into this sight. They still name it.
    pub parts: Vec<SightId>,
    pub name: String,
    pub kind: Kind,
    pub position: Position,
    pub indoor: bool,
    /// From 0 to 100, comparable across the world. `None` is unknown.
    pub fame: Option<u8>,
    /// An estimate of how long a visit takes.
    pub minutes: u16,
    /// Far enough from the base to take a day of its own.
    pub day_trip: bool,
    /// The title of its English Wikipedia article.
    pub wikipedia: Option<String>,
    /// A Wikimedia Commons file name.
    pub photo: Option<String>,
    /// What a tourism board says of it.
    pub editorial: Option<Box<Editorial>>,
}

impl Sight {
    /// A sight of which only this much is known.
    pub fn new(id: SightId, name: String, kind: Kind, position: Position) -> Self {
        Self {
            id,
            parts: Vec::new(),
            name,
            kind,
            position,
            indoor: kind.is_indoor(),
            fame: None,
            minutes: kind.usual_minutes(),
            day_trip: false,
            wikipedia: None,
            photo: None,
            editorial: None,
        }
    }
}

/// Where the climate figures come from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ClimateSource {
    /// WMO normals of 1991 to 2020.
    Station { name: String, kilometres: u16 },
    /// The Sunshine Atlas's model for an airport.
    Modelled { name: String, kilometres: u16 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Airport {
    pub iata: String,
    pub name: String,
    pub kilometres: u16,
}

/// How long visitors stay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TypicalStay {
    pub mean_nights: f32,
    /// `None` where the mean is modelled.
    pub observed: Option<StayRecord>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StayRecord {
    pub publisher: String,
    pub year: u16,
    pub arrivals: u32,
}

/// What the catalogue knows of a destination beside its sights.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// Its catalogue entry, so that a guide needs no other file.
    pub destination: Destination,
    /// Where visitors to an island or area usually stay.
    pub base_town: Option<String>,
    pub extent_kilometres: u16,
    pub lows_celsius: [i8; 12],
    pub rain_millimetres: [u16; 12],
    pub climate_source: ClimateSource,
    /// The source lies much higher or lower, so its temperatures were corrected for height.
    pub temperatures_adjusted: bool,
    /// The rainy days are estimated from the rainfall, not counted.
    pub rainy_days_estimated: bool,
    pub price_year: Option<u16>,
    pub airport: Option<Airport>,
    pub stay: TypicalStay,
    /// The sources know few of the sights here.
    pub thin_coverage: bool,
    /// The nearby coast, as lines.
    pub coast: Vec<Vec<Position>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Guide {
    pub name: String,
    /// Where a day starts when the traveller gives no hotel.
    pub centre: Position,
    pub zone: Zone,
    pub sights: Vec<Sight>,
    /// `None` for a place outside the catalogue.
    pub profile: Option<Profile>,
    /// `None` where there is no visit data.
    pub behaviour: Option<Behaviour>,
    /// How the pack was built, so that it can be built again with fresh data.
    pub provenance: Option<Provenance>,
}

impl Guide {
    /// A bundled guide's path under the data folder.
    pub fn file(id: DestinationId) -> String {
        format!("guides/{id}.sojourn")
    }

    pub fn destination(&self) -> Option<&Destination> {
        self.profile.as_ref().map(|profile| &profile.destination)
    }

    /// The sight with this id, or the one that it was merged into.
    pub fn index_of(&self, id: &SightId) -> Option<usize> {
        self.sights.iter().position(|sight| sight.id == *id || sight.parts.contains(id))
    }
}

impl Packed for Guide {
    const NAME: &'static str = "pack";
    const SIGNATURE: &'static [u8; 8] = b"SOJOURNg";
    const VERSION: u8 = 1;

    fn check(&self) -> Result<(), &'static str> {
        if self.sights.len() > MAX_SIGHTS {
            return Err("too many sights");
        }
        let mut ids = BTreeSet::new();
        if !self.sights.iter().all(|sight| ids.insert(&sight.id)) {
            return Err("two sights share an id");
        }
        if self.zone.time_zone().is_none() {
            return Err("an unreadable time zone");
        }
        let mean_nights = self.profile.as_ref().map(|profile| profile.stay.mean_nights);
        if mean_nights.is_some_and(|nights| !(1.0..=60.0).contains(&nights)) {
            return Err("an impossible length of stay");
        }
        let mut editorials = self.sights.iter().filter_map(|sight| sight.editorial.as_deref());
        editorials.try_for_each(Editorial::check)?;
        self.behaviour.as_ref().map_or(Ok(()), |behaviour| behaviour.check(self.sights.len()))
    }
}
