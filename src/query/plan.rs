use super::{Library, QueryError};

#[derive(serde::Deserialize)]
pub struct PlanQuery {}

impl PlanQuery {
    pub fn answer(self, _library: &Library) -> Result<serde_json::Value, QueryError> {
        Err(QueryError::invalid("this query is not built yet"))
    }
}

#[derive(serde::Deserialize)]
pub struct ExportQuery {}

impl ExportQuery {
    pub fn answer(self, _library: &Library) -> Result<serde_json::Value, QueryError> {
        Err(QueryError::invalid("this query is not built yet"))
    }
}
