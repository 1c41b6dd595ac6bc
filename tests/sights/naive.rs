//! The six methods against a naive reading of the equations, straight from the visits.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use serde_json::json;
use sojourn::{
    context::{Context, Month, Season, TimeOfDay, Weather},
    evaluation::sights::Sample,
    sights,
};
use strum::VariantArray;

use crate::support::*;

/// A city and a sight.
type Place = (usize, usize);
type Cell = (Season, Option<TimeOfDay>, Option<Weather>);

/// The first city's visits, and everyone's places in all cities.
struct Naive {
    visits: Vec<(u32, usize, Cell)>,
    places: BTreeMap<u32, BTreeSet<Place>>,
    sights: usize,
    tourists: f64,
}

impl Naive {
    fn new(cities: &[Sample]) -> Self {
        let (mut visits, mut places) = (Vec::new(), BTreeMap::<u32, BTreeSet<Place>>::new());
        for (city, sample) in cities.iter().enumerate() {
            for (person, visit) in
                sample.tourists.iter().flat_map(|t| t.visits.iter().map(|v| (t.person, v)))
            {
                places.entry(person).or_default().insert((city, visit.sight as usize));
                let time = visit.time.map(|time| TimeOfDay::of_hour(time.hour() as u8));
                let cell = (Month::of(visit.date).season(false), time, visit.weather);
                visits.extend((city == 0).then_some((person, visit.sight as usize, cell)));
            }
        }
        let (sights, tourists) = (cities[0].sights.len(), cities[0].tourists.len() as f64);
        Self { visits, places, sights, tourists }
    }

    fn visitors(&self, place: Place) -> f64 {
        self.places.values().filter(|places| places.contains(&place)).count() as f64
    }

    fn usim(&self, a: &BTreeSet<Place>, b: &BTreeSet<Place>) -> f64 {
        let n = self.places.len() as f64;
        let idf = |&place: &Place| (n / self.visitors(place).max(1.0)).ln() / n.ln();
        2.0 * a.intersection(b).map(idf).sum::<f64>() / a.iter().chain(b).map(idf).sum::<f64>()
    }

    fn count(&self, wanted: impl Fn(usize, Cell) -> bool) -> f64 {
        self.visits.iter().filter(|visit| wanted(visit.1, visit.2)).count() as f64
    }

    fn profile(&self, inside: impl Fn(Cell) -> bool) -> Vec<f64> {
        let weight = |sight| match self.count(|l, c| l == sight && inside(c)) {
            0.0 => 0.0,
            both => {
                let rarity = self.visits.len() as f64 / self.count(|l, _| l == sight);
                both / self.count(|_, c| inside(c)) * rarity.ln()
            }
        };
        (0..self.sights).map(weight).collect()
    }

    /// A cell as a query sees it: without the parts that the query leaves out.
    fn seen_by(&self, asked: Context, (season, time, weather): Cell) -> Context {
        let no_sky = self.visits.iter().any(|visit| visit.2.2 == Some(Weather::Dry));
        let coarse = no_sky || asked.weather == Some(Weather::Dry);
        let weather = weather.map(|w| if coarse && w != Weather::Wet { Weather::Dry } else { w });
        let (season, time) = (asked.season.and(Some(season)), asked.time.and(time));
        Context { season, time, weather: asked.weather.and(weather), ..Context::default() }
    }

    fn matches(&self, asked: Context, cell: Cell) -> bool {
        let own = (asked.season.unwrap_or(cell.0), asked.time, asked.weather);
        self.seen_by(asked, cell) == self.seen_by(asked, own)
    }

    fn csim(&self, asked: Context) -> BTreeMap<Cell, f64> {
        let own = self.profile(|cell| self.matches(asked, cell));
        let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
        let cosine = |cell| {
            let other = self.profile(|other| other == cell);
            let cosine = dot(&own, &other) / (dot(&own, &own) * dot(&other, &other)).sqrt();
            (cell, if cosine.is_nan() { 0.0 } else { cosine })
        };
        self.visits.iter().map(|v| v.2).collect::<BTreeSet<_>>().into_iter().map(cosine).collect()
    }

    /// Each method's score for each sight, `None` where it is filtered out.
    fn scores(&self, own: &BTreeSet<Place>, asked: &[Context]) -> Vec<[Option<f64>; 6]> {
        let mut usim: BTreeMap<u32, f64> =
            self.places.iter().map(|(&person, places)| (person, self.usim(own, places))).collect();
        if self.visits.iter().all(|visit| usim[&visit.0] == 0.0) {
            usim = self.visits.iter().map(|visit| (visit.0, 1.0)).collect();
        }
        let csims: Vec<_> = asked.iter().map(|&context| self.csim(context)).collect();
        let mean = |of: &dyn Fn(&BTreeMap<Cell, f64>) -> f64| {
            csims.iter().map(of).sum::<f64>() / csims.len() as f64
        };
        let utility = |visit: &(u32, usize, Cell)| mean(&|csim| usim[&visit.0] * csim[&visit.2]);
        let scores = |sight: usize| {
            let here = || self.visits.iter().filter(move |visit| visit.1 == sight);
            let went = usim.iter().filter(|(person, _)| self.places[person].contains(&(0, sight)));
            let cf = went.map(|(_, usim)| usim).sum::<f64>() / usim.values().sum::<f64>();
            let fits = csims.iter().any(|csim| {
                here().map(|visit| csim[&visit.2]).sum::<f64>() / here().count() as f64 > 0.3
            });
            let most_frequent = asked.iter().any(|&asked| {
                let own = here().filter(|visit| self.matches(asked, visit.2)).count();
                let alike = |a: Cell, b: Cell| self.seen_by(asked, a) == self.seen_by(asked, b);
                own > 0 && here().all(|a| here().filter(|b| alike(a.2, b.2)).count() <= own)
            });
            let share = mean(&|csim| {
                let similar = here().filter(|visit| csim[&visit.2] > 0.5).map(|visit| visit.0);
                similar.collect::<BTreeSet<_>>().len() as f64 / self.tourists
            });
            let modelled =
                here().map(utility).sum::<f64>() / self.visits.iter().map(utility).sum::<f64>();
            [
                Some(self.visitors((0, sight)) / self.tourists),
                Some(cf),
                most_frequent.then_some(cf),
                fits.then_some(cf),
                Some(cf * share),
                Some(if modelled.is_nan() { 0.0 } else { modelled }),
            ]
        };
        (0..self.sights).map(scores).collect()
    }
}

fn random_context(random: &mut Rng) -> Context {
    Context {
        season: Season::VARIANTS.get(random.usize(..6)).copied(),
        time: TimeOfDay::VARIANTS.get(random.usize(..5)).copied(),
        weather: Weather::VARIANTS.get(random.usize(..6)).copied(),
        ..Context::default()
    }
}

#[test]
fn the_six_methods_equal_a_naive_reading_in_one_city_and_across_two() {
    let mut filtered_out = [0; 6];
    for seed in 0..60 {
        let random = &mut Rng::with_seed(seed);
        let towns: Vec<Sample> =
            ["A", "B"][..=seed as usize % 2].iter().map(|name| random_town(name, random)).collect();
        let cities: Vec<_> = towns.iter().map(Sample::city).collect();
        let fitted = towns.iter().zip(sights::fit_together(&cities, PER_TOURIST));
        let library = library(fitted.map(|(town, behaviour)| town.guide(Some(behaviour))));

        let place = |_| (random.usize(..towns.len()), random.usize(..12));
        let history: Vec<Place> = (0..seed % 5).map(place).collect();
        let seen_in = |city| -> Vec<String> {
            history.iter().filter(|place| place.0 == city).map(|p| p.1.to_string()).collect()
        };
        let contexts: Vec<Context> = (0..=seed % 3).map(|_| random_context(random)).collect();
        let expected = Naive::new(&towns).scores(&history.iter().copied().collect(), &contexts);

        let methods = ["popular", "plain", "exact", "pre", "post", "modelling"];
        for (at, method) in methods.into_iter().enumerate() {
            let mut query =
                json!({"method": method, "k": 99, "history": seen_in(0), "contexts": contexts});
            if towns.len() == 2 {
                query["elsewhere"] = json!([{"pack": "B", "history": seen_in(1)}]);
            }
            let mut list = ask(&library, query);
            list.retain(|sight| sight["filtered_out"].is_null());
            for sight in (0..12).filter(|&sight| !history.contains(&(0, sight))) {
                let listed = ids(&list).iter().position(|&id| id == sight);
                let found = listed.map(|at| list[at]["score"].as_f64().unwrap());
                let wanted = expected[sight][at];
                let equal =
                    found.zip(wanted).map_or(found == wanted, |(a, b)| (a - b).abs() < 1e-12);
                assert!(equal, "seed {seed}, {method}, sight {sight}: {found:?} is not {wanted:?}");
                filtered_out[at] += u32::from(found.is_none());
            }
        }
    }
    assert!(filtered_out[2] > 0 && filtered_out[3] > 0, "both filters must have been tried");
}
