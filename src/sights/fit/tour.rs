//! A tourist's first arrival at each sight, which is all that the default ranker learns from.

use std::num::NonZeroU32;

use super::City;
use crate::{
    context::{Context, Month, TimeOfDay, Weather},
    import::parallel,
    sights::Facet,
    visits::Tourist,
};

/// Later arrivals are left out. Pairs of sights grow with the square of this.
const MAX_ARRIVALS: usize = 200;
const TOURISTS_PER_JOB: usize = 1024;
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
        let runs = parallel::map(city.tourists.chunks(TOURISTS_PER_JOB).collect(), |tourists| {
            let mut seen = vec![false; city.sights.len()];
            tourists.iter().map(|tourist| Self::of(tourist, &mut seen)).collect::<Vec<_>>()
        });
        let mut tours: Vec<Self> = runs.into_iter().flatten().collect();
        tours.retain(|tour| !tour.arrivals.is_empty());
        parallel::sort_by(&mut tours, Self::cmp);
        shuffle(&mut tours, SHUFFLE_SEED);
        tours
    }

    /// `seen` has a flag for each sight. They are all down before and after.
    fn of(tourist: &Tourist, seen: &mut [bool]) -> Self {
        let mut arrivals = Vec::with_capacity(tourist.visits.len().min(MAX_ARRIVALS));
        for visit in &tourist.visits {
            if arrivals.len() < MAX_ARRIVALS
                && !std::mem::replace(&mut seen[visit.sight as usize], true)
            {
                arrivals.push(Arrival {
                    sight: visit.sight,
                    month: Month::of(visit.date),
                    hour: visit.time.map(|time| time.hour().unsigned_abs()),
                    weather: visit.weather,
                });
            }
        }
        arrivals.iter().for_each(|arrival| seen[arrival.sight as usize] = false);
        Self { arrivals, card: tourist.card }
    }
}

/// The same order natively and in wasm, which `fastrand`'s own shuffle does not give.
pub fn shuffle<T>(items: &mut [T], seed: u64) {
    let mut random = fastrand::Rng::with_seed(seed);
    for last in (1..items.len()).rev() {
        items.swap(last, random.u32(..=last as u32) as usize);
    }
}
