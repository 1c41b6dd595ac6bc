use super::{Library, QueryError};

#[derive(serde::Deserialize)]
pub struct SearchQuery {}

impl SearchQuery {
    pub fn answer(self, _library: &Library) -> Result<serde_json::Value, QueryError> {
        Err(QueryError::invalid("this query is not built yet"))
    }
}
