//! What a place is good for, what it costs and how to get there, each with its source.

use leptos::prelude::*;

use super::Visit;
use crate::{
    app::{
        browser::text::{formatted, name},
        components::{self, element, icon, note, nothing, text, when},
        wording,
    },
    destinations::{Feature, Figures},
    pack::Guide,
    t,
};

pub fn section(Visit { app, .. }: Visit, guide: &Guide) -> AnyView {
    let Some(profile) = &guide.profile else { return nothing() };
    let place = &profile.destination;
    let figures = Figures::of(place, app.month());
    let mut tiles = vec![tile("cost", t!("fact.prices"), wording::prices(place))];
    tiles.extend(profile.airport.as_ref().map(|airport| {
        let metres = u32::from(airport.kilometres).max(1) * 1000;
        tile(
            "plane",
            t!("fact.airport"),
            t!("fact.airport_value", name = &airport.name, code = &airport.iata, metres = metres),
        )
    }));
    tiles.extend(profile.base_town.clone().map(|town| tile("bed", t!("fact.base"), town)));
    tiles.extend(place.population_thousands.map(|thousands| {
        let label = t!(if profile.base_town.is_some() {
            "fact.base_population"
        } else {
            "fact.population"
        });
        tile("size", label, formatted("rounded", wording::people(thousands)))
    }));
    let mut sources = vec![t!("facts.sources")];
    sources.extend(profile.price_year.map(|year| t!("facts.price_source", year = year)));
    let parts = vec![
        element(
            "ul",
            "strengths",
            wording::INTERESTS.iter().map(|&feature| strength(&figures, feature)).collect(),
        ),
        element("dl", "tiles wordy", tiles),
        when(place.resort_prices, || note("cost", t!("facts.resort_prices"))),
        text("p", "source", sources.join(" ")),
    ];
    components::section("facts", t!("facts.title"), parts)
}

pub fn tile(picture: &str, label: String, value: String) -> AnyView {
    element(
        "div",
        "",
        vec![element("dt", "", vec![icon(picture), label.into_any()]), text("dd", "", value)],
    )
}

fn strength(figures: &Figures, feature: Feature) -> AnyView {
    let parts = vec![
        icon(feature.into()),
        text("span", "", name("feature", feature)),
        components::meter(figures.level(feature).unwrap_or(0.0)),
        text("span", "muted", wording::strength(figures, feature)),
    ];
    element("li", "", parts)
}
