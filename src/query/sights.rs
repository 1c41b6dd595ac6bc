use super::{Library, QueryError};

#[derive(serde::Deserialize)]
pub struct SightsQuery {}

impl SightsQuery {
    pub fn answer(self, _library: &Library) -> Result<serde_json::Value, QueryError> {
        Err(QueryError::invalid("this query is not built yet"))
    }
}
