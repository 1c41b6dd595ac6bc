//! One day of the plan.

use leptos::prelude::*;

use super::{Planner, add, map::day_look, stop};
use crate::{
    app::{
        browser::text::{formatted, name},
        components::{Control, element, icon, memo, note, text, when},
        guide::links,
    },
    pack::Guide,
    plan::{Day, DayNote, DaySort, Edit, Leg, Lunch, Plan, Purpose},
    t,
};

pub fn days(planner: Planner) -> AnyView {
    let count = memo(move || planner.plan.get().map_or(0, |plan| plan.days.len()));
    let each = move |index| {
        let draw = move |guide: &Guide, plan: &Plan| {
            when(index < plan.days.len(), || day(planner, guide, plan, index))
        };
        planner.live_by(move || shown(planner, index), draw)
    };
    // Unlike `live`, it keeps the days that it has when their number changes.
    let days = view! { <For each=move || 0..count.get() key=|&index| index children=each /> };
    view! { <section id="days" class="stack loose">{days}</section> }.into_any()
}

/// A day's stops, and whichever of its panels is open.
fn shown(planner: Planner, index: usize) -> Option<impl PartialEq> {
    let (plan, panels) = (planner.plan.get()?, planner.panels.read());
    let day = plan.days.get(index)?.clone();
    let editing =
        panels.editing.clone().filter(|place| day.stops.iter().any(|stop| stop.place == *place));
    let form = || (plan.clone(), panels.draft.clone(), panels.own_position, panels.picking);
    Some((day, editing, (panels.adding_to == Some(index)).then(form)))
}

fn day(planner: Planner, guide: &Guide, plan: &Plan, index: usize) -> AnyView {
    let day = &plan.days[index];
    let mut about = vec![t!("plan.day", n = index + 1)];
    about.extend((day.sort != DaySort::City).then(|| name("day_sort", day.sort)));
    about.extend(day.daylight.sunset().map(|sunset| t!("plan.sunset", time = sunset.minutes())));
    let heading = vec![
        text("p", "eyebrow", about.join(" · ")),
        text("h3", "", formatted("date", day.date.to_string())),
    ];

    let mut rows = Vec::new();
    let lunch_after =
        |stops: usize| day.lunch.filter(|lunch| lunch.after_stops == stops).map(lunch);
    rows.extend(lunch_after(0));
    for (at, each) in day.stops.iter().enumerate() {
        rows.extend(each.leg.filter(|leg| leg.metres > 0).map(|each| leg(&each, "leg")));
        rows.push(stop::row(planner, guide, plan, index, at));
        rows.extend(lunch_after(at + 1));
    }
    rows.extend(day.back.filter(|leg| leg.metres > 0).map(|back| leg(&back, "back")));

    let remark = |remark: &DayNote| match remark {
        DayNote::MadeWay { .. } => None,
        remark => Some(note("info", name("day_note", remark))),
    };
    let parts = vec![
        element("div", "day-heading", heading),
        when(!rows.is_empty(), || element("ol", "timeline", rows)),
        when(day.sort == DaySort::Rest && day.stops.is_empty(), || {
            note("bed", t!("plan.rest_day"))
        }),
        day.notes.iter().filter_map(remark).collect::<Vec<_>>().into_any(),
        element("div", "row screen-only", options(planner, day, index)),
        when(planner.panels.read().adding_to == Some(index), || {
            add::form(planner, guide, plan, index)
        }),
    ];
    element("div", day_look(index), vec![element("div", "day", parts)])
}

fn leg(leg: &Leg, group: &str) -> AnyView {
    let words =
        t!(&[group, ".", leg.mode.into()].concat(), minutes = leg.minutes, metres = leg.metres);
    element(
        "li",
        "leg",
        vec![Control::new("", words).icon(leg.mode.into()).link(links::directions(leg))],
    )
}

fn lunch(lunch: Lunch) -> AnyView {
    let key = if lunch.during_stop { "plan.lunch_there" } else { "plan.lunch" };
    let words = t!(key, start = lunch.start.minutes(), end = lunch.end.minutes());
    element("li", "lunch", vec![icon("lunch"), text("span", "", words)])
}

fn options(planner: Planner, day: &Day, index: usize) -> Vec<AnyView> {
    let subject = t!("plan.day", n = index + 1);
    let option = |label: &str, picture| {
        Control::new("option", t!(label)).icon(picture).about(&subject).key(label, &subject)
    };
    let applies = move |edit: Edit| move || _ = planner.edit(edit.clone(), "plan.replanned");
    let set_aside = |label, picture, sort, purpose| {
        let chosen = day.sort == sort;
        let purpose = Some(if chosen { Purpose::Sights } else { purpose });
        option(label, picture)
            .pressed(chosen)
            .on_press(applies(Edit::Purpose { day: index, purpose }))
    };
    let has_beach = planner
        .visit
        .guide()
        .and_then(|guide| guide.destination()?.scores.beach)
        .is_some_and(|beach| beach > 0);
    let adding = planner.panels.read().adding_to == Some(index);
    let toggle_adding = move || {
        planner.show(&|panels| {
            (panels.adding_to, panels.own_position) = ((!adding).then_some(index), None)
        });
    };
    vec![
        option("plan.add", "plus").expanded(adding).on_press(toggle_adding),
        option("plan.rainy", "wet")
            .pressed(day.rainy)
            .on_press(applies(Edit::Rainy { day: index, rainy: !day.rainy })),
        when(has_beach || day.sort == DaySort::Beach, || {
            set_aside("day_sort.beach", "beach", DaySort::Beach, Purpose::Beach)
        }),
        set_aside("day_sort.rest", "bed", DaySort::Rest, Purpose::Rest),
        when(day.hand_ordered, || {
            option("plan.best_order", "plan").on_press(applies(Edit::BestOrder { day: index }))
        }),
        option("plan.replan", "restart").on_press(applies(Edit::Replan { day: Some(index) })),
    ]
}
