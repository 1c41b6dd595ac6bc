//! One place: how long to stay, its climate, and what to see.

mod climate;
mod details;
mod facts;
mod hero;
pub mod links;
mod now;
mod reasons;
mod sight;
mod sights;
mod stay;
mod street_map;

use std::{rc::Rc, time::Duration};

use leptos::prelude::*;

pub use details::details;
pub use street_map::street_map;

use super::{
    browser::{Failure, focus, frame},
    components::{
        Control, afresh, element, empty, failed, live, loading, map, nothing, text, when,
    },
    data::Load,
    history, plan,
    state::App,
};
use crate::{
    pack::{Guide, SightId},
    t,
    trip::{Route, Sojourn, Subject, Tab},
};

/// The other tabs have maps. Their code loads once this page has settled.
const MAP_DELAY: Duration = Duration::from_secs(1);

/// The app, as the screens about one place see it.
#[derive(Clone, Copy)]
pub struct Visit {
    pub app: App,
    pub subject: Subject,
}

impl Visit {
    pub fn guide(self) -> Option<Rc<Guide>> {
        self.app.data.guide(self.subject).ready()
    }

    pub fn sojourn(self) -> Sojourn {
        self.app.trip.read().sojourn(self.subject)
    }

    pub fn adjust(self, change: &dyn Fn(&mut Sojourn)) {
        let mut sojourn = untrack(|| self.sojourn());
        change(&mut sojourn);
        self.app.adjust(&|trip| trip.set_sojourn(self.subject, sojourn.clone()));
    }

    /// Ticks a sight as the latest one seen.
    pub fn arrive_at(self, sight: &SightId) {
        self.adjust(&|sojourn| {
            sojourn.seen.retain(|seen| seen != sight);
            sojourn.seen.push(sight.clone());
        });
    }

    /// A part of the page that follows the trip.
    pub fn live(self, draw: impl Fn(Self, &Guide) -> AnyView + Send + 'static) -> AnyView {
        live(move || self.guide().map_or_else(nothing, |guide| draw(self, &guide)))
    }
}

pub fn screen(app: App, subject: Subject, tab: Tab) -> AnyView {
    let visit = Visit { app, subject };
    live(move || match app.data.guide(subject) {
        Load::Pending => loading(),
        Load::Failed(failure) => unavailable(visit, failure),
        Load::Ready(guide) => afresh(untrack(|| page(visit, &guide, tab))),
    })
}

fn page(visit: Visit, guide: &Guide, tab: Tab) -> AnyView {
    focus::set_title(&guide.name);
    if let (Tab::Overview, Some(id)) = (tab, visit.subject.destination()) {
        frame::emit("destination", &id.to_string(), &guide.name);
    }
    if !frame::is_embedded() {
        set_timeout(map::prepare, MAP_DELAY);
    }
    let body = match tab {
        Tab::Overview => overview(visit),
        Tab::Now => now::tab(visit),
        Tab::Plan => plan::tab(visit, guide),
    };
    let hero = visit.live(|visit, guide| hero::hero(visit.app, &guide.name, guide.destination()));
    element("div", "screen guide", vec![hero, hero::tabs(visit.subject, tab), body])
}

fn overview(visit: Visit) -> AnyView {
    let below = move || {
        let parts = vec![
            when(frame::shows("sights"), || sights::section(visit)),
            when(frame::shows("climate"), || visit.live(climate::section)),
            when(frame::shows("climate"), || visit.live(facts::section)),
        ];
        parts.into_any()
    };
    let parts = vec![
        when(frame::shows("stay"), || visit.live(stay::section)),
        visit.app.hurry.below(below),
    ];
    element("div", "overview", parts)
}

/// Says why there is no guide, and gives what the catalogue knows without it.
fn unavailable(Visit { app, subject }: Visit, failure: Failure) -> AnyView {
    let back = when(history::home() == Route::Choose, || {
        Control::new("button", t!("guide.back")).to(Route::Choose)
    });
    let place = subject.destination().and_then(|id| app.destination(id));
    let retry = move || app.data.retry();
    let parts = match &place {
        Some(place) => vec![
            hero::hero(app, &place.name, Some(place)),
            failed(failure, retry, back),
            stay::without_guide(app, place),
        ],
        None if subject != Subject::Pack && app.catalogue().is_some() => {
            vec![
                text("h1", "", t!("guide.unknown_title")),
                empty("signpost", t!("guide.unknown"), vec![back]),
            ]
        }
        None => vec![text("h1", "", t!("guide.failed_title")), failed(failure, retry, back)],
    };
    element("div", "screen guide", parts)
}
