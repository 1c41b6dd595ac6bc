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
    context::Month,
    geo::Position,
    pack::{Country, Destination, StayRecord, Style, TypicalStay},
};

const FILE: &str = "stays/observed-stays.csv";

/// The forest takes a large resort for a city, so a beach holiday's estimate is raised this far
/// towards the stay in seaside towns. At 1, the resorts would be all alike.
const SEASIDE_WEIGHT: f64 = 2.0 / 3.0;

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
    /// The median stay in the observed seaside towns.
    seaside_nights: Option<f64>,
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
        let by_the_sea = observations.iter().zip(&examples).filter(|(row, _)| {
            surroundings.town(row.geonames_id).is_some_and(|town| surroundings.is_seaside(town))
        });
        let seaside_nights = median(by_the_sea.map(|(_, example)| example));
        let forest = Forest::fit(examples.clone());
        Ok(Self { surroundings, observations, examples, forest, seaside_nights })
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
        let mut nights = self.forest.predict(&self.surroundings.features(base, town));
        if let Some(seaside) = self.seaside_nights.filter(|_| is_beach_holiday(destination)) {
            nights *= libm::pow(seaside / nights, SEASIDE_WEIGHT).max(1.0);
        }
        TypicalStay { mean_nights: ((nights * 10.0).round() / 10.0) as f32, observed: None }
    }
}

fn is_beach_holiday(destination: &Destination) -> bool {
    let warm = Month::all().any(|month| destination.climate.beach_weather(month) >= 0.5);
    let sandy = destination.scores.beach >= Some(50);
    destination.style == Style::BeachResort || destination.style == Style::Island && warm && sandy
}

fn median<'a>(examples: impl IntoIterator<Item = &'a Example>) -> Option<f64> {
    let mut nights: Vec<f64> = examples.into_iter().map(|example| example.nights).collect();
    nights.sort_by(f64::total_cmp);
    nights.get(nights.len() / 2).copied()
}
