//! The leading candidates on a world map, and as a list.

use leptos::prelude::*;

use crate::{
    app::{
        components::{
            Control, element, live,
            map::{Pin, Scene, Tap, map},
            when,
        },
        history,
        state::App,
    },
    destinations::Candidate,
    geo::Position,
    pack::{DestinationId, WorldOutline},
    t,
    trip::Route,
};

pub fn panel(app: App) -> AnyView {
    let open = RwSignal::new(false);
    let button = live(move || {
        let button = Control::new("button", t!("world.title")).icon("globe").expanded(open.get());
        button.on_press(move || open.update(|open| *open = !*open))
    });
    let contents = move || {
        let map = world_map(app, t!("world.label"), Box::new(move || pins(app)));
        element("div", "stack", vec![map, live(move || names(app))])
    };
    element("div", "world", vec![button, live(move || when(open.get(), contents))])
}

/// Tapping a pin opens the destination that its id names.
pub fn world_map(app: App, label: String, scene: Box<dyn Fn() -> Scene>) -> AnyView {
    let scene = move || Scene {
        land: app.data.world().map(|world| land(&world)).unwrap_or_default(),
        ..scene()
    };
    let tapped = move |tap| {
        if let Tap::Pin(id) = tap
            && let Ok(id) = id.parse()
        {
            history::go(app, Route::overview(DestinationId(id)));
        }
    };
    map(label, Box::new(scene), Callback::new(tapped))
}

fn land(world: &WorldOutline) -> Vec<Vec<Position>> {
    let position =
        |&(lon, lat): &(i16, i16)| Position::new(f64::from(lat) / 10.0, f64::from(lon) / 10.0);
    world.rings.iter().map(|ring| ring.iter().filter_map(position).collect()).collect()
}

fn pins(app: App) -> Scene {
    let Some(round) = app.round() else { return Scene::default() };
    let pin = |candidate: &Candidate| {
        let place = app.destination(candidate.id)?;
        let pin = Pin::dot(place.id.to_string(), place.position, place.name);
        Some(match round.cards.iter().any(|card| card.id == place.id) {
            true => Pin { look: "chosen", size: 18, ..pin },
            false => Pin { size: 8 + (candidate.weight * 7.0) as u8, ..pin },
        })
    };
    // The weightiest are drawn last, on top.
    Scene { pins: round.candidates.iter().rev().filter_map(pin).collect(), ..Scene::default() }
}

fn names(app: App) -> AnyView {
    let link = |&Candidate { id, .. }: &Candidate| {
        element("li", "", vec![Control::new("", app.name_of(id)).to(Route::overview(id))])
    };
    let links = app.round().map(|round| round.candidates.iter().map(link).collect());
    element("ul", "names", links.unwrap_or_default())
}
