//! The simulated travellers. They share no code with the engine's model of a traveller.

use fastrand::Rng;
use serde::Serialize;
use strum::{IntoStaticStr, VariantArray};

use super::world::{FEATURES, Point, World, spread};
use crate::destinations::{Direction, Feature, Wish};

/// A traveller is content with any of their best so many places.
const TOP: usize = 5;
/// The logit's temperature, as a share of the spread of their utility over the catalogue.
const NOISE: f64 = 0.2;
const CARELESS_NOISE: f64 = 0.6;
/// The share of a careless traveller's critiques that are drawn at random.
const CARELESS_SLIPS: f64 = 0.15;
/// The answers after which a fickle traveller wants something else.
const ANSWERS_BEFORE_CHANGE: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, IntoStaticStr, VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    /// The weighted distance from a real place.
    IdealPoint,
    /// The weighted squared distance from any point.
    Squared,
    /// As much or as little of each feature as can be had.
    Linear,
    /// Thresholds on all features but one, and as much or as little as can be had of that.
    Thresholds,
    /// An ideal point that is replaced after two answers, unless they were content before.
    ChangedMind,
    /// Judges a place by its worst fault alone.
    WorstFault,
    /// A bell curve around each ideal: far off, a little further makes no difference.
    Bells,
    /// Diminishing returns, on features that each weigh half of the one before.
    Priorities,
    /// Cares about all nine features, and critiques towards their best place.
    Particular,
    /// Picks with three times the noise, and names any fault, or sometimes none of theirs.
    Careless,
}

impl Kind {
    /// The engine was tuned on the other kinds only.
    pub fn is_held_out(self) -> bool {
        self as u8 >= Self::WorstFault as u8
    }
}

#[derive(Clone, Copy)]
pub struct Reply {
    pub pick: usize,
    pub wish: Wish,
}

#[derive(Clone, Copy)]
struct Care {
    feature: usize,
    weight: f64,
    ideal: f64,
    /// How far from the ideal a threshold lies.
    tolerance: Option<f64>,
}

#[derive(Clone)]
pub struct Traveller<'a> {
    kind: Kind,
    world: &'a World,
    rng: Rng,
    cares: Vec<Care>,
    top: Vec<usize>,
    temperature: f64,
    answers: u32,
}

impl<'a> Traveller<'a> {
    pub fn new(kind: Kind, world: &'a World, rng: Rng) -> Self {
        let (cares, top) = (Vec::new(), Vec::new());
        let mut traveller = Self { kind, world, rng, cares, top, temperature: 0.0, answers: 0 };
        traveller.make_up_mind();
        traveller
    }

    pub fn is_content(&self, cards: &[usize]) -> bool {
        cards.iter().any(|card| self.top.contains(card))
    }

    pub fn reply(&mut self, cards: &[usize]) -> Reply {
        let mut pick = (cards[0], f64::NEG_INFINITY);
        for &card in cards {
            let gumbel = -libm::log(self.exponential());
            let felt = self.temperature * gumbel - self.loss(&self.world.places[card]);
            pick = if felt > pick.1 { (card, felt) } else { pick };
        }
        let reply = Reply { pick: pick.0, wish: self.critique(&self.world.places[pick.0]) };
        self.answers += 1;
        if self.kind == Kind::ChangedMind && self.answers == ANSWERS_BEFORE_CHANGE {
            self.make_up_mind();
        }
        reply
    }

    fn make_up_mind(&mut self) {
        let mut features: Vec<_> = (0..FEATURES).collect();
        self.rng.shuffle(&mut features);
        features.truncate(if self.kind == Kind::Particular {
            FEATURES
        } else {
            self.rng.u8(2..=5).into()
        });
        let model = self.any_place();
        self.cares =
            features.iter().enumerate().map(|(rank, &f)| self.care(rank, f, model)).collect();
        self.top = self.world.ranked(&self.world.everywhere(), |place| -self.loss(place));
        self.top.truncate(TOP);
        let noise = if self.kind == Kind::Careless { CARELESS_NOISE } else { NOISE };
        self.temperature = noise * spread(self.world.places.iter().map(|place| self.loss(place)));
    }

    fn care(&mut self, rank: usize, feature: usize, model: &Point) -> Care {
        let weight = 0.25 + self.exponential();
        let peaked = Care { feature, weight, ideal: model[feature], tolerance: None };
        let extreme = Care { ideal: f64::from(self.rng.bool()), ..peaked };
        match self.kind {
            Kind::Squared | Kind::Bells => Care { ideal: self.rng.f64(), ..peaked },
            Kind::Thresholds if rank > 0 => {
                let tolerance = (self.any_place()[feature] - extreme.ideal).abs();
                Care { tolerance: Some(tolerance), ..extreme }
            }
            Kind::Linear | Kind::Thresholds => extreme,
            Kind::Priorities => Care { weight: 1.0 / f64::from(1 << rank), ..extreme },
            _ => peaked,
        }
    }

    fn fault(&self, care: &Care, place: &Point) -> f64 {
        let distance = (place[care.feature] - care.ideal).abs();
        let fault = match (self.kind, care.tolerance) {
            (_, Some(tolerance)) if distance <= tolerance => 0.0,
            (_, Some(tolerance)) => 0.5 + distance - tolerance,
            (Kind::Squared, _) => distance * distance,
            (Kind::Bells, _) => 1.0 - libm::exp(-distance * distance / 0.08),
            (Kind::Priorities, _) => 1.0 - (1.0 - distance).sqrt(),
            _ => distance,
        };
        care.weight * fault
    }

    fn loss(&self, place: &Point) -> f64 {
        let faults = self.cares.iter().map(|care| self.fault(care, place));
        if self.kind == Kind::WorstFault { faults.fold(0.0, f64::max) } else { faults.sum() }
    }

    /// Most name their worst fault, as they feel it at the time: up to a quarter more or less.
    fn critique(&mut self, pick: &Point) -> Wish {
        let best = &self.world.places[self.top[0]];
        let mut worst = (0, 0.0, f64::NEG_INFINITY);
        for care in &self.cares {
            let (chance, level) = (self.rng.f64(), pick[care.feature]);
            let (target, felt) = match self.kind {
                Kind::Particular => (best[care.feature], (best[care.feature] - level).abs()),
                Kind::Careless => (care.ideal, self.fault(care, pick) / -libm::log(chance)),
                _ => (care.ideal, self.fault(care, pick) * (0.75 + chance / 2.0)),
            };
            worst = if felt > worst.2 { (care.feature, target - level, felt) } else { worst };
        }
        if self.kind == Kind::Careless && self.rng.f64() < CARELESS_SLIPS {
            (worst.0, worst.1) = (self.rng.u8(..FEATURES as u8).into(), self.rng.f64() - 0.5);
        }
        Wish { feature: Feature::VARIANTS[worst.0], direction: Direction::of(worst.1 as f32) }
    }

    fn any_place(&mut self) -> &'a Point {
        &self.world.places[self.rng.u32(..self.world.places.len() as u32) as usize]
    }

    fn exponential(&mut self) -> f64 {
        -libm::log(1.0 - self.rng.f64())
    }
}
