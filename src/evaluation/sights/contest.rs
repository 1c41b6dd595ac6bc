//! Training every ranker on one turn's tourists and asking each about the same cases.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{
    Protocol, Sample,
    cases::{Case, cases_of},
    metrics::Outcome,
    split::Turn,
};
use crate::{
    context::Context,
    pack::Guide,
    sights::{
        self, City, FitOptions, Goal, Ranker, Request,
        paper::{Method, Question, Recommender, Thresholds},
    },
    taste::Taste,
    visits::Tourist,
};

/// The similarity thresholds of the sweep.
pub const THRESHOLDS: [f64; 9] = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];
/// The rankers whose use of context is studied.
pub const CONTEXT_AWARE: [Contender; 3] =
    [Contender::Paper(Method::Post), Contender::Paper(Method::Modelling), Contender::Default];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    Paper(Method),
    Default,
}

impl Contender {
    pub fn all() -> impl Iterator<Item = Self> {
        Method::VARIANTS.iter().copied().map(Self::Paper).chain([Self::Default])
    }

    /// As the `sights` query spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Paper(method) => method.into(),
            Self::Default => "default",
        }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ContextPart {
    Season,
    Time,
    Weather,
    All,
}

/// A ranker, and how it is run.
#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Usual(Contender),
    /// With an index into [`THRESHOLDS`].
    AtThreshold(Method, usize),
    WithoutContext(Contender),
    WithOnly(Contender, ContextPart),
    /// The control: it is given that part of another tourist's contexts.
    WithShuffled(Contender, ContextPart),
}

pub fn entries(studies: bool) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Contender::all().map(Entry::Usual).collect();
    if studies {
        for at in 0..THRESHOLDS.len() {
            entries
                .extend([Method::Pre, Method::Post].map(|method| Entry::AtThreshold(method, at)));
        }
        for contender in CONTEXT_AWARE {
            entries.push(Entry::WithoutContext(contender));
            for &part in ContextPart::VARIANTS {
                entries.extend([
                    Entry::WithOnly(contender, part),
                    Entry::WithShuffled(contender, part),
                ]);
            }
        }
    }
    entries
}

pub struct Trial {
    pub protocol: Protocol,
    pub city: usize,
    pub history_length: usize,
    /// By entry.
    pub outcomes: Vec<Outcome>,
}

pub fn run(samples: &[Sample], turn: &Turn, entries: &[Entry]) -> Vec<Trial> {
    let guides = train(samples, turn);
    let guides: Vec<&Guide> = guides.iter().collect();
    let paper =
        |thresholds| Recommender::new(&guides, thresholds).expect("training keeps the tables");
    let sweeps = entries.iter().any(|entry| matches!(entry, Entry::AtThreshold(..)));
    let swept =
        THRESHOLDS.iter().filter(|_| sweeps).map(|&t| paper(Thresholds { pre: t, post: t }));
    let (usual, swept): (_, Vec<_>) = (paper(Thresholds::default()), swept.collect());
    let rankers: Vec<Ranker> = guides.iter().map(|guide| Ranker::new(guide)).collect();

    let people = turn.tested.iter().enumerate();
    let cases: Vec<Case> = people.flat_map(|(at, person)| cases_of(samples, person, at)).collect();
    let trial = |(index, case): (usize, &Case)| {
        // People are in random order already, so the next like case is a stranger's.
        let mut others = cases[index + 1..].iter().chain(&cases[..index]);
        let stranger = others.find(|o| (o.protocol, o.city) == (case.protocol, case.city));
        let list = |contender, contexts: &[Context]| match contender {
            Contender::Paper(method) => by_paper(&usual, method, case, contexts),
            Contender::Default => by_default(&rankers[case.city], samples, case, contexts),
        };
        let outcome = |entry: &Entry| {
            let list = match *entry {
                Entry::Usual(contender) => list(contender, &case.contexts),
                Entry::AtThreshold(method, at) => {
                    by_paper(&swept[at], method, case, &case.contexts)
                }
                Entry::WithoutContext(contender) => list(contender, &[]),
                Entry::WithOnly(contender, part) => list(contender, &only(part, case)),
                Entry::WithShuffled(contender, part) => {
                    list(contender, &only(part, stranger.unwrap_or(case)))
                }
            };
            Outcome::of(&list, &case.hidden)
        };
        let Case { protocol, city, ref history, .. } = *case;
        let outcomes = entries.iter().map(outcome).collect();
        Trial { protocol, city, history_length: history.len(), outcomes }
    };
    cases.iter().enumerate().map(trial).collect()
}

fn train(samples: &[Sample], turn: &Turn) -> Vec<Guide> {
    let owned = |tourists: &Vec<&Tourist>| tourists.iter().copied().cloned().collect();
    let tourists: Vec<Vec<Tourist>> = turn.training.iter().map(owned).collect();
    let cities = samples.iter().zip(&tourists);
    let cities: Vec<City> = cities.map(|(s, tourists)| City { tourists, ..s.city() }).collect();
    let fitted =
        sights::fit_together(&cities, FitOptions { per_tourist: true, ..Default::default() });
    samples.iter().zip(fitted).map(|(sample, behaviour)| sample.guide(Some(behaviour))).collect()
}

fn by_paper(paper: &Recommender, method: Method, case: &Case, contexts: &[Context]) -> Vec<usize> {
    let question = Question { city: case.city, history: &case.history, contexts, k: case.k };
    paper.rank(method, question).iter().map(|scored| scored.sight).collect()
}

fn by_default(
    ranker: &Ranker,
    samples: &[Sample],
    case: &Case,
    contexts: &[Context],
) -> Vec<usize> {
    let (here, elsewhere): (Vec<_>, Vec<_>) = case.history.iter().partition(|s| s.0 == case.city);
    let kinds =
        elsewhere.iter().map(|&(city, sight): &(usize, usize)| samples[city].sights[sight].kind);
    let request = Request {
        history: here.iter().map(|&(_, sight)| sight).collect(),
        goal: if case.protocol == Protocol::Next { Goal::Next } else { Goal::Rest },
        contexts: contexts.to_vec(),
        taste: Taste { liked: sights::favourite_kinds(kinds), ..Taste::default() },
        k: case.k,
        ..Request::default()
    };
    ranker.rank(&request).iter().map(|suggestion| suggestion.sight).collect()
}

fn only(part: ContextPart, case: &Case) -> Vec<Context> {
    let blank = Context::default();
    let kept = |&context: &Context| match part {
        ContextPart::Season => Context { season: context.season, ..blank },
        ContextPart::Time => Context { time: context.time, ..blank },
        ContextPart::Weather => Context { weather: context.weather, ..blank },
        ContextPart::All => context,
    };
    sights::distinct(case.contexts.iter().map(kept))
}
