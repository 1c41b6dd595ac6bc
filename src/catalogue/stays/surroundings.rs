//! What can be known of any spot on Earth that bears on how long people stay there.

use anyhow::Result;

use crate::{
    catalogue::{
        nearby::Nearby,
        sources::{Airfield, ClimateModel, Coast, Item, Sources, Town},
    },
    geo::Position,
};

const CULTURE: &[&str] = &[
    "art museum",
    "castle",
    "cathedral",
    "church",
    "monument",
    "mosque",
    "museum",
    "palace",
    "square",
    "temple",
];
const OUTDOORS: &[&str] = &["beach", "lighthouse", "national park"];
/// Signs of a working city, whose visitors come on business.
const WORK: &[&str] = &["stadium", "university"];
/// Taken for a village that GeoNames' files lack, as they hold towns from 5,000 people up.
const VILLAGE_PEOPLE: u32 = 2_500;

/// A seaside town is smaller than this, and as near to the shore. Wider bounds take in ports.
const SEASIDE_PEOPLE: u32 = 50_000;
const SEASIDE_KILOMETRES: f64 = 2.0;

/// Counts and distances are logarithms, so that a random cut falls among the usual values.
pub(super) type Features = [f64; 29];

pub(super) struct Surroundings {
    towns: Nearby<Town>,
    coast: Coast,
    airports: Nearby<ClimateModel>,
    airfields: Nearby<Airfield>,
    landmarks: Nearby<Item>,
}

impl Surroundings {
    pub fn read(sources: &Sources) -> Result<Self> {
        Ok(Self {
            towns: Nearby::new(sources.towns()?),
            coast: sources.coast()?,
            airports: Nearby::new(sources.climate_models()?),
            airfields: Nearby::new(sources.airfields()?),
            landmarks: Nearby::new(sources.landmarks()?),
        })
    }

    pub fn town(&self, id: u32) -> Option<&Town> {
        let towns = self.towns.all();
        towns.binary_search_by_key(&id, |town| town.id).ok().map(|at| &towns[at])
    }

    pub fn is_seaside(&self, town: &Town) -> bool {
        town.population < SEASIDE_PEOPLE
            && self.coast.kilometres_from(town.position) < SEASIDE_KILOMETRES
    }

    pub fn features(&self, at: Position, town: Option<&Town>) -> Features {
        let towns = |radius| self.towns.within(at, radius).filter(|hit| !hit.item.is_district);
        let people = |radius| towns(radius).map(|hit| f64::from(hit.item.population)).sum::<f64>();
        let to_city = |people| {
            let city = self.towns.outwards(at).find(|hit| hit.item.population >= people);
            city.map_or(0.0, |hit| hit.kilometres)
        };
        let count = |classes: &[&str], radius| {
            let near = self.landmarks.within(at, radius);
            near.filter(|hit| classes.contains(&hit.item.class.as_str())).count() as f64
        };
        let heights = || self.towns.outwards(at).filter_map(|hit| hit.item.height_metres);
        let metres = |height: Option<i16>| f64::from(height.unwrap_or(0).max(0));

        let airport = self.airports.outwards(at).next();
        let (highs, rain) = airport
            .as_ref()
            .map_or(([0.0; 12], [0.0; 12]), |hit| (hit.item.highs, hit.item.rain_millimetres));
        let sea = self.airports.outwards(at).find_map(|hit| hit.item.sea).unwrap_or_default();
        let most = |months: [f64; 12]| months.into_iter().fold(f64::MIN, f64::max);
        let least = |months: [f64; 12]| months.into_iter().fold(f64::MAX, f64::min);

        let own_people = f64::from(town.map_or(VILLAGE_PEOPLE, |town| town.population));
        let log = libm::log1p;
        [
            log(own_people),
            log(people(5.0).max(own_people)),
            log(people(15.0).max(own_people)),
            log(people(40.0).max(own_people)),
            log(people(100.0).max(own_people)),
            log(towns(15.0).count() as f64),
            log(towns(100.0).count() as f64),
            log(to_city(50_000)),
            log(to_city(250_000)),
            log(town.map_or(0, |town| town.other_names.len()) as f64),
            log(self.coast.kilometres_from(at)),
            log(metres(heights().next())),
            log(metres(heights().take(4).max())),
            log(metres(self.airfields.outwards(at).next().map(|hit| hit.item.height_metres))),
            log(count(&["mountain"], 15.0)),
            log(count(&["mountain"], 100.0)),
            log(count(OUTDOORS, 40.0)),
            log(count(CULTURE, 5.0)),
            log(count(CULTURE, 15.0)),
            log(count(WORK, 15.0)),
            log(count(WORK, 100.0)),
            log(airport.map_or(0.0, |hit| hit.kilometres)),
            log(least(rain)),
            log(rain.iter().sum()),
            most(highs),
            least(highs),
            most(sea),
            least(sea),
            at.lat().abs(),
        ]
    }
}
