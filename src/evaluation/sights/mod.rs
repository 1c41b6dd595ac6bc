//! How well each ranker foresees where tourists went. Every ranker learns from some tourists and
//! is asked about the others.

mod cases;
mod contest;
mod metrics;
mod planted;
mod report;
mod river;
mod split;
mod statistics;
mod tables;

pub use cases::Protocol;
pub use contest::{Contender, ContextPart};
pub use planted::planted_cities;
pub use report::{ContextEffect, HistoryBand, MethodResult, Section, ThresholdResult};
pub use river::cut_along;
pub use statistics::{Estimate, Gain};
pub use tables::markdown_table;

use crate::{
    pack::{Behaviour, Guide, Sight, Zone},
    sights::City,
    visits::Tourist,
};

/// One city's data. Tourists of different cities who have one `person` number are one person.
#[derive(Clone, Debug)]
pub struct Sample {
    pub name: String,
    pub sights: Vec<Sight>,
    pub tourists: Vec<Tourist>,
}

impl Sample {
    pub fn city(&self) -> City<'_> {
        City { sights: &self.sights, tourists: &self.tourists }
    }

    /// Enough of a guide to rank the sights, of which there must be one at least.
    pub fn guide(&self, behaviour: Option<Behaviour>) -> Guide {
        Guide {
            name: self.name.clone(),
            centre: self.sights[0].position,
            // Visits and contexts are in local time already.
            zone: Zone { name: "UTC".into(), rule: "UTC0".into() },
            sights: self.sights.clone(),
            profile: None,
            behaviour,
            provenance: None,
        }
    }
}

/// Who is asked about.
#[derive(Clone, Debug, PartialEq)]
pub enum Split {
    /// Everyone, in so many turns, the rankers learning from the other turns.
    Folds(usize),
    /// The people from this `person` number up, the rankers learning from those below.
    HeldOutFrom(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Options {
    pub split: Split,
    /// Learn from at most so many tourists a city, to see how a small town would fare.
    pub training_limit: Option<usize>,
    /// Adds the threshold sweep and the effect of each part of the context, at about five times
    /// the work.
    pub studies: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { split: Split::Folds(5), training_limit: None, studies: false }
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum EvaluationError {
    #[error("the number of folds runs from 2 to 20")]
    Folds,
    #[error("there are too few tourists to learn from some and test on others")]
    TooFewTourists,
}

/// A section for each protocol that the data allows: for each city, then for all together.
/// `progress` is told the share of the work that is done.
pub fn evaluate(
    samples: &[Sample],
    options: &Options,
    progress: &mut dyn FnMut(f64),
) -> Result<Vec<Section>, EvaluationError> {
    let turns = split::turns(samples, options)?;
    let entries = contest::entries(options.studies);
    let mut trials = Vec::new();
    for (done, turn) in (1..).zip(&turns) {
        trials.extend(contest::run(samples, turn, &entries));
        progress(f64::from(done) / turns.len() as f64);
    }
    Ok(report::sections(samples, &entries, &trials))
}
