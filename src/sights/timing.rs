//! Hour, month and weather as gradual scales, and how much busier a sight is along each.

use std::{array, ops::Range};

use strum::{IntoStaticStr, VariantArray};

use crate::{
    context::{Context, Month, TimeOfDay, Weather},
    pack::TIMING_BINS,
};

/// A figure for each two-hour span, each month, and dry and wet weather.
pub(super) type Bins = [f32; TIMING_BINS];

/// How much a neighbouring month counts, by months apart. Wider blurs short seasons.
const MONTH_KERNEL: [f32; 3] = [1.0, 0.6, 0.2];
/// Hours from the middle of a span at which it stops counting. Wider blurs opening times.
const HOUR_REACH: f32 = 3.0;

/// One of the three scales of a context.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Facet {
    Time,
    Season,
    Weather,
}

impl Facet {
    pub(super) fn bins(self) -> Range<usize> {
        match self {
            Self::Time => 0..12,
            Self::Season => 12..24,
            Self::Weather => 24..26,
        }
    }

    pub(super) fn sum(self, bins: &Bins) -> f32 {
        bins[self.bins()].iter().sum()
    }

    /// How much each of this scale's bins resembles the context. `None` if the context is silent.
    fn resemblance(self, context: Context, southern: bool) -> Option<[f32; 12]> {
        let flag = |on: bool| f32::from(u8::from(on));
        Some(match (self, context) {
            (Self::Time, Context { hour: Some(hour), .. }) => array::from_fn(|span| {
                let apart = (f32::from(hour % 24) + 0.5 - (2 * span + 1) as f32).abs();
                (1.0 - apart.min(24.0 - apart) / HOUR_REACH).max(0.0)
            }),
            (Self::Time, Context { time: Some(time), .. }) => {
                array::from_fn(|span| flag(TimeOfDay::of_hour(2 * span as u8) == time))
            }
            (Self::Season, Context { month: Some(month), .. }) => array::from_fn(|other| {
                MONTH_KERNEL.get(months_apart(month, other)).copied().unwrap_or(0.0)
            }),
            (Self::Season, Context { season: Some(season), .. }) => {
                array::from_fn(|other| flag(months_apart(season.middle_month(southern), other) < 2))
            }
            (Self::Weather, Context { weather: Some(weather), .. }) => {
                array::from_fn(|bin| flag(bin == usize::from(weather == Weather::Wet)))
            }
            _ => return None,
        })
    }
}

fn months_apart(month: Month, other_index: usize) -> usize {
    let apart = month.index().abs_diff(other_index);
    apart.min(12 - apart)
}

/// Each context once, in the order of first mention.
pub(crate) fn distinct(contexts: impl Iterator<Item = Context>) -> Vec<Context> {
    let mut distinct = Vec::new();
    for context in contexts {
        if !distinct.contains(&context) {
            distinct.push(context);
        }
    }
    distinct
}

/// Counts turned into each bin's share of its scale. A scale with no counts stays at zero.
pub(super) fn shares(mut counts: Bins) -> Bins {
    for facet in Facet::VARIANTS {
        let total = facet.sum(&counts).max(f32::MIN_POSITIVE);
        counts[facet.bins()].iter_mut().for_each(|count| *count /= total);
    }
    counts
}

/// Bins of one hemisphere, as the other has them.
pub(super) fn across_the_equator(mut bins: Bins) -> Bins {
    bins[Facet::Season.bins()].rotate_left(6);
    bins
}

/// A set of contexts, as weights on the bins.
pub(super) struct Focus {
    weights: Bins,
    /// For each scale, the share of the contexts that say nothing of it.
    silent: [f32; 3],
}

impl Focus {
    /// `shares` says how all visits spread over the bins.
    pub fn new(contexts: &[Context], shares: &Bins, southern: bool) -> Self {
        let mut focus = Self { weights: [0.0; TIMING_BINS], silent: [1.0; 3] };
        let each = 1.0 / contexts.len() as f32;
        for &facet in Facet::VARIANTS {
            let mut spoken = 0;
            for mut weights in contexts.iter().filter_map(|&c| facet.resemblance(c, southern)) {
                let weights = &mut weights[..facet.bins().len()];
                weights.iter_mut().zip(&shares[facet.bins()]).for_each(|(w, share)| *w *= share);
                let total: f32 = weights.iter().sum();
                if total > 0.0 {
                    spoken += 1;
                    let sums = focus.weights[facet.bins()].iter_mut();
                    sums.zip(weights).for_each(|(sum, weight)| *sum += each * *weight / total);
                }
            }
            focus.silent[facet as usize] = 1.0 - spoken as f32 / contexts.len().max(1) as f32;
        }
        focus
    }

    /// How many times its usual share of visitors a sight with these lifts gets in the contexts.
    pub fn lift(&self, lifts: &Bins, facet: Facet) -> f32 {
        let pairs = self.weights[facet.bins()].iter().zip(&lifts[facet.bins()]);
        self.silent[facet as usize] + pairs.map(|(weight, lift)| weight * lift).sum::<f32>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::context::Season;

    fn lift_of_a_june_sight(context: Context, southern: bool) -> f32 {
        let mut lifts = [1.0; TIMING_BINS];
        lifts[Facet::Season.bins()][5] = 4.0;
        Focus::new(&[context], &shares([1.0; TIMING_BINS]), southern).lift(&lifts, Facet::Season)
    }

    #[test]
    fn may_is_nearer_june_than_march_is() {
        let [march, may, june] = [3, 5, 6].map(|month| {
            lift_of_a_june_sight(Context { month: Month::new(month), ..Context::default() }, false)
        });
        assert!(june > may && may > march + 0.5);
    }

    #[test]
    fn june_is_winter_in_the_south() {
        let winter = Context { season: Some(Season::Winter), ..Context::default() };
        assert!((lift_of_a_june_sight(winter, true) - 2.0).abs() < 1e-6);
        assert!((lift_of_a_june_sight(winter, false) - 1.0).abs() < 1e-6);
    }

    #[test]
    fn a_context_that_says_nothing_changes_nothing() {
        assert_eq!(lift_of_a_june_sight(Context::default(), false), 1.0);
    }
}
