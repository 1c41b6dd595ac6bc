//! The share of one stop's visitors who go to another sight: counted where the pack publishes a
//! count, and otherwise what popularity and distance suggest. The gravity model's constants are
//! rough, since the fitted weights on popularity and distance correct them.

use super::evidence::Evidence;
use crate::pack::{Link, SightCounts};

/// Visitors at which a stop's own links count as much as the gravity model.
const OWN_LINKS_VISITORS: f32 = 15.0;
/// A withheld count is taken as at most this part of the privacy floor.
const MOST_WITHHELD: f32 = 0.6;

pub(super) struct Flow<'a> {
    evidence: &'a Evidence<'a>,
    from: Option<usize>,
    to: usize,
    metres: f32,
    /// The share of all tourists who go to `to`.
    reach: f32,
    link: Link,
}

impl<'a> Flow<'a> {
    /// `from` is `None` for a spot in the street.
    pub fn new(evidence: &'a Evidence<'a>, from: Option<usize>, to: usize, metres: f32) -> Self {
        let reach = evidence.places[to].visitors / evidence.behaviour.tourists as f32;
        let link = link(from.and_then(|from| evidence.places[from].counts), Some(to));
        Self { evidence, from, to, metres, reach, link }
    }

    pub fn straight_after(&self) -> f32 {
        self.share(self.link.straight_after, self.one_step_by_gravity())
    }

    pub fn straight_before(&self) -> f32 {
        let back = link(self.evidence.places[self.to].counts, self.from);
        self.share(back.straight_after, self.one_step_by_gravity())
    }

    pub fn soon_after(&self) -> f32 {
        self.share(self.link.soon_after, 4.0 * self.reach / (1.0 + self.metres / 100.0))
    }

    /// Against what is usual: whoever goes to one sight is about twice as likely to go to any.
    pub fn together_lift(&self) -> f32 {
        let usual = 2.0 * self.reach;
        self.share(self.link.together, usual) / usual
    }

    fn one_step_by_gravity(&self) -> f32 {
        let spread = 1.0 + self.metres / 60.0;
        3.0 * self.reach / (spread * spread.sqrt())
    }

    /// A count as a share of the stop's visitors, drawn towards the share expected.
    fn share(&self, count: u32, expected: f32) -> f32 {
        let counts = |sight: usize| self.evidence.places[sight].counts;
        // Where either end was never counted, a missing link says nothing.
        let (Some(counts), Some(_)) = (self.from.and_then(counts), counts(self.to)) else {
            return expected;
        };
        let visitors = counts.visitors as f32;
        let most_withheld = MOST_WITHHELD * self.evidence.behaviour.min_tourists as f32;
        let count = if count > 0 { count as f32 } else { (expected * visitors).min(most_withheld) };
        (count + OWN_LINKS_VISITORS * expected) / (visitors + OWN_LINKS_VISITORS)
    }
}

fn link(from: Option<&SightCounts>, to: Option<usize>) -> Link {
    from.zip(to).and_then(|(from, to)| from.link(to)).copied().unwrap_or_default()
}
