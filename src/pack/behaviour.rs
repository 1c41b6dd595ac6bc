//! What a pack keeps of its visitors' behaviour: counts that cover enough tourists to identify
//! nobody, fitted weights and, only on request, an anonymous table of who went where.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::context::{Season, TimeOfDay, Weather};

/// Twelve two-hour spans from midnight, twelve months from January, then dry and wet.
pub const TIMING_BINS: usize = 26;
/// How many signals the default ranker weighs.
pub const SIGNALS: usize = 32;
/// Far above any fitted weight. It keeps the scores of a damaged pack finite.
pub const MAX_WEIGHT: f32 = 100.0;

/// A count of zero here means "fewer than `min_tourists`", not "nobody".
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Behaviour {
    pub tourists: u32,
    /// Every count covers at least this many tourists.
    pub min_tourists: u32,
    /// Visitors, summed over all sights.
    pub arrivals: u32,
    /// Arrivals at all sights, by hour, month and weather.
    pub timing: [u32; TIMING_BINS],
    /// In the order of the guide's sights.
    pub sights: Vec<Attendance>,
    /// An estimate of the visitors to an [`Attendance::Uncounted`] sight.
    pub uncounted_visitors: f32,
    pub next_weights: [f32; SIGNALS],
    pub rest_weights: [f32; SIGNALS],
    /// Personal data: see [`VisitTable`].
    pub table: Option<VisitTable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Attendance {
    Counted(SightCounts),
    /// Too few were recorded there: it may be quiet, or have no scanner.
    Uncounted,
    /// It joined the guide after the counting.
    Added,
}

/// A tourist counts once at a sight, on first arrival.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SightCounts {
    pub visitors: u32,
    /// Those who came in the second half of their tour.
    pub late: u32,
    /// The geometric mean of how many sights its visitors saw, in tenths.
    pub tour_tenths: u16,
    pub timing: [u32; TIMING_BINS],
    /// In rising order of `to`.
    pub links: Vec<Link>,
}

/// How many of a sight's visitors also went to another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Link {
    pub to: u32,
    /// At any point of their tour.
    pub together: u32,
    /// Within their next three sights.
    pub soon_after: u32,
    pub straight_after: u32,
}

/// Who went where, without ids, order or times. A few known stops still single a person out, so
/// it is for research and for data that is public already.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VisitTable {
    /// Equal in the packs of one build, whose `traveller` numbers then mean the same people.
    pub cohort: Option<u32>,
    pub rows: Vec<TableRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TableRow {
    /// Each visit's sight and context, sorted.
    pub visits: Vec<(u32, ContextCell)>,
    /// Set for a tourist who is in another city of the cohort too.
    pub traveller: Option<u32>,
}

/// The context of a recorded visit. An unknown time or weather is a value of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ContextCell(u8);

impl ContextCell {
    pub const COUNT: usize = 4 * 4 * 5;

    pub fn new(season: Season, time: Option<TimeOfDay>, weather: Option<Weather>) -> Self {
        let (time, weather) = (time.map_or(3, |t| t as u8), weather.map_or(4, |w| w as u8));
        Self(season as u8 * 20 + time * 5 + weather)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn season(self) -> Season {
        Season::VARIANTS[self.index() / 20]
    }

    pub fn time(self) -> Option<TimeOfDay> {
        TimeOfDay::VARIANTS.get(self.index() / 5 % 4).copied()
    }

    pub fn weather(self) -> Option<Weather> {
        Weather::VARIANTS.get(self.index() % 5).copied()
    }
}

impl SightCounts {
    pub fn link(&self, to: usize) -> Option<&Link> {
        let found = self.links.binary_search_by_key(&(to as u32), |link| link.to);
        found.ok().map(|at| &self.links[at])
    }
}

impl Behaviour {
    pub fn counts(&self, sight: usize) -> Option<&SightCounts> {
        match self.sights.get(sight)? {
            Attendance::Counted(counts) => Some(counts),
            Attendance::Uncounted | Attendance::Added => None,
        }
    }

    /// How many tourists went to a sight. `None` is unknown, or too few to publish.
    pub fn visitors(&self, sight: usize) -> Option<u32> {
        self.counts(sight).map(|counts| counts.visitors)
    }

    /// The same behaviour for an edited list of sights, where sight `i` was `from[i]` before, or
    /// is new.
    #[cfg(feature = "builder")]
    pub fn reindexed(&self, from: &[Option<usize>]) -> Self {
        let mut new_index = vec![None; self.sights.len()];
        for (new, old) in (0..).zip(from) {
            if let Some(slot) = old.and_then(|old| new_index.get_mut(old)) {
                slot.get_or_insert(new);
            }
        }
        let moved = |old: u32| new_index[old as usize];
        let kept = |old: &Option<usize>| old.and_then(|old| self.sights.get(old).cloned());
        let sights = from.iter().map(|old| kept(old).unwrap_or(Attendance::Added)).collect();
        let mut edited = Self { sights, table: self.table.clone(), ..*self };
        for attendance in &mut edited.sights {
            if let Attendance::Counted(SightCounts { links, .. }) = attendance {
                links.retain_mut(|link| moved(link.to).map(|to| link.to = to).is_some());
                links.sort_by_key(|link| link.to);
            }
        }
        if let Some(table) = &mut edited.table {
            for TableRow { visits, .. } in &mut table.rows {
                visits.retain_mut(|(sight, _)| moved(*sight).map(|to| *sight = to).is_some());
                visits.sort();
            }
            table.rows.retain(|row| !row.visits.is_empty());
            table.rows.sort();
        }
        edited
    }

    pub(super) fn check(&self, sights: usize) -> Result<(), &'static str> {
        let exists = |sight: u32| (sight as usize) < sights;
        let possible = |counts: &SightCounts| {
            (1..=self.tourists).contains(&counts.visitors)
                && counts.tour_tenths > 0
                && counts.links.is_sorted_by(|a, b| a.to < b.to)
                && counts.links.iter().all(|link| exists(link.to))
        };
        if self.sights.len() != sights || !(0..sights).filter_map(|s| self.counts(s)).all(possible)
        {
            return Err("counts that do not match the sights");
        }
        let mut weights = self.next_weights.iter().chain(&self.rest_weights);
        let estimates = self.min_tourists > 0 && (0.1..1e10).contains(&self.uncounted_visitors);
        if !estimates || !weights.all(|weight| weight.abs() <= MAX_WEIGHT) {
            return Err("impossible weights");
        }
        let readable = |row: &TableRow| {
            row.visits.is_sorted()
                && row.visits.iter().all(|v| exists(v.0) && v.1.index() < ContextCell::COUNT)
        };
        let mut rows = self.table.iter().flat_map(|table| &table.rows);
        rows.all(readable).then_some(()).ok_or("a visit to no known sight")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_context_cell_gives_back_its_parts() {
        for cell in ContextCell::all() {
            assert_eq!(ContextCell::new(cell.season(), cell.time(), cell.weather()), cell);
        }
    }
}
