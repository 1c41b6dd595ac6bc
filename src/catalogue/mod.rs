//! Public sources to the bundled data.

pub mod nearby;
pub mod sources;
