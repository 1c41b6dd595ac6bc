//! The protocols: what is told of a tested person, and what is hidden.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Sample, split::Person};
use crate::{context::Context, sights::distinct, visits::Tourist};

/// How many suggestions may hold the next stop.
const NEXT_LIST: usize = 5;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Protocol {
    /// From the first half of two or more locations, find the next among five suggestions.
    Next,
    /// From the first half of four or more locations, find the others.
    Rest,
    /// Find all of a tourist's locations, knowing only the contexts.
    NoHistory,
    /// The paper's: from a person's other cities, find their locations in this one.
    CrossCity,
}

pub struct Case {
    pub protocol: Protocol,
    pub city: usize,
    /// Each sight with its city, in visiting order.
    pub history: Vec<(usize, usize)>,
    /// The hidden visits' contexts, each once.
    pub contexts: Vec<Context>,
    pub hidden: Vec<usize>,
    /// How many suggestions count.
    pub k: usize,
}

/// At most one case a protocol, so that cases are independent. Of a person who was in several
/// cities, `turn` picks the one to hide.
pub fn cases_of(samples: &[Sample], person: &Person, turn: usize) -> Vec<Case> {
    let (city, tourist) = person[turn % person.len()];
    let seen = locations(tourist);
    let case = |protocol, history, hidden: &[usize]| {
        let visits = tourist.visits.iter().filter(|visit| hidden.contains(&(visit.sight as usize)));
        let visits = visits.take(if protocol == Protocol::Next { 1 } else { usize::MAX });
        let contexts = distinct(visits.map(|visit| {
            let cell = samples[city].city().context_of(visit);
            let (season, time, weather) = (Some(cell.season()), cell.time(), cell.weather());
            Context { season, time, weather, ..Context::default() }
        }));
        let k = if protocol == Protocol::Next { NEXT_LIST } else { hidden.len() };
        Case { protocol, city, history, contexts, hidden: hidden.to_vec(), k }
    };
    let (first_half, others) = seen.split_at(seen.len() / 2);
    let first_half = || first_half.iter().map(|&sight| (city, sight)).collect();
    let other_cities = person.iter().filter(|stay| stay.0 != city).flat_map(|&(city, tourist)| {
        locations(tourist).into_iter().map(move |sight| (city, sight))
    });
    let cases = [
        (seen.len() >= 2).then(|| case(Protocol::Next, first_half(), &others[..1])),
        (seen.len() >= 4).then(|| case(Protocol::Rest, first_half(), others)),
        Some(case(Protocol::NoHistory, Vec::new(), &seen)),
        (person.len() >= 2).then(|| case(Protocol::CrossCity, other_cities.collect(), &seen)),
    ];
    cases.into_iter().flatten().collect()
}

/// Each once, in the order of first arrival.
fn locations(tourist: &Tourist) -> Vec<usize> {
    let mut seen = std::collections::BTreeSet::new();
    tourist.visits.iter().map(|visit| visit.sight as usize).filter(|&s| seen.insert(s)).collect()
}

#[cfg(test)]
mod tests {
    use jiff::civil::{date, time};

    use super::*;
    use crate::{context::TimeOfDay, evaluation::sights::planted_cities, visits::Visit};

    #[test]
    fn the_first_half_of_five_locations_is_two_and_a_return_is_no_new_location() {
        let visit = |(sight, hour)| Visit {
            sight,
            date: date(2010, 5, 1),
            time: Some(time(hour, 0, 0, 0)),
            weather: None,
        };
        let visits = [(7, 8), (3, 9), (7, 10), (5, 13), (1, 14), (2, 20)].map(visit).to_vec();
        let tourist = Tourist { person: 0, card: None, visits };
        let cases = cases_of(&planted_cities(1, 0), &vec![(0, &tourist)], 0);
        let [next, rest, no_history] = &cases[..] else {
            panic!("one city allows three protocols")
        };
        let times = |case: &Case| case.contexts.iter().flat_map(|c| c.time).collect::<Vec<_>>();

        assert_eq!(
            (&next.history[..], &next.hidden[..], next.k),
            (&[(0, 7), (0, 3)][..], &[5][..], 5)
        );
        assert_eq!(times(next), [TimeOfDay::Afternoon]);
        assert_eq!((&rest.hidden[..], rest.k), (&[5, 1, 2][..], 3));
        assert_eq!(times(rest), [TimeOfDay::Afternoon, TimeOfDay::Night]);
        assert_eq!((no_history.history.len(), no_history.k), (0, 5));
    }
}
