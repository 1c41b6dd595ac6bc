//! A tourist's first arrival at each sight, which is all that the default ranker learns from.

use std::num::NonZeroU32;

use super::City;
use crate::{
    context::{Context, Month, TimeOfDay, Weather},
    import::parallel,
    sights::Facet,
};

/// Later arrivals are left out. Pairs of sights grow with the square of this.
const MAX_ARRIVALS: usize = 200;
const SHUFFLE_SEED: u64 = 1;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Arrival {
    pub sight: u32,
    month: Month,
    hour: Option<u8>,
    weather: Option<Weather>,
}

impl Arrival {
    /// Its bin on each scale of which something is known.
    pub fn bins(self) -> impl Iterator<Item = usize> {
        let span = self.hour.map(|hour| Facet::Time.bins().start + usize::from(hour / 2));
        let wet =
            self.weather.map(|w| Facet::Weather.bins().start + usize::from(w == Weather::Wet));
        [span, Some(Facet::Season.bins().start + self.month.index()), wet].into_iter().flatten()
    }

    pub fn context(self, southern: bool) -> Context {
        Context {
            season: Some(self.month.season(southern)),
            time: self.hour.map(TimeOfDay::of_hour),
            weather: self.weather,
            ..Context::default()
        }
    }
}

/// See [`Tourist::card`](crate::visits::Tourist::card).
pub type Card = Option<NonZeroU32>;

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Tour {
    /// Never empty.
    pub arrivals: Vec<Arrival>,
    pub card: Card,
}

impl Tour {
    /// In a shuffled order that depends only on the tours themselves.
    pub fn all(city: City) -> Vec<Self> {
        let mut last_visitor = vec![usize::MAX; city.sights.len()];
        let mut tours = Vec::with_capacity(city.tourists.len());
        for (index, tourist) in city.tourists.iter().enumerate() {
            let first = tourist.visits.iter().filter(|visit| {
                std::mem::replace(&mut last_visitor[visit.sight as usize], index) != index
            });
            let arrivals = first.take(MAX_ARRIVALS).map(|visit| Arrival {
                sight: visit.sight,
                month: Month::of(visit.date),
                hour: visit.time.map(|time| time.hour().unsigned_abs()),
                weather: visit.weather,
            });
            let mut tour = Vec::with_capacity(tourist.visits.len().min(MAX_ARRIVALS));
            tour.extend(arrivals);
            tours.push(Self { arrivals: tour, card: tourist.card });
        }
        tours.retain(|tour| !tour.arrivals.is_empty());
        parallel::sort_by(&mut tours, Self::cmp);
        shuffle(&mut tours, SHUFFLE_SEED);
        tours
    }
}

/// The same order natively and in wasm, which `fastrand`'s own shuffle does not give.
pub fn shuffle<T>(items: &mut [T], seed: u64) {
    let mut random = fastrand::Rng::with_seed(seed);
    for last in (1..items.len()).rev() {
        items.swap(last, random.u32(..=last as u32) as usize);
    }
}
