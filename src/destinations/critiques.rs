//! Trade-offs against the favourite: on the cards, on the critique buttons and as suggestions.

use strum::VariantArray;

use super::{
    CARDS, Critique, Difference, Direction, Feature, Wish, selection::leading, table::Table,
    understanding::Understanding,
};
use crate::pack::DestinationId;

/// The least change in level that is worth a mention: 3 °C, or two days of rain.
pub(super) const NOTICEABLE: f32 = 0.06;
/// The most gains, and the most losses, on a card.
const MENTIONS: usize = 3;
/// A forecast is the median of this many likely places, which go at least `FORECAST_MOVE` the
/// way of the wish where enough do.
const FORECAST_PLACES: usize = 9;
const FORECAST_MOVE: f32 = 0.12;
const FORECAST_MENTIONS: usize = 2;
/// Compound critiques are drawn from this many likely places. More find rarer, worse patterns.
const PATTERN_PLACES: usize = 60;
const SUGGESTIONS: usize = 3;
/// How far above the average a level must be for a place to stand out for it.
const OUTSTANDING: f32 = 0.1;
/// What weather, price and size count for there: people travel for sights and beaches first.
const PRACTICAL: f32 = 0.6;

/// A button such as "cheaper".
#[derive(Clone, Debug, PartialEq)]
pub struct UnitCritique {
    pub wish: Wish,
    /// Some place within the limits meets it.
    pub possible: bool,
    /// What the next cards will probably lose against the favourite, the worst first.
    pub costs: Vec<Difference>,
}

pub(super) struct TradeOffs<'a> {
    pub table: &'a Table,
    pub understanding: &'a Understanding,
    pub favourite: Option<usize>,
}

impl TradeOffs<'_> {
    /// A place's gains and losses, the weightiest first. Those `asked` for lead, however small.
    pub fn of(&self, place: usize, asked: &Critique) -> [Vec<Difference>; 2] {
        self.weigh(&|_| place, asked, MENTIONS)
    }

    /// What a place has that the average one lacks, the most striking first.
    pub fn stands_out_for(&self, place: usize) -> Vec<Wish> {
        let wishes: Vec<Wish> = all_wishes()
            .filter(|wish| wish.feature.usually_wanted().is_none_or(|way| way == wish.direction))
            .collect();
        let lead = |at: usize| {
            let draw = wishes[at].feature.usually_wanted() == Some(Direction::More);
            let progress = self.table.progress(place, wishes[at], &self.table.average);
            progress * if draw { 1.0 } else { PRACTICAL }
        };
        let all: Vec<_> = (0..wishes.len()).collect();
        let mut best = leading(&all, MENTIONS, &lead);
        best.truncate(best.iter().filter(|&&at| lead(at) >= OUTSTANDING).count().max(1));
        best.iter().filter(|&&at| lead(at) > 0.0).map(|&at| wishes[at]).collect()
    }

    /// `likely` holds every open place, the most promising first.
    pub fn unit_critiques(&self, likely: &[usize]) -> Vec<UnitCritique> {
        let forecast = |wish| {
            let mut places = self.going(likely, &[wish], FORECAST_MOVE, FORECAST_PLACES);
            if places.len() < CARDS {
                places = self.going(likely, &[wish], 0.0, FORECAST_PLACES);
            }
            let median = |feature: Feature| {
                let level = |place: usize| self.table.rows[place][feature as usize];
                leading(&places, places.len(), &level)[places.len() / 2]
            };
            let possible = !places.is_empty();
            let asked = Critique::unit(wish, None);
            let weigh = || self.weigh(&median, &asked, FORECAST_MENTIONS);
            let [_, costs] = possible.then(weigh).unwrap_or_default();
            UnitCritique { wish, possible, costs }
        };
        all_wishes().map(forecast).collect()
    }

    /// The commonest patterns of two gains and a loss among the likely places.
    pub fn compound_critiques(&self, likely: &[usize], than: DestinationId) -> Vec<Critique> {
        let nothing = Critique::default();
        let mut patterns: Vec<([Wish; 3], f32)> = Vec::new();
        for (rank, &place) in likely.iter().take(PATTERN_PLACES).enumerate() {
            let [gains, losses] = self.of(place, &nothing);
            let (Some(loss), support) = (losses.first(), 1.0 / (10 + rank) as f32) else {
                continue;
            };
            for (at, first) in gains.iter().enumerate() {
                for second in &gains[at + 1..] {
                    let mut pattern = [first.wish(), second.wish(), loss.wish()];
                    if first.feature as u8 > second.feature as u8 {
                        pattern.swap(0, 1);
                    }
                    match patterns.iter_mut().find(|(known, _)| *known == pattern) {
                        Some((_, total)) => *total += support,
                        None => patterns.push((pattern, support)),
                    }
                }
            }
        }
        let all: Vec<_> = (0..patterns.len()).collect();
        let mut critiques: Vec<Critique> = Vec::new();
        for at in leading(&all, all.len(), &|at| patterns[at].1) {
            let pattern = patterns[at].0;
            let uses = |wish| critiques.iter().filter(|known| known.wishes.contains(wish)).count();
            if critiques.len() < SUGGESTIONS
                && uses(&pattern[0]) + uses(&pattern[1]) < 2
                && self.going(likely, &pattern, 0.0, CARDS).len() == CARDS
            {
                let (wishes, accepting) = (pattern[..2].to_vec(), pattern[2..].to_vec());
                critiques.push(Critique { than: Some(than), wishes, accepting });
            }
        }
        critiques
    }

    /// The first `count` of `places` that beat the favourite by `margin` on all the wishes.
    fn going(&self, places: &[usize], wishes: &[Wish], margin: f32, count: usize) -> Vec<usize> {
        let from = self.table.row_or_average(self.favourite);
        let meets = |&place: &usize| {
            wishes.iter().all(|&wish| self.table.progress(place, wish, from) > margin)
        };
        places.iter().copied().filter(meets).take(count).collect()
    }

    /// Gains and losses, where `place_for` gives the place to compare on each feature.
    fn weigh(
        &self,
        place_for: &dyn Fn(Feature) -> usize,
        asked: &Critique,
        most: usize,
    ) -> [Vec<Difference>; 2] {
        let mut sides = [Vec::new(), Vec::new()];
        let Some(favourite) = self.favourite else { return sides };
        let (figures, rows) = (&self.table.figures, &self.table.rows);
        let mut found = Vec::new();
        for &feature in Feature::VARIANTS {
            let place = place_for(feature);
            let (from, to) = (rows[favourite][feature as usize], rows[place][feature as usize]);
            let wish = Wish { feature, direction: Direction::of(to - from) };
            let (wished, accepted) =
                (asked.wishes.contains(&wish), asked.accepting.contains(&wish));
            let urgency = if wished || accepted { 10.0 } else { 0.0 };
            if urgency + (to - from).abs() >= NOTICEABLE
                && let Some(difference) =
                    Difference::between(&figures[place], &figures[favourite], feature)
            {
                let gain = wished || !accepted && self.understanding.welcomes(feature, from, to);
                let weight = urgency + (to - from).abs() * self.understanding.interest(feature);
                found.push((difference, gain, weight));
            }
        }
        let all: Vec<_> = (0..found.len()).collect();
        for at in leading(&all, all.len(), &|at| found[at].2) {
            let (difference, gain, _) = found[at];
            let side = &mut sides[usize::from(!gain)];
            if side.len() < most {
                side.push(difference);
            }
        }
        sides
    }
}

fn all_wishes() -> impl Iterator<Item = Wish> {
    Feature::VARIANTS.iter().flat_map(|&feature| {
        Direction::VARIANTS.iter().map(move |&direction| Wish { feature, direction })
    })
}
