//! Adding a sight, an own place or a booking to a day.

use leptos::prelude::*;

use super::{Picking, Planner, map::position_picker, setup::time_input};
use crate::{
    app::{
        browser::text::formatted,
        components::{Control, Input, element, select, when},
    },
    pack::{Guide, SightId},
    plan::{Edit, LocalTime, MAX_NAME_CHARS, OwnPlace, Plan},
    t,
};

const LENGTHS: [u16; 7] = [30, 60, 90, 120, 180, 240, 360];

/// What has been filled in so far.
#[derive(Clone, Default, PartialEq)]
pub struct Draft {
    /// `None` is a place of the traveller's own.
    sight: Option<SightId>,
    name: String,
    /// An index into [`LENGTHS`].
    length: usize,
    at: Option<LocalTime>,
}

pub fn form(planner: Planner, guide: &Guide, plan: &Plan, day: usize) -> AnyView {
    let (draft, position) =
        planner.panels.with(|panels| (panels.draft.clone(), panels.own_position));
    let planned = |at: &usize| {
        plan.days.iter().flat_map(|day| &day.stops).any(|stop| stop.sight == Some(*at))
    };
    let others = (0..guide.sights.len()).filter(|at| !planned(at) && !plan.left_out.contains(at));
    let offered: Vec<_> =
        plan.left_out.iter().copied().chain(others).map(|at| &guide.sights[at]).collect();
    let ids: Vec<SightId> = offered.iter().map(|sight| sight.id.clone()).collect();
    let chosen = ids.iter().position(|id| Some(id) == draft.sight.as_ref()).map_or(0, |at| at + 1);
    let options =
        std::iter::once(t!("add.own")).chain(offered.iter().map(|sight| sight.name.clone()));
    let what = select(t!("add.what"), options.collect(), chosen, move |index| {
        planner.show(&|panels| panels.draft.sight = index.checked_sub(1).map(|at| ids[at].clone()));
    });

    let own = when(draft.sight.is_none(), || {
        let name = Input {
            limit: Some(MAX_NAME_CHARS as u32),
            ..Input::new("text", t!("add.name"), draft.name.clone())
        };
        let lengths = LENGTHS.iter().map(|&minutes| formatted("duration", minutes)).collect();
        let fields = vec![
            name.on_input(move |name| planner.show(&|panels| panels.draft.name.clone_from(&name))),
            select(t!("add.length"), lengths, draft.length, move |index| {
                planner.show(&|panels| panels.draft.length = index)
            }),
        ];
        vec![
            element("div", "fields", fields),
            position_picker(planner, guide, Picking::OwnPlace, position),
        ]
        .into_any()
    });
    let time = time_input(
        t!("add.time"),
        draft.at,
        Box::new(move |at| planner.show(&|panels| panels.draft.at = at)),
    );
    let add = move || {
        let Draft { sight, name, length, at } = draft.clone();
        let edit = match sight {
            Some(sight) => Edit::AddSight { sight, day: Some(day), at },
            None => Edit::AddOwn {
                place: OwnPlace { name: name.trim().into(), position, minutes: LENGTHS[length] },
                day,
                at,
            },
        };
        if planner.edit(edit, "plan.added") {
            planner.show(&|panels| {
                (panels.adding_to, panels.own_position, panels.draft) = Default::default()
            });
        }
    };
    let add = Control::new("button primary", t!("add.confirm"))
        .key("plan.add", &t!("plan.day", n = day + 1))
        .on_press(add);
    view! { <div id="add-stop" class="stop-editor" tabindex="-1">{what}{own}{element("div", "row ends", vec![time, add])}</div> }
        .into_any()
}
