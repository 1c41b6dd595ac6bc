//! The catalogue in one month, laid out for the hot loops. A place is an index into it.

use strum::VariantArray;

use super::{Direction, Feature, Figures, Wish, block::Rising, feature::FEATURES};
use crate::{context::Month, pack::Catalogue};

/// A place's level of each feature. An unknown one holds the average, as the best guess.
pub(super) type Row = [f32; FEATURES];

pub(super) struct Table {
    pub month: Option<Month>,
    pub figures: Vec<Figures>,
    pub rows: Vec<Row>,
    /// The mean of the known levels.
    pub average: Row,
    /// By feature.
    pub rising: Vec<Rising>,
    known: Vec<[bool; FEATURES]>,
}

impl Table {
    pub fn new(catalogue: &Catalogue, month: Option<Month>) -> Self {
        let figures: Vec<_> =
            catalogue.destinations.iter().map(|place| Figures::of(place, month)).collect();
        let mut rows = vec![[0.0; FEATURES]; figures.len()];
        let mut known = vec![[false; FEATURES]; figures.len()];
        let mut average = [0.5; FEATURES];
        for (column, &feature) in Feature::VARIANTS.iter().enumerate() {
            let levels: Vec<_> = figures.iter().map(|place| place.level(feature)).collect();
            let count = levels.iter().flatten().count();
            if count > 0 {
                average[column] = levels.iter().flatten().sum::<f32>() / count as f32;
            }
            for (place, level) in levels.iter().enumerate() {
                rows[place][column] = level.unwrap_or(average[column]);
                known[place][column] = level.is_some();
            }
        }
        let rising = (0..FEATURES).map(|column| Rising::new(&rows, column)).collect();
        Self { month, figures, rows, average, rising, known }
    }

    pub fn row_or_average(&self, place: Option<usize>) -> &Row {
        place.map_or(&self.average, |place| &self.rows[place])
    }

    /// The row of figures that may be another month's.
    pub fn row_of(&self, figures: &Figures) -> Row {
        let mut row = self.average;
        for (level, &feature) in row.iter_mut().zip(Feature::VARIANTS) {
            *level = figures.level(feature).unwrap_or(*level);
        }
        row
    }

    /// How far a place goes the way of a wish. It meets the wish only if this is above zero,
    /// which it never is for an unknown level, nor for a resort economy's "cheaper".
    #[inline]
    pub fn progress(&self, place: usize, wish: Wish, from: &Row) -> f32 {
        let column = wish.feature as usize;
        let progress = wish.direction.sign() * (self.rows[place][column] - from[column]);
        let cheaper = wish == Wish { feature: Feature::Cost, direction: Direction::Less };
        let doubtful = !self.known[place][column] || cheaper && self.figures[place].resort_prices;
        if doubtful && progress > 0.0 { 0.0 } else { progress }
    }
}
