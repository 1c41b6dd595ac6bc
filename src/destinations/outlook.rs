//! What the belief says about places: which would be among the traveller's very best.

use std::ops::Range;

use wide::f32x8;

use super::{
    belief::Guess,
    block::{LANES, Rising, splat},
    table::{Row, Table},
    wants::Wants,
};

/// A search ends well with one of the traveller's best so many places.
const BEST: usize = 5;
/// How likely a traveller is to go on after being shown one of those. At zero, one card that they
/// overlooked would rule their own taste out.
pub(super) const OVERLOOKED: f32 = 0.1;
/// The places and the guesses that averages are taken over. More are steadier and slower.
const SAMPLED_PLACES: usize = 12;
const SAMPLED_GUESSES: usize = 24;
/// How many blocks a search looks at on one side of the ideal before it turns to the other.
const STRIDE: usize = 6;

/// A guess, with what it makes of the places within the limits.
pub(super) struct View {
    pub guess: Guess,
    /// The guess's weight, given that the cards so far did not end the search.
    pub weight: f32,
    /// The loss of the last of its best places.
    bar: f32,
    /// From there to the loss of an ordinary place.
    spread: f32,
}

impl View {
    /// At most 0 for one of the best places, and about 1 for an ordinary one.
    #[inline(always)]
    pub fn shortfall(&self, row: &Row) -> f32 {
        (self.guess.wants.loss(row) - self.bar) / self.spread
    }
}

pub(super) struct Outlook {
    pub views: Vec<View>,
    /// For each place, the chance that it is among the best.
    pub chances: Vec<f32>,
    /// For each place, a rough mean shortfall.
    pub shortfalls: Vec<f32>,
}

impl Outlook {
    /// `seen_until` is, for each place, the number of steps up to the last that had it on screen.
    pub fn new(guesses: Vec<Guess>, table: &Table, allowed: &[bool], seen_until: &[usize]) -> Self {
        let places = table.rows.len();
        let mut chances = vec![0.0; places];
        let mut views = Vec::with_capacity(guesses.len());
        for guess in guesses {
            let lead = guess.wants.weightiest().feature as usize;
            let best = Best::find(&guess.wants, &table.rows, &table.rising[lead], allowed);
            let missed = best.places().iter().any(|&place| seen_until[place] > guess.since);
            let weight = if missed { OVERLOOKED } else { 1.0 };
            best.places().iter().for_each(|&place| chances[place] += weight);
            let bar = best.losses[best.count.saturating_sub(1)].min(f32::MAX);
            let sample = table.rows.iter().step_by(places / SAMPLED_PLACES + 1);
            let gaps = sample.map(|row| (guess.wants.loss(row) - bar).abs());
            let spread = gaps.sum::<f32>() / SAMPLED_PLACES as f32 + f32::EPSILON;
            views.push(View { guess, weight, bar, spread });
        }
        let total: f32 = views.iter().map(|view| view.weight).sum();
        views.iter_mut().for_each(|view| view.weight /= total);
        chances.iter_mut().for_each(|chance| *chance /= total);

        Self { shortfalls: rough_shortfalls(&views, &table.rising[0]), views, chances }
    }

    /// The mean of `value` over the belief, leaving aside that the search has gone on.
    pub fn expect(&self, value: &dyn Fn(&View) -> f32) -> f32 {
        self.views.iter().map(value).sum::<f32>() / self.views.len() as f32
    }
}

fn rough_shortfalls(views: &[View], Rising { places, blocks }: &Rising) -> Vec<f32> {
    let sample = views.iter().step_by(views.len() / SAMPLED_GUESSES + 1);
    let share = 1.0 / sample.len() as f32;
    let mut sums = vec![f32x8::ZERO; blocks.len()];
    for View { guess, bar, spread, .. } in sample {
        for (sum, block) in sums.iter_mut().zip(blocks) {
            *sum += (guess.wants.losses(block) - splat(*bar)) / splat(*spread) * splat(share);
        }
    }
    let mut shortfalls = vec![0.0; places.len()];
    for (at, &place) in places.iter().enumerate() {
        shortfalls[place] = sums[at / LANES].to_array()[at % LANES];
    }
    shortfalls
}

/// The places with the least loss, best first.
struct Best {
    places: [usize; BEST],
    losses: [f32; BEST],
    count: usize,
}

impl Best {
    /// Walks outwards from the ideal of the weightiest feature, in whose order `rising` is, and
    /// stops where that feature alone loses more than the best so far.
    fn find(wants: &Wants, rows: &[Row], rising: &Rising, allowed: &[bool]) -> Self {
        let mut best = Self { places: [0; BEST], losses: [f32::INFINITY; BEST], count: 0 };
        let (lead, Rising { places, blocks }) = (wants.weightiest(), rising);
        let start = places.partition_point(|&at| rows[at][lead.feature as usize] < lead.ideal);
        // The block that holds the ideal goes first, with those below it.
        let (mut below, mut above) = (start.div_ceil(LANES), start.div_ceil(LANES));
        loop {
            let hopeful = |at: usize| lead.loss(&rows[places[at]]) < best.losses[BEST - 1];
            let goes_down = below > 0 && hopeful(start.min(below * LANES) - 1);
            let goes_up = above < blocks.len() && hopeful(above * LANES);
            if !goes_down && !goes_up {
                return best;
            }
            let down = below.saturating_sub(if goes_down { STRIDE } else { 0 })..below;
            let up = above..blocks.len().min(above + if goes_up { STRIDE } else { 0 });
            (below, above) = (down.start, up.end);
            best.consider(wants, rising, down, allowed);
            best.consider(wants, rising, up, allowed);
        }
    }

    fn consider(&mut self, wants: &Wants, rising: &Rising, blocks: Range<usize>, allowed: &[bool]) {
        for block in blocks {
            let losses = wants.losses(&rising.blocks[block]);
            let mut lanes = losses.simd_lt(splat(self.losses[BEST - 1])).to_bitmask();
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                lanes &= lanes - 1;
                match rising.places.get(block * LANES + lane) {
                    Some(&place) if allowed[place] => self.admit(place, losses.to_array()[lane]),
                    _ => {}
                }
            }
        }
    }

    fn admit(&mut self, place: usize, loss: f32) {
        if loss < self.losses[BEST - 1] {
            let mut at = BEST - 1;
            while at > 0 && loss < self.losses[at - 1] {
                (self.losses[at], self.places[at]) = (self.losses[at - 1], self.places[at - 1]);
                at -= 1;
            }
            (self.losses[at], self.places[at]) = (loss, place);
            self.count = BEST.min(self.count + 1);
        }
    }

    fn places(&self) -> &[usize] {
        &self.places[..self.count]
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::{destinations::prior::Genes, pack::Catalogue};

    #[test]
    fn the_walk_finds_the_losses_that_sorting_every_place_finds() {
        let mut rng = Rng::with_seed(1);
        let table = Table::new(&Catalogue { destinations: Vec::new() }, None);
        for places in (0..300).chain([2000]) {
            let rows: Vec<Row> =
                (0..places).map(|_| [(); _].map(|()| f32::from(rng.u8(..=20)) / 20.0)).collect();
            let wants = Genes::random(&mut rng).wants(&table, None, &[false; _]);
            let allowed: Vec<bool> = (0..places).map(|_| rng.u8(..4) > 0).collect();
            let rising = Rising::new(&rows, wants.weightiest().feature as usize);
            let best = Best::find(&wants, &rows, &rising, &allowed);
            let found: Vec<_> = best.places().iter().map(|&at| wants.loss(&rows[at])).collect();
            let open = (0..places).filter(|&at| allowed[at]);
            let mut losses: Vec<_> = open.map(|at| wants.loss(&rows[at])).collect();
            losses.sort_by(f32::total_cmp);
            assert_eq!(found, losses[..BEST.min(losses.len())]);
        }
    }
}
