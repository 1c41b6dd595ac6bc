//! The guide's sights, those that wait for a position, and those that were put away.

use std::collections::BTreeSet;

use leptos::prelude::*;

use super::{Desk, hours};
use crate::{
    app::{
        browser::text::name,
        components::{Control, Input, element, empty, live, nothing, section, text, when},
    },
    mining::{Change, Naming},
    pack::{Sight, SightId},
    studio::{
        page::{
            parts::{fold, remark, row, stack, warning},
            state::{Editing, Studio},
        },
        protocol::Found,
    },
    t,
};

/// How many more are listed at a time.
pub const PAGE: usize = 25;

pub fn view(desk: Desk) -> AnyView {
    let Desk { studio, search, .. } = desk;

    let part = move |draw: fn(Desk, &Found) -> AnyView| {
        live(move || studio.found(|found| draw(desk, found)).unwrap_or_else(nothing))
    };
    let add = Control::new("button", t!("studio.sights.add")).icon("plus");
    let undo = live(move || {
        let undo = Control::new("button", t!("undo")).icon("undo").enabled(studio.can_undo());
        undo.on_press(move || {
            studio.undo();
            studio.announcement.set(t!("plan.undone"));
        })
    });
    let field = Input::new("search", t!("studio.sights.search"), search.get());
    let parts = vec![
        part(unplaced),
        row(vec![add.on_press(move || desk.show(Editing::New(String::new()))), undo]),
        field.on_input(move |typed| search.set(typed)),
        part(sights),
        live(move || put_away(studio)),
    ];
    section("panel", t!("studio.sights.title"), parts)
}

fn unplaced(desk: Desk, found: &Found) -> AnyView {
    let unplaced = &found.report.unplaced;
    let Some(first) = unplaced.first().map(|sight| sight.id.clone()) else { return nothing() };
    let place = Control::new("button primary", t!("studio.placing.start")).icon("map-pin");
    let place = place.on_press(move || desk.show(Editing::Unplaced(first.clone())));
    warning(t!("studio.fault.unplaced", n = unplaced.len()), vec![place])
}

fn sights(desk: Desk, found: &Found) -> AnyView {
    let (shown, opened) = (desk.shown, desk.opened.get_untracked());
    let wanted = desk.search.get().trim().to_lowercase();
    let visitors = |at: usize| found.report.visitors.get(at).copied().unwrap_or(0);
    let mut listed: Vec<_> = found.sights.iter().enumerate().collect();
    listed.retain(|(_, sight)| sight.name.to_lowercase().contains(&wanted));
    let unnamed = unnamed(desk.studio, found);
    let lack = |sight: &Sight| match hours::are_possible(sight) {
        false => Some("studio.sights.bad_hours"),
        true => unnamed.contains(&sight.id).then_some("studio.sights.unnamed"),
    };
    listed.sort_by_cached_key(|&(at, sight)| (lack(sight).is_none(), lack(sight), !visitors(at)));
    if listed.is_empty() {
        return empty("map-pin", t!("studio.sights.none"), Vec::new());
    }
    let item = |&(at, sight): &(usize, &Sight)| {
        let id = sight.id.clone();
        let button = Control::new("sight", sight.name.clone()).icon(sight.kind.into());
        let facts =
            lack(sight).map(|lack| t!(lack)).into_iter().chain(facts(found, sight, visitors(at)));
        let button = button.hint(Some(facts.collect::<Vec<_>>().join(" · ")));
        let button = button.on_press(move || desk.show(Editing::Sight(id.clone())));
        let mark = (opened.as_ref() == Some(&sight.id)).then_some("opened");
        view! { <li id=mark tabindex="-1" data-sight=sight.id.0.clone()>{button}</li> }.into_any()
    };
    let more = when(listed.len() > shown.get(), || {
        Control::new("button", t!("studio.sights.more")).on_press(move || *shown.write() += PAGE)
    });
    let count =
        view! { <p class="muted" role="status">{t!("studio.sights.count", n = listed.len())}</p> };
    let items = element("ul", "sight-list", listed.iter().take(shown.get()).map(item).collect());
    element("div", "stack tight", vec![count.into_any(), items, more])
}

/// The clusters of photos that neither the data nor staff have named.
fn unnamed(studio: Studio, found: &Found) -> BTreeSet<&SightId> {
    let project = studio.project.read_untracked();
    let changes = &project.city().recipe.edits.changes;
    let places = found.report.locations.iter().filter(|place| place.naming == Naming::Unnamed);
    let is_named = |id: &SightId| changes.get(id).is_some_and(|change| change.name.is_some());
    places.map(|place| &place.sight).filter(|id| !is_named(id)).collect()
}

fn facts(found: &Found, sight: &Sight, visitors: u32) -> impl Iterator<Item = String> {
    let namesake = found.report.placed_by_name.iter().find(|(id, _)| *id == sight.id);
    let facts = [
        Some(name("kind", sight.kind)),
        (found.report.tourists > 0).then(|| match visitors {
            0 => t!("studio.sights.unknown"),
            n => t!("studio.sights.visitors", n = n),
        }),
        sight.editorial.as_ref().filter(|own| own.must_see).map(|_| t!("studio.editor.must_see")),
        namesake.map(|(_, name)| t!("studio.sights.namesake", name = name)),
    ];
    facts.into_iter().flatten()
}

fn put_away(studio: Studio) -> AnyView {
    let item = |(id, change): (&SightId, &Change)| {
        let (id, name) = (id.clone(), change.name.clone().unwrap_or_else(|| id.0.clone()));
        let how = t!(if change.hidden { "studio.sights.hidden" } else { "studio.sights.merged" });
        let restore = Control::new("option", t!("studio.sights.restore")).about(&name);
        let restore = restore.on_press(move || {
            studio.edit(None, |city| {
                let change = city.recipe.edits.change(&id);
                (change.hidden, change.merged_into) = (false, None);
            });
        });
        let title = element("p", "", vec![name.into_any(), text("small", "", how)]);
        element("li", "", vec![title, restore])
    };
    let items: Vec<_> = studio.city(|city| {
        let changes = city.recipe.edits.changes.iter();
        changes.filter(|(_, c)| c.hidden || c.merged_into.is_some()).map(item).collect()
    });
    when(!items.is_empty(), || {
        let title = t!("studio.sights.put_away", n = items.len());
        let note = remark(t!("studio.sights.put_away_note"));
        fold(title, vec![stack(vec![note, element("ul", "listing", items)])])
    })
}
