//! What travellers may want before they have said anything: a mixture of many kinds.
//!
//! A guess is a string of uniformly random bytes, and all of the prior's shape lies in how they
//! are read. So any symmetric change to the bytes is a valid Metropolis proposal.

use fastrand::Rng;
use strum::VariantArray;

use super::{
    Direction, Feature,
    feature::FEATURES,
    table::{Row, Table},
    wants::{Term, Wants},
};

/// Out of 256, here and below. The chance that a feature matters; two always do.
const CARES: u8 = 85;
/// The share of travellers to whom nearly everything matters, and the chance for each feature then.
const BROAD_SHARE: u8 = 30;
const BROAD_CARES: u8 = 230;
/// How often "as much as possible" runs the usual way: cheap, dry, rich in art.
const USUAL_WAY: u8 = 190;
/// How often a feature strays from a place given as an example. Higher makes "like" looser.
const STRAYS: u8 = 30;
/// How far an ideal lies, at most, from the real place that it is modelled on.
const BLUR: f32 = 0.15;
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

#[derive(Clone, Copy, Default, PartialEq)]
struct FeatureGenes {
    care: u8,
    weight: u8,
    ideal: u8,
    form: u8,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Genes {
    features: [FeatureGenes; FEATURES],
    kind: u8,
    squared: u8,
    breadth: u8,
    noise: u8,
    focus: u8,
    model: u16,
}

fn unit(gene: u8) -> f32 {
    f32::from(gene) / 255.0
}

impl FeatureGenes {
    fn from_bits(bits: u32) -> Self {
        let [care, weight, ideal, form] = bits.to_le_bytes();
        Self { care, weight, ideal, form }
    }

    fn weight(self) -> f32 {
        let weight = unit(self.weight);
        0.2 + weight * (1.0 + 1.5 * weight * weight)
    }

    fn extreme(self, feature: Feature) -> f32 {
        let high = match feature.usually_wanted() {
            Some(way) => (way == Direction::More) == (self.ideal < USUAL_WAY),
            None => self.ideal >= 110,
        };
        f32::from(u8::from(high))
    }
}

impl Genes {
    pub fn random(rng: &mut Rng) -> Self {
        let [kind, squared, breadth, noise, focus, low, high, _] = rng.u64(..).to_le_bytes();
        let features = [(); FEATURES].map(|()| FeatureGenes::from_bits(rng.u32(..)));
        let model = u16::from_le_bytes([low, high]);
        Self { features, kind, squared, breadth, noise, focus, model }
    }

    /// A nearby guess. Going there and coming back are equally likely.
    pub fn mutated(mut self, rng: &mut Rng) -> Self {
        let bits = rng.u64(..);
        let [.., first, second, action, byte] = bits.to_le_bytes();
        let [first, second] = [first, second].map(|gene| usize::from(gene) % FEATURES);
        self.features[first] = FeatureGenes::from_bits(bits as u32);
        match action % 16 {
            0 | 1 => self.kind = byte,
            2 => self.squared = byte,
            3 => self.breadth = byte,
            4 => self.noise = byte,
            5 => self.focus = byte,
            6 | 7 => self.model = rng.u16(..),
            8..12 => self.features[second].ideal = byte,
            _ => self.features[second].weight = byte,
        }
        self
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
        let broad = example.is_some() || self.breadth < BROAD_SHARE;
        let cares = self.second_keenest(ignored).max(if broad { BROAD_CARES } else { CARES });
        let matters = |column: usize| self.features[column].care <= cares && !ignored[column];
        let mut total = 0.0;
        for column in 0..FEATURES {
            total += if matters(column) { self.features[column].weight() } else { 0.0 };
        }
        let model = (u64::from(self.model) * table.rows.len() as u64) >> 16;
        let model = example.or(table.rows.get(model as usize)).unwrap_or(&table.average);
        let mut heaviest = 0.0;
        for column in 0..FEATURES {
            if matters(column) {
                let genes = self.features[column];
                let kind = match example {
                    Some(_) if genes.form < STRAYS => Kind::Dreaming,
                    Some(_) => Kind::Realistic,
                    None => Kind::of(self.kind),
                };
                let weight = genes.weight() / total;
                wants.terms[wants.count] = self.term(column, kind, weight, model[column]);
                if weight > heaviest {
                    heaviest = weight;
                    wants.terms.swap(0, wants.count);
                }
                wants.count += 1;
            }
        }
        wants
    }

    fn second_keenest(&self, ignored: &[bool; FEATURES]) -> u8 {
        let (mut first, mut second) = (u8::MAX, u8::MAX);
        for (genes, &ignored) in self.features.iter().zip(ignored) {
            let care = if ignored { u8::MAX } else { genes.care };
            second = second.min(first.max(care));
            first = first.min(care);
        }
        second
    }

    #[inline(always)]
    fn term(&self, column: usize, kind: Kind, weight: f32, model: f32) -> Term {
        let (feature, genes) = (Feature::VARIANTS[column], self.features[column]);
        let peaked = |ideal| match self.squared {
            0..150 => Term { feature, ideal, slope: weight, ..Term::NONE },
            _ => Term { feature, ideal, curve: CURVE * weight, ..Term::NONE },
        };
        let linear = Term { feature, ideal: genes.extreme(feature), slope: weight, ..Term::NONE };
        let peaked_share = if feature.usually_wanted().is_some() { 50 } else { 210 };
        match kind {
            Kind::Realistic => {
                let offset = 2.0 * unit(genes.ideal) - 1.0;
                peaked(model + BLUR * offset * offset.abs())
            }
            Kind::Dreaming => peaked(unit(genes.ideal)),
            Kind::Mixed if genes.form < peaked_share => peaked(unit(genes.ideal)),
            Kind::Demanding if genes.form < 170 => Term {
                slope: 0.3 * weight,
                tolerance: 0.15 + 0.8 * unit(genes.form),
                penalty: 0.6 * weight,
                ..linear
            },
            Kind::Linear | Kind::Mixed | Kind::Demanding => linear,
        }
    }
}
