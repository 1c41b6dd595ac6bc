//! Giving a sight its position: by a map link, by a tap on the map, or from the catalogue.

use std::rc::Rc;

use leptos::prelude::*;

use super::{Desk, editor::kinds};
use crate::{
    app::{
        browser::text::compare,
        components::{Control, Input, element, live, memo, note, section, when},
    },
    geo::Position,
    import::parse_position,
    mining::{Change, Unplaced, guess_kind},
    pack::SightId,
    studio::page::{
        parts::{entry, pick, remark, row, watch},
        state::Editing,
    },
    t,
};

type Taker = Rc<dyn Fn(Position)>;

#[derive(Clone, Copy)]
pub struct Placing {
    /// What takes the next tap on the map.
    taker: RwSignal<Option<Taker>, LocalStorage>,
    /// A position that is shown but not yet confirmed.
    pub pending: RwSignal<Option<Position>>,
}

impl Placing {
    pub fn new() -> Self {
        Self { taker: RwSignal::new_local(None), pending: RwSignal::new(None) }
    }

    pub fn wait(self, taker: impl Fn(Position) + 'static) {
        self.taker.set(Some(Rc::new(taker)));
    }

    pub fn is_waiting(self) -> bool {
        self.taker.read().is_some()
    }

    pub fn take(self, at: Position) {
        self.taker.get_untracked().into_iter().for_each(|taker| taker(at));
    }

    pub fn stop(self) {
        self.taker.set(None);
        self.pending.set(None);
    }
}

pub fn position_field(at: Option<Position>, take: impl Fn(Position) + 'static) -> AnyView {
    let shown = at.map(|at| format!("{:.5}, {:.5}", at.lat(), at.lon())).unwrap_or_default();
    entry("text", t!("studio.placing.position"), shown, move |typed| {
        parse_position(typed).map(&take).ok_or_else(|| t!("studio.placing.unreadable"))
    })
}

/// The ways to choose a position, which then waits in [`Placing::pending`].
fn chooser(Desk { studio, placing, .. }: Desk) -> AnyView {
    let pending = placing.pending;
    placing.wait(move |at| pending.set(Some(at)));
    let mut known = studio.found(|found| found.nearby.clone()).unwrap_or_default();
    known.sort_by(|a, b| compare(&a.0, &b.0));
    let catalogue = when(!known.is_empty(), || {
        let known = known.into_iter().map(|(name, at)| (Some(at), name));
        let options = [(None, t!("studio.choose"))].into_iter().chain(known).collect();
        pick(t!("studio.placing.catalogue"), options, &None, move |at| pending.set(at))
    });
    let field = move |at| position_field(at, move |at| pending.set(Some(at)));
    let parts = vec![
        watch(move || pending.get(), field),
        catalogue,
        note("map-pin", t!("studio.placing.tap")),
    ];
    element("div", "stack", parts)
}

/// The button stays enabled, as pressing it is what takes the focus from a pasted link.
fn confirm(desk: Desk, label: String, take: impl Fn(Position) + 'static) -> AnyView {
    Control::new("button primary", label).on_press(move || {
        match desk.placing.pending.get_untracked() {
            Some(at) => take(at),
            None => desk.studio.notice.set(Some(t!("studio.placing.needed"))),
        }
    })
}

pub fn unplaced(desk: Desk, id: SightId) -> AnyView {
    let studio = desk.studio;
    let mut waiting = studio.found(|found| found.report.unplaced.clone()).unwrap_or_default();
    // The draft may be an edit behind.
    studio.city(|city| {
        let is_settled = |change: &Change| change.hidden || change.position.is_some();
        waiting.retain(|sight| !city.recipe.edits.changes.get(&sight.id).is_some_and(is_settled));
    });
    let Some(at) = waiting.iter().position(|sight| sight.id == id) else {
        return super::list::view(desk);
    };
    let Unplaced { name, row: list_row, .. } = waiting.remove(at);
    let next = waiting.get(at).or(waiting.first()).map(|sight| sight.id.clone());
    let go_on = move || desk.show(next.clone().map_or(Editing::List, Editing::Unplaced));
    let settle = {
        let go_on = go_on.clone();
        move |change: &dyn Fn(&mut Change)| {
            studio.edit(None, |city| change(city.recipe.edits.change(&id)));
            studio.notice.set(None);
            go_on();
        }
    };
    let (place, called) = (settle.clone(), name.clone());
    let buttons = vec![
        confirm(desk, t!("studio.placing.confirm"), move |at| {
            place(&|change| change.position = Some(at));
        }),
        when(!waiting.is_empty(), || {
            Control::new("button", t!("studio.placing.skip")).on_press(go_on)
        }),
        Control::new("button", t!("studio.placing.leave_out")).on_press(move || {
            settle(&|change| (change.hidden, change.name) = (true, Some(called.clone())));
        }),
    ];
    let parts = vec![
        remark(t!("studio.placing.left", row = list_row, n = waiting.len() + 1)),
        chooser(desk),
        row(buttons),
        desk.back(),
    ];
    section("panel", t!("studio.placing.title", name = name), parts)
}

pub fn new_sight(desk: Desk, name: String) -> AnyView {
    let studio = desk.studio;
    let (typed, chosen) = (RwSignal::new(name.clone()), RwSignal::new(None));
    let kind = memo(move || chosen.get().unwrap_or_else(|| guess_kind(&typed.read(), "")));
    let add = confirm(desk, t!("studio.sights.add_this"), move |at| {
        let name = typed.get_untracked().trim().to_owned();
        studio.notice.set(name.is_empty().then(|| t!("studio.sights.name_needed")));
        if !name.is_empty() {
            let (kind, mut added) = (kind.get_untracked(), Editing::List);
            studio
                .edit(None, |city| added = Editing::Sight(city.recipe.edits.add(&name, kind, at)));
            studio.announcement.set(t!("studio.sights.added", name = name));
            desk.show(added);
        }
    });
    let parts = vec![
        Input::new("text", t!("studio.editor.name"), name).on_input(move |name| typed.set(name)),
        live(move || kinds(kind.get(), move |kind| chosen.set(Some(kind)))),
        chooser(desk),
        row(vec![add]),
        desk.back(),
    ];
    section("panel", t!("studio.sights.new"), parts)
}
