//! What the belief says about places: which would be among the traveller's very best.

use super::{
    belief::Guess,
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
/// How many places a search looks at on one side of the ideal before it turns to the other.
const STRIDE: usize = 24;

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
        let rising: Vec<Vec<usize>> = (table.rising.iter())
            .map(|order| order.iter().copied().filter(|&place| allowed[place]).collect())
            .collect();
        let mut chances = vec![0.0; places];
        let mut views = Vec::with_capacity(guesses.len());
        for guess in guesses {
            let lead = guess.wants.weightiest().feature as usize;
            let best = Best::find(&guess.wants, &table.rows, &rising[lead]);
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

        let mut shortfalls = vec![0.0; places];
        let sample = views.iter().step_by(views.len() / SAMPLED_GUESSES + 1);
        let share = 1.0 / sample.len() as f32;
        for view in sample {
            for (shortfall, row) in shortfalls.iter_mut().zip(&table.rows) {
                *shortfall += share * view.shortfall(row);
            }
        }
        Self { views, chances, shortfalls }
    }

    /// The mean of `value` over the belief, leaving aside that the search has gone on.
    pub fn expect(&self, value: &dyn Fn(&View) -> f32) -> f32 {
        self.views.iter().map(value).sum::<f32>() / self.views.len() as f32
    }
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
    fn find(wants: &Wants, rows: &[Row], rising: &[usize]) -> Self {
        let mut best = Self { places: [0; BEST], losses: [f32::INFINITY; BEST], count: 0 };
        let lead = wants.weightiest();
        let start = rising.partition_point(|&at| rows[at][lead.feature as usize] < lead.ideal);
        let (mut below, mut above) = rising.split_at(start);
        loop {
            let hopeful = |place: &usize| lead.loss(&rows[*place]) < best.losses[BEST - 1];
            let down = if below.last().is_some_and(hopeful) { STRIDE.min(below.len()) } else { 0 };
            let up = if above.first().is_some_and(hopeful) { STRIDE.min(above.len()) } else { 0 };
            if down + up == 0 {
                return best;
            }
            best.consider(wants, rows, &below[below.len() - down..]);
            best.consider(wants, rows, &above[..up]);
            (below, above) = (&below[..below.len() - down], &above[up..]);
        }
    }

    fn consider(&mut self, wants: &Wants, rows: &[Row], places: &[usize]) {
        for &place in places {
            let loss = wants.loss(&rows[place]);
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
    }

    fn places(&self) -> &[usize] {
        &self.places[..self.count]
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::{destinations::prior::Genes, order, pack::Catalogue};

    #[test]
    fn the_walk_finds_the_losses_that_sorting_every_place_finds() {
        let mut rng = Rng::with_seed(1);
        let table = Table::new(&Catalogue { destinations: Vec::new() }, None);
        for places in (0..300).chain([2000]) {
            let rows: Vec<Row> =
                (0..places).map(|_| [(); _].map(|()| f32::from(rng.u8(..=20)) / 20.0)).collect();
            let wants = Genes::random(&mut rng).wants(&table, None, &[false; _]);
            let lead = |place: usize| rows[place][wants.weightiest().feature as usize];
            let rising = order::indices_by(places, &|a, b| lead(a).total_cmp(&lead(b)));
            let best = Best::find(&wants, &rows, &rising);
            let found: Vec<_> = best.places().iter().map(|&at| wants.loss(&rows[at])).collect();
            let mut losses: Vec<_> = rows.iter().map(|row| wants.loss(row)).collect();
            losses.sort_by(f32::total_cmp);
            assert_eq!(found, losses[..BEST.min(places)]);
        }
    }
}
