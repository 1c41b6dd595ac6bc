//! The `search` query.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Library, QueryError, destinations::name_json};
use crate::search::{Found, Index, MAX_TEXT_CHARS};

const DEFAULT_RESULTS: usize = 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SearchQuery {
    text: String,
    k: Option<usize>,
}

impl SearchQuery {
    pub fn answer(self, library: &Library) -> Result<Value, QueryError> {
        if self.text.chars().count() > MAX_TEXT_CHARS {
            let fault = format!("text may be at most {MAX_TEXT_CHARS} characters long");
            return Err(QueryError::Invalid(fault));
        }
        let catalogue = library.catalogue()?;
        let index = library
            .cached("search", || Ok(Index::new(&catalogue, Some(&*library.gazetteer()?))))?;
        let entry = |found: &Found| {
            let mut entry = name_json(catalogue.get(found.id)?);
            entry["alias"] = json!(found.alias);
            Some(entry)
        };
        let found = index.find(&self.text, self.k.unwrap_or(DEFAULT_RESULTS));
        Ok(json!({ "destinations": found.iter().filter_map(entry).collect::<Value>() }))
    }
}
