//! Choosing the cards as a set: each is the one that adds most for the guesses that the others
//! serve badly. A place that another card beats for every guess adds nothing, and so stays out.

use fastrand::Rng;

use super::{
    CARDS,
    outlook::{OVERLOOKED, Outlook},
    season,
    table::Table,
};
use crate::{
    order,
    pack::{Catalogue, Destination},
};

/// The places weighed in full. More take longer and are rarely chosen.
const FINALISTS: usize = 64;
/// What a near miss is worth beside one of the traveller's best. It makes the set span the belief,
/// so that the next pick says much; too high, and safe middling places crowd out likely ones.
const NEAR_MISS: f32 = 0.6;
/// The shortfall at which a near miss is worth a quarter of that.
const NEAR: f32 = 0.3;
/// What each card from a country leaves of the worth of the next from there.
const SAME_COUNTRY: f32 = 0.8;
/// The same for a part of the world, on the first screen.
const SAME_REGION: f32 = 0.3;
/// How much fame and good weather count: at first, when little else is known, and for good.
/// Higher shows better-known places, and finds an unusual wish later.
const EARLY_APPEAL: f32 = 20.0;
const LASTING_APPEAL: f32 = 0.6;
/// What a place's mean fit adds to its promise. It lets in good all-rounders that top no list.
const ALL_ROUND: f32 = 0.3;
/// The shortfall that all the fame in the world makes up for in the order of the cards.
const FAME_IN_ORDER: f32 = 0.05;
/// The shortfall that the loss of all affinity counts as there.
const AFFINITY_IN_ORDER: f32 = 0.6;
/// An example says as much as this many further steps, so fame fades sooner after one.
const EXAMPLE_STEPS: usize = 2;
/// The first screen draws its finalists from this many of the best-known pleasant places.
/// More vary it more between visits, with lesser-known names.
const OPENING_POOL: usize = 90;
const OPENING_FINALISTS: usize = 45;
/// The least comfort that counts as pleasant: 16 °C or 31 °C with eight days of rain.
const PLEASANT: f32 = 0.55;

pub(super) struct Selection<'a> {
    pub catalogue: &'a Catalogue,
    pub table: &'a Table,
    pub outlook: &'a Outlook,
    pub seen_until: &'a [usize],
    /// For each place, the share of its appeal that it keeps.
    pub affinities: Vec<f32>,
    /// The place that the traveller asked for the like of.
    pub example: Option<usize>,
    /// The number of steps so far.
    pub steps: usize,
}

impl Selection<'_> {
    /// Well-known places with pleasant weather, far apart in kind and on the map.
    pub fn opening(&self, places: &[usize], seed: u32) -> Vec<usize> {
        let standing = |place| self.fame(place) - 3.0 * self.discomfort(place);
        let known = leading(places, OPENING_POOL.min(places.len() / 4 + CARDS), &standing);
        // Each place draws its own lot, so that leaving one out does not redraw the others.
        let lot = |at| Rng::with_seed(u64::from(seed) << 32 | u64::from(self.place(at).id.0)).f32();
        self.cover(&leading(&known, OPENING_FINALISTS, &lot), SAME_REGION)
    }

    pub fn next(&self, places: &[usize]) -> Vec<usize> {
        self.cover(&leading(places, FINALISTS, &|place| self.promise(place)), 1.0)
    }

    /// A quick estimate of a place's worth as a card.
    pub fn promise(&self, place: usize) -> f32 {
        let fit = near_miss(self.outlook.shortfalls[place]);
        (self.outlook.chances[place] + ALL_ROUND * fit) * self.appeal(place)
    }

    /// The places in the order that the traveller would probably put them.
    pub fn best_first(&self, places: &[usize]) -> Vec<usize> {
        let shortfall =
            |place: usize| self.outlook.expect(&|v| v.shortfall(&self.table.rows[place]));
        let standing = |place: usize| {
            FAME_IN_ORDER * self.fame(place) + AFFINITY_IN_ORDER * self.affinities[place]
        };
        leading(places, places.len(), &|place| standing(place) - shortfall(place))
    }

    fn place(&self, place: usize) -> &Destination {
        &self.catalogue.destinations[place]
    }

    fn fame(&self, place: usize) -> f32 {
        f32::from(self.place(place).fame) / 100.0
    }

    fn discomfort(&self, place: usize) -> f32 {
        let figures = &self.table.figures[place];
        (PLEASANT - season::comfort(figures.high_celsius, figures.rainy_days)).max(0.0)
    }

    /// What makes a place worth a trip that no guess accounts for.
    fn appeal(&self, place: usize) -> f32 {
        // Whoever asks for the like of a ski resort in January does not mind the cold.
        let borne = self.example.map_or(0.0, |example| self.discomfort(example));
        let worth = self.fame(place) / (1.0 + 2.0 * (self.discomfort(place) - borne).max(0.0));
        let known = (1 + self.steps + self.example.map_or(0, |_| EXAMPLE_STEPS)) as f32;
        let draw = 1.0 + (LASTING_APPEAL + EARLY_APPEAL / (known * known)) * worth * worth;
        draw * self.affinities[place]
    }

    /// Greedily maximises the expected worth of the best card (Viappiani and Boutilier 2010).
    fn cover(&self, finalists: &[usize], same_region: f32) -> Vec<usize> {
        let views = &self.outlook.views;
        let mut worths = Vec::with_capacity(finalists.len() * views.len());
        for &place in finalists {
            for view in views {
                let shortfall = view.shortfall(&self.table.rows[place]);
                let worth = if shortfall <= 0.0 { 1.0 } else { near_miss(shortfall) };
                let seen = self.seen_until[place] > view.guess.since;
                worths.push(view.weight * worth * if seen { OVERLOOKED } else { 1.0 });
            }
        }
        let worths: Vec<&[f32]> = worths.chunks(views.len()).collect();
        let mut appeals: Vec<f32> = finalists.iter().map(|&place| self.appeal(place)).collect();
        let mut served = vec![0.0; views.len()];
        let mut cards = Vec::new();
        while cards.len() < CARDS.min(finalists.len()) {
            let mut best = (0, f32::NEG_INFINITY);
            for (at, place) in finalists.iter().enumerate() {
                let gain = appeals[at] * added(worths[at], &served);
                if gain > best.1 && !cards.contains(place) {
                    best = (at, gain);
                }
            }
            for (served, &worth) in served.iter_mut().zip(worths[best.0]) {
                *served = worth.max(*served);
            }
            let card = self.place(finalists[best.0]);
            for (appeal, &other) in appeals.iter_mut().zip(finalists) {
                *appeal *=
                    if self.place(other).country == card.country { SAME_COUNTRY } else { 1.0 };
                *appeal *= if self.place(other).region == card.region { same_region } else { 1.0 };
            }
            cards.push(finalists[best.0]);
        }
        cards
    }
}

#[inline(always)]
fn near_miss(shortfall: f32) -> f32 {
    let far = 1.0 + if shortfall > 0.0 { shortfall / NEAR } else { 0.0 };
    NEAR_MISS / (far * far)
}

fn added(worths: &[f32], served: &[f32]) -> f32 {
    let mut twice = 0.0;
    for at in 0..worths.len().min(served.len()) {
        let gain = worths[at] - served[at];
        twice += gain + gain.abs();
    }
    twice / 2.0
}

/// The `count` places with the highest score, highest first.
pub(super) fn leading(places: &[usize], count: usize, score: &dyn Fn(usize) -> f32) -> Vec<usize> {
    let scores: Vec<f64> = places.iter().map(|&place| score(place).into()).collect();
    order::best_first(&scores).iter().take(count).map(|&at| places[at]).collect()
}
