use super::{Library, QueryError};

#[derive(serde::Deserialize)]
pub struct StayQuery {}

impl StayQuery {
    pub fn answer(self, _library: &Library) -> Result<serde_json::Value, QueryError> {
        Err(QueryError::invalid("this query is not built yet"))
    }
}

#[derive(serde::Deserialize)]
pub struct SplitQuery {}

impl SplitQuery {
    pub fn answer(self, _library: &Library) -> Result<serde_json::Value, QueryError> {
        Err(QueryError::invalid("this query is not built yet"))
    }
}
