//! What to see: the default [`Ranker`], its fitting, and the paper's methods beside it.

mod common_sense;
mod evidence;
#[cfg(feature = "builder")]
mod fit;
mod flow;
mod kind_effects;
mod logs;
#[cfg(any(feature = "builder", feature = "queries"))]
pub mod paper;
mod popularity;
mod ranker;
mod reasons;
mod request;
mod rhythm;
mod signals;
mod timing;

pub use common_sense::Obstacle;
#[cfg(feature = "builder")]
pub(crate) use fit::shuffle;
#[cfg(feature = "builder")]
pub use fit::{City, FitOptions, fit, fit_together, learn_kind_effects};
pub use kind_effects::KIND_EFFECTS_FILE;
pub use ranker::{Basis, Ranker};
pub use reasons::Reason;
pub use request::{Goal, Parts, Request, Suggestion, favourite_kinds};
pub use rhythm::{Curve, Rhythm};
pub use timing::Facet;
#[cfg(feature = "builder")]
pub(crate) use timing::distinct;
