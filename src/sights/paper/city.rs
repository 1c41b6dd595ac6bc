//! One city's visit table, readable by tourist and by location, and all that follows from a context.

use std::cell::OnceCell;

use super::{Thresholds, equations};
use crate::{
    context::{Context, Season, TimeOfDay, Weather},
    order,
    pack::ContextCell,
};

pub const CELLS: usize = ContextCell::COUNT;

/// A list for each tourist, end to end, so that a pass over many stays in the cache.
pub struct ByTourist<T> {
    items: Vec<T>,
    starts: Vec<usize>,
}

impl<T> ByTourist<T> {
    fn new(lists: impl Iterator<Item = impl Iterator<Item = T>>) -> Self {
        let (mut items, mut starts) = (Vec::new(), vec![0]);
        for list in lists {
            items.extend(list);
            starts.push(items.len());
        }
        Self { items, starts }
    }

    #[inline]
    pub fn of(&self, tourist: usize) -> &[T] {
        &self.items[self.starts[tourist]..self.starts[tourist + 1]]
    }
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
    /// Sorted. Tourists are numbered across all cities, so some have none.
    pub visits: ByTourist<(u32, ContextCell)>,
    pub locations: ByTourist<u32>,
    /// The tourists who went, by location.
    pub visitors: Vec<Vec<u32>>,
    /// The locations, the most visited first.
    pub by_popularity: Vec<usize>,
    southern: bool,
    thresholds: Thresholds,
    /// Visits by location and cell.
    counts: Vec<[f64; CELLS]>,
    /// Visits by location.
    totals: Vec<f64>,
    /// Equation 4 for each cell.
    profiles: Vec<Vec<f64>>,
    records_time: bool,
    records_weather: bool,
    /// By [`Asked::index`].
    situations: Vec<OnceCell<Situation>>,
}

impl CityIndex {
    /// `stays` has the visits of each tourist of all the cities.
    pub fn new(
        sights: usize,
        stays: &[&[(u32, ContextCell)]],
        southern: bool,
        thresholds: Thresholds,
    ) -> Self {
        let at_each_location = stays.iter().map(|visits| visits.chunk_by(|a, b| a.0 == b.0));
        let locations = ByTourist::new(at_each_location.map(|runs| runs.map(|run| run[0].0)));
        let mut visitors = vec![Vec::new(); sights];
        let mut counts = vec![[0.0; CELLS]; sights];
        for (tourist, visits) in stays.iter().enumerate() {
            let went = locations.of(tourist).iter();
            went.for_each(|&sight| visitors[sight as usize].push(tourist as u32));
            visits.iter().for_each(|&(sight, cell)| counts[sight as usize][cell.index()] += 1.0);
        }
        let cells = || stays.iter().copied().flatten().map(|visit| visit.1);
        let mut city = Self {
            tourists: stays.iter().filter(|visits| !visits.is_empty()).count(),
            visits: ByTourist::new(stays.iter().map(|visits| visits.iter().copied())),
            locations,
            by_popularity: order::indices_by(sights, &|a, b| {
                visitors[b].len().cmp(&visitors[a].len())
            }),
            visitors,
            southern,
            thresholds,
            totals: counts.iter().map(|counts| counts.iter().sum()).collect(),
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
        let totals = self.totals.iter().copied();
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

        let fits = |(counts, &total): (&[f64; CELLS], &f64)| {
            let shares = counts.map(|both| equations::context_share(both, total));
            equations::context_fit(&shares, &similarity) > self.thresholds.pre
        };
        let is_most_frequent = |counts: &[f64; CELLS]| {
            let mut pooled = [0.0; Asked::GROUPS];
            groups.iter().zip(counts).for_each(|(&group, count)| pooled[group] += count);
            pooled[0] > 0.0 && pooled.iter().all(|&other| other <= pooled[0])
        };
        let mut in_similar_contexts = vec![0; self.counts.len()];
        let stays = (0..self.visits.starts.len() - 1).map(|tourist| self.visits.of(tourist));
        for at_one_location in stays.flat_map(|visits| visits.chunk_by(|a, b| a.0 == b.0)) {
            let similar =
                |visit: &(u32, ContextCell)| similarity[visit.1.index()] > self.thresholds.post;
            in_similar_contexts[at_one_location[0].0 as usize] +=
                usize::from(at_one_location.iter().any(similar));
        }
        let visit_probability = |visitors| equations::visit_probability(visitors, self.tourists);
        Situation {
            fits: self.counts.iter().zip(&self.totals).map(fits).collect(),
            is_most_frequent: self.counts.iter().map(is_most_frequent).collect(),
            visit_probability: in_similar_contexts.into_iter().map(visit_probability).collect(),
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
