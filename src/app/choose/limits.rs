//! Firm limits: where in the world, how far, how long, and what to leave out.

use leptos::prelude::*;
use strum::VariantArray;

use super::{revise, search::Purpose, search_box};
use crate::{
    app::{
        browser::{
            frame,
            text::{compare, formatted, name},
        },
        components::{Control, element, live, nothing, select, text, when},
        state::App,
    },
    destinations::Limits,
    order,
    pack::{Country, Region},
    t,
    trip::toggle,
};

const FLIGHT_HOURS: [u8; 8] = [2, 3, 4, 5, 6, 8, 10, 12];
const NIGHTS: [u8; 10] = [1, 2, 3, 4, 5, 6, 7, 10, 14, 21];

/// False where an embed's host has set the region.
pub fn area_is_open() -> bool {
    frame::option("region").is_none() && frame::option("countries").is_none()
}

pub fn change(app: App, change: &dyn Fn(&mut Limits)) {
    revise(app, &|conversation| change(&mut conversation.limits));
}

pub fn panel(app: App) -> AnyView {
    let open = RwSignal::new(false);
    let button = live(move || {
        let button = Control::new("button limits-button", t!("limits.title")).icon("settings");
        button.expanded(open.get()).on_press(move || open.update(|open| *open = !*open))
    });
    let fields = move || {
        let parts = vec![
            live(move || when(area_is_open(), || regions(app))),
            live(move || when(area_is_open(), || countries(app))),
            live(move || nights(app)),
            search_box(app, t!("limits.home"), Purpose::Home),
            live(move || flight(app)),
            search_box(app, t!("limits.leave_out"), Purpose::LeaveOut),
        ];
        element("div", "limits", parts)
    };
    vec![button, live(move || when(open.get(), fields))].into_any()
}

fn regions(app: App) -> AnyView {
    let chosen = app.conversation().limits.regions;
    let button = |&region: &Region| {
        let button =
            Control::new("option", name("region", region)).pressed(chosen.contains(&region));
        button.on_press(move || change(app, &|limits| toggle(&mut limits.regions, region)))
    };
    let buttons = element("div", "", Region::VARIANTS.iter().map(button).collect());
    element("fieldset", "choice wide", vec![text("legend", "", t!("limits.regions")), buttons])
}

fn countries(app: App) -> AnyView {
    let Some(catalogue) = app.catalogue() else { return nothing() };
    let mut all: Vec<Country> = Vec::new();
    for place in &catalogue.destinations {
        if !all.contains(&place.country) {
            all.push(place.country);
        }
    }
    let names: Vec<String> =
        all.iter().map(|country| formatted("country", country.code())).collect();
    let sorted = order::indices_by(all.len(), &|a, b| compare(&names[a], &names[b]));
    let chosen = app.conversation().limits.countries;
    let option =
        |&at: &usize| [if chosen.contains(&all[at]) { "✓ " } else { "" }, &names[at]].concat();
    let options =
        std::iter::once(t!("limits.add_country")).chain(sorted.iter().map(option)).collect();
    select(t!("limits.countries"), options, 0, move |index| {
        if let Some(country) = index.checked_sub(1).map(|index| all[sorted[index]]) {
            change(app, &|limits| toggle(&mut limits.countries, country));
        }
    })
}

fn nights(app: App) -> AnyView {
    let chosen = app.conversation().limits.nights;
    number_or_any(app, "limits.nights", "nights", &NIGHTS, chosen, |limits, nights| {
        limits.nights = nights
    })
}

fn flight(app: App) -> AnyView {
    let limits = app.conversation().limits;
    let Some(home) = limits.home else { return text("p", "muted", t!("limits.home_first")) };
    let set = |limits: &mut Limits, hours| limits.flight_hours = hours;
    let hours = number_or_any(
        app,
        "limits.flight",
        "limits.hours",
        &FLIGHT_HOURS,
        limits.flight_hours,
        set,
    );
    let chip = Control::new("chip", t!("limits.from", name = app.name_of(home))).icon("close");
    let chip =
        chip.about(&t!("remove")).on_press(move || change(app, &|limits| limits.home = None));
    element("div", "stack", vec![hours, element("div", "row", vec![chip])])
}

fn number_or_any(
    app: App,
    label: &str,
    unit: &str,
    numbers: &'static [u8],
    chosen: Option<u8>,
    set: fn(&mut Limits, Option<u8>),
) -> AnyView {
    let options =
        std::iter::once(t!("limits.none")).chain(numbers.iter().map(|&n| t!(unit, n = n)));
    let chosen = numbers.iter().position(|&number| Some(number) == chosen).map_or(0, |at| at + 1);
    select(t!(label), options.collect(), chosen, move |index| {
        change(app, &|limits| set(limits, index.checked_sub(1).map(|at| numbers[at])));
    })
}
