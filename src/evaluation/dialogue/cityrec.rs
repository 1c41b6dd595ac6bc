//! CityRec's three dialogues (Dietz, Myftija and Wörndl 2019; Dietz, Thimbiri Palage and Wörndl
//! 2022). Each opens with six places at random, then shows the last pick and five unseen ones.

use fastrand::Rng;

use super::{
    Dialogue,
    traveller::Reply,
    world::{FEATURES, Point, World, spread},
};
use crate::destinations::CARDS;

/// The published constants: changing one makes this another method.
const UNIT_STEP: f64 = 0.2;
const LEAST_SPREAD: f64 = 0.02;
const SHIFT_SPREADS: f64 = 3.0;
const WIDTH_SPREADS: f64 = 11.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Rule {
    /// The places nearest to the pick moved one step the way of the critique.
    Unit,
    /// The best places somewhat above the pick on every feature, and somewhat below.
    TwoSided,
    /// Each critique cuts the pool for good; the places most like the pick are shown.
    Eliminating,
}

pub struct CityRec<'a> {
    rule: Rule,
    world: &'a World,
    /// Those not yet shown or eliminated.
    pool: Vec<usize>,
    picks: Vec<usize>,
    shown: Vec<usize>,
    cards: Vec<usize>,
}

impl<'a> CityRec<'a> {
    pub fn new(rule: Rule, world: &'a World, seed: u32) -> Self {
        let mut pool = world.everywhere();
        Rng::with_seed(seed.into()).shuffle(&mut pool);
        let cards = pool.split_off(pool.len().saturating_sub(CARDS));
        Self { rule, world, pool, picks: Vec::new(), shown: cards.clone(), cards }
    }

    /// The pool by a sum of bell curves that lie `side` (-1, 0 or 1) of the pick.
    fn by_utility(&self, pick: &Point, side: f64) -> Vec<usize> {
        let spreads: Point = std::array::from_fn(|feature| {
            let levels = self.picks.iter().map(|&place| self.world.places[place][feature]);
            spread(levels).max(LEAST_SPREAD) / self.picks.len() as f64
        });
        self.world.ranked(&self.pool, |place| {
            let bell = |at: usize| {
                let mean = pick[at] + SHIFT_SPREADS * side * spreads[at];
                normal_density(place[at], mean, WIDTH_SPREADS * spreads[at])
            };
            (0..FEATURES).map(bell).sum()
        })
    }
}

impl Dialogue for CityRec<'_> {
    fn cards(&mut self) -> Vec<usize> {
        self.cards.clone()
    }

    fn hear(&mut self, _: &[usize], reply: Reply) {
        self.picks.push(reply.pick);
        let places = &self.world.places;
        let pick = places[reply.pick];
        let (feature, sign) = (reply.wish.feature as usize, f64::from(reply.wish.direction.sign()));
        let ranked = match self.rule {
            Rule::Unit => {
                let mut target = pick;
                target[feature] += sign * UNIT_STEP;
                let square = |(a, b): (&f64, f64)| (a - b) * (a - b);
                let nearness = |place: &Point| -place.iter().zip(target).map(square).sum::<f64>();
                self.world.ranked(&self.pool, nearness)
            }
            Rule::TwoSided => {
                let [above, below] = [1.0, -1.0].map(|side| self.by_utility(&pick, side));
                above.into_iter().zip(below).flat_map(<[usize; 2]>::from).collect()
            }
            Rule::Eliminating => {
                let mut kept = self.pool.clone();
                kept.retain(|&place| sign * (places[place][feature] - pick[feature]) > 0.0);
                if kept.len() >= CARDS {
                    self.pool = kept;
                }
                self.by_utility(&pick, 0.0)
            }
        };
        self.cards = vec![reply.pick];
        for place in ranked {
            if self.cards.len() < CARDS && !self.cards.contains(&place) {
                self.cards.push(place);
            }
        }
        // Critiques can use the pool up. Starting afresh is kinder than showing nothing new.
        self.shown.extend(&self.cards);
        self.pool.retain(|place| !self.cards.contains(place));
        if self.pool.len() < CARDS - 1 {
            self.pool = self.world.everywhere();
            self.pool.retain(|place| !self.shown.contains(place));
        }
    }
}

fn normal_density(value: f64, mean: f64, deviation: f64) -> f64 {
    let distance = (value - mean) / deviation;
    libm::exp(-distance * distance / 2.0) / (deviation * std::f64::consts::TAU.sqrt())
}
