//! The climate through the year, and the chosen month's figures.

use leptos::prelude::*;

use super::{Visit, facts::tile};
use crate::{
    app::{
        browser::text::formatted,
        components::{
            self,
            chart::{Chart, Series, Table},
            element, nothing, text,
        },
        wording,
    },
    context::Month,
    destinations::{Figures, best_months},
    pack::{ClimateSource, Guide, Profile},
    plan::sun::daylight_hours,
    t,
};

pub fn section(Visit { app, .. }: Visit, guide: &Guide) -> AnyView {
    let Some(profile) = &guide.profile else { return nothing() };
    let place = &profile.destination;
    let figures = Figures::of(place, app.month());
    let month = figures.month;
    let low = profile.lows_celsius[month.index()];
    let mut tiles = vec![
        tile(
            "warmth",
            t!("fact.high_low"),
            t!("fact.high_low_value", high = figures.high_celsius, low = low),
        ),
        tile("rain", t!("fact.rainy_days"), formatted("number", figures.rainy_days)),
        tile(
            "clear",
            t!("fact.daylight"),
            t!("limits.hours", n = daylight_hours(place.position, month).round()),
        ),
    ];
    tiles.extend(
        figures.sea_celsius.map(|sea| tile("waves", t!("fact.sea"), formatted("celsius", sea))),
    );
    let parts = vec![
        element("dl", "tiles", tiles),
        chart(profile, month).view(table(profile)),
        text("p", "", t!("climate.best", months = wording::month_ranges(&best_months(place)))),
        text("p", "source", source(profile)),
    ];
    components::section("climate", t!("climate.title", month = month.number()), parts)
}

fn chart(profile: &Profile, month: Month) -> Chart {
    let climate = &profile.destination.climate;
    let rain = Series {
        name: t!("fact.rainy_days"),
        tone: "rain",
        values: climate.rainy_days.map(f32::from).to_vec(),
        labels: climate.rainy_days.map(|days| days.to_string()).to_vec(),
    };
    let temperatures = |name, tone, celsius: &[i8; 12]| Series {
        name,
        tone,
        values: celsius.map(f32::from).to_vec(),
        labels: celsius.map(|celsius| formatted("degrees", celsius)).to_vec(),
    };
    Chart {
        columns: wording::month_initials(),
        lines: vec![
            temperatures(t!("fact.high"), "warm", &climate.highs_celsius),
            temperatures(t!("fact.low"), "cool", &profile.lows_celsius),
        ],
        band: true,
        bars: Some(rain),
        highlight: Some(month.index()),
        scale: None,
    }
}

fn table(profile: &Profile) -> Table {
    let climate = &profile.destination.climate;
    let mut header = vec![
        t!("month.label"),
        t!("fact.high"),
        t!("fact.low"),
        t!("fact.rainy_days"),
        t!("fact.rainfall"),
    ];
    header.extend(climate.sea_celsius.map(|_| t!("fact.sea")));
    let row = |month: Month| {
        let at = month.index();
        let mut row = vec![
            formatted("shortMonth", month.number()),
            formatted("celsius", climate.highs_celsius[at]),
            formatted("celsius", profile.lows_celsius[at]),
            formatted("number", climate.rainy_days[at]),
            formatted("rainfall", profile.rain_millimetres[at]),
        ];
        row.extend(climate.sea_celsius.map(|sea| formatted("celsius", sea[at])));
        row
    };
    Table { caption: t!("climate.table"), header, rows: Month::all().map(row).collect() }
}

fn source(profile: &Profile) -> String {
    let (key, name, kilometres) = match &profile.climate_source {
        ClimateSource::Station { name, kilometres } => ("climate.station", name, kilometres),
        ClimateSource::Modelled { name, kilometres } => ("climate.modelled", name, kilometres),
    };
    let remarks = [
        (profile.temperatures_adjusted, "climate.adjusted"),
        (profile.rainy_days_estimated, "climate.rain_estimated"),
        (profile.destination.climate.sea_celsius.is_some(), "climate.sea_modelled"),
    ];
    let mut sentences = vec![t!(key, name = name, metres = u32::from(*kilometres).max(1) * 1000)];
    sentences.extend(remarks.into_iter().filter(|&(holds, _)| holds).map(|(_, key)| t!(key)));
    sentences.join(" ")
}
