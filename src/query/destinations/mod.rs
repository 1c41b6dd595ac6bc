//! The `catalogue` and `destinations` queries.

mod round;
mod step;

use std::cell::RefCell;

use serde::Deserialize;
use serde_json::{Map, Value, json};
use strum::VariantArray;

use super::{Library, QueryError};
use crate::{
    context::Month,
    destinations::{Conversation, Feature, Figures, Limits, MAX_STEPS, Session},
    pack::{Catalogue, Destination, DestinationId},
};

/// A month from 1 to 12, or `"any"`.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(try_from = "Value")]
struct When(Option<Month>);

impl TryFrom<Value> for When {
    type Error = &'static str;

    fn try_from(month: Value) -> Result<Self, Self::Error> {
        if month.is_null() || month == "any" {
            return Ok(Self(None));
        }
        let month =
            Month::deserialize(month).or(Err("a month is a number from 1 to 12, or any"))?;
        Ok(Self(Some(month)))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CatalogueQuery {
    #[serde(default)]
    month: When,
}

impl CatalogueQuery {
    pub fn answer(self, library: &Library) -> Result<Value, QueryError> {
        let entry = |place: &Destination| {
            let figures = Figures::of(place, self.month.0);
            let level = |&feature: &Feature| {
                (<&str>::from(feature).into(), json!(figures.level(feature).map(decimal)))
            };
            let mut entry = name_json(place);
            entry["features"] = Feature::VARIANTS.iter().map(level).collect::<Map<_, _>>().into();
            entry["figures"] = round::figures_json(&figures);
            entry
        };
        let destinations: Vec<_> = library.catalogue()?.destinations.iter().map(entry).collect();
        Ok(json!({ "features": Feature::VARIANTS, "destinations": destinations }))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct DestinationsQuery {
    month: When,
    seed: u64,
    limits: Limits,
    steps: Vec<step::StepQuery>,
}

impl DestinationsQuery {
    pub fn answer(self, library: &Library) -> Result<Value, QueryError> {
        let catalogue = library.catalogue()?;
        let conversation = self.conversation(&catalogue)?;
        let session =
            library.cached("conversation", || Ok(RefCell::new(Session::new(catalogue.clone()))))?;
        let round = session.borrow_mut().round(&conversation);
        Ok(round::round_json(&round, &catalogue))
    }

    fn conversation(self, catalogue: &Catalogue) -> Result<Conversation, QueryError> {
        if self.steps.len() > MAX_STEPS {
            return Err(QueryError::Invalid(format!("give at most {MAX_STEPS} steps")));
        }
        if self.limits.flight_hours.is_some() && self.limits.home.is_none() {
            return Err(QueryError::invalid("flight_hours needs a home to fly from"));
        }
        check_known(catalogue, self.limits.left_out.iter().chain(&self.limits.home))?;
        let seed = (self.seed ^ self.seed >> 32) as u32;
        let mut conversation =
            Conversation { seed, month: self.month.0, limits: self.limits, steps: Vec::new() };
        for (at, step) in self.steps.into_iter().enumerate() {
            check_known(catalogue, step.places())?;
            let step = step.after(&conversation);
            let numbered = |fault| QueryError::Invalid(format!("steps[{at}]: {fault}"));
            conversation.steps.push(step.map_err(numbered)?);
        }
        Ok(conversation)
    }
}

fn check_known<'a>(
    catalogue: &Catalogue,
    mut places: impl Iterator<Item = &'a DestinationId>,
) -> Result<(), QueryError> {
    let unknown = places.find(|&&id| catalogue.get(id).is_none());
    unknown.map_or(Ok(()), |&id| Err(QueryError::UnknownDestination(id)))
}

/// The fields that say which place an entry is.
pub(super) fn name_json(place: &Destination) -> Value {
    json!({
        "id": place.id,
        "name": place.name,
        "country": place.country,
        "region": place.region,
        "style": place.style,
        "lat": place.position.lat(),
        "lon": place.position.lon(),
        "fame": place.fame,
    })
}

/// Six decimals keep every two levels apart.
fn decimal(value: f32) -> f64 {
    super::rounded(value, 6)
}
