//! The six methods, over the tourists of one city or of several that were built together.

use std::collections::BTreeMap;

use super::{
    Method, Thresholds,
    city::{CELLS, CityIndex, Situation},
    equations,
};
use crate::{
    context::Context,
    order,
    pack::{Behaviour, ContextCell, Guide},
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
        let mut stays = stays(guides)?;
        // Like lengths side by side let the processor predict the loops over them.
        stays.sort_by_cached_key(|stays| {
            stays.iter().map(|visits| visits.chunk_by(|a, b| a.0 == b.0).count()).sum::<usize>()
        });
        let index = |(city, guide): (usize, &&Guide)| {
            let here: Vec<_> = stays.iter().map(|stays| stays[city]).collect();
            CityIndex::new(guide.sights.len(), &here, guide.centre.is_southern(), thresholds)
        };
        let cities: Vec<CityIndex> = guides.iter().enumerate().map(index).collect();
        let mut idf_by_tourist = vec![0.0; stays.len()];
        let mut weigh = |visitors: &Vec<u32>| {
            let idf = equations::idf(stays.len(), visitors.len());
            visitors.iter().for_each(|&tourist| idf_by_tourist[tourist as usize] += idf);
            idf
        };
        let idf = cities.iter().map(|c| c.visitors.iter().map(&mut weigh).collect()).collect();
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
                by_modelling(city, &self.similar_tourists(question), &similarity)
            }
            _ => by_collaboration(city, &self.similar_tourists(question)),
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
        let visitors = |scored: &Scored| city.visitors[scored.sight].len();
        let better = |a: &Scored, b: &Scored| {
            let by_score = a.filtered_out.cmp(&b.filtered_out).then(b.score.total_cmp(&a.score));
            by_score.then_with(|| visitors(b).cmp(&visitors(a)).then(a.sight.cmp(&b.sight)))
        };
        // The most popular set a bar that few of the others clear, which leaves little to sort.
        let mut unseen = city.by_popularity.iter().copied().filter(|&sight| !seen[sight]);
        let mut list: Vec<Scored> = unseen.by_ref().take(question.k).map(scored).collect();
        if let Some(bar) = list.iter().copied().max_by(better) {
            let hopeful = unseen.filter(|&sight| bar.filtered_out || scores[sight] > bar.score);
            list.extend(hopeful.map(scored).filter(|other| better(other, &bar).is_lt()));
        }
        if question.k < list.len() {
            list.select_nth_unstable_by(question.k, better);
            list.truncate(question.k);
        }
        list.sort_unstable_by(better);
        list
    }

    /// Equation 3, for each tourist for whom it is not zero. Where no tourist of the city is
    /// similar, all of them count equally.
    fn similar_tourists(&self, question: Question) -> Vec<(usize, f64)> {
        let mut history = question.history.to_vec();
        history.sort_unstable();
        history.dedup();
        history.retain(|&(city, sight)| self.idf[city][sight] > 0.0);
        let (mut shared, mut own) = (vec![0.0; self.idf_by_tourist.len()], 0.0);
        let mut similar = Vec::new();
        for (city, sight) in history {
            let (idf, visitors) = (self.idf[city][sight], &self.cities[city].visitors[sight]);
            own += idf;
            // Writing every visitor down and keeping only the new ones spares a branch that the
            // processor cannot predict.
            let mut known = similar.len();
            similar.resize(known + visitors.len(), (0, 0.0));
            for &tourist in visitors {
                similar[known].0 = tourist as usize;
                known += usize::from(shared[tourist as usize] == 0.0);
                shared[tourist as usize] += idf;
            }
            similar.truncate(known);
        }
        for (tourist, similarity) in &mut similar {
            *similarity =
                equations::user_similarity(shared[*tourist], own, self.idf_by_tourist[*tourist]);
        }
        let city = &self.cities[question.city];
        let came = |&(tourist, _): &(usize, f64)| !city.visits.of(tourist).is_empty();
        if similar.iter().any(came) {
            return similar;
        }
        (0..self.idf_by_tourist.len()).map(|tourist| (tourist, 1.0)).filter(came).collect()
    }
}

type Visits = [(u32, ContextCell)];

/// For each tourist, their visits in each city.
fn stays<'a>(guides: &[&'a Guide]) -> Result<Vec<Vec<&'a Visits>>, NoTable> {
    let (mut stays, mut travellers) = (Vec::<Vec<&Visits>>::new(), BTreeMap::new());
    for (city, guide) in guides.iter().enumerate() {
        let table = guide.behaviour.as_ref().and_then(|behaviour| behaviour.table.as_ref());
        let table = table.ok_or_else(|| NoTable(guide.name.clone()))?;
        for row in &table.rows {
            let (shared, next) = (table.cohort.zip(row.traveller), stays.len());
            let tourist = shared.map_or(next, |key| *travellers.entry(key).or_insert(next));
            if tourist == next {
                stays.push(vec![&[]; guides.len()]);
            }
            stays[tourist][city] = &row.visits;
        }
    }
    Ok(stays)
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
        |visitors: &Vec<u32>| equations::collaborative(visitors.len() as f64, city.tourists as f64);
    city.visitors.iter().map(share).collect()
}

fn by_collaboration(city: &CityIndex, similar: &[(usize, f64)]) -> Vec<f64> {
    let (mut sums, mut all) = (vec![0.0; city.visitors.len()], 0.0);
    for &(tourist, similarity) in similar {
        all += similarity;
        for &sight in city.locations.of(tourist) {
            sums[sight as usize] += similarity;
        }
    }
    sums.into_iter().map(|sum| equations::collaborative(sum, all)).collect()
}

fn by_modelling(city: &CityIndex, similar: &[(usize, f64)], contexts: &[f64; CELLS]) -> Vec<f64> {
    let mut utilities = vec![0.0; city.visitors.len()];
    for &(tourist, similarity) in similar {
        for &(sight, cell) in city.visits.of(tourist) {
            utilities[sight as usize] += equations::utility(similarity, contexts[cell.index()]);
        }
    }
    let all = utilities.iter().sum();
    utilities.into_iter().map(|utility| equations::modelled(utility, all)).collect()
}
