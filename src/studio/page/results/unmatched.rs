//! The places that a log names and the list lacks.

use leptos::prelude::*;

use crate::{
    app::{
        browser::text::compare,
        components::{Control, element, live, note, nothing, section, text, when},
    },
    mining::Unmatched,
    pack::{Sight, SightId},
    studio::{
        page::{
            parts::{fold, pick, remark, row, stack},
            state::{Editing, Studio},
            step::Step,
        },
        protocol::Found,
    },
    t,
};

/// The commonest are listed, and the next move up as these are matched.
const MOST_SHOWN: usize = 20;

pub fn view(studio: Studio) -> AnyView {
    // Only one row at a time lists every sight, as a guide may have thousands.
    let choosing = RwSignal::new(None::<String>);
    let parts = vec![
        live(move || studio.found(|found| list(studio, found, choosing)).unwrap_or_else(nothing)),
        live(move || studio.found(|found| matched(studio, found)).unwrap_or_else(nothing)),
    ];
    section("unmatched", t!("studio.unmatched.title"), parts)
}

fn list(studio: Studio, found: &Found, choosing: RwSignal<Option<String>>) -> AnyView {
    let unmatched = &found.report.unmatched;
    if unmatched.is_empty() {
        return note("check", t!("studio.unmatched.none"));
    }
    let items = unmatched.iter().take(MOST_SHOWN).map(|place| item(studio, found, place, choosing));
    stack(vec![
        remark(t!("studio.unmatched.note", n = unmatched.len())),
        element("ul", "listing", items.collect()),
    ])
}

fn item(
    studio: Studio,
    found: &Found,
    place: &Unmatched,
    choosing: RwSignal<Option<String>>,
) -> AnyView {
    let called = place.text.clone();
    let join = move |sight: SightId| {
        studio.edit(None, |city| _ = city.recipe.edits.aliases.insert(called.clone(), sight));
        studio.announcement.set(t!("studio.unmatched.joined", text = &called));
    };
    let suggested = found.sights.iter().find(|sight| Some(&sight.id) == place.suggestion.as_ref());
    let accept = suggested.map_or_else(nothing, |Sight { id, name, .. }| {
        let (join, id) = (join.clone(), id.clone());
        let button = Control::new("option", t!("studio.unmatched.accept", name = name));
        button.icon("check").about(&place.text).on_press(move || join(id.clone()))
    });

    let (is_open, called) = (choosing.read().as_ref() == Some(&place.text), place.text.clone());
    let choose = Control::new("option", t!("studio.unmatched.choose")).about(&place.text);
    let choose = choose.expanded(is_open).on_press(move || {
        choosing.set(Some(called.clone()).filter(|_| !is_open));
    });
    let called = place.text.clone();
    let add = Control::new("option", t!("studio.unmatched.add")).about(&place.text);
    let add = add.on_press(move || {
        studio.editing.set(Editing::New(called.clone()));
        Step::Sights.go();
    });
    let chooser = when(is_open, || {
        let mut options: Vec<_> =
            found.sights.iter().map(|sight| (Some(sight.id.clone()), sight.name.clone())).collect();
        options.sort_by(|a, b| compare(&a.1, &b.1));
        options.insert(0, (None, t!("studio.choose")));
        let chosen = StoredValue::new(None);
        let label = t!("studio.unmatched.same_as", text = &place.text);
        let confirm = Control::new("button", t!("studio.unmatched.confirm"))
            .on_press(move || chosen.get_value().into_iter().for_each(&join));
        let select = pick(label, options, &None, move |sight| chosen.set_value(sight));
        element("div", "row ends whole", vec![select, confirm])
    });
    let rows = t!("studio.unmatched.rows", n = place.rows, row = place.first_row);
    let title = element("p", "", vec![place.text.clone().into_any(), text("small", "", rows)]);
    element("li", "", vec![title, row(vec![accept, choose, add]), chooser])
}

/// The matches that staff made, so that each can be taken back.
fn matched(studio: Studio, found: &Found) -> AnyView {
    let aliases = studio.city(|city| city.recipe.edits.aliases.clone());
    let item = |(called, id): (&String, &SightId)| {
        let sight = found.sights.iter().find(|sight| sight.id == *id || sight.parts.contains(id));
        let name = sight.map_or(&id.0, |sight| &sight.name);
        let title = text("p", "", t!("studio.unmatched.match", text = called, name = name));
        let (undo, called) = (Control::new("option", t!("undo")).about(called), called.clone());
        let undo = undo.on_press(move || {
            studio.edit(None, |city| _ = city.recipe.edits.aliases.remove(&called));
        });
        element("li", "", vec![title, undo])
    };
    when(!aliases.is_empty(), || {
        let items = element("ul", "listing", aliases.iter().map(item).collect());
        fold(t!("studio.unmatched.matched", n = aliases.len()), vec![items])
    })
}
