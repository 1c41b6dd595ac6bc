//! The traveller's edits. Each first writes the plan on screen into the request, so that it
//! changes only the days that it names.

use serde::Deserialize;

use super::{
    Freedom, KeptDay, KeptStop, LocalTime, OwnPlace, Plan, PlanError, PlanRequest, Purpose,
    editor::Editor,
};
use crate::pack::{Guide, SightId};

/// Days and stops count from 0, in the plan that the edit is applied to.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Edit {
    Pin {
        day: usize,
        stop: usize,
    },
    /// Also cancels its booking. An own place stays pinned, as nothing would bring it back.
    Unpin {
        day: usize,
        stop: usize,
    },
    /// Leaves a gap, and the sight is not proposed again.
    Remove {
        day: usize,
        stop: usize,
    },
    MoveUp {
        day: usize,
        stop: usize,
    },
    MoveDown {
        day: usize,
        stop: usize,
    },
    MoveToDay {
        day: usize,
        stop: usize,
        to: usize,
    },
    /// Gives up a hand-made order for the planner's.
    BestOrder {
        day: usize,
    },
    /// Gives a stop a fixed time, or with `None` frees it.
    Book {
        day: usize,
        stop: usize,
        at: Option<LocalTime>,
    },
    /// Without a day, it goes to the day that suits it best.
    AddSight {
        sight: SightId,
        day: Option<usize>,
        at: Option<LocalTime>,
    },
    AddOwn {
        place: OwnPlace,
        day: usize,
        at: Option<LocalTime>,
    },
    /// On one day, or with `None` for the whole trip. The gap is filled.
    Close {
        sight: SightId,
        day: Option<usize>,
    },
    /// Lets a removed or closed sight be proposed again.
    Restore {
        sight: SightId,
    },
    Rainy {
        day: usize,
        rainy: bool,
    },
    /// Sets a day aside, as for rest. `None` leaves it to the planner.
    Purpose {
        day: usize,
        purpose: Option<Purpose>,
    },
    /// Plans one day afresh, or with `None` all, around pins, bookings and hand-made orders.
    Replan {
        day: Option<usize>,
    },
}

impl PlanRequest {
    /// This request with its plan written into it. Share and save this: it shows the same stops
    /// to another traveller, and after the catalogue is rebuilt.
    pub fn settled(&self, plan: &Plan) -> Self {
        let mut request = self.clone();
        let days = &mut request.kept.days;
        days.resize(days.len().max(plan.days.len()), KeptDay::UNTOUCHED);
        for (kept, day) in days.iter_mut().zip(&plan.days) {
            let stops = day.stops.iter().map(|stop| KeptStop {
                place: stop.place.clone(),
                pinned: stop.pinned,
                booked: stop.booked,
                unplaced: false,
            });
            kept.stops = stops.collect();
            kept.freedom = Freedom::Settled;
            kept.planned_for = Some(day.purpose);
        }
        request
    }

    /// This request with every day open again, around pins, bookings and hand-made orders. Call
    /// it after changing the dates, times, pace, hotel or need for step-free access.
    pub fn replanned(mut self) -> Self {
        self.kept.days.iter_mut().for_each(KeptDay::reopen);
        self
    }

    /// This request after an edit to `plan`, which is the plan that it gave.
    pub fn edited(&self, guide: &Guide, plan: &Plan, edit: Edit) -> Result<Self, PlanError> {
        let mut editor = Editor { request: self.settled(plan), guide, plan };
        editor.apply(edit)?;
        editor.request.check()?;
        Ok(editor.request)
    }
}

impl KeptDay {
    pub(super) fn reopen(&mut self) {
        let keeps_all = self.hand_ordered;
        self.stops.retain(|stop| keeps_all || stop.pinned);
        self.freedom = Freedom::Fill;
        self.planned_for = None;
    }
}
