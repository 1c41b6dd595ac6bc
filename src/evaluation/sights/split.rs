//! Dividing people, never visits, into those to learn from and those to ask about.

use std::collections::BTreeMap;

use super::{EvaluationError, Options, Sample, Split};
use crate::visits::{Tourist, Visit};

const SHUFFLE_SEED: u64 = 3;
/// Asking about more people in all takes longer and hardly narrows the intervals.
const MAX_TESTED: usize = 30_000;

/// One person's stay in each city that they visited.
pub type Person<'a> = Vec<(usize, &'a Tourist)>;

pub struct Turn<'a> {
    /// By city.
    pub training: Vec<Vec<&'a Tourist>>,
    pub tested: Vec<Person<'a>>,
}

pub fn turns<'a>(
    samples: &'a [Sample],
    options: &Options,
) -> Result<Vec<Turn<'a>>, EvaluationError> {
    let people = shuffled_people(samples);
    let turn = |most_tested: usize, is_tested: &dyn Fn(usize, &Person) -> bool| {
        let mut turn = Turn { training: vec![Vec::new(); samples.len()], tested: Vec::new() };
        for (index, person) in people.iter().enumerate() {
            if is_tested(index, person) {
                turn.tested.push(person.clone());
            } else {
                person.iter().for_each(|&(city, tourist)| turn.training[city].push(tourist));
            }
        }
        turn.tested.truncate(most_tested);
        let limit = options.training_limit.unwrap_or(usize::MAX);
        turn.training.iter_mut().for_each(|tourists| tourists.truncate(limit));
        let usable = !turn.tested.is_empty() && turn.training.iter().all(|t| !t.is_empty());
        usable.then_some(turn).ok_or(EvaluationError::TooFewTourists)
    };
    match options.split {
        Split::Folds(folds @ 2..=20) => (0..folds)
            .map(|fold| turn(MAX_TESTED / folds, &|index, _| index % folds == fold))
            .collect(),
        Split::Folds(_) => Err(EvaluationError::Folds),
        Split::HeldOutFrom(first) => Ok(vec![turn(MAX_TESTED, &|_, p| p[0].1.person >= first)?]),
    }
}

/// In an order that depends on their visits, and not on their numbers or the rows' order.
fn shuffled_people(samples: &[Sample]) -> Vec<Person<'_>> {
    let mut people: BTreeMap<u32, Person> = BTreeMap::new();
    for (city, sample) in samples.iter().enumerate() {
        for tourist in sample.tourists.iter().filter(|tourist| !tourist.visits.is_empty()) {
            people.entry(tourist.person).or_default().push((city, tourist));
        }
    }
    let mut people: Vec<Person> = people.into_values().collect();
    people.sort_by(|a, b| visits(a).cmp(visits(b)));
    crate::sights::shuffle(&mut people, SHUFFLE_SEED);
    people
}

fn visits<'a>(person: &'a Person) -> impl Iterator<Item = impl Ord + use<>> + use<'a> {
    person.iter().flat_map(|&(city, tourist)| {
        tourist.visits.iter().map(move |&Visit { sight, date, time, .. }| (city, date, time, sight))
    })
}
