//! Correcting modelled temperatures. On a coast the model's cell is mostly sea, which shows as a
//! small range between day and night, and makes its summer days too cool.

use std::collections::BTreeMap;

use super::{
    nearby::Nearby,
    sources::{ClimateModel, Station},
};

/// A station within both of these shows what a model should have said.
const PAIR_KILOMETRES: f64 = 25.0;
const PAIR_METRES: f64 = 150.0;

/// A month this far from its year's mean high is of the warm or the cool season.
const SEASON_CELSIUS: f64 = 2.0;

/// Counted as months without error, so that a rare case is corrected less.
const PRIOR_MONTHS: f64 = 10.0;

/// The range between day and night in whole degrees, and the season from -1 (cool) to 1 (warm).
type Case = (i8, i8);

/// Adds to each month the mean error of like months, at the models that have a station beside them.
pub fn correct(models: &mut [ClimateModel], stations: &Nearby<Station>) {
    let mut errors: BTreeMap<Case, (f64, f64, f64)> = BTreeMap::new();
    for model in &*models {
        let near = stations.within(model.position, PAIR_KILOMETRES).map(|hit| hit.item);
        let mut level =
            near.filter(|at| (at.height_metres - model.height_metres).abs() <= PAIR_METRES);
        let Some((highs, lows)) = level.find_map(|at| at.highs.zip(at.lows)) else { continue };
        for (month, case) in cases(model).into_iter().enumerate() {
            let (high, low, count) = errors.entry(case).or_default();
            *high += highs[month] - model.highs[month];
            *low += lows[month] - model.lows[month];
            *count += 1.0;
        }
    }
    for model in models {
        for (month, case) in cases(model).into_iter().enumerate() {
            let (high, low, count) = errors.get(&case).copied().unwrap_or_default();
            model.highs[month] += high / (count + PRIOR_MONTHS);
            model.lows[month] += low / (count + PRIOR_MONTHS);
        }
    }
}

fn cases(model: &ClimateModel) -> [Case; 12] {
    let mean = model.highs.iter().sum::<f64>() / 12.0;
    std::array::from_fn(|month| {
        let range = (model.highs[month] - model.lows[month]).clamp(0.0, 16.0);
        let season = ((model.highs[month] - mean) / SEASON_CELSIUS).clamp(-1.0, 1.0);
        (range as i8, season as i8)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geo::Position;

    #[test]
    fn a_model_is_corrected_by_the_errors_of_its_like_and_no_others() {
        let at = |lon| Position::new(0.0, lon).unwrap();
        let model = |lon, low| ClimateModel {
            iata: String::new(),
            name: String::new(),
            position: at(lon),
            height_metres: 0.0,
            highs: [24.0; 12],
            lows: [low; 12],
            rain_millimetres: [0.0; 12],
            sea: None,
        };
        let station = Station {
            name: String::new(),
            position: at(0.0),
            height_metres: 0.0,
            highs: Some([35.0; 12]),
            lows: Some([23.0; 12]),
            rain_millimetres: None,
            rainy_days: None,
        };
        let mut models = [model(0.0, 23.0), model(50.0, 23.0), model(60.0, 12.0)];
        correct(&mut models, &Nearby::new(vec![station]));
        // Twelve months that are 11 degrees short, and ten without error.
        assert_eq!(models.map(|model| model.highs[0]), [30.0, 30.0, 24.0]);
    }
}
