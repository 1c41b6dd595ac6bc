//! What a traveller asks of the default ranker, and what it answers.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Obstacle, Reason};
use crate::{context::Context, geo::Position, pack::Kind, taste::Taste};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Goal {
    /// The very next stop, on foot.
    Next,
    /// Everything else that the stay has room for.
    #[default]
    Rest,
}

/// The default asks for every sight, for a traveller of whom nothing is known.
#[derive(Clone, Debug, PartialEq)]
pub struct Request {
    /// Indices into the guide's sights, in visiting order. These are never suggested.
    pub history: Vec<usize>,
    pub goal: Goal,
    /// The situations in which the traveller will be out. None means any.
    pub contexts: Vec<Context>,
    pub taste: Taste,
    /// Where they stand, if not at the last sight of `history`.
    pub position: Option<Position>,
    /// From 0 (the classics) to 1 (hidden gems).
    pub hidden_gems: f32,
    /// The most suggestions wanted. It never changes their order.
    pub k: usize,
}

impl Default for Request {
    fn default() -> Self {
        Self {
            history: Vec::new(),
            goal: Goal::default(),
            contexts: Vec::new(),
            taste: Taste::default(),
            position: None,
            hidden_gems: 0.0,
            k: usize::MAX,
        }
    }
}

/// The kinds to count as liked, for a traveller of whom only the sights seen in other cities are
/// known. Nearly everyone sees one of a kind; going to another shows a taste for it.
pub fn favourite_kinds(seen: impl Iterator<Item = Kind>) -> Vec<Kind> {
    let mut times = [0_usize; Kind::VARIANTS.len()];
    let again = |kind: &Kind| {
        times[*kind as usize] += 1;
        times[*kind as usize] == 2 && *kind != Kind::Other
    };
    seen.filter(again).collect()
}

#[derive(Clone, Debug, PartialEq)]
pub struct Suggestion {
    /// An index into the guide's sights.
    pub sight: usize,
    /// The sum of `parts`.
    pub score: f32,
    pub parts: Parts,
    /// The most telling first.
    pub reasons: Vec<Reason>,
    /// Why not to go now. Such sights come after all the others.
    pub obstacle: Option<Obstacle>,
}

/// The terms of a score, in log odds. Only their differences between sights mean anything.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Parts {
    /// Visitors and fame.
    pub popularity: f32,
    /// Distance and direction from where the traveller has been.
    pub nearness: f32,
    /// Where others went after, or along with, the sights seen.
    pub company: f32,
    /// The learned effects of hour, month and weather.
    pub context: f32,
    /// The stated rules on the same.
    pub common_sense: f32,
    pub taste: f32,
    /// A tourism board's must-see flag.
    pub must_see: f32,
    /// What the best-known sights lose when hidden gems are wanted.
    pub hidden_gems: f32,
}

impl Parts {
    pub fn total(&self) -> f32 {
        let learned = self.popularity + self.nearness + self.company + self.context;
        learned + self.common_sense + self.taste + self.must_see + self.hidden_gems
    }
}
