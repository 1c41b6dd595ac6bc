//! How likely each answer is, given a guess at what the traveller wants.
//!
//! Likelihoods are relative to answering at random. Only the four basic operations are used,
//! which are fast and give the same bits everywhere.

use wide::f32x8;

use super::{
    Critique, Feature,
    block::{Block, LANES, splat},
    feature::FEATURES,
    table::Row,
    wants::Wants,
};

/// The share of answers taken to be slips. Lower learns faster and forgives less.
const PICK_SLIPS: f32 = 0.04;
const CRITIQUE_SLIPS: f32 = 0.08;
/// "Not this" has many causes that no feature shows, so it says little.
const REJECTION_SLIPS: f32 = 0.3;
/// The loss from which a place is as likely as not to be turned down.
const DISLIKED_LOSS: f32 = 0.2;
/// How much less likely a traveller is to give up something that they care for.
const RELUCTANCE: f32 = 0.5;

#[derive(Clone)]
pub(super) enum Evidence {
    Pick(Choice),
    Critique(Complaint),
    Rejection(Row),
    /// A step that acts on the guesses themselves, or names no known place.
    Nothing,
}

/// The two groups in which evidence is weighed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Stage {
    /// With all else that is quick.
    Critiques,
    Picks,
}

impl Evidence {
    pub fn stage(&self) -> Stage {
        if matches!(self, Self::Pick(..)) { Stage::Picks } else { Stage::Critiques }
    }

    /// The work of one likelihood, in losses computed.
    pub fn cost(&self) -> usize {
        match self {
            Self::Pick(choice) => choice.places,
            Self::Critique(..) => 2,
            Self::Rejection(_) | Self::Nothing => 1,
        }
    }

    pub fn likelihood(&self, wants: &Wants) -> f32 {
        let (likelihood, slips) = match self {
            Self::Pick(choice) => (choice.likelihood(wants), PICK_SLIPS),
            Self::Critique(complaint) => (complaint.likelihood(wants), CRITIQUE_SLIPS),
            Self::Rejection(place) => {
                let loss = wants.loss(place);
                (2.0 * loss / (loss + DISLIKED_LOSS), REJECTION_SLIPS)
            }
            Self::Nothing => return 1.0,
        };
        slips + (1.0 - slips) * likelihood
    }
}

/// The chosen place, then those passed over.
#[derive(Clone)]
pub(super) struct Choice {
    blocks: Vec<Block>,
    places: usize,
}

impl Choice {
    pub fn new(chosen: Row, others: impl Iterator<Item = Row>) -> Self {
        let rows: Vec<Row> = std::iter::once(chosen).chain(others).collect();
        Self { blocks: Block::of(&rows), places: rows.len() }
    }

    /// A logit choice.
    fn likelihood(&self, wants: &Wants) -> f32 {
        let (mut chosen, mut odds) = (None, 0.0);
        for (index, block) in self.blocks.iter().enumerate() {
            let losses = wants.losses(block);
            let chosen = splat(*chosen.get_or_insert(losses.to_array()[0]));
            let each = rough_exp((chosen - losses) * splat(wants.decisiveness)).to_array();
            for lane in &each[..LANES.min(self.places - index * LANES)] {
                odds += lane;
            }
        }
        self.places as f32 / odds
    }
}

/// Close to `exp` near zero, with heavier tails.
#[inline(always)]
fn rough_exp(power: f32x8) -> f32x8 {
    let root = power.abs() * splat(0.25) + f32x8::ONE;
    let growth = (root * root) * (root * root);
    power.simd_lt(f32x8::ZERO).select(f32x8::ONE / growth, growth)
}

/// A critique, laid out by feature.
#[derive(Clone)]
pub(super) struct Complaint {
    than: Row,
    /// The way that each feature was wished, and given up: -1, 1, or 0 where it was not named.
    wished: Row,
    accepted: Row,
    wishes: u8,
}

impl Complaint {
    pub fn new(than: Row, critique: &Critique) -> Self {
        let [wished, accepted] = [&critique.wishes, &critique.accepting].map(|wishes| {
            let mut ways = [0.0; FEATURES];
            wishes.iter().for_each(|wish| ways[wish.feature as usize] = wish.direction.sign());
            ways
        });
        let wishes = wished.iter().filter(|&&way| way != 0.0).count() as u8;
        Self { than, wished, accepted, wishes }
    }

    pub fn forget(&mut self, feature: Feature) {
        let column = feature as usize;
        self.wishes -= u8::from(self.wished[column] != 0.0);
        (self.wished[column], self.accepted[column]) = (0.0, 0.0);
    }

    /// Travellers name a fault more often the more it costs them.
    fn likelihood(&self, wants: &Wants) -> f32 {
        // The faults of a compound critique were offered together, so they need not be the worst.
        let focus = if self.wishes == 1 { wants.focus } else { 0 };
        let (mut named, mut agreed, mut all, mut willing) = (0.0, 0.0, f32::MIN_POSITIVE, 1.0);
        for term in wants.terms() {
            let mut fault = term.loss(&self.than);
            for _ in 0..focus {
                fault *= fault;
            }
            let column = term.feature as usize;
            let gap = term.ideal - self.than[column];
            let agrees = f32::from(u8::from(self.wished[column] * gap > 0.0));
            (named, agreed, all) = (named + agrees * fault, agreed + agrees, all + fault);
            if self.accepted[column] * gap < 0.0 {
                willing *= RELUCTANCE;
            }
        }
        let agreed = agreed / f32::from(self.wishes.max(1));
        (2 * FEATURES) as f32 * willing * agreed * agreed * named / all
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use strum::VariantArray;

    use super::*;
    use crate::{
        destinations::{Direction, Wish, prior::Genes, table::Table},
        pack::Catalogue,
    };

    #[test]
    fn over_all_the_answers_that_could_be_given_the_mean_likelihood_is_one() {
        let mut rng = Rng::with_seed(1);
        let table = Table::new(&Catalogue { destinations: Vec::new() }, None);
        for _ in 0..100 {
            let wants = Genes::random(&mut rng).wants(&table, None, &[false; _]);
            let rows: [Row; 2] = [(); _].map(|()| [(); _].map(|()| rng.f32()));
            let picks =
                [0, 1].map(|at| Evidence::Pick(Choice::new(rows[at], [rows[1 - at]].into_iter())));
            let critiques = Feature::VARIANTS.iter().flat_map(|&feature| {
                let critique = move |&direction| Critique::unit(Wish { feature, direction }, None);
                Direction::VARIANTS.iter().map(critique)
            });
            let critiques =
                critiques.map(|said| Evidence::Critique(Complaint::new(rows[0], &said)));
            for answers in [picks.to_vec(), critiques.collect()] {
                let total: f32 = answers.iter().map(|answer| answer.likelihood(&wants)).sum();
                assert!((total / answers.len() as f32 - 1.0).abs() < 1e-3);
            }
        }
    }
}
