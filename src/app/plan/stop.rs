//! One stop, and the ways to change it.

use leptos::prelude::*;

use super::{Planner, setup::time_input};
use crate::{
    app::{
        browser::text::{formatted, name},
        components::{Control, element, icon, note, select, text, when},
        guide,
    },
    pack::Guide,
    plan::{Edit, Place, Plan, Stop, StopNote},
    t,
};

pub fn row(planner: Planner, guide: &Guide, plan: &Plan, day: usize, at: usize) -> AnyView {
    let stop = &plan.days[day].stops[at];
    let sight = stop.sight.map(|sight| &guide.sights[sight]);
    let minutes = stop.leave.minutes() - stop.arrive.minutes();
    let mut about = vec![
        sight.map_or_else(|| t!("plan.own"), |sight| name("kind", sight.kind)),
        formatted("duration", minutes),
    ];
    about.extend(stop.booked.map(|_| t!("plan.booked")));
    about.extend((stop.pinned && stop.booked.is_none()).then(|| t!("plan.pinned")));
    let remark = |&remark: &StopNote| note("warning", name("stop_note", remark));
    let body = vec![
        text(
            "p",
            "time",
            t!("plan.span", start = stop.arrive.minutes(), end = stop.leave.minutes()),
        ),
        element("h4", "", vec![stop.name.clone().into_any(), when(stop.pinned, || icon("pin"))]),
        text("p", "muted", about.join(" · ")),
        stop.notes.iter().map(remark).collect::<Vec<_>>().into_any(),
    ];

    let (place, open) =
        (stop.place.clone(), planner.panels.read().editing.as_ref() == Some(&stop.place));
    let toggle = Control::icon_only("edit", t!("plan.edit"))
        .about(&stop.name)
        .key("edit", &stop.name)
        .expanded(open);
    let toggle = toggle
        .on_press(move || planner.show(&|panels| panels.editing = (!open).then(|| place.clone())));
    let editor = when(open, || {
        let details = stop.sight.map(|sight| guide::details(guide, sight));
        element(
            "div",
            "stop-editor",
            editor(planner, plan, day, at).into_iter().chain(details).collect(),
        )
    });
    view! {
        <li class="stop" data-sight=sight.map(|sight| sight.id.to_string())>
            {text("span", "number", (at + 1).to_string())}{element("div", "", body)}{toggle}{editor}
        </li>
    }
    .into_any()
}

fn editor(planner: Planner, plan: &Plan, day: usize, at: usize) -> Vec<AnyView> {
    let Stop { name, pinned, booked, place, .. } = &plan.days[day].stops[at];
    let stop = at;
    let action =
        |label: &str, picture| Control::new("option", t!(label)).icon(picture).key(label, name);
    let applies =
        move |edit: Edit, done: &'static str| move || _ = planner.edit(edit.clone(), done);
    let pin = if *pinned { Edit::Unpin { day, stop } } else { Edit::Pin { day, stop } };
    let is_last = at + 1 == plan.days[day].stops.len();
    let mut buttons = vec![
        action("plan.earlier", "arrow-up")
            .enabled(at > 0)
            .on_press(applies(Edit::MoveUp { day, stop }, "plan.moved")),
        action("plan.later", "arrow-down")
            .enabled(!is_last)
            .on_press(applies(Edit::MoveDown { day, stop }, "plan.moved")),
        action("plan.remove", "close")
            .on_press(applies(Edit::Remove { day, stop }, "plan.removed")),
    ];
    if let Place::Sight(sight) = place {
        let close = Edit::Close { sight: sight.clone(), day: Some(day) };
        buttons.push(
            action("plan.pin", "pin").pressed(*pinned).on_press(applies(pin, "plan.changed")),
        );
        buttons.push(action("plan.closed", "closed").on_press(applies(close, "plan.replanned")));
    }
    let days = (1..=plan.days.len()).map(|day| t!("plan.day", n = day)).collect();
    let fields = vec![
        select(t!("plan.move_to"), days, day, move |to| {
            _ = planner.edit(Edit::MoveToDay { day, stop, to }, "plan.moved")
        }),
        booking(planner, *booked, day, stop),
    ];
    vec![element("div", "row", buttons), element("div", "fields", fields)]
}

/// A booking can move its stop, so it takes effect on the button and not at each keystroke.
fn booking(
    planner: Planner,
    booked: Option<crate::plan::LocalTime>,
    day: usize,
    stop: usize,
) -> AnyView {
    let typed = StoredValue::new(booked);
    let input =
        time_input(t!("plan.booked_for"), booked, Box::new(move |time| typed.set_value(time)));
    let book =
        move || _ = planner.edit(Edit::Book { day, stop, at: typed.get_value() }, "plan.changed");
    element(
        "div",
        "row ends",
        vec![input, Control::new("button", t!("plan.book")).key("book", "").on_press(book)],
    )
}
