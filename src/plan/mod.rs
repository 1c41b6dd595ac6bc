//! Day plans: which sights, on which day, in what order and at what time.
//!
//! [`plan`] is a pure function of a [`PlanRequest`]. An [`Edit`] gives a new request.

mod cast;
mod clock;
mod edit;
mod editor;
#[cfg(feature = "queries")]
pub mod export;
mod hours;
mod itinerary;
mod offer;
#[cfg(test)]
mod optimum;
mod present;
mod problem;
mod request;
mod rhythm;
mod routes;
mod schedule;
mod search;
mod setting;
mod slack;
pub mod sun;
mod travel;
mod worth;

pub use clock::{LocalDate, LocalTime, local_time};
pub use edit::Edit;
pub use itinerary::{Day, DayNote, DaySort, Lunch, Plan, PlanNote, Stop, StopNote};
pub use request::{
    Freedom, Kept, KeptDay, KeptStop, MAX_DAYS, MAX_NAME_CHARS, MAX_STOPS_PER_DAY, OwnPlace, Pace,
    Place, PlanError, PlanRequest, Purpose,
};
pub(crate) use rhythm::beach_appeal;
pub use travel::{Leg, Mode};
pub(crate) use worth::{visit_factor, visit_minutes};

use crate::{
    pack::{Guide, SightId},
    taste::Taste,
};

/// Lays out the days. Sights in `seen` are not proposed, but stay where the traveller kept them.
pub fn plan(
    guide: &Guide,
    request: &PlanRequest,
    taste: &Taste,
    seen: &[SightId],
) -> Result<Plan, PlanError> {
    request.check()?;
    let setting = setting::Setting::new(guide, request, taste, seen);
    let problem = setting.problem();
    let mut routes = search::best_routes(&problem);
    search::fill_blanks(&problem, &mut routes, &setting.days_needing_sights());
    Ok(setting.present(&problem, &routes))
}
