//! From tourists' visits to the [`Behaviour`] that a pack keeps.

mod count;
mod examples;
mod floor;
mod logit;
mod priors;
mod table;
mod tour;

use strum::VariantArray;

use self::tour::Tour;
pub(crate) use self::tour::shuffle;
use super::{
    Goal,
    evidence::{Evidence, Tally},
    kind_effects::STEPS_PER_LOG,
    timing::{Facet, across_the_equator, shares},
};
use crate::{
    context::{Month, TimeOfDay},
    import::parallel::overlap,
    pack::{Behaviour, ContextCell, Kind, Sight},
    visits::{Tourist, Visit},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FitOptions {
    /// No count that covers fewer tourists is kept.
    pub min_tourists: u32,
    /// Also keeps the anonymous table of who went where, which the paper's methods need.
    pub per_tourist: bool,
}

impl Default for FitOptions {
    fn default() -> Self {
        Self { min_tourists: 5, per_tourist: false }
    }
}

/// One city's sights and the tourists who visited them.
#[derive(Clone, Copy)]
pub struct City<'a> {
    pub sights: &'a [Sight],
    pub tourists: &'a [Tourist],
}

impl City<'_> {
    pub fn is_southern(&self) -> bool {
        self.sights.first().is_some_and(|sight| sight.position.is_southern())
    }

    /// The paper's three-part context of a visit here.
    pub fn context_of(&self, visit: &Visit) -> ContextCell {
        let time = visit.time.map(|time| TimeOfDay::of_hour(time.hour().unsigned_abs()));
        ContextCell::new(Month::of(visit.date).season(self.is_southern()), time, visit.weather)
    }
}

/// Counts the visits and fits the default ranker. The order of the tourists does not matter.
pub fn fit(sights: &[Sight], tourists: &[Tourist], options: FitOptions) -> Behaviour {
    let city = City { sights, tourists };
    let tours = Tour::all(city);
    let min_tourists = options.min_tourists.max(1);
    let weights = || {
        let [next, rest] = examples::cross_fitted(sights, &tours, min_tourists);
        let fit = |choices, goal| logit::fit(choices, priors::weights(goal));
        overlap(|| fit(&next, Goal::Next), || fit(&rest, Goal::Rest))
    };
    let counts = || Behaviour {
        table: options.per_tourist.then(|| table::of_one(city)),
        ..count::count(sights.len(), &tours.iter().collect::<Vec<_>>(), min_tourists)
    };
    let ((next_weights, rest_weights), counted) = overlap(weights, counts);
    Behaviour { next_weights, rest_weights, ..counted }
}

/// Fits cities whose tourists share `person` numbers. With `per_tourist`, their tables say who
/// is in several of them, so that the paper's similarity can span the packs.
pub fn fit_together(cities: &[City], options: FitOptions) -> Vec<Behaviour> {
    let alone = FitOptions { per_tourist: false, ..options };
    let mut tables = options.per_tourist.then(|| table::linked(cities)).into_iter().flatten();
    let fitted =
        |city: &City| Behaviour { table: tables.next(), ..fit(city.sights, city.tourists, alone) };
    cities.iter().map(fitted).collect()
}

/// The contents of [`super::KIND_EFFECTS_FILE`]: when each kind is busy, over all these cities.
pub fn learn_kind_effects(cities: &[City]) -> Vec<u8> {
    let mut by_kind = vec![Tally::default(); Kind::VARIANTS.len()];
    let mut all = Tally::default();
    for &city in cities {
        let (tours, floor) = (Tour::all(city), FitOptions::default().min_tourists);
        let behaviour = count::count(city.sights.len(), &tours.iter().collect::<Vec<_>>(), floor);
        let Some(evidence) = Evidence::new(city.sights, &behaviour) else { continue };
        for (sum, mut tally) in by_kind.iter_mut().zip(evidence.kind_tallies(city.sights)) {
            if evidence.southern {
                tally.seen = across_the_equator(tally.seen);
                tally.expected = across_the_equator(tally.expected);
            }
            sum.add(&tally);
            all.add(&tally);
        }
    }
    let mut usual = shares(all.seen);
    for facet in Facet::VARIANTS {
        usual[facet.bins()].iter_mut().for_each(|share| *share *= facet.bins().len() as f32);
    }
    let byte = |lift: f32| ((libm::logf(lift) * STEPS_PER_LOG).round() as i8).cast_unsigned();
    [usual].into_iter().chain(by_kind.iter().map(Tally::of_kind)).flatten().map(byte).collect()
}
