//! How likely each answer is, given a guess at what the traveller wants.
//!
//! Likelihoods are relative to answering at random. Only the four basic operations are used,
//! which are fast and give the same bits everywhere.

use super::{Critique, Wish, feature::FEATURES, table::Row, wants::Wants};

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
    /// The chosen place, and those passed over.
    Pick(Row, Vec<Row>),
    Critique(Row, Critique),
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
            Self::Pick(_, others) => 1 + others.len(),
            Self::Critique(..) => 2,
            Self::Rejection(_) | Self::Nothing => 1,
        }
    }

    pub fn likelihood(&self, wants: &Wants) -> f32 {
        let (likelihood, slips) = match self {
            Self::Pick(chosen, others) => (pick(wants, chosen, others), PICK_SLIPS),
            Self::Critique(than, said) => (critique(wants, than, said), CRITIQUE_SLIPS),
            Self::Rejection(place) => {
                let loss = wants.loss(place);
                (2.0 * loss / (loss + DISLIKED_LOSS), REJECTION_SLIPS)
            }
            Self::Nothing => return 1.0,
        };
        slips + (1.0 - slips) * likelihood
    }
}

/// A logit choice.
fn pick(wants: &Wants, chosen: &Row, others: &[Row]) -> f32 {
    let chosen = wants.loss(chosen);
    let mut odds = 1.0;
    for other in others {
        odds += rough_exp(wants.decisiveness * (chosen - wants.loss(other)));
    }
    (1 + others.len()) as f32 / odds
}

/// Close to `exp` near zero, with heavier tails.
#[inline(always)]
fn rough_exp(power: f32) -> f32 {
    let root = 1.0 + power.abs() / 4.0;
    let growth = (root * root) * (root * root);
    if power < 0.0 { 1.0 / growth } else { growth }
}

/// Travellers name a fault more often the more it costs them.
fn critique(wants: &Wants, than: &Row, said: &Critique) -> f32 {
    // The faults of a compound critique were offered together, so they need not be the worst.
    let focus = if said.wishes.len() == 1 { wants.focus } else { 0 };
    let (mut named, mut all, mut willing) = (0.0, f32::MIN_POSITIVE, 1.0);
    let mut faults_named = 0;
    for term in wants.terms() {
        let mut fault = term.loss(than);
        for _ in 0..focus {
            fault *= fault;
        }
        all += fault;
        let gap = term.ideal - than[term.feature as usize];
        let way = |wish: &Wish| (wish.feature == term.feature).then(|| wish.direction.sign() * gap);
        if said.wishes.iter().find_map(way).is_some_and(|way| way > 0.0) {
            named += fault;
            faults_named += 1;
        } else if said.accepting.iter().find_map(way).is_some_and(|way| way < 0.0) {
            willing *= RELUCTANCE;
        }
    }
    let agreed = faults_named as f32 / said.wishes.len().max(1) as f32;
    (2 * FEATURES) as f32 * willing * agreed * agreed * named / all
}
