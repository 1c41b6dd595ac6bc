//! Simulated travellers in conversation: how many answers until one of their top five is shown?

mod cityrec;
mod ours;
mod traveller;
mod world;

use std::rc::Rc;

use fastrand::Rng;
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

pub use traveller::Kind;
use traveller::{Reply, Traveller};
use world::World;

use crate::{context::Month, pack::Catalogue};

/// A conversation that is still going after so many answers counts as that long.
pub const MAX_ROUNDS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Method {
    Ours,
    Unit,
    TwoSided,
    Eliminating,
}

/// A recommender's side of one conversation. Places are indices into the catalogue.
trait Dialogue {
    fn cards(&mut self) -> Vec<usize>;
    fn hear(&mut self, cards: &[usize], reply: Reply);
}

/// The rounds that each traveller answered, under each method in the order of [`Method`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trials(Vec<[u32; Method::VARIANTS.len()]>);

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Summary {
    pub travellers: usize,
    /// The mean rounds answered, as are the next three.
    pub ours: f64,
    pub unit: f64,
    pub two_sided: f64,
    pub eliminating: f64,
    pub best_baseline: Method,
    /// Our rounds over the best baseline's.
    pub ratio: f64,
    /// Half the width of the ratio's paired 95% interval.
    pub margin: f64,
}

/// Runs every method on the same travellers of one kind, a twelfth of them in each month.
pub fn simulate(catalogue: &Rc<Catalogue>, kind: Kind, travellers: usize, seed: u64) -> Trials {
    let mut rng = Rng::with_seed(seed.wrapping_mul(Kind::VARIANTS.len() as u64) ^ kind as u64);
    let mut trials = Trials::default();
    for month in Month::all() {
        let world = World::new(catalogue, month);
        let mut session = crate::destinations::Session::new(catalogue.clone());
        for _ in (month.index()..travellers).step_by(12) {
            let (traveller, seed) = (Traveller::new(kind, &world, rng.fork()), rng.u32(..));
            let baseline = |rule| cityrec::CityRec::new(rule, &world, seed);
            trials.0.push([
                converse(traveller.clone(), ours::Ours::new(&mut session, catalogue, month, seed)),
                converse(traveller.clone(), baseline(cityrec::Rule::Unit)),
                converse(traveller.clone(), baseline(cityrec::Rule::TwoSided)),
                converse(traveller, baseline(cityrec::Rule::Eliminating)),
            ]);
        }
    }
    trials
}

fn converse(mut traveller: Traveller, mut dialogue: impl Dialogue) -> u32 {
    for answered in 0..MAX_ROUNDS {
        let cards = dialogue.cards();
        if traveller.is_content(&cards) {
            return answered;
        }
        dialogue.hear(&cards, traveller.reply(&cards));
    }
    MAX_ROUNDS
}

impl Trials {
    pub fn extend(&mut self, other: &Self) {
        self.0.extend(&other.0);
    }

    pub fn summary(&self) -> Summary {
        let count = self.0.len() as f64;
        let mean = |method: Method| {
            self.0.iter().map(|rounds| f64::from(rounds[method as usize])).sum::<f64>() / count
        };
        let baselines = Method::VARIANTS.iter().copied().filter(|&method| method != Method::Ours);
        let best = baselines.min_by(|&a, &b| mean(a).total_cmp(&mean(b))).expect("there are three");
        let ratio = mean(Method::Ours) / mean(best);
        // The delta method: the ratio errs as the mean of `ours - ratio * baseline` does.
        let squares = self.0.iter().map(|rounds| {
            let residual =
                f64::from(rounds[Method::Ours as usize]) - ratio * f64::from(rounds[best as usize]);
            residual * residual
        });
        let error = (squares.sum::<f64>() / (count - 1.0) / count).sqrt() / mean(best);
        Summary {
            travellers: self.0.len(),
            ours: mean(Method::Ours),
            unit: mean(Method::Unit),
            two_sided: mean(Method::TwoSided),
            eliminating: mean(Method::Eliminating),
            best_baseline: best,
            ratio,
            margin: 1.96 * error,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ratio_is_against_the_best_baseline_and_its_interval_is_paired() {
        let always_half = Trials(vec![[1, 9, 9, 2], [4, 9, 9, 8]]).summary();
        assert_eq!((always_half.best_baseline, always_half.ratio), (Method::Eliminating, 0.5));
        assert_eq!(always_half.margin, 0.0);
        // The residuals are -1 and 1, so their mean errs by 1, of a baseline of 4.
        let uneven = Trials(vec![[1, 4, 9, 9], [3, 4, 9, 9]]).summary();
        assert_eq!((uneven.best_baseline, uneven.margin), (Method::Unit, 1.96 / 4.0));
    }
}
