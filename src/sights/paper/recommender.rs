//! The six methods, over the tourists of one city or of several that were built together.

use std::collections::BTreeMap;

use super::{
    Method, Thresholds,
    city::{CELLS, CityIndex, Location, Situation},
    equations,
};
use crate::{
    context::Context,
    order,
    pack::{Behaviour, Guide},
};

#[derive(Debug, PartialEq, thiserror::Error)]
#[error(
    "the paper's methods need a table of who went where, and {0} has none: \
     use the default method, or a pack built from visits with --per-tourist"
)]
pub struct NoTable(pub String);

/// Cities are named by their place in the list given to [`Recommender::new`].
#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub city: usize,
    /// Each sight seen, with its city.
    pub history: &'a [(usize, usize)],
    /// None pools every context.
    pub contexts: &'a [Context],
    pub k: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scored {
    pub sight: usize,
    pub score: f64,
    /// `Pre` or `Exact` rejected it. Such sights come after all the others.
    pub filtered_out: bool,
}

pub struct Recommender {
    cities: Vec<CityIndex>,
    /// By city and location.
    idf: Vec<Vec<f64>>,
    /// The summed idf of each tourist's locations.
    idf_by_tourist: Vec<f64>,
}

impl Recommender {
    pub fn new(guides: &[&Guide], thresholds: Thresholds) -> Result<Self, NoTable> {
        let mut tourists = 0;
        let mut travellers = BTreeMap::new();
        let mut cities = Vec::new();
        for guide in guides {
            let table = guide.behaviour.as_ref().and_then(|behaviour| behaviour.table.as_ref());
            let table = table.ok_or_else(|| NoTable(guide.name.clone()))?;
            let mut numbers = Vec::with_capacity(table.rows.len());
            for row in &table.rows {
                let shared = table.cohort.zip(row.traveller);
                let number =
                    shared.map_or(tourists, |key| *travellers.entry(key).or_insert(tourists));
                tourists += u32::from(number == tourists);
                numbers.push(number);
            }
            let southern = guide.centre.is_southern();
            cities.push(CityIndex::new(guide.sights.len(), table, &numbers, southern, thresholds));
        }
        let mut idf_by_tourist = vec![0.0; tourists as usize];
        let mut weigh = |location: &Location| {
            let idf = equations::idf(tourists as usize, location.visitors.len());
            location.visitors.iter().for_each(|&tourist| idf_by_tourist[tourist as usize] += idf);
            idf
        };
        let idf = cities.iter().map(|c| c.locations.iter().map(&mut weigh).collect()).collect();
        Ok(Self { cities, idf, idf_by_tourist })
    }

    /// The best `k` sights not yet seen. Ties go to the more popular.
    pub fn rank(&self, method: Method, question: Question) -> Vec<Scored> {
        let city = &self.cities[question.city];
        let any = [Context::default()];
        let contexts = if question.contexts.is_empty() { &any } else { question.contexts };
        let situations = || contexts.iter().map(|&context| city.situation(context)).collect();
        let situations: Vec<&Situation> = if matches!(method, Method::Popular | Method::Plain) {
            Vec::new()
        } else {
            situations()
        };
        let mean = |of: &dyn Fn(&Situation) -> f64| {
            situations.iter().map(|situation| of(situation)).sum::<f64>() / situations.len() as f64
        };

        let mut scores = match method {
            Method::Popular => by_popularity(city),
            Method::Modelling => {
                let similarity = std::array::from_fn(|cell| mean(&|s| s.similarity[cell]));
                by_modelling(city, &self.similarities(question.history), &similarity)
            }
            _ => by_collaboration(city, &self.similarities(question.history)),
        };
        if method == Method::Post {
            for (sight, score) in scores.iter_mut().enumerate() {
                *score = equations::post_filtered(*score, mean(&|s| s.visit_probability[sight]));
            }
        }
        let passes = |sight: usize| match method {
            Method::Pre => situations.iter().any(|situation| situation.fits[sight]),
            Method::Exact => situations.iter().any(|situation| situation.is_most_frequent[sight]),
            _ => true,
        };

        let mut seen = vec![false; scores.len()];
        question.history.iter().filter(|s| s.0 == question.city).for_each(|s| seen[s.1] = true);
        let scored = |sight| Scored { sight, score: scores[sight], filtered_out: !passes(sight) };
        let mut list: Vec<Scored> = (0..scores.len()).filter(|&s| !seen[s]).map(scored).collect();
        let visitors = |scored: &Scored| city.locations[scored.sight].visitors.len();
        let better = |a: &Scored, b: &Scored| {
            let by_score = a.filtered_out.cmp(&b.filtered_out).then(b.score.total_cmp(&a.score));
            by_score.then_with(|| visitors(b).cmp(&visitors(a)).then(a.sight.cmp(&b.sight)))
        };
        if question.k < list.len() {
            list.select_nth_unstable_by(question.k, better);
            list.truncate(question.k);
        }
        list.sort_unstable_by(better);
        list
    }

    /// Equation 3, between the traveller and each tourist.
    fn similarities(&self, history: &[(usize, usize)]) -> Vec<f64> {
        let mut history = history.to_vec();
        history.sort_unstable();
        history.dedup();
        let (mut shared, mut own) = (vec![0.0; self.idf_by_tourist.len()], 0.0);
        for (city, sight) in history {
            let idf = self.idf[city][sight];
            own += idf;
            for &tourist in &self.cities[city].locations[sight].visitors {
                shared[tourist as usize] += idf;
            }
        }
        for (shared, &theirs) in shared.iter_mut().zip(&self.idf_by_tourist) {
            *shared = equations::user_similarity(*shared, own, theirs);
        }
        shared
    }
}

/// [`Method::Popular`] from a pack's published counts alone: every sight, the most visited first,
/// with its share of the tourists where that is known.
pub fn popular(behaviour: &Behaviour) -> Vec<(usize, Option<f64>)> {
    let visitors = |sight| behaviour.visitors(sight);
    let share = |visitors| f64::from(visitors) / f64::from(behaviour.tourists);
    let ranked = order::indices_by(behaviour.sights.len(), &|a, b| visitors(b).cmp(&visitors(a)));
    ranked.into_iter().map(|sight| (sight, visitors(sight).map(share))).collect()
}

fn by_popularity(city: &CityIndex) -> Vec<f64> {
    let share =
        |l: &Location| equations::collaborative(l.visitors.len() as f64, city.tourists as f64);
    city.locations.iter().map(share).collect()
}

fn by_collaboration(city: &CityIndex, similarities: &[f64]) -> Vec<f64> {
    let all = sum_in_lanes(similarities, |similarity| similarity);
    let score = |location: &Location| {
        let visitors = sum_in_lanes(&location.visitors, |tourist| similarities[tourist as usize]);
        equations::collaborative(visitors, all)
    };
    let scores: Vec<f64> = city.locations.iter().map(score).collect();
    // Where no tourist is similar, all count equally.
    if scores.iter().any(|&score| score > 0.0) { scores } else { by_popularity(city) }
}

fn by_modelling(city: &CityIndex, similarities: &[f64], contexts: &[f64; CELLS]) -> Vec<f64> {
    let similar = |l: &Location| l.visitors.iter().any(|&t| similarities[t as usize] > 0.0);
    if !city.locations.iter().any(similar) && city.locations.iter().any(|l| !l.visits.is_empty()) {
        return by_modelling(city, &vec![1.0; similarities.len()], contexts);
    }
    let utility = |location: &Location| {
        sum_in_lanes(&location.visits, |(tourist, cell)| {
            equations::utility(similarities[tourist as usize], contexts[usize::from(cell)])
        })
    };
    let utilities: Vec<f64> = city.locations.iter().map(utility).collect();
    let all = utilities.iter().sum();
    utilities.into_iter().map(|utility| equations::modelled(utility, all)).collect()
}

/// Four sums side by side, so that no addition waits for the one before.
fn sum_in_lanes<T: Copy>(items: &[T], term: impl Fn(T) -> f64) -> f64 {
    let (chunks, rest) = items.as_chunks::<4>();
    let mut sums = [0.0; 4];
    for chunk in chunks {
        sums = std::array::from_fn(|lane| sums[lane] + term(chunk[lane]));
    }
    rest.iter().fold(sums[0] + sums[1] + (sums[2] + sums[3]), |sum, &item| sum + term(item))
}
