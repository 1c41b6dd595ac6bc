//! From a city's files to its guide: photos to tourists, locations and visits in context.
//!
//! [`Records::read`] reads the files, once. [`Records::draft`] mines them by a [`Recipe`], as often
//! as its settings and edits change, and [`Draft::finish`] fits the ranker and gives the guide.
//! The same rows, in any order or spelling, give the same guide.

mod activity;
mod dbscan;
mod draft;
mod edits;
mod error;
mod finder;
mod gather;
mod group;
mod join;
mod kinds;
mod names;
mod recipe;
mod records;
mod report;
mod sphere;
mod spots;
mod survey;
mod swapped;
mod tags;
mod trips;
mod tuning;

pub use dbscan::{Clustering, Dbscan, Label, Radius};
pub use draft::{Draft, Known, finish_together};
pub use edits::{Change, Edits};
pub use error::BuildError;
pub use kinds::guess_kind;
pub use names::display_name;
pub use recipe::{Recipe, Settings};
pub use records::{Files, Progress, Records};
pub use report::{Location, Naming, Report, Unmatched, Unplaced};
pub use tuning::{Sweep, Trial};
