//! The model's errors on places that it has not seen, and the range's hold on unseen stays.

use anyhow::{Result, ensure};
use rayon::prelude::*;
use serde::Serialize;

use super::{
    Stays,
    forest::{Example, Forest},
    hotels::{Counts, Hotel},
    median,
};
use crate::{catalogue::sources::Sources, stay::Shape};

const FOLDS: usize = 5;

#[derive(Serialize)]
pub struct Evaluation {
    pub places: usize,
    pub countries: usize,
    pub five_fold: Errors,
    /// Each country is held out in turn.
    pub unseen_country: Errors,
    pub city_hotel: Coverage,
    pub resort_hotel: Coverage,
    /// What [`Shape::FITTED`] should be.
    pub shape: Shape,
}

/// Mean absolute errors, in nights.
#[derive(Serialize)]
pub struct Errors {
    pub model: f64,
    /// Of always answering with the median of the training places.
    pub median_guess: f64,
    /// The root mean square of the model's errors, as logarithms.
    pub log_spread: f64,
}

/// The share of held-out stays that lie within the range.
#[derive(Serialize)]
pub struct Coverage {
    pub stays: u32,
    /// Given the held-out month's mean, as a destination's range is given its own.
    pub own_mean: f64,
    /// Given only the mean of the other months.
    pub others_mean: f64,
}

/// `seed` deals the places into folds.
pub fn evaluate(sources: &Sources, seed: u64) -> Result<Evaluation> {
    let Stays { observations, examples, .. } = Stays::fit(sources)?;
    let mut folds: Vec<usize> = (0..examples.len()).map(|index| index % FOLDS).collect();
    fastrand::Rng::with_seed(seed).shuffle(&mut folds);

    let mut countries: Vec<_> = observations.iter().map(|row| row.country).collect();
    countries.sort();
    countries.dedup();
    ensure!(countries.len() > 1, "the evaluation needs places in two countries or more");
    let by_country = observations.iter().map(|row| countries.partition_point(|&c| c < row.country));

    let five_fold = held_out_errors(&examples, &folds);
    let counts = Counts::read(sources)?;
    let [city_hotel, resort_hotel] = coverage(&counts);
    let hundredths = |figure: f64| (figure * 100.0).round() / 100.0;
    let rounded = |figure: f64| hundredths(figure) as f32;
    let shape = Shape {
        dispersion: counts.dispersion(),
        model_error: hundredths(five_fold.log_spread),
        general_mean: rounded(median(&examples).unwrap_or_default()),
        parties: counts.party_effects().map(rounded),
        city_months: counts.month_effects(Hotel::City).map(rounded),
        resort_months: counts.month_effects(Hotel::Resort).map(rounded),
    };
    Ok(Evaluation {
        places: examples.len(),
        countries: countries.len(),
        five_fold,
        unseen_country: held_out_errors(&examples, &by_country.collect::<Vec<_>>()),
        city_hotel,
        resort_hotel,
        shape,
    })
}

/// Holds each group out in turn. `groups` numbers each example's, from 0.
fn held_out_errors(examples: &[Example], groups: &[usize]) -> Errors {
    let hold_out = |held: usize| {
        let side = |tested: bool| {
            let members = examples.iter().zip(groups);
            members
                .filter(move |&(_, &group)| (group == held) == tested)
                .map(|(example, _)| example)
        };
        let training: Vec<Example> = side(false).cloned().collect();
        let (guess, forest) = (median(&training).unwrap_or_default(), Forest::fit(training));
        side(true)
            .map(|test| (test.nights, forest.predict(&test.features), guess))
            .collect::<Vec<_>>()
    };
    let last = groups.iter().copied().max().unwrap_or(0);
    let results: Vec<_> = (0..=last).into_par_iter().flat_map_iter(hold_out).collect();
    let mean = |error: fn(&(f64, f64, f64)) -> f64| {
        results.iter().map(error).sum::<f64>() / results.len() as f64
    };
    Errors {
        model: mean(|(truth, model, _)| (truth - model).abs()),
        median_guess: mean(|(truth, _, guess)| (truth - guess).abs()),
        log_spread: mean(|(truth, model, _)| libm::log(truth / model).powi(2)).sqrt(),
    }
}

/// Holds each month out in turn, at both hotels, and fits the spread on the other eleven.
fn coverage(counts: &Counts) -> [Coverage; 2] {
    let shapes: [Shape; 12] = std::array::from_fn(|month| {
        let dispersion = counts.only(|count| count.month != month).dispersion();
        Shape { dispersion, ..Shape::FITTED }
    });
    [Hotel::City, Hotel::Resort].map(|hotel| {
        let own = counts.only(|count| count.hotel == hotel);
        let share = |mean_of_own_month: bool| {
            let held = |(month, shape): (usize, &Shape)| {
                let known = own.only(|count| (count.month == month) == mean_of_own_month);
                let (low, high) = shape.range(known.mean_nights(), false);
                own.only(|count| count.month == month && (low..=high).contains(&count.nights))
                    .stays()
            };
            shapes.iter().enumerate().map(held).sum::<f64>() / own.stays()
        };
        Coverage { stays: own.stays() as u32, own_mean: share(true), others_mean: share(false) }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_committed_shape_is_what_the_sources_give_and_the_goals_hold() {
        let Some(folder) = std::env::var_os("SOJOURN_SOURCES") else {
            return println!("skipped: SOJOURN_SOURCES is not set");
        };
        let result = evaluate(&Sources::new(folder.as_ref()), 0).unwrap();
        assert_eq!(result.shape, Shape::FITTED);
        assert!(result.five_fold.model <= 0.65 && result.unseen_country.model <= 0.80);
        assert!(result.city_hotel.own_mean >= 0.75 && result.resort_hotel.own_mean >= 0.75);
    }
}
