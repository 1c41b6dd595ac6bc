//! The first step: the guide's name and time zone, and what it starts from.

use leptos::{prelude::*, task::spawn_local};

use super::{
    browser::{self, attach, confirm},
    parts::{alerts, fold, pick, remark, row, stack, warning, watch},
    state::Studio,
    wording,
};
use crate::{
    app::{
        browser::{fetch_packed, focus, text::formatted},
        components::{Control, Input, element, file_button, live, note, nothing, section, when},
    },
    mining::Edits,
    pack::{Catalogue, Gazetteer},
    search::{Index, MAX_TEXT_CHARS},
    studio::{
        project::Base,
        protocol::{Job, Opened},
    },
    t,
};

const SUGGESTIONS: usize = 3;

pub fn screen(studio: Studio) -> AnyView {
    let name = studio.city(|city| city.recipe.name.clone());
    let name = Input {
        limit: Some(MAX_TEXT_CHARS as u32),
        ..Input::new("text", t!("studio.place.name"), name)
    };
    let new = vec![
        name.on_input(move |name| studio.change(|city| city.recipe.name = name)),
        start(studio),
        watch(move || studio.city(|city| city.zone.clone()), move |zone| zones(studio, zone)),
        remark(t!("studio.place.zone_note")),
    ];
    let reopen = file_button(t!("studio.place.open"), "", move |file| {
        spawn_local(open(studio, Base::Pack(attach(file.as_ref())), file.name()));
    });
    let others = stack(vec![
        section(
            "reopen",
            t!("studio.place.reopen"),
            vec![remark(t!("studio.place.reopen_note")), reopen],
        ),
        section("project", t!("studio.place.project"), project(studio)),
    ]);
    element("div", "pair", vec![section("new", t!("studio.place.new"), new), others])
}

fn zones(studio: Studio, zone: String) -> AnyView {
    let mut zones = browser::time_zones();
    if !zones.contains(&zone) {
        zones.insert(0, zone.clone());
    }
    let options = zones.into_iter().map(|zone| (zone.clone(), zone.replace('_', " "))).collect();
    pick(t!("studio.place.zone"), options, &zone, move |zone| {
        studio.change(|city| city.zone = zone);
    })
}

/// The zone starts as the device's, which may not be the destination's.
pub fn zone_doubt(studio: Studio) -> AnyView {
    alerts(move || {
        let Some((place, zone)) = studio.found(|found| found.other_zone.clone()).flatten() else {
            return nothing();
        };
        let chosen = studio.city(|city| city.zone.clone());
        let message = t!("studio.place.other_zone", chosen = chosen, name = place, zone = &zone);
        let take = Control::new("button", t!("studio.place.take_zone", zone = &zone));
        warning(
            message,
            vec![take.on_press(move || studio.change(|city| city.zone = zone.clone()))],
        )
    })
}

/// The guide that was started from, or else the bundled ones that the name suggests.
fn start(studio: Studio) -> AnyView {
    let places = RwSignal::new(None::<(Catalogue, Index)>);
    spawn_local(async move {
        // Without the catalogue there is only nothing to suggest.
        let Ok(catalogue) = fetch_packed::<Catalogue>(Catalogue::FILE).await else { return };
        let gazetteer = fetch_packed::<Gazetteer>(Gazetteer::FILE).await.ok();
        let index = Index::new(&catalogue, gazetteer.as_ref());
        places.try_set(Some((catalogue, index)));
    });
    live(move || {
        if let Some((base, title)) = studio.city(|city| city.base.clone()) {
            return started(studio, &base, title);
        }
        let (typed, places) = (studio.city(|city| city.recipe.name.clone()), places.read());
        let Some((catalogue, index)) = places.as_ref() else { return nothing() };
        let found = index.find(&typed, SUGGESTIONS);
        let offers = found.iter().filter_map(|found| catalogue.get(found.id)).map(|place| {
            let (id, title) = (place.id, place.name.clone());
            let country = formatted("country", place.country.code());
            Control::new("button", t!("studio.place.start", name = &title, country = country))
                .icon("sparkles")
                .on_press(move || spawn_local(open(studio, Base::Bundled(id), title.clone())))
        });
        when(!found.is_empty(), || {
            let parts = vec![remark(t!("studio.place.start_note")), row(offers.collect())];
            element("div", "stack tight", parts)
        })
    })
}

fn started(studio: Studio, base: &Base, title: String) -> AnyView {
    let message = match base {
        Base::Bundled(_) => t!("studio.place.started", name = title),
        Base::Pack(_) => t!("studio.place.opened", name = title),
    };
    // Edits name sights by id, and another guide gives the same ids to other sights.
    let leave = when(!has_edits(studio), || {
        Control::new("button", t!("studio.place.leave_base"))
            .on_press(move || studio.change(|city| city.base = None))
    });
    element("div", "banner", vec![note("check", message), leave])
}

fn has_edits(studio: Studio) -> bool {
    studio.city(|city| city.recipe.edits != Edits::default())
}

/// Starts the current city from a guide. Its files stay. A pack brings its own edits.
pub async fn open(studio: Studio, base: Base, title: String) {
    let Opened { recipe, pictures, zone } = match studio.client.ask(Job::Open(base.clone())).await {
        Ok(opened) => opened,
        Err(fault) => return studio.notice.set(Some(wording::fault(&fault))),
    };
    let is_pack = matches!(base, Base::Pack(_));
    if is_pack && untrack(|| has_edits(studio)) && !confirm(&t!("studio.place.replace")) {
        return;
    }
    studio.notice.set(None);
    studio.announcement.set(t!("studio.place.opened", name = &title));
    studio.rearrange(|project| {
        let city = &mut project.cities[project.current];
        if is_pack {
            city.pictures = pictures.into_iter().map(|(id, jpeg)| (id, attach(&jpeg.0))).collect();
            city.recipe = recipe;
        } else {
            city.recipe.name = recipe.name;
        }
        (city.base, city.zone) = (Some((base, title)), zone);
    });
    focus::move_to("step");
}

fn project(studio: Studio) -> Vec<AnyView> {
    let act = move |action: fn(Studio), question: Option<&'static str>| {
        move || {
            if question.is_none_or(|question| confirm(&t!(question))) {
                action(studio);
                focus::move_to("step");
            }
        }
    };
    let add = Control::new("button", t!("studio.cities.add")).icon("plus");
    let remove = when(studio.project.read().cities.len() > 1, || {
        Control::new("button", t!("studio.cities.remove"))
            .on_press(act(Studio::remove_city, Some("studio.cities.remove_question")))
    });
    let clear = Control::new("button", t!("studio.place.clear")).icon("trash");
    vec![
        remark(t!("studio.place.kept")),
        clear.on_press(act(Studio::clear, Some("studio.place.clear_question"))),
        fold(
            t!("studio.cities.title"),
            vec![
                remark(t!("studio.cities.note")),
                row(vec![add.on_press(act(Studio::add_city, None)), remove]),
            ],
        ),
    ]
}
