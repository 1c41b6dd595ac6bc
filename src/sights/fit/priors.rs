//! Where the weights start, and about where a town with few tourists leaves them. They are
//! rounded from a fit to Rome and Florence without the tourists of the published test.

use crate::sights::{Goal, signals::Signals};

/// A line for each group of `Walk::signals`.
#[rustfmt::skip]
const NEXT: Signals = [
    0.45, 0.8, 0.2, -0.25, -0.4, 0.2, 0.0, 0.0, 0.1, 0.15,
    -0.55, 0.55, 0.95, 0.45, -0.2, -0.3, 0.2, -0.15, 0.0, 0.35, 0.15,
    0.05, 0.05, 0.1, 0.0, 0.3, 0.05, 0.35,
    0.15, 0.1, 0.1, 0.8,
];

#[rustfmt::skip]
const REST: Signals = [
    0.7, 0.45, 0.35, -0.05, -0.3, 0.35, 0.0, 0.15, 0.1, 0.15,
    -0.2, 0.25, 0.4, 0.35, -0.2, -0.4, 0.1, 0.15, 0.25, 0.15, 0.15,
    0.0, 0.0, 0.1, -0.15, 0.1, 0.15, 0.35,
    0.25, 0.05, 0.15, 0.45,
];

pub fn weights(goal: Goal) -> &'static Signals {
    match goal {
        Goal::Next => &NEXT,
        Goal::Rest => &REST,
    }
}
