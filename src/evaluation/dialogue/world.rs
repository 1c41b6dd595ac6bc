//! The catalogue as simulated travellers and the baselines see it.

use strum::VariantArray;

use crate::{
    context::Month,
    destinations::{Feature, Figures},
    pack::Catalogue,
};

pub const FEATURES: usize = Feature::VARIANTS.len();
/// What they take an unknown feature to be. The engine assumes otherwise, and is not told.
const UNKNOWN: f64 = 0.5;

pub type Point = [f64; FEATURES];

pub struct World {
    /// Each destination's features, as the `catalogue` query gives them.
    pub places: Vec<Point>,
}

impl World {
    pub fn new(catalogue: &Catalogue, month: Month) -> Self {
        let point = |place| {
            let figures = Figures::of(place, Some(month));
            std::array::from_fn(|at| {
                figures.level(Feature::VARIANTS[at]).map_or(UNKNOWN, f64::from)
            })
        };
        Self { places: catalogue.destinations.iter().map(point).collect() }
    }

    /// `among`, with the highest score first.
    pub fn ranked(&self, among: &[usize], score: impl Fn(&Point) -> f64) -> Vec<usize> {
        let scores: Vec<_> = among.iter().map(|&place| score(&self.places[place])).collect();
        crate::order::best_first(&scores).into_iter().map(|at| among[at]).collect()
    }

    pub fn everywhere(&self) -> Vec<usize> {
        (0..self.places.len()).collect()
    }
}

/// The standard deviation.
pub fn spread(values: impl ExactSizeIterator<Item = f64> + Clone) -> f64 {
    let count = values.len() as f64;
    let mean = values.clone().sum::<f64>() / count;
    (values.map(|value| (value - mean) * (value - mean)).sum::<f64>() / count).sqrt()
}
