//! The shortlist as one holiday: the nights split among its places, in the order of travel.

use leptos::prelude::*;

use super::shortlist;
use crate::{
    app::{
        browser::{frame, text::list},
        choose::world_map,
        components::{
            self, Control, element, live,
            map::{Line, Pin, Scene},
            memo, note, nothing, select, text, when,
        },
        saved,
        state::App,
    },
    pack::Destination,
    stay::{self, Choice, Split, Stage},
    t,
    trip::{Route, Subject},
};

const USUAL_NIGHTS: u8 = 10;
const MOST_NIGHTS: u8 = 60;

pub fn section(app: App) -> AnyView {
    let several = memo(move || shortlist(app).len() > 1);
    live(move || when(several.get(), || untrack(|| contents(app))))
}

fn contents(app: App) -> AnyView {
    let title =
        move || list(&shortlist(app).into_iter().map(|place| place.name).collect::<Vec<_>>());
    let itinerary = vec![
        live(move || nights_picker(app)),
        live(move || stages(app)),
        when(!frame::is_embedded(), || saved::save_form(app, Box::new(title))),
        element("div", "row", vec![saved::share_button(app)]),
    ];
    let map = world_map(app, t!("holiday.map"), Box::new(move || scene(app)));
    let parts = vec![element("div", "stack", itinerary), element("div", "", vec![map])];
    components::section("holiday", t!("holiday.title"), vec![element("div", "pair", parts)])
}

fn nights(app: App) -> u8 {
    let trip = app.trip.read();
    trip.nights.or(trip.conversation.limits.nights).unwrap_or(USUAL_NIGHTS).clamp(1, MOST_NIGHTS)
}

fn nights_picker(app: App) -> AnyView {
    let options = (1..=MOST_NIGHTS).map(|nights| t!("nights", n = nights)).collect();
    select(t!("limits.nights"), options, usize::from(nights(app)) - 1, move |index| {
        app.adjust(&|trip| trip.nights = Some(index as u8 + 1));
    })
}

fn split(app: App, places: &[Destination]) -> Option<Split> {
    let choice = |place: &Destination| {
        // A guide that is not at hand, as offline, leaves the advice for anyone.
        let advised_nights = match app.data.guide(Subject::Destination(place.id)).ready() {
            Some(guide) => stay::advise(&guide, &app.stay_request(), &app.taste()).nights,
            None => app.data.gazetteer()?.get(place.id)?.advised_nights,
        };
        Some(Choice { position: place.position, advised_nights })
    };
    let choices: Vec<Option<Choice>> = places.iter().map(choice).collect();
    let choices: Vec<Choice> = choices.into_iter().collect::<Option<_>>()?;
    let home = app.conversation().limits.home.and_then(|home| app.destination(home));
    stay::split(&choices, nights(app).into(), home.map(|home| home.position)).ok()
}

fn stages(app: App) -> AnyView {
    let places = shortlist(app);
    let Some(Split { stages, left_out }) = split(app, &places) else { return nothing() };
    let stage = |(number, stage): (u8, &Stage)| {
        let place = &places[stage.choice];
        let journey =
            stage.kilometres.map(|kilometres| t!("holiday.journey", metres = kilometres * 1000));
        let link =
            Control::new("result", place.name.clone()).hint(journey).to(Route::overview(place.id));
        element(
            "li",
            "",
            vec![
                text("span", "number", number.to_string()),
                link,
                text("strong", "", t!("nights", n = stage.nights)),
            ],
        )
    };
    let names: Vec<String> = left_out.iter().map(|&at| places[at].name.clone()).collect();
    let parts = vec![
        element("ol", "saved", (1..).zip(&stages).map(stage).collect()),
        when(!names.is_empty(), || note("info", t!("holiday.left_out", names = list(&names)))),
    ];
    view! { <div class="stack" aria-live="polite">{parts}</div> }.into_any()
}

fn scene(app: App) -> Scene {
    let places = shortlist(app);
    let stages = split(app, &places).map(|split| split.stages).unwrap_or_default();
    let pin = |(number, stage): (u8, &Stage)| {
        let place = &places[stage.choice];
        Pin::dot(place.id.to_string(), place.position, place.name.clone())
            .labelled(number.to_string(), "day-1")
    };
    let pins: Vec<Pin> = (1..).zip(&stages).map(pin).collect();
    let route = Line { points: pins.iter().map(|pin| pin.at).collect(), look: "day-1" };
    Scene { pins, lines: vec![route], ..Scene::default() }
}
