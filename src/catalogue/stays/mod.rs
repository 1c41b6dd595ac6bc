//! How long visitors stay: official figures where there are any, and a model of them elsewhere.

mod evaluation;
mod forest;
mod hotels;
mod surroundings;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

pub use self::evaluation::{Evaluation, evaluate};
use self::{
    forest::{Example, Forest},
    surroundings::Surroundings,
};
use super::sources::{Sources, Town};
use crate::{
    geo::Position,
    pack::{Country, Destination, StayRecord, TypicalStay},
};

const FILE: &str = "stays/observed-stays.csv";

#[derive(Deserialize)]
struct Observation {
    geonames_id: u32,
    country: Country,
    year: u16,
    arrivals: u32,
    mean_nights: f32,
    source: String,
}

impl Observation {
    fn publisher(&self) -> &str {
        match self.source.as_str() {
            "ar-eoh" => "INDEC",
            "ch-bfs" => "Bundesamt für Statistik",
            "de-regionalstatistik" => "Statistische Ämter des Bundes und der Länder",
            "es-ine" => "INE",
            "eurostat" => "Eurostat",
            "gb-scotland" => "Scottish Government",
            "hr-dzs" => "DZS",
            "it-istat" => "ISTAT",
            other => other,
        }
    }
}

pub struct Stays {
    surroundings: Surroundings,
    observations: Vec<Observation>,
    /// One for each observation.
    examples: Vec<Example>,
    forest: Forest,
}

impl Stays {
    pub fn fit(sources: &Sources) -> Result<Self> {
        let observations: Vec<Observation> = sources.rows(FILE, b',')?;
        ensure!(!observations.is_empty(), "{FILE} has no rows");
        let surroundings = Surroundings::read(sources)?;
        let example = |row: &Observation| {
            let id = row.geonames_id;
            ensure!(row.mean_nights >= 1.0, "{FILE} gives {id} a mean of under one night");
            let town =
                surroundings.town(id).with_context(|| format!("{FILE} names no town {id}"))?;
            let features = surroundings.features(town.position, Some(town));
            Ok(Example { features, nights: row.mean_nights.into() })
        };
        let examples: Vec<_> = observations.iter().map(example).collect::<Result<_>>()?;
        Ok(Self { forest: Forest::fit(examples.clone()), surroundings, observations, examples })
    }

    /// `town` and `base` are where visitors to the destination usually sleep.
    pub fn typical(
        &self,
        destination: &Destination,
        town: Option<&Town>,
        base: Position,
    ) -> TypicalStay {
        if let Some(row) = self.observations.iter().find(|row| row.geonames_id == destination.id.0)
        {
            let record = StayRecord {
                publisher: row.publisher().into(),
                year: row.year,
                arrivals: row.arrivals,
            };
            return TypicalStay { mean_nights: row.mean_nights, observed: Some(record) };
        }
        let nights = self.forest.predict(&self.surroundings.features(base, town));
        TypicalStay { mean_nights: ((nights * 10.0).round() / 10.0) as f32, observed: None }
    }
}
