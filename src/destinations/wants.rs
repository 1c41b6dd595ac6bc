//! One guess at what a traveller wants.

use wide::f32x8;

use super::{
    Feature,
    block::{Block, splat},
    feature::FEATURES,
    table::Row,
};

/// How one feature's distance from its ideal hurts. The loss never falls as the distance grows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Term {
    pub feature: Feature,
    pub ideal: f32,
    pub slope: f32,
    pub curve: f32,
    /// A threshold: a place further off than this pays `penalty`.
    pub tolerance: f32,
    pub penalty: f32,
}

impl Term {
    pub const NONE: Self = Self {
        feature: Feature::Warmth,
        ideal: 0.0,
        slope: 0.0,
        curve: 0.0,
        tolerance: 1.0,
        penalty: 0.0,
    };

    // Forced inline, here and below, because the wasm is built for size.
    #[inline(always)]
    pub fn loss(&self, row: &Row) -> f32 {
        let distance = (row[self.feature as usize] - self.ideal).abs();
        let beyond = f32::from(u8::from(distance > self.tolerance));
        distance * (self.slope + self.curve * distance) + beyond * self.penalty
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Wants {
    /// The first `count` are the features that matter.
    pub terms: [Term; FEATURES],
    pub count: usize,
    /// How surely the traveller picks the best card: the inverse of the logit's temperature.
    pub decisiveness: f32,
    /// How surely they critique the worst fault: each step squares the odds.
    pub focus: u8,
}

impl Wants {
    #[inline(always)]
    pub fn terms(&self) -> &[Term] {
        &self.terms.as_slice()[..self.count]
    }

    /// The term that loses the most a little way from its ideal.
    pub fn weightiest(&self) -> &Term {
        let weight = |term: &Term| term.slope + term.curve / 4.0 + term.penalty;
        let heavier = |best, term| if weight(term) > weight(best) { term } else { best };
        self.terms().iter().fold(&self.terms[0], heavier)
    }

    /// Zero for the ideal place, and about 0.3 for one taken at random.
    #[inline(always)]
    pub fn loss(&self, row: &Row) -> f32 {
        let mut loss = 0.0;
        for term in self.terms() {
            loss += term.loss(row);
        }
        loss
    }

    /// The [`loss`](Self::loss) of each of a block's places, to the bit.
    #[inline(always)]
    pub fn losses(&self, block: &Block) -> f32x8 {
        let mut losses = f32x8::ZERO;
        for term in self.terms() {
            let distance = (block.0[term.feature as usize] - splat(term.ideal)).abs();
            let penalty = distance.simd_gt(splat(term.tolerance)) & splat(term.penalty);
            losses += distance * (distance * splat(term.curve) + splat(term.slope)) + penalty;
        }
        losses
    }
}
