//! One city's visit table, turned to be read by location, and all that follows from a context.

use std::cell::OnceCell;

use super::{Thresholds, equations};
use crate::{
    context::{Context, Season, TimeOfDay, Weather},
    pack::{ContextCell, VisitTable},
};

pub const CELLS: usize = ContextCell::COUNT;

/// The visits to one location. Tourists are numbered across all cities.
#[derive(Clone, Default)]
pub struct Location {
    pub visitors: Vec<u32>,
    /// Each visit's tourist and cell, a tourist's visits together.
    pub visits: Vec<(u32, u8)>,
}

/// What the equations make of one context that is asked about.
pub struct Situation {
    /// Equation 5, to each cell.
    pub similarity: [f64; CELLS],
    /// By location, as are the others: whether equation 7 passes the threshold.
    pub fits: Vec<bool>,
    pub is_most_frequent: Vec<bool>,
    /// Equation 9.
    pub visit_probability: Vec<f64>,
}

pub struct CityIndex {
    pub tourists: usize,
    pub locations: Vec<Location>,
    southern: bool,
    thresholds: Thresholds,
    /// Visits by location and cell.
    counts: Vec<[f64; CELLS]>,
    /// Equation 4 for each cell.
    profiles: Vec<Vec<f64>>,
    records_time: bool,
    records_weather: bool,
    /// By [`Asked::index`].
    situations: Vec<OnceCell<Situation>>,
}

impl CityIndex {
    /// `numbers` has the tourist's number for each row of the table.
    pub fn new(
        sights: usize,
        table: &VisitTable,
        numbers: &[u32],
        southern: bool,
        thresholds: Thresholds,
    ) -> Self {
        let mut locations = vec![Location::default(); sights];
        let mut counts = vec![[0.0; CELLS]; sights];
        for (row, &tourist) in table.rows.iter().zip(numbers) {
            for &(sight, cell) in &row.visits {
                let location = &mut locations[sight as usize];
                if location.visitors.last() != Some(&tourist) {
                    location.visitors.push(tourist);
                }
                location.visits.push((tourist, cell.index() as u8));
                counts[sight as usize][cell.index()] += 1.0;
            }
        }
        let cells = || table.rows.iter().flat_map(|row| &row.visits).map(|visit| visit.1);
        let mut city = Self {
            tourists: table.rows.len(),
            locations,
            southern,
            thresholds,
            counts,
            profiles: Vec::new(),
            records_time: cells().any(|cell| cell.time().is_some()),
            records_weather: cells().any(|cell| cell.weather().is_some()),
            situations: (0..Asked::COUNT).map(|_| OnceCell::new()).collect(),
        };
        city.profiles = (0..CELLS).map(|cell| city.profile(&[cell])).collect();
        city
    }

    pub fn situation(&self, context: Context) -> &Situation {
        let asked = Asked {
            season: context.month.map(|month| month.season(self.southern)).or(context.season),
            time: context
                .hour
                .map(TimeOfDay::of_hour)
                .or(context.time)
                .filter(|_| self.records_time),
            weather: context.weather.filter(|_| self.records_weather),
        };
        self.situations[asked.index()].get_or_init(|| self.work_out(asked))
    }

    /// Equation 4, for the pooled counts of these cells.
    fn profile(&self, cells: &[usize]) -> Vec<f64> {
        let pooled = |counts: &[f64; CELLS]| cells.iter().map(|&cell| counts[cell]).sum();
        let pooled: Vec<f64> = self.counts.iter().map(pooled).collect();
        let totals = self.locations.iter().map(|location| location.visits.len() as f64);
        let (in_context, all) = (pooled.iter().sum(), totals.clone().sum());
        let weight = |(&both, total)| equations::context_weight(both, in_context, total, all);
        pooled.iter().zip(totals).map(weight).collect()
    }

    fn work_out(&self, asked: Asked) -> Situation {
        let groups: Vec<usize> = ContextCell::all().map(|cell| asked.group_of(cell)).collect();
        let own: Vec<usize> = (0..CELLS).filter(|&cell| groups[cell] == 0).collect();
        let profile = self.profile(&own);
        let similarity: [f64; CELLS] = std::array::from_fn(|cell| {
            equations::context_similarity(&profile, &self.profiles[cell])
        });

        let fits = |(counts, location): (&[f64; CELLS], &Location)| {
            let total = location.visits.len() as f64;
            let shares = counts.map(|both| equations::context_share(both, total));
            equations::context_fit(&shares, &similarity) > self.thresholds.pre
        };
        let is_most_frequent = |counts: &[f64; CELLS]| {
            let mut pooled = [0.0; Asked::GROUPS];
            groups.iter().zip(counts).for_each(|(&group, count)| pooled[group] += count);
            pooled[0] > 0.0 && pooled.iter().all(|&other| other <= pooled[0])
        };
        let visit_probability = |location: &Location| {
            let similar = |cell: u8| similarity[usize::from(cell)] > self.thresholds.post;
            let visits = location.visits.iter().filter(|(_, cell)| similar(*cell));
            let mut visitors: Vec<u32> = visits.map(|(tourist, _)| *tourist).collect();
            visitors.dedup();
            equations::visit_probability(visitors.len(), self.tourists)
        };
        Situation {
            fits: self.counts.iter().zip(&self.locations).map(fits).collect(),
            is_most_frequent: self.counts.iter().map(is_most_frequent).collect(),
            visit_probability: self.locations.iter().map(visit_probability).collect(),
            similarity,
        }
    }
}

/// A context in the paper's terms. A part left out pools all its values.
#[derive(Clone, Copy)]
struct Asked {
    season: Option<Season>,
    time: Option<TimeOfDay>,
    weather: Option<Weather>,
}

impl Asked {
    const COUNT: usize = 5 * 4 * 5;
    const GROUPS: usize = 5 * 5 * 6;

    fn index(self) -> usize {
        let season = self.season.map_or(4, |season| season as usize);
        season * 20 + ContextCell::new(Season::Spring, self.time, self.weather).index()
    }

    /// Cells that this context cannot tell apart share a group. Its own is group 0.
    fn group_of(self, cell: ContextCell) -> usize {
        let same_weather = match (self.weather, cell.weather()) {
            (None, _) => true,
            (Some(_), None) => false,
            // Records without the sky say only "dry".
            (Some(Weather::Dry), Some(other)) | (Some(other), Some(Weather::Dry)) => {
                other != Weather::Wet
            }
            (Some(asked), Some(recorded)) => asked == recorded,
        };
        let group = |same: bool, value: usize| if same { 0 } else { 1 + value };
        let season = group(self.season.is_none_or(|s| s == cell.season()), cell.season() as usize);
        let same_time = self.time.is_none() || self.time == cell.time();
        let time = group(same_time, cell.time().map_or(3, |time| time as usize));
        let weather = group(same_weather, cell.weather().map_or(4, |weather| weather as usize));
        (season * 5 + time) * 6 + weather
    }
}
