//! What travellers may want before they have said anything: a mixture of many kinds.
//!
//! A guess is a set of uniformly random genes, and all of the prior's shape lies in how they are
//! read. So any symmetric change to them is a valid Metropolis proposal. Giving one kind a larger
//! share finds it sooner and the others later; the mean hardly moves.

use fastrand::Rng;
use strum::VariantArray;

use super::{
    Direction, Feature,
    feature::FEATURES,
    table::{Row, Table},
    wants::{Term, Wants},
};

/// Out of 256: how many travellers care about at most 2, 3, 4... features.
const BREADTHS: [u8; FEATURES - 2] = [45, 115, 175, 215, 228, 234, 238];
/// Out of 256 too: how often "as much as possible" runs the usual way: cheap, dry, rich in art.
const USUAL_WAY: u8 = 190;
/// How often a feature strays from a place given as an example. Higher makes "like" looser.
const STRAYS: u8 = 30;
/// How far an ideal lies, at most, from the real place that it is modelled on.
const BLUR: f32 = 0.15;
/// Out of 256: ideal points with a squared loss, and features that a demanding traveller sets a
/// threshold on.
const SQUARED: u8 = 106;
const THRESHOLDED: u8 = 170;
/// Brings squared losses to the scale of the others, so that one range of noise suits all.
const CURVE: f32 = 2.5;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// An ideal point near a real place.
    Realistic,
    /// An ideal point anywhere.
    Dreaming,
    /// As much or as little as possible of each feature.
    Linear,
    /// An ideal for some features, and the extreme for the others.
    Mixed,
    /// Some features must pass a threshold.
    Demanding,
}

impl Kind {
    #[inline(always)]
    fn of(gene: u8) -> Self {
        match gene {
            0..80 => Self::Realistic,
            80..130 => Self::Dreaming,
            130..185 => Self::Linear,
            185..220 => Self::Mixed,
            _ => Self::Demanding,
        }
    }
}

/// How much a feature matters, where its ideal lies, and what form its loss takes.
#[derive(Clone, Copy)]
struct Care {
    feature: Feature,
    weight: u8,
    ideal: u8,
    form: u8,
}

#[derive(Clone, Copy)]
pub(super) struct Genes {
    /// Every feature once, in random order. `breadth` says how many of the first matter.
    cares: [Care; FEATURES],
    breadth: u8,
    kind: u8,
    squared: u8,
    noise: u8,
    focus: u8,
    /// Which real place the ideal is modelled on.
    model: u16,
}

fn unit(gene: u8) -> f32 {
    f32::from(gene) * (1.0 / 255.0)
}

/// A number below `count`, from 16 random bits.
fn below(count: usize, bits: u16) -> usize {
    ((u64::from(bits) * count as u64) >> 16) as usize
}

impl Care {
    fn random(feature: Feature, bits: u32) -> Self {
        let [weight, ideal, form, _] = bits.to_le_bytes();
        Self { feature, weight, ideal, form }
    }

    #[inline(always)]
    fn weight(self) -> f32 {
        let weight = unit(self.weight);
        0.2 + weight * (1.0 + 1.5 * weight * weight)
    }

    fn extreme(self) -> f32 {
        let high = match self.feature.usually_wanted() {
            Some(way) => (way == Direction::More) == (self.ideal < USUAL_WAY),
            None => self.ideal >= 110,
        };
        f32::from(u8::from(high))
    }
}

impl Genes {
    pub fn random(rng: &mut Rng) -> Self {
        let [breadth, kind, squared, noise, focus, low, high, _] = rng.u64(..).to_le_bytes();
        let mut cares = [Care::random(Feature::Warmth, 0); FEATURES];
        for (at, &feature) in Feature::VARIANTS.iter().enumerate() {
            let bits = rng.u64(..);
            cares[at] = Care::random(feature, bits as u32);
            cares.swap(at, below(at + 1, (bits >> 32) as u16));
        }
        Self { cares, breadth, kind, squared, noise, focus, model: u16::from_le_bytes([low, high]) }
    }

    /// Redraws what has no bearing on the guess, so that [`Self::mutated`] has new things to try:
    /// which of the features that matter comes last, and the feature after it.
    pub fn refresh(&mut self, rng: &mut Rng, has_example: bool) {
        let (bits, count) = (rng.u64(..), self.count(has_example));
        self.cares.swap(count - 1, below(count, (bits >> 32) as u16));
        if count < FEATURES {
            self.cares.swap(count, count + below(FEATURES - count, (bits >> 48) as u16));
            self.cares[count] = Care::random(self.cares[count].feature, bits as u32);
        }
    }

    /// A nearby guess. Going there and coming back are equally likely.
    pub fn mutated(mut self, rng: &mut Rng, has_example: bool) -> Self {
        let (bits, count) = (rng.u64(..), self.count(has_example));
        let [byte, action, ..] = bits.to_le_bytes();
        let realistic = !has_example && Kind::of(self.kind) == Kind::Realistic;
        let care = &mut self.cares[count - 1];
        match action % 32 {
            0..5 => self.cares.swap(count - 1, count.min(FEATURES - 1)),
            5..9 => self.breadth = byte,
            9..12 => self.kind = byte,
            12 => self.squared = byte,
            13..15 => (self.noise, self.focus) = (byte, (bits >> 48) as u8),
            15..20 => care.weight = byte,
            20..30 if realistic => self.model = (bits >> 48) as u16,
            20..26 => care.ideal = care.ideal.wrapping_add_signed((byte as i8 >> 1) | 1),
            _ => *care = Care::random(care.feature, (bits >> 40) as u32),
        }
        self
    }

    fn count(&self, has_example: bool) -> usize {
        // To be like a place is to be like it in nearly everything.
        if has_example {
            return FEATURES - usize::from(self.breadth / 86);
        }
        let mut count = 2;
        for &share in &BREADTHS {
            count += usize::from(self.breadth >= share);
        }
        count
    }

    /// `example` is a place that the traveller asked for the like of.
    pub fn wants(&self, table: &Table, example: Option<&Row>, ignored: &[bool; FEATURES]) -> Wants {
        let noise = unit(self.noise);
        let mut wants = Wants {
            terms: [Term::NONE; FEATURES],
            count: 0,
            decisiveness: 10.0 + 90.0 * noise * noise,
            focus: [0, 1, 3, 3][usize::from(self.focus >> 6)],
        };
        let cares = &self.cares[..self.count(example.is_some())];
        let mut total = 0.0;
        for care in cares {
            total += if ignored[care.feature as usize] { 0.0 } else { care.weight() };
        }
        let model = table.rows.get(below(table.rows.len(), self.model));
        let model = example.or(model).unwrap_or(&table.average);
        for &care in cares {
            if !ignored[care.feature as usize] {
                let kind = match example {
                    Some(_) if care.form < STRAYS => Kind::Dreaming,
                    Some(_) => Kind::Realistic,
                    None => Kind::of(self.kind),
                };
                wants.terms[wants.count] = self.term(care, kind, care.weight() / total, model);
                wants.count += 1;
            }
        }
        wants
    }

    #[inline(always)]
    fn term(&self, care: Care, kind: Kind, weight: f32, model: &Row) -> Term {
        let feature = care.feature;
        let (slope, curve) =
            if self.squared < SQUARED { (0.0, CURVE * weight) } else { (weight, 0.0) };
        let peaked = |ideal| Term { feature, ideal, slope, curve, ..Term::NONE };
        let linear = || Term { feature, ideal: care.extreme(), slope: weight, ..Term::NONE };
        // People have an ideal warmth or size far more often than an ideal amount of art.
        let peaked_share = if feature.usually_wanted().is_some() { 50 } else { 210 };
        match kind {
            Kind::Realistic => {
                let offset = 2.0 * unit(care.ideal) - 1.0;
                peaked(model[feature as usize] + BLUR * offset * offset.abs())
            }
            Kind::Dreaming => peaked(unit(care.ideal)),
            Kind::Mixed if care.form < peaked_share => peaked(unit(care.ideal)),
            Kind::Demanding if care.form < THRESHOLDED => Term {
                slope: 0.3 * weight,
                tolerance: 0.15 + 0.8 * unit(care.form),
                penalty: 0.6 * weight,
                ..linear()
            },
            Kind::Linear | Kind::Mixed | Kind::Demanding => linear(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With no evidence every move is accepted, so a lopsided one would bend the prior.
    #[test]
    fn moves_leave_the_prior_as_it_is() {
        let mut rng = Rng::with_seed(1);
        let mut tally = |moves: usize| {
            let mut shares = [0.0; FEATURES + 2];
            for _ in 0..20_000 {
                let mut genes = Genes::random(&mut rng);
                for _ in 0..moves {
                    genes.refresh(&mut rng, false);
                    genes = genes.mutated(&mut rng, false);
                }
                let cares = &genes.cares[..genes.count(false)];
                cares.iter().for_each(|care| shares[care.feature as usize] += 1.0);
                shares[FEATURES] += unit(cares[0].ideal);
                shares[FEATURES + 1] += unit(cares[0].weight);
            }
            shares.map(|share| share / 20_000.0)
        };
        for (fresh, moved) in tally(0).into_iter().zip(tally(30)) {
            assert!((fresh - moved).abs() < 0.02, "{fresh} became {moved}");
        }
    }
}
