//! The third step: what the photos or check-ins show, and the rules they are read by.

mod clusters;
mod evaluation;
mod unmatched;

use std::num::NonZeroU32;

use leptos::prelude::*;

use super::{
    parts::{draft_trouble, fold, number, remark, stack, unplaced_trouble, watch},
    state::Studio,
};
use crate::{
    app::{
        browser::text::formatted,
        components::{element, empty, live, nothing, section, switch, text, when},
    },
    import::FileKind,
    mining::Settings,
    studio::protocol::Found,
    t,
};

pub fn screen(studio: Studio) -> AnyView {
    let has = move |kind| studio.city(|city| city.upload(kind).is_some());
    let body = watch(
        move || (has(FileKind::Photos), has(FileKind::Visits)),
        move |(photos, visits)| {
            if !photos && !visits {
                return empty("info", t!("studio.results.none"), Vec::new());
            }
            let overview = vec![
                live(move || studio.found(figures).unwrap_or_else(nothing)),
                when(visits, || city_card(studio)),
                fold(t!("studio.rules.title"), vec![rules(studio)]),
            ];
            let parts = vec![
                section("overview", t!("studio.results.overview"), overview),
                if photos { clusters::view(studio) } else { unmatched::view(studio) },
                evaluation::view(studio),
            ];
            element("div", "screen", parts)
        },
    );
    (draft_trouble(studio), unplaced_trouble(studio), body).into_any()
}

fn figures(Found { sights, report, .. }: &Found) -> AnyView {
    let has_weather = report.files.iter().any(|file| file.file == FileKind::Weather);
    let figures = [
        Some(("studio.results.tourists", report.tourists)),
        Some(("studio.results.visits", report.visits)),
        Some(("studio.results.sights", sights.len() as u32)),
        (!report.city_card).then_some(("studio.results.residents", report.residents)),
        has_weather.then_some(("studio.results.with_weather", report.visits_with_weather)),
    ];
    let figure = |(label, count): (&str, u32)| {
        let parts = vec![text("dt", "", t!(label)), text("dd", "", formatted("number", count))];
        element("div", "", parts)
    };
    element("dl", "figures", figures.into_iter().flatten().map(figure).collect())
}

fn city_card(studio: Studio) -> AnyView {
    let toggle = live(move || {
        let detected = || studio.found(|found| found.report.city_card);
        let is_on = studio.settings().city_card.or_else(detected).unwrap_or(false);
        switch(t!("studio.results.city_card"), is_on, move |on| {
            studio.tune(|settings| settings.city_card = Some(on));
        })
    });
    element("div", "stack tight", vec![toggle, remark(t!("studio.results.city_card_note"))])
}

/// A field for one of the settings.
fn setting(
    studio: Studio,
    label: &'static str,
    bounds: (f64, f64),
    get: fn(&Settings) -> f64,
    set: fn(&mut Settings, f64),
) -> AnyView {
    let take = move |value| studio.tune(|settings| set(settings, value));
    watch(move || get(&studio.settings()), move |value| number(t!(label), value, bounds, take))
}

fn count(value: f64) -> NonZeroU32 {
    NonZeroU32::new(value as u32).unwrap_or(NonZeroU32::MIN)
}

fn rules(studio: Studio) -> AnyView {
    let floor = Settings::default().min_tourists.get().into();
    let fields = vec![
        setting(
            studio,
            "studio.rules.stay",
            (1.0, 10_000.0),
            |settings| settings.max_stay_days,
            |settings, days| settings.max_stay_days = days,
        ),
        setting(
            studio,
            "studio.rules.visit",
            (1.0, 100.0),
            |settings| settings.max_visit_hours,
            |settings, hours| settings.max_visit_hours = hours,
        ),
        setting(
            studio,
            "studio.rules.floor",
            (floor, 10_000.0),
            |settings| settings.min_tourists.get().into(),
            |settings, tourists| settings.min_tourists = count(tourists),
        ),
    ];
    stack(vec![remark(t!("studio.rules.note")), element("div", "fields wide", fields)])
}
