//! The day plans: setting them up, editing them, and taking them along.

mod add;
mod day;
mod map;
mod setup;
mod stop;
mod take_along;

use std::sync::Arc;

use leptos::prelude::*;

pub use setup::pace_picker;

use super::{
    browser::{focus, frame, text::name},
    components::{Control, effect, element, live, memo, note, nothing, text, when},
    guide::Visit,
};
use crate::{
    geo::Position,
    pack::Guide,
    plan::{self, DayNote, Edit, Place, Plan, PlanError, PlanNote, PlanRequest, StopNote},
    t,
};

/// Older edits than these are forgotten, so that memory stays flat.
const UNDO_STEPS: usize = 100;

/// What a tap on the map is wanted for.
#[derive(Clone, Copy, PartialEq)]
enum Picking {
    Hotel,
    OwnPlace,
}

/// What is open on the screen. None of it goes in the link.
#[derive(Clone, Default)]
struct Panels {
    /// By place, so that it stays open as the stop moves.
    editing: Option<Place>,
    adding_to: Option<usize>,
    draft: add::Draft,
    own_position: Option<Position>,
    picking: Option<Picking>,
    /// The one day on the map.
    mapped_day: Option<usize>,
    undo: Vec<PlanRequest>,
}

#[derive(Clone, Copy)]
struct Planner {
    visit: Visit,
    panels: RwSignal<Panels>,
    plan: Memo<Option<Arc<Plan>>>,
}

pub fn tab(visit: Visit, guide: &Guide) -> AnyView {
    let plan =
        memo(move || lay_out(visit, &*visit.guide()?, &visit.sojourn().plan?).ok().map(Arc::new));
    let planner = Planner { visit, panels: RwSignal::default(), plan };
    if visit.sojourn().plan.is_none() {
        frame::emit("plan", "", &guide.name);
    }
    // Back can lead to a link from before there was a plan.
    effect(move || {
        if let (None, Some(guide)) = (plan.get(), visit.guide()) {
            untrack(|| setup::first_request(visit, &guide).map(|request| planner.store(&request)));
        }
    });
    let hurry = visit.app.hurry;
    let listed = Planner { plan: hurry.lagging(plan), ..planner };
    let days = vec![listed.live(remarks), day::days(listed), listed.live(restore)];
    let parts = vec![
        setup::form(planner),
        map::panel(planner),
        element("div", "plan-days", days),
        hurry.below(move || untrack(|| take_along::section(planner))),
        live(move || undo_button(planner)),
    ];
    element("div", "planner", parts)
}

fn lay_out(visit: Visit, guide: &Guide, request: &PlanRequest) -> Result<Plan, PlanError> {
    plan::plan(guide, request, &visit.app.taste(), &visit.sojourn().seen)
}

impl Planner {
    fn request(self) -> Option<PlanRequest> {
        self.visit.sojourn().plan
    }

    fn live(self, draw: fn(Self, &Guide, &Plan) -> AnyView) -> AnyView {
        self.visit.live(move |_, guide| {
            self.plan.get().map_or_else(nothing, |plan| draw(self, guide, &plan))
        })
    }

    /// A costly part, drawn again only when `shown`, which must cover all that it shows, changes.
    fn live_by<K: PartialEq + Send + Sync + 'static>(
        self,
        shown: impl Fn() -> K + Send + Sync + 'static,
        draw: impl Fn(&Guide, &Plan) -> AnyView + Send + 'static,
    ) -> AnyView {
        let shown = memo(shown);
        self.visit.live(move |_, guide| {
            // Reading, unlike tracking, brings the memo up to date.
            drop(shown.read());
            untrack(|| self.plan.get().map_or_else(nothing, |plan| draw(guide, &plan)))
        })
    }

    fn show(self, change: &dyn Fn(&mut Panels)) {
        self.panels.update(|panels| change(panels));
    }

    /// Applies one of the traveller's edits, and tells screen readers that it is `done`.
    fn edit(self, edit: Edit, done: &str) -> bool {
        // The plan that is edited must be that of the request.
        self.visit.app.hurry.end();
        let (Some(guide), Some(request), Some(plan)) =
            (self.visit.guide(), self.request(), self.plan.get())
        else {
            return false;
        };
        self.visit.app.announce(t!(done));
        self.replace(request.edited(&guide, &plan, edit))
    }

    /// Changes the dates, times, pace or hotel, and plans again around the traveller's edits.
    fn reshape(self, change: &dyn Fn(&mut PlanRequest)) {
        let Some(mut request) = self.request() else { return };
        change(&mut request);
        self.visit.app.hurry.start();
        self.visit.app.announce(t!("plan.replanned"));
        self.replace(Ok(request.replanned()));
    }

    /// A request that cannot be planned leaves the plan as it was.
    fn replace(self, request: Result<PlanRequest, PlanError>) -> bool {
        let before = self.request();
        if let Err(error) = request.and_then(|request| self.store(&request)) {
            self.visit.app.toast(name("plan_error", error));
            return false;
        }
        self.show(&|panels| {
            panels.undo.drain(..panels.undo.len().saturating_sub(UNDO_STEPS));
            panels.undo.extend(before.clone());
        });
        true
    }

    /// The link holds the stops themselves, so it shows them to anyone, after any update.
    fn store(self, request: &PlanRequest) -> Result<(), PlanError> {
        let Some(guide) = self.visit.guide() else { return Ok(()) };
        let plan = lay_out(self.visit, &guide, request)?;
        let dropped = |note: &DayNote| match *note {
            DayNote::MadeWay { sight } => Some(guide.sights[sight].name.clone()),
            _ => None,
        };
        let dropped: Vec<String> =
            plan.days.iter().flat_map(|day| &day.notes).filter_map(dropped).collect();
        if !dropped.is_empty() {
            let names = super::browser::text::list(&dropped);
            self.visit.app.toast(t!("day_note.made_way", names = names));
        }
        self.visit.adjust(&|sojourn| sojourn.plan = Some(request.settled(&plan)));
        Ok(())
    }
}

fn undo_button(planner: Planner) -> AnyView {
    let undo = move || {
        let Some(request) = planner.panels.write().undo.pop() else { return };
        planner.visit.app.adjust(&|trip| trip.pace = request.pace);
        planner.visit.adjust(&|sojourn| sojourn.plan = Some(request.clone()));
        planner.visit.app.announce(t!("plan.undone"));
        focus::hold_through_change();
    };
    let possible = !planner.panels.read().undo.is_empty();
    when(possible, || Control::new("button floating", t!("undo")).icon("undo").on_press(undo))
}

/// What holds for the whole plan, said once.
fn remarks(_: Planner, _: &Guide, plan: &Plan) -> AnyView {
    let stops = || plan.days.iter().flat_map(|day| &day.stops);
    let mut estimates = t!("plan.estimates");
    if stops().any(|stop| stop.notes.contains(&StopNote::MondayMuseum)) {
        estimates = [estimates, t!("plan.mondays")].join(" ");
    }
    let remark = |remark: &PlanNote| {
        let key = super::browser::text::key("plan_note", remark);
        let n = match *remark {
            PlanNote::UnknownSight { .. } => 1,
            PlanNote::PinnedAfterLastDay { stops } | PlanNote::StepFreeUnknown { stops } => {
                stops as u32
            }
            PlanNote::HotelFarAway { kilometres } => kilometres * 1000,
        };
        note("warning", t!(&key, n = n))
    };
    let notes = std::iter::once(note("info", estimates)).chain(plan.notes.iter().map(remark));
    element("div", "stack tight", notes.collect())
}

/// The sights that the traveller has taken out, each with a way back.
fn restore(planner: Planner, guide: &Guide, _: &Plan) -> AnyView {
    let Some(PlanRequest { kept, .. }) = planner.request() else { return nothing() };
    let closed_for_a_day = kept.days.iter().flat_map(|day| &day.closed);
    let button = |id: &crate::pack::SightId| {
        let (sight, name) = (id.clone(), guide.sights[guide.index_of(id)?].name.clone());
        let button = Control::new("chip", name).icon("undo").about(&t!("plan.restore"));
        Some(button.on_press(move || {
            _ = planner.edit(Edit::Restore { sight: sight.clone() }, "plan.restored")
        }))
    };
    let buttons: Vec<AnyView> = kept
        .removed
        .iter()
        .chain(&kept.closed)
        .chain(closed_for_a_day)
        .filter_map(button)
        .collect();
    when(!buttons.is_empty(), || {
        let legend = text("legend", "", t!("plan.taken_out"));
        element("fieldset", "screen-only", vec![legend, element("div", "row", buttons)])
    })
}
