//! Protocols, metrics and baselines.

pub mod dialogue;
pub mod sights;
