//! How long to stay: what visitors do, what this traveller needs, and the advice that joins them.

mod advice;
mod curve;
mod shape;
mod split;
mod standing;
mod visitors;

pub use advice::{Advice, Party, Reason, StayRequest, advise};
pub use curve::Point;
pub use shape::Shape;
pub use split::{Choice, MAX_NIGHTS, MAX_PLACES, Split, SplitError, Stage, split};
pub use visitors::{Basis, Visitors};
