//! Where the photos cluster, and what another radius or minimum would find.

use leptos::prelude::*;

use super::{count, setting};
use crate::{
    app::{
        browser::text::formatted,
        components::{
            Control,
            chart::{Chart, Series, Table},
            effect, element, empty, live,
            map::{Pin, Scene},
            note, nothing, section, switch, text, when,
        },
    },
    import::FileKind,
    mining::{Location, Radius, Settings, Sweep, Trial},
    studio::{
        page::{
            parts::{alerts, fold, remark, stack, street_map, trouble},
            state::Studio,
            wording::word,
        },
        protocol::Found,
    },
    t,
};

/// The largest are drawn. More would make the page stutter.
const MOST_SHOWN: usize = 60;
/// Up to this many rows, other values are tried unasked. It takes about a second.
const QUICK_SWEEP_ROWS: u32 = 200_000;
const TONES: [&str; 6] = ["first", "second", "third", "fourth", "fifth", "sixth"];

pub fn view(studio: Studio) -> AnyView {
    effect(move || {
        let rows = studio.found(|found| found.report.main_file().map(|file| file.rows)).flatten();
        let is_drafted = studio.drafted.current().is_some();
        if is_drafted && rows.is_some_and(|rows| rows <= QUICK_SWEEP_ROWS) {
            studio.sweep.refresh();
        }
    });
    let fields = vec![
        setting(
            studio,
            "studio.clusters.radius",
            (1.0, 1000.0),
            |settings| settings.radius.metres(),
            |settings, metres| settings.radius = Radius::try_from(metres).unwrap_or(Radius::PAPER),
        ),
        setting(
            studio,
            "studio.clusters.min_points",
            (1.0, 1e6),
            |settings| settings.min_points.get().into(),
            |settings, photos| settings.min_points = count(photos),
        ),
    ];
    let keep = live(move || {
        when(studio.city(|city| city.upload(FileKind::Sights).is_some()), || {
            switch(t!("studio.clusters.keep"), studio.settings().keep_unphotographed, move |on| {
                studio.tune(|settings| settings.keep_unphotographed = on);
            })
        })
    });
    let tuning = vec![element("div", "fields", fields), keep, live(move || chart(studio))];
    let map = street_map(studio, move || studio.found(scene).unwrap_or_default(), |_| {});
    let parts = vec![
        remark(t!("studio.clusters.note")),
        alerts(move || proposal(studio)),
        element("div", "pair", vec![map, stack(tuning)]),
        live(move || studio.found(table).unwrap_or_else(nothing)),
    ];
    section("clusters", t!("studio.clusters.title"), parts)
}

/// The most photographed first, each with its number and its sight's name.
fn largest(found: &Found) -> Vec<(String, String, &Location)> {
    let mut locations: Vec<_> = found.report.locations.iter().collect();
    locations.sort_by_key(|place| std::cmp::Reverse(place.photos));
    let name = |place: &Location| {
        let mut sights = found.sights.iter();
        let sight = sights.find(|s| s.id == place.sight || s.parts.contains(&place.sight));
        sight.map_or_else(|| t!("studio.clusters.hidden"), |sight| sight.name.clone())
    };
    (1..=MOST_SHOWN).zip(locations).map(|(n, place)| (n.to_string(), name(place), place)).collect()
}

fn scene(found: &Found) -> Scene {
    let mut pins = Vec::new();
    for (number, name, place) in largest(found) {
        let id = &place.sight.0;
        pins.extend(place.sample.iter().map(|&at| Pin::dot(id.clone(), at, name.clone())));
        pins.push(Pin::dot(id.clone(), place.centre, name).labelled(number, "cluster"));
    }
    Scene { pins, ..Scene::default() }
}

fn table(found: &Found) -> AnyView {
    let row = |(number, name, place): (String, String, &Location)| {
        let heap = place.heap.then(|| t!("studio.clusters.heap"));
        let source = [word("studio.naming", place.naming)].into_iter().chain(heap);
        vec![
            number,
            name,
            formatted("number", place.photos),
            formatted("number", place.tourists),
            source.collect::<Vec<_>>().join(" "),
        ]
    };
    let header = ["number", "name", "photos", "tourists", "naming"];
    let (all, noise) = (found.report.locations.len(), found.report.noise);
    let table = Table {
        caption: t!("studio.clusters.title"),
        header: header.map(|column| t!(&["studio.clusters.", column].concat())).to_vec(),
        rows: largest(found).into_iter().map(row).collect(),
    };
    let cut = when(all > MOST_SHOWN, || remark(t!("studio.clusters.cut", n = MOST_SHOWN)));
    let summary = text("p", "", t!("studio.clusters.found", n = all, noise = noise));
    stack(vec![
        summary,
        when(all > 0, || fold(t!("studio.clusters.list"), vec![table.view(), cut])),
    ])
}

fn proposal(studio: Studio) -> AnyView {
    let sweep = studio.sweep.current().and_then(Result::ok);
    let Some(trial) = sweep.and_then(|sweep| (*sweep).as_ref()?.proposal) else { return nothing() };
    let Trial { radius, min_points, locations, .. } = trial;
    let message = t!(
        "studio.clusters.proposal",
        radius = radius.metres(),
        photos = min_points.get(),
        n = locations
    );
    let take = Control::new("button primary", t!("studio.clusters.take")).on_press(move || {
        studio.tune(|settings| *settings = Settings { radius, min_points, ..*settings });
    });
    element("div", "banner", vec![note("sparkles", message), take])
}

fn chart(studio: Studio) -> AnyView {
    match studio.sweep.current() {
        Some(Ok(sweep)) => match &*sweep {
            Some(sweep) => sweep_chart(sweep, studio.settings().radius),
            None => nothing(),
        },
        Some(Err(fault)) => trouble(studio, &fault, move || {
            studio.sweep.forget();
            studio.sweep.refresh();
        }),
        None => {
            let is_ready = studio.drafted.current().is_some() && !studio.sweep.is_running();
            let compare = Control::new("button", t!("studio.clusters.compare")).enabled(is_ready);
            let compare = compare.on_press(move || studio.sweep.refresh());
            empty("settings", t!("studio.clusters.chart"), vec![compare])
        }
    }
}

fn sweep_chart(sweep: &Sweep, chosen: Radius) -> AnyView {
    let by_radius: Vec<&[Trial]> = sweep.trials.chunk_by(|a, b| a.radius == b.radius).collect();
    let metres = |trials: &&[Trial]| t!("studio.clusters.metres", n = trials[0].radius.metres());
    let line = |((at, trial), tone): ((usize, &Trial), &'static str)| Series {
        name: t!("studio.clusters.at_least", n = trial.min_points.get()),
        tone,
        values: by_radius.iter().map(|trials| trials[at].locations as f32).collect(),
        labels: Vec::new(),
    };
    let minimums = by_radius.iter().take(1).flat_map(|trials| trials.iter().enumerate());
    let chart = Chart {
        columns: by_radius.iter().map(metres).collect(),
        lines: minimums.zip(TONES).map(line).collect(),
        highlight: by_radius.iter().position(|trials| trials[0].radius == chosen),
        scale: Some("number".into()),
        ..Chart::default()
    };
    let row = |line: &Series| {
        let counts = line.values.iter().map(|&count| formatted("number", count));
        [line.name.clone()].into_iter().chain(counts).collect()
    };
    let table = Table {
        caption: t!("studio.clusters.chart"),
        header: [t!("studio.clusters.min_points")]
            .into_iter()
            .chain(chart.columns.clone())
            .collect(),
        rows: chart.lines.iter().map(row).collect(),
    };
    element("div", "stack tight", vec![remark(t!("studio.clusters.chart")), chart.view(table)])
}
