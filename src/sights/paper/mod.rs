//! The recommenders of Huang's "Context-Aware Location Recommendation Using Geotagged Photos in
//! Social Media" (2016), with its baselines and plain popularity. They are here to be compared
//! with, so travellers never download them.

mod city;
pub mod equations;
mod recommender;

use strum::{EnumString, IntoStaticStr, VariantArray};

pub use recommender::{NoTable, Question, Recommender, Scored, popular};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Method {
    /// The share of the city's tourists who went.
    Popular,
    /// Collaborative filtering without context: equation 8.
    Plain,
    /// `Plain` over the locations whose most frequent context is the one asked about.
    Exact,
    /// `Plain` over the locations that fit the context: equation 7.
    Pre,
    /// Equation 10.
    Post,
    /// Equation 12.
    Modelling,
}

/// The defaults are the values that the paper chose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thresholds {
    /// The fit that a location must exceed in [`Method::Pre`].
    pub pre: f64,
    /// The similarity that a context must exceed in [`Method::Post`].
    pub post: f64,
}

impl Default for Thresholds {
    fn default() -> Self {
        Self { pre: 0.3, post: 0.5 }
    }
}
