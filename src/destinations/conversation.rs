//! Everything that the traveller has said. It is small enough to live in a link.

use serde::{Deserialize, Serialize};

use super::{Feature, Limit, Limits, Wish};
use crate::{context::Month, pack::DestinationId};

/// Only the latest so many steps shape the belief. Opening a link takes time in proportion.
pub const MAX_STEPS: usize = 200;
/// The most cards that a pick is weighed against.
pub const MAX_AMONG: usize = 50;

/// Places that the catalogue does not hold are passed over, so old links still open.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Conversation {
    pub seed: u32,
    /// `None` is any time: each place is then taken in its best month.
    pub month: Option<Month>,
    pub limits: Limits,
    /// Oldest first. Any step can be removed.
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// The month on screen at the time: picking Rome in May says nothing for Rome's January.
    pub month: Option<Month>,
    pub answer: Answer,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The best of the places on screen.
    Chose {
        place: DestinationId,
        among: Vec<DestinationId>,
    },
    Critique(Critique),
    NotThis(DestinationId),
    /// "Been there, loved it."
    Loved(DestinationId),
    /// "Somewhere like this."
    Like(DestinationId),
    /// The feature does not matter, until a later critique names it.
    Indifferent(Feature),
}

/// "Cheaper than Rome", or "cheaper and drier than Rome, but smaller".
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Critique {
    /// `None` compares with the average destination.
    pub than: Option<DestinationId>,
    pub wishes: Vec<Wish>,
    /// What the traveller gives up for them. The cards keep to these too.
    pub accepting: Vec<Wish>,
}

impl Critique {
    pub fn unit(wish: Wish, than: Option<DestinationId>) -> Self {
        Self { than, wishes: vec![wish], accepting: Vec::new() }
    }

    pub(super) fn parts(&self) -> impl Iterator<Item = Wish> {
        self.wishes.iter().chain(&self.accepting).copied()
    }

    pub(super) fn forget(&mut self, feature: Feature) {
        self.wishes.retain(|wish| wish.feature != feature);
        self.accepting.retain(|wish| wish.feature != feature);
    }
}

/// A way to take something back: see [`Conversation::apply`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edit {
    RemoveStep(usize),
    /// Adds an [`Answer::Indifferent`].
    Forget(Feature),
    Lift(Limit),
}

impl Conversation {
    pub fn new(seed: u32, month: Option<Month>) -> Self {
        Self { seed, month, ..Self::default() }
    }

    pub fn say(&mut self, answer: Answer) {
        self.steps.push(Step { month: self.month, answer });
    }

    pub fn apply(&mut self, edit: Edit) {
        match edit {
            Edit::RemoveStep(step) if step < self.steps.len() => drop(self.steps.remove(step)),
            Edit::RemoveStep(_) => {}
            Edit::Forget(feature) => self.say(Answer::Indifferent(feature)),
            Edit::Lift(limit) => self.limits.lift(limit),
        }
    }

    /// The place last picked, critiqued or given as an example, and not turned down since.
    pub fn favourite(&self) -> Option<DestinationId> {
        let mut turned_down = Vec::new();
        for step in self.steps.iter().rev() {
            match step.answer {
                Answer::NotThis(place) => turned_down.push(place),
                Answer::Chose { place, .. }
                | Answer::Like(place)
                | Answer::Critique(Critique { than: Some(place), .. })
                    if !turned_down.contains(&place) =>
                {
                    return Some(place);
                }
                _ => {}
            }
        }
        None
    }

    /// The place last asked for the like of.
    pub(super) fn example(&self) -> Option<DestinationId> {
        self.steps.iter().rev().find_map(|step| match step.answer {
            Answer::Like(place) => Some(place),
            _ => None,
        })
    }

    pub(super) fn recent_steps(&self) -> &[Step] {
        &self.steps[self.steps.len().saturating_sub(MAX_STEPS)..]
    }

    /// The critique that the cards must meet, less the features forgotten since.
    pub(super) fn latest_critique(&self) -> Option<Critique> {
        let mut latest = None;
        for step in &self.steps {
            match (&step.answer, &mut latest) {
                (Answer::Critique(critique), _) => latest = Some(critique.clone()),
                (&Answer::Indifferent(feature), Some(critique)) => critique.forget(feature),
                _ => {}
            }
        }
        latest
    }

    /// The last wish that still stands for a feature, and the place that it compared with.
    pub(super) fn stated(&self, feature: Feature) -> Option<(Wish, Option<DestinationId>)> {
        for step in self.steps.iter().rev() {
            match &step.answer {
                Answer::Indifferent(forgotten) if *forgotten == feature => return None,
                Answer::Critique(critique) => {
                    if let Some(&wish) = critique.wishes.iter().find(|w| w.feature == feature) {
                        return Some((wish, critique.than));
                    }
                }
                _ => {}
            }
        }
        None
    }
}
