//! The `plan` and `export` queries.

use std::rc::Rc;

use jiff::Timestamp;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{Library, QueryError};
use crate::{
    geo::Position,
    pack::{DestinationId, Guide, SightId},
    plan::{
        self, Day, DayNote, Edit, Kept, Leg, LocalDate, LocalTime, Pace, Plan, PlanError, PlanNote,
        PlanRequest, Stop, export,
    },
    taste::Taste,
};

/// Each edit plans again. The answer's `kept` carries any number of them on to the next query.
const MAX_EDITS: usize = 100;

/// A [`PlanRequest`]'s own fields, and who asks about where.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PlanQuery {
    destination: Option<DestinationId>,
    pack: Option<String>,
    start: LocalDate,
    /// Wide, so that any number too large gets the planner's own message.
    days: i64,
    arrive: Option<LocalTime>,
    depart: Option<LocalTime>,
    #[serde(default)]
    pace: Pace,
    hotel: Option<Position>,
    #[serde(default)]
    step_free: bool,
    #[serde(default)]
    kept: Kept,
    #[serde(default)]
    edits: Vec<Edit>,
    #[serde(default)]
    taste: Taste,
    #[serde(default)]
    seen: Vec<SightId>,
}

impl PlanQuery {
    pub fn answer(self, library: &Library) -> Result<Value, QueryError> {
        let (guide, request, plan) = self.plan(library)?;
        let sight =
            |&at: &usize| json!({ "id": guide.sights[at].id, "name": guide.sights[at].name });
        Ok(json!({
            "days": plan.days.iter().map(|each| day(&guide, each)).collect::<Value>(),
            "zone": guide.zone.name,
            "base": plan.base,
            "left_out": plan.left_out.iter().map(sight).collect::<Value>(),
            "notes": plan.notes.iter().map(plan_note).collect::<Value>(),
            "kept": request.settled(&plan).kept,
        }))
    }

    fn plan(self, library: &Library) -> Result<(Rc<Guide>, PlanRequest, Plan), QueryError> {
        let Self { start, days, arrive, depart, pace, hotel, step_free, kept, .. } = self;
        if self.edits.len() > MAX_EDITS {
            return Err(QueryError::Invalid(format!("a query has at most {MAX_EDITS} edits")));
        }
        let guide = library.guide(self.destination, self.pack.as_deref())?;
        let lay_out = |request: &PlanRequest| {
            plan::plan(&guide, request, &self.taste, &self.seen).map_err(QueryError::invalid)
        };
        let days = days.try_into().map_err(|_| QueryError::invalid(PlanError::Days))?;
        let mut request = PlanRequest { start, days, arrive, depart, pace, hotel, step_free, kept };
        let mut plan = lay_out(&request)?;
        for (index, edit) in self.edits.into_iter().enumerate() {
            let edited = request.edited(&guide, &plan, edit);
            request =
                edited.map_err(|error| QueryError::Invalid(format!("edits[{index}]: {error}")))?;
            plan = lay_out(&request)?;
        }
        Ok((guide, request, plan))
    }
}

fn day(guide: &Guide, day: &Day) -> Value {
    let note = |note: &DayNote| match *note {
        DayNote::MadeWay { sight } => {
            json!({ "note": <&str>::from(note), "id": guide.sights[sight].id })
        }
        _ => json!({ "note": <&str>::from(note) }),
    };
    let lunch = day.lunch.map(
        |lunch| json!({ "start": lunch.start, "end": lunch.end, "during_stop": lunch.during_stop }),
    );
    json!({
        "date": day.date,
        "sort": <&str>::from(day.sort),
        "rainy": day.rainy,
        "sunset": day.daylight.sunset(),
        "stops": day.stops.iter().map(|each| stop(guide, each)).collect::<Value>(),
        "lunch": lunch,
        "back": day.back.map(leg),
        "notes": day.notes.iter().map(note).collect::<Value>(),
    })
}

fn stop(guide: &Guide, stop: &Stop) -> Value {
    let sight = stop.sight.map(|sight| &guide.sights[sight]);
    json!({
        "id": sight.map(|sight| &sight.id),
        "name": stop.name,
        "kind": sight.map(|sight| sight.kind),
        "indoor": sight.map(|sight| sight.indoor),
        "lat": stop.position.map(Position::lat),
        "lon": stop.position.map(Position::lon),
        "arrive": stop.arrive,
        "leave": stop.leave,
        "leg": stop.leg.map(leg),
        "pinned": stop.pinned,
        "booked": stop.booked,
        "notes": stop.notes.iter().map(|note| json!({ "note": <&str>::from(note) })).collect::<Value>(),
    })
}

fn leg(leg: Leg) -> Value {
    json!({ "mode": <&str>::from(leg.mode), "minutes": leg.minutes, "metres": leg.metres })
}

fn plan_note(note: &PlanNote) -> Value {
    let name = <&str>::from(note);
    match note {
        PlanNote::UnknownSight { id } => json!({ "note": name, "id": id }),
        PlanNote::PinnedAfterLastDay { stops } | PlanNote::StepFreeUnknown { stops } => {
            json!({ "note": name, "stops": stops })
        }
        PlanNote::HotelFarAway { kilometres } => json!({ "note": name, "kilometres": kilometres }),
    }
}

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Format {
    Gpx,
    Ics,
}

#[derive(Deserialize)]
pub struct ExportQuery {
    format: Format,
    /// When the file is made, in Unix seconds. The engine has no clock.
    stamp: Option<u32>,
    /// Read in a second step, as serde cannot refuse unknown fields of a flattened struct.
    #[serde(flatten)]
    plan: Map<String, Value>,
}

impl ExportQuery {
    pub fn answer(self, library: &Library) -> Result<Value, QueryError> {
        let (guide, request, plan) = PlanQuery::deserialize(self.plan)?.plan(library)?;
        let (media_type, text) = match self.format {
            Format::Gpx => ("application/gpx+xml", export::gpx(&guide, &plan)),
            Format::Ics => {
                let seconds = self.stamp.map_or(request.start.epoch_day() * 86_400, i64::from);
                let stamp = Timestamp::from_second(seconds).map_err(QueryError::invalid)?;
                ("text/calendar", export::ics(&guide, &plan, stamp))
            }
        };
        Ok(json!({ "media_type": media_type, "text": text }))
    }
}
