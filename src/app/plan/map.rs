//! The plan's map, and choosing a position on it.

use leptos::prelude::*;

use super::{Picking, Planner};
use crate::{
    app::{
        browser::focus,
        components::{
            Control, choice, element, live,
            map::{Line, Pin, Scene, Tap},
            note, select, text, when,
        },
        guide::street_map,
    },
    geo::Position,
    pack::Guide,
    plan::{Day, DaySort, Plan},
    t,
};

const DAY_LOOKS: [&str; 6] = ["day-1", "day-2", "day-3", "day-4", "day-5", "day-6"];
/// The sights that serve as landmarks, on the map and in a list. More crowd both.
const LANDMARKS: usize = 60;

/// The class that gives a day its colour, on the map and in the list.
pub fn day_look(day: usize) -> &'static str {
    DAY_LOOKS[day % DAY_LOOKS.len()]
}

pub fn panel(planner: Planner) -> AnyView {
    let scene = move |guide: &Guide| {
        planner.plan.get().map(|plan| scene(planner, guide, &plan)).unwrap_or_default()
    };
    let tapped = move |tap| {
        let position = match tap {
            Tap::Ground(position) => Some(position),
            Tap::Pin(id) => planner.visit.guide().and_then(|guide| {
                guide.sights.iter().find(|sight| sight.id.0 == id).map(|sight| sight.position)
            }),
        };
        let picking = planner.panels.read().picking;
        if let (Some(purpose), Some(_)) = (picking, position) {
            place(planner, purpose, position);
            focus::move_to(if purpose == Picking::Hotel { "setup" } else { "add-stop" });
        }
    };
    let prompt = live(move || {
        when(planner.panels.read().picking.is_some(), || note("locate", t!("position.prompt")))
    });
    let map = street_map(planner.visit, Box::new(scene), Callback::new(tapped));
    view! { <div id="plan-map" class="plan-map" tabindex="-1">{planner.live(day_picker)}{prompt}{map}</div> }.into_any()
}

fn day_picker(planner: Planner, _: &Guide, plan: &Plan) -> AnyView {
    let day =
        |day| Control::new("option", format!("{}", day + 1)).about(&t!("plan.day", n = day + 1));
    let options = std::iter::once(Control::new("option", t!("plan.all_days")))
        .chain((0..plan.days.len()).map(day));
    let chosen = mapped_day(planner, plan).map_or(0, |day| day + 1);
    choice(t!("plan.map_day"), options.collect(), Some(chosen), move |index| {
        planner.show(&|panels| panels.mapped_day = index.checked_sub(1));
    })
}

fn mapped_day(planner: Planner, plan: &Plan) -> Option<usize> {
    planner.panels.read().mapped_day.filter(|&day| day < plan.days.len())
}

fn scene(planner: Planner, guide: &Guide, plan: &Plan) -> Scene {
    let dot = |at: usize| {
        let sight = &guide.sights[at];
        Pin { size: 7, ..Pin::dot(sight.id.to_string(), sight.position, sight.name.clone()) }
    };
    let mut scene = Scene {
        pins: (0..guide.sights.len().min(LANDMARKS)).map(dot).collect(),
        ..Scene::default()
    };
    let only = mapped_day(planner, plan);
    let has_town_day = plan.days.iter().any(|day| day.sort == DaySort::City);
    for (index, day) in
        plan.days.iter().enumerate().filter(|&(index, _)| only.is_none_or(|day| day == index))
    {
        // Framing a day trip too would shrink the town to a spot.
        let framed = only.is_some() || day.sort == DaySort::City || !has_town_day;
        add_day(&mut scene, guide, day, day_look(index), framed);
    }
    let hotel = planner.request().and_then(|request| request.hotel);
    let own = planner.panels.read().own_position;
    scene.pins.extend(
        hotel.map(|at| {
            Pin::dot("hotel".into(), at, t!("position.hotel")).labelled("⌂".into(), "here")
        }),
    );
    scene.pins.extend(own.map(|at| {
        Pin::dot("own".into(), at, t!("position.own_place")).labelled("+".into(), "here")
    }));
    scene
}

fn add_day(scene: &mut Scene, guide: &Guide, day: &Day, look: &'static str, framed: bool) {
    let mut points = Vec::new();
    for (number, stop) in (1..).zip(&day.stops) {
        let Some(position) = stop.position else { continue };
        let id = stop.sight.map_or_else(|| stop.name.clone(), |at| guide.sights[at].id.to_string());
        let pin = Pin::dot(id, position, stop.name.clone()).labelled(format!("{number}"), look);
        scene.pins.push(Pin { framed, ..pin });
        points.push(position);
    }
    scene.lines.push(Line { points, look });
}

/// Sets a position by a tap on the map or, for the keyboard, by a sight near it.
pub fn position_picker(
    planner: Planner,
    guide: &Guide,
    purpose: Picking,
    current: Option<Position>,
) -> AnyView {
    let landmarks: Vec<_> =
        guide.sights.iter().filter(|sight| !sight.day_trip).take(LANDMARKS).collect();
    let positions: Vec<Position> = landmarks.iter().map(|sight| sight.position).collect();
    let chosen = positions.iter().position(|&position| Some(position) == current);
    let unnamed =
        t!(if current.is_some() && chosen.is_none() { "position.on_map" } else { "position.none" });
    let options = std::iter::once(unnamed)
        .chain(landmarks.iter().map(|sight| t!("position.near", name = &sight.name)));
    let label = t!(if purpose == Picking::Hotel { "position.hotel" } else { "position.own_place" });
    let near = select(label, options.collect(), chosen.map_or(0, |at| at + 1), move |index| {
        place(planner, purpose, index.checked_sub(1).map(|at| positions[at]));
    });
    let picking = planner.panels.read().picking == Some(purpose);
    let tap = Control::new("button", t!("position.tap")).icon("locate").pressed(picking).on_press(
        move || {
            planner.show(&|panels| panels.picking = (!picking).then_some(purpose));
            if !picking {
                focus::move_to("plan-map");
            }
        },
    );
    let clear = when(current.is_some(), || {
        Control::new("plain", t!("remove")).on_press(move || place(planner, purpose, None))
    });
    let warning = when(purpose == Picking::Hotel && current.is_some(), || {
        text("p", "source", t!("position.in_link"))
    });
    element("div", "stack tight", vec![element("div", "row ends", vec![near, tap, clear]), warning])
}

fn place(planner: Planner, purpose: Picking, position: Option<Position>) {
    planner.show(&|panels| panels.picking = None);
    match purpose {
        Picking::Hotel => planner.reshape(&|request| request.hotel = position),
        Picking::OwnPlace => planner.show(&|panels| panels.own_position = position),
    }
}
