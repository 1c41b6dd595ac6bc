use super::{Library, QueryError};

#[derive(serde::Deserialize)]
pub struct CatalogueQuery {}

impl CatalogueQuery {
    pub fn answer(self, _library: &Library) -> Result<serde_json::Value, QueryError> {
        Err(QueryError::invalid("this query is not built yet"))
    }
}

#[derive(serde::Deserialize)]
pub struct DestinationsQuery {}

impl DestinationsQuery {
    pub fn answer(self, _library: &Library) -> Result<serde_json::Value, QueryError> {
        Err(QueryError::invalid("this query is not built yet"))
    }
}
