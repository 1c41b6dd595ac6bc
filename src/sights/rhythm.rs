//! When people go to a sight, for a small chart.

use std::array;

use super::{Facet, Ranker, common_sense, reasons::OBSERVED_VISITORS};
use crate::context::{Context, Month};

#[derive(Clone, Debug, PartialEq)]
pub struct Rhythm {
    /// Two hours a bar, from midnight.
    pub hours: Curve,
    /// From January.
    pub months: Curve,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Curve {
    /// From 0 to 1, the busiest.
    pub bars: [f32; 12],
    /// Counted at this very sight. Otherwise it is an estimate from its kind.
    pub observed: bool,
}

impl Ranker<'_> {
    pub fn rhythm(&self, sight: usize) -> Rhythm {
        Rhythm { hours: self.curve(sight, Facet::Time), months: self.curve(sight, Facet::Season) }
    }

    fn curve(&self, sight: usize, facet: Facet) -> Curve {
        let observed = self.observed_bars(sight, facet);
        let bars = observed.unwrap_or_else(|| self.bars_by_kind(sight, facet));
        let busiest = bars.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
        Curve { bars: bars.map(|bar| bar / busiest), observed: observed.is_some() }
    }

    fn observed_bars(&self, sight: usize, facet: Facet) -> Option<[f32; 12]> {
        let evidence = self.evidence.as_ref()?;
        let counts = evidence.places[sight].counts?;
        let published: f32 = counts.timing[facet.bins()].iter().map(|&count| count as f32).sum();
        let seen = evidence.tally(counts).seen;
        (published >= OBSERVED_VISITORS as f32)
            .then(|| array::from_fn(|bar| seen[facet.bins()][bar]))
    }

    fn bars_by_kind(&self, sight: usize, facet: Facet) -> [f32; 12] {
        let sight = &self.guide.sights[sight];
        array::from_fn(|bar| {
            let bin = facet.bins().start + bar;
            let (context, usual) = if facet == Facet::Time {
                let hour = Some(2 * bar as u8 + 1);
                (Context { hour, ..Context::default() }, self.by_kind.shares[bin])
            } else {
                // Other cities' high seasons say nothing of this one's.
                (Context { month: Month::new(bar as u8 + 1), ..Context::default() }, 1.0)
            };
            let allowed = common_sense::verdict(self.guide, sight, context).unwrap_or(0.0);
            usual * self.by_kind.lifts[sight.kind as usize][bin] * allowed
        })
    }
}
