//! How JSON spells a list of sights. It is written without a tree of values, which would take
//! longer than the ranking.

use serde::Serialize;
use serde_json::{Value, json};

use super::QueryError;
use crate::{
    pack::{Guide, Kind, SightId},
    sights::{Parts, Reason, Suggestion, paper::Scored},
};

/// Room for an entry without reasons.
const ENTRY_BYTES: usize = 192;

#[derive(Serialize)]
pub struct SightList<'a> {
    pub sights: Vec<Entry<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ruled_out: Option<Vec<Entry<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub basis: Option<&'static str>,
}

impl<'a> SightList<'a> {
    pub fn of(entries: impl Iterator<Item = Entry<'a>>) -> Self {
        Self { sights: entries.collect(), ruled_out: None, basis: None }
    }

    pub fn to_json(&self) -> Result<String, QueryError> {
        let mut text = Vec::with_capacity(ENTRY_BYTES * self.sights.len());
        serde_json::to_writer(&mut text, self)?;
        Ok(String::from_utf8(text).expect("JSON is UTF-8"))
    }
}

#[derive(Serialize)]
pub struct Entry<'a> {
    id: &'a SightId,
    name: &'a str,
    kind: Kind,
    lat: f64,
    lon: f64,
    score: Option<f64>,
    reasons: Vec<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<Parts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    obstacle: Option<&'static str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    filtered_out: bool,
}

impl<'a> Entry<'a> {
    pub fn new(guide: &'a Guide, sight: usize, score: Option<f64>) -> Self {
        let sight = &guide.sights[sight];
        Self {
            id: &sight.id,
            name: &sight.name,
            kind: sight.kind,
            lat: sight.position.lat(),
            lon: sight.position.lon(),
            score,
            reasons: Vec::new(),
            parts: None,
            obstacle: None,
            filtered_out: false,
        }
    }

    pub fn scored(guide: &'a Guide, &Scored { sight, score, filtered_out }: &Scored) -> Self {
        Self { filtered_out, ..Self::new(guide, sight, Some(score)) }
    }

    pub fn suggested(guide: &'a Guide, suggestion: &Suggestion) -> Self {
        Self {
            reasons: suggestion.reasons.iter().map(|&each| reason(guide, each)).collect(),
            parts: Some(suggestion.parts),
            obstacle: suggestion.obstacle.map(Into::into),
            ..Self::new(guide, suggestion.sight, Some(suggestion.score.into()))
        }
    }
}

fn reason(guide: &Guide, reason: Reason) -> Value {
    let name = <&str>::from(reason);
    match reason {
        Reason::Walk { minutes } => json!({ "reason": name, "minutes": minutes }),
        Reason::Follows { sight, percent } => {
            json!({ "reason": name, "sight": guide.sights[sight].id, "percent": percent })
        }
        Reason::Busier { facet, percent } => {
            json!({ "reason": name, "by": <&str>::from(facet), "percent": percent })
        }
        Reason::Popular { percent } => json!({ "reason": name, "percent": percent }),
        _ => json!({ "reason": name }),
    }
}
