//! The JSON interface that the command line and the JS API share.

mod destinations;
mod library;
mod plan;
mod search;
mod sight_list;
mod sights;
mod stay;

use serde::Deserialize;
use serde_json::json;

pub use library::Library;

use crate::pack::{DestinationId, PackError};

#[derive(Debug, thiserror::Error)]
pub enum QueryError {
    #[error("the query is not understood: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("{0}")]
    Invalid(String),
    #[error("there is no destination {0}: find ids with the catalogue or search query")]
    UnknownDestination(DestinationId),
    /// A caller that can fetch the file adds it to the library and asks again.
    #[error("the data file {0} is not loaded")]
    NotLoaded(String),
    #[error(transparent)]
    Pack(#[from] PackError),
}

impl QueryError {
    /// For the engine's own errors, which already say what is wrong.
    fn invalid(cause: impl ToString) -> Self {
        Self::Invalid(cause.to_string())
    }
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
enum Query {
    Catalogue(destinations::CatalogueQuery),
    Destinations(destinations::DestinationsQuery),
    Search(search::SearchQuery),
    Stay(stay::StayQuery),
    Split(stay::SplitQuery),
    Sights(sights::SightsQuery),
    Plan(plan::PlanQuery),
    Export(plan::ExportQuery),
}

/// Answers one query. Both are JSON text.
pub fn answer(library: &Library, query: &str) -> Result<String, QueryError> {
    let tree = match serde_json::from_str(query)? {
        Query::Sights(query) => return query.answer(library),
        Query::Catalogue(query) => query.answer(library),
        Query::Destinations(query) => query.answer(library),
        Query::Search(query) => query.answer(library),
        Query::Stay(query) => query.answer(library),
        Query::Split(query) => query.answer(library),
        Query::Plan(query) => query.answer(library),
        Query::Export(query) => query.answer(library),
    };
    Ok(serde_json::to_string(&tree?)?)
}

/// The answer to a query that failed.
pub fn error_answer(error: &impl ToString) -> String {
    json!({ "error": error.to_string() }).to_string()
}

/// Rounded to so many decimals, without the noise of widening an `f32`.
fn rounded(value: f32, decimals: u32) -> f64 {
    let scale = f64::from(10u32.pow(decimals));
    (f64::from(value) * scale).round() / scale
}
