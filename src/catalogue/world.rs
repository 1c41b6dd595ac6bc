//! The sources that several steps consult, read once and indexed.

use std::collections::BTreeMap;

use anyhow::Result;

use super::{
    model_bias,
    nearby::Nearby,
    sources::{
        Airfield, ClimateModel, Coast, HeritageSite, Listing, Nation, Sources, Station, Town,
    },
};
use crate::{
    geo::Position,
    pack::{Country, Region},
};

const MIDDLE_EAST: &str = "AE BH IL IQ IR JO KW LB OM PS QA SA SY YE";

/// GeoNames puts these in Asia, and travellers look for them in Europe.
const EDGE_OF_EUROPE: &str = "AM AZ CY GE TR";

/// The rest of GeoNames' North America is the Caribbean and Central America.
const NORTH_AMERICA: &str = "CA GL MX PM US";

pub struct World {
    pub towns: Nearby<Town>,
    pub nations: BTreeMap<Country, Nation>,
    pub airfields: Nearby<Airfield>,
    pub coast: Coast,
    pub stations: Nearby<Station>,
    pub climate_models: Nearby<ClimateModel>,
    pub listings: Nearby<Listing>,
    pub heritage: Nearby<HeritageSite>,
    pub bylines: BTreeMap<String, String>,
}

impl World {
    pub fn read(sources: &Sources) -> Result<Self> {
        let towns = Nearby::new(sources.towns()?);
        let stations = Nearby::new(sources.stations()?);
        let mut climate_models = sources.climate_models()?;
        model_bias::correct(&mut climate_models, &stations);
        Ok(Self {
            towns,
            nations: sources.nations()?,
            airfields: Nearby::new(sources.airfields()?),
            coast: sources.coast()?,
            stations,
            climate_models: Nearby::new(climate_models),
            listings: Nearby::new(sources.listings()?),
            heritage: Nearby::new(sources.heritage_sites()?),
            bylines: sources.bylines()?,
        })
    }

    /// The countries and time zones of the nearest few towns and airfields, nearest first.
    pub fn neighbours(&self, of: Position) -> Vec<(Country, &str)> {
        let towns = self.towns.outwards(of).take(4);
        let towns = towns.map(|hit| (hit.kilometres, hit.item.country, &*hit.item.zone));
        let airfields = self.airfields.outwards(of).take(2);
        let airfields = airfields.map(|hit| (hit.kilometres, hit.item.country, &*hit.item.zone));
        let mut all: Vec<_> = towns.chain(airfields).collect();
        all.sort_by(|a, b| a.0.total_cmp(&b.0));
        all.into_iter().map(|(_, country, zone)| (country, zone)).collect()
    }

    pub fn region(&self, country: Country) -> Region {
        let among = |codes: &str| codes.split(' ').any(|code| code == country.code());
        match self.nations.get(&country).map_or("", |nation| &nation.continent) {
            _ if among(MIDDLE_EAST) => Region::MiddleEast,
            _ if among(EDGE_OF_EUROPE) => Region::Europe,
            _ if among(NORTH_AMERICA) => Region::NorthAmerica,
            "EU" => Region::Europe,
            "AF" => Region::Africa,
            "AS" => Region::Asia,
            "NA" => Region::Caribbean,
            "SA" => Region::SouthAmerica,
            _ => Region::Oceania,
        }
    }
}
