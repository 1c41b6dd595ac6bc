//! The `stay` and `split` queries.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Library, QueryError, rounded};
use crate::{
    context::Month,
    geo::Position,
    pack::DestinationId,
    plan::Pace,
    stay::{self, Basis, Choice, MAX_PLACES, Party, Reason, SplitError, Stage, StayRequest},
    taste::Taste,
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StayQuery {
    destination: Option<DestinationId>,
    pack: Option<String>,
    #[serde(default)]
    pace: Pace,
    party: Option<Party>,
    month: Option<Month>,
    #[serde(default)]
    taste: Taste,
}

impl StayQuery {
    pub fn answer(self, library: &Library) -> Result<Value, QueryError> {
        let guide = library.guide(self.destination, self.pack.as_deref())?;
        let request = StayRequest { pace: self.pace, party: self.party, month: self.month };
        let advice = stay::advise(&guide, &request, &self.taste);
        let visitors = advice.visitors;
        let point = |(days, point): (u8, &stay::Point)| {
            json!({
                "days": days,
                "share": rounded(point.share, 2),
                "sights": point.sights,
                "day_trips": point.day_trips,
                "beach_days": point.beach_days,
            })
        };
        Ok(json!({
            "nights": advice.nights,
            "low": visitors.low,
            "high": visitors.high,
            "typical": rounded(visitors.typical, 2),
            "observed": visitors.basis == Basis::Observed,
            "basis": <&str>::from(visitors.basis),
            "source": guide.profile.as_ref().and_then(|profile| profile.stay.observed.as_ref()),
            "alike": rounded(visitors.alike, 2),
            "reason": reason(advice.reason),
            "curve": (1..).zip(&advice.curve).map(point).collect::<Value>(),
        }))
    }
}

fn reason(reason: Reason) -> Value {
    let why = <&str>::from(reason);
    match reason {
        Reason::Beach { beach_days, other_days } => {
            json!({ "why": why, "beach_days": beach_days, "other_days": other_days })
        }
        Reason::Sights { sights, day_trips, percent } => {
            json!({ "why": why, "sights": sights, "day_trips": day_trips, "percent": percent })
        }
        Reason::VisitorsLinger { sight_days } => json!({ "why": why, "sight_days": sight_days }),
        Reason::LittleKnown => json!({ "why": why }),
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SplitQuery {
    destinations: Vec<DestinationId>,
    nights: u16,
    home: Option<Position>,
    #[serde(default)]
    pace: Pace,
    party: Option<Party>,
    month: Option<Month>,
    #[serde(default)]
    taste: Taste,
}

impl SplitQuery {
    pub fn answer(self, library: &Library) -> Result<Value, QueryError> {
        let ids = &self.destinations;
        if ids.len() > MAX_PLACES {
            return Err(QueryError::invalid(SplitError::Places));
        }
        let request = StayRequest { pace: self.pace, party: self.party, month: self.month };
        let (mut shortlist, mut names) = (Vec::new(), Vec::new());
        for (index, &id) in ids.iter().enumerate() {
            if ids[..index].contains(&id) {
                return Err(QueryError::Invalid(format!("destination {id} is listed twice")));
            }
            let guide = library.guide(Some(id), None)?;
            let advised_nights = stay::advise(&guide, &request, &self.taste).nights;
            shortlist.push(Choice { position: guide.centre, advised_nights });
            names.push(guide.name.clone());
        }
        let split = stay::split(&shortlist, self.nights, self.home).map_err(QueryError::invalid)?;
        let stage = |stage: &Stage| {
            json!({
                "id": ids[stage.choice],
                "name": names[stage.choice],
                "nights": stage.nights,
                "advised": shortlist[stage.choice].advised_nights,
                "kilometres": stage.kilometres,
            })
        };
        Ok(json!({
            "stages": split.stages.iter().map(stage).collect::<Value>(),
            "left_out": split.left_out.iter().map(|&choice| ids[choice]).collect::<Vec<_>>(),
        }))
    }
}
