//! All that is known of a sight: what its board says, when people go, and links.

use base64::{Engine, engine::general_purpose::STANDARD};
use leptos::prelude::*;

use super::links;
use crate::{
    app::{
        browser::{
            settings::Setting,
            text::{formatted, list},
        },
        components::{
            Control,
            chart::{Chart, Series, Table},
            element, note, photo, text, when,
        },
        wording,
    },
    context::Month,
    pack::{Editorial, Guide, Opening},
    sights::{Curve, Ranker},
    t,
};

pub fn details(guide: &Guide, index: usize) -> AnyView {
    let sight = &guide.sights[index];
    let rhythm = Ranker::new(guide).rhythm(index);
    let own = sight.editorial.as_deref();
    let outward =
        |label: &str, picture, href| Control::new("option", t!(label)).icon(picture).link(href);
    let mut links = vec![
        outward("sight.map", "locate", links::on_map(sight.position)),
        // A board's own sight may have no article to search for.
        when(sight.fame.is_some() || sight.wikipedia.is_some(), || {
            outward("sight.wikipedia", "book", links::wikipedia(sight))
        }),
    ];
    links.extend(
        own.and_then(|own| own.link.clone()).map(|link| outward("sight.website", "globe", link)),
    );

    let hour = |bar: u8| u32::from(bar) * 2;
    let by_hour = (
        (0..12).map(|bar| hour(bar).to_string()),
        (0..12).map(|bar| formatted("time", hour(bar) * 60)),
    );
    let charts = vec![
        bars("rhythm.hours", &rhythm.hours, by_hour.0.collect(), by_hour.1.collect()),
        bars(
            "rhythm.months",
            &rhythm.months,
            wording::month_initials(),
            Month::all().map(wording::month).collect(),
        ),
    ];
    let mut parts = own.map(editorial).unwrap_or_default();
    parts.push(when(own.is_none_or(|own| own.picture.is_none()), || {
        photo(sight.photo.as_deref(), 500)
    }));
    parts.extend([element("div", "row", links), element("div", "pair small", charts)]);
    element("div", "details", parts)
}

fn editorial(own: &Editorial) -> Vec<AnyView> {
    let picture = |jpeg: &Vec<u8>| {
        let source = ["data:image/jpeg;base64,", &STANDARD.encode(jpeg)].concat();
        view! { <img class="own-picture" alt="" src=source /> }.into_any()
    };
    let written_in =
        |language: &str| own.descriptions.iter().find(|text| text.language == language);
    let description =
        written_in(&Setting::Language.get()).or(written_in("en")).or(own.descriptions.first());
    let access = |step_free| {
        note("step_free", t!(if step_free { "sight.step_free" } else { "stop_note.not_step_free" }))
    };

    let mut parts: Vec<AnyView> = own.picture.iter().map(picture).collect();
    parts.extend(description.map(|description| {
        view! { <p class="description" lang=description.language.clone()>{description.text.clone()}</p> }.into_any()
    }));
    parts.extend(own.hours.iter().map(|hours| note("now", opening(hours))));
    parts.extend(own.step_free.map(access));
    parts
}

/// "Apr–Oct, Sat and Sun: 10:00–18:00"
fn opening(hours: &Opening) -> String {
    let months: Vec<Month> = Month::all().filter(|&month| hours.applies_in(month)).collect();
    let open_days = (0..7u8).filter(|&day| hours.weekdays[usize::from(day)]);
    let days: Vec<String> = open_days.map(|day| formatted("weekday", day)).collect();
    let days = if days.len() == 7 { t!("sight.daily") } else { list(&days) };
    t!(
        "sight.hours",
        months = wording::month_ranges(&months),
        days = days,
        opens = hours.opens,
        closes = hours.closes
    )
}

fn bars(title: &str, curve: &Curve, columns: Vec<String>, headings: Vec<String>) -> AnyView {
    let name = t!(if curve.observed { "rhythm.observed" } else { "rhythm.estimated" });
    let row = |(heading, share): (String, f32)| vec![heading, formatted("percent", share)];
    let rows = headings.into_iter().zip(curve.bars).map(row).collect();
    let table =
        Table { caption: t!(title), header: vec![t!("rhythm.when"), t!("rhythm.share")], rows };
    let bars = Series { name, tone: "first", values: curve.bars.to_vec(), labels: Vec::new() };
    let chart = Chart { columns, bars: Some(bars), ..Chart::default() };
    element("div", "stack tight", vec![text("p", "eyebrow", t!(title)), chart.view(table)])
}
