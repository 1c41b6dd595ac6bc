//! The trials, summed up.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    Contender, ContextPart, Estimate, Gain, Protocol, Sample,
    contest::{CONTEXT_AWARE, Entry, THRESHOLDS, Trial},
    metrics::Outcome,
    statistics::mean,
};
use crate::sights::paper::Method;

/// The shortest history of each band.
const HISTORY_BANDS: [usize; 5] = [1, 2, 3, 6, 11];

/// One protocol's results. Accuracy is the hit rate at 5 for [`Protocol::Next`], else precision.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub protocol: Protocol,
    /// `None` for several cities pooled.
    pub city: Option<String>,
    pub cases: usize,
    /// In the order of [`Contender::all`].
    pub methods: Vec<MethodResult>,
    pub by_history: Vec<HistoryBand>,
    /// Empty without [`super::Options::studies`], as is `contexts`.
    pub thresholds: Vec<ThresholdResult>,
    pub contexts: Vec<ContextEffect>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MethodResult {
    pub method: String,
    pub accuracy: Estimate,
    pub map: Estimate,
    pub over_plain: Option<Gain>,
    pub over_popular: Option<Gain>,
    pub map_over_plain: Option<Gain>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HistoryBand {
    pub shortest: usize,
    pub longest: usize,
    pub cases: usize,
    /// In the order of the section's methods.
    pub accuracy: Vec<Estimate>,
}

/// The accuracy of `pre` and `post` at one threshold.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ThresholdResult {
    pub threshold: f64,
    pub pre: f64,
    pub post: f64,
}

/// What a method gains in accuracy from one part of the context.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ContextEffect {
    pub method: String,
    pub part: ContextPart,
    pub over_none: Option<Gain>,
    pub over_shuffled: Option<Gain>,
}

impl Section {
    pub fn result(&self, contender: Contender) -> &MethodResult {
        let found = self.methods.iter().find(|result| result.method == contender.name());
        found.expect("every contender is in every section")
    }
}

pub fn sections(samples: &[Sample], entries: &[Entry], trials: &[Trial]) -> Vec<Section> {
    let pooled = (samples.len() > 1).then_some(None);
    let mut sections = Vec::new();
    for &protocol in Protocol::VARIANTS {
        for city in (0..samples.len()).map(Some).chain(pooled) {
            let wanted = |t: &&Trial| t.protocol == protocol && city.is_none_or(|c| t.city == c);
            let group = Group { entries, trials: trials.iter().filter(wanted).collect() };
            if !group.trials.is_empty() {
                sections.push(Section {
                    protocol,
                    city: city.map(|city| samples[city].name.clone()),
                    cases: group.trials.len(),
                    methods: Contender::all().map(|contender| group.result(contender)).collect(),
                    by_history: group.by_history(),
                    thresholds: group.thresholds(),
                    contexts: group.context_effects(),
                });
            }
        }
    }
    sections
}

struct Group<'a> {
    entries: &'a [Entry],
    trials: Vec<&'a Trial>,
}

impl Group<'_> {
    /// One figure a trial. Empty for an entry that did not run.
    fn column(&self, entry: Entry, metric: fn(Outcome) -> f64) -> Vec<f64> {
        let at = self.entries.iter().position(|&other| other == entry);
        self.trials.iter().filter_map(|trial| Some(metric(trial.outcomes[at?]))).collect()
    }

    fn accuracy(&self, entry: Entry) -> Vec<f64> {
        self.column(entry, |outcome| outcome.accuracy)
    }

    fn result(&self, contender: Contender) -> MethodResult {
        let [own, plain, popular] =
            [contender, Contender::Paper(Method::Plain), Contender::Paper(Method::Popular)]
                .map(Entry::Usual);
        let map = |entry| self.column(entry, |outcome| outcome.average_precision);
        MethodResult {
            method: contender.name().into(),
            accuracy: Estimate::of(&self.accuracy(own)),
            map: Estimate::of(&map(own)),
            over_plain: Gain::of(&self.accuracy(own), &self.accuracy(plain)),
            over_popular: Gain::of(&self.accuracy(own), &self.accuracy(popular)),
            map_over_plain: Gain::of(&map(own), &map(plain)),
        }
    }

    fn by_history(&self) -> Vec<HistoryBand> {
        let band = |(index, &shortest): (usize, &usize)| {
            let lengths = shortest..HISTORY_BANDS.get(index + 1).copied().unwrap_or(usize::MAX);
            let trials = self.trials.iter().filter(|trial| lengths.contains(&trial.history_length));
            let band = Group { entries: self.entries, trials: trials.copied().collect() };
            let accuracy = |contender| Estimate::of(&band.accuracy(Entry::Usual(contender)));
            Some(HistoryBand {
                shortest,
                longest: band.trials.iter().map(|trial| trial.history_length).max()?,
                cases: band.trials.len(),
                accuracy: Contender::all().map(accuracy).collect(),
            })
        };
        HISTORY_BANDS.iter().enumerate().filter_map(band).collect()
    }

    fn thresholds(&self) -> Vec<ThresholdResult> {
        let result = |(at, &threshold)| {
            let [pre, post] =
                [Method::Pre, Method::Post].map(|m| self.accuracy(Entry::AtThreshold(m, at)));
            (!pre.is_empty()).then(|| ThresholdResult {
                threshold,
                pre: mean(&pre),
                post: mean(&post),
            })
        };
        THRESHOLDS.iter().enumerate().filter_map(result).collect()
    }

    fn context_effects(&self) -> Vec<ContextEffect> {
        let effect = |contender: Contender, part| {
            let with = self.accuracy(Entry::WithOnly(contender, part));
            (!with.is_empty()).then(|| ContextEffect {
                method: contender.name().into(),
                part,
                over_none: Gain::of(&with, &self.accuracy(Entry::WithoutContext(contender))),
                over_shuffled: Gain::of(
                    &with,
                    &self.accuracy(Entry::WithShuffled(contender, part)),
                ),
            })
        };
        let of =
            |contender| ContextPart::VARIANTS.iter().filter_map(move |&p| effect(contender, p));
        CONTEXT_AWARE.into_iter().flat_map(of).collect()
    }
}
