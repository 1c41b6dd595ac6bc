//! Finding a destination by name.

use leptos::prelude::*;

use super::{limits, say};
use crate::{
    app::{
        browser::focus,
        components::{Control, Input, element, live, nothing, text},
        history,
        state::App,
        wording,
    },
    destinations::Answer,
    pack::{Destination, DestinationId},
    search::{Found, Index, MAX_TEXT_CHARS},
    t,
    trip::Route,
};

const RESULTS: usize = 6;
/// Enough that some are left within an embed's region.
const CANDIDATES: usize = 200;

/// What becomes of the place that is found.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Explore,
    Home,
    LeaveOut,
    Shortlist,
}

#[derive(Clone, Copy)]
struct Search {
    app: App,
    purpose: Purpose,
    typed: RwSignal<String>,
    /// With whether it was built with the gazetteer's names.
    index: StoredValue<Option<(Index, bool)>>,
}

pub fn search_box(app: App, label: String, purpose: Purpose) -> AnyView {
    let typed = RwSignal::new(String::new());
    let search = Search { app, purpose, typed, index: StoredValue::new(None) };
    let input = live(move || {
        let input = Input::new("search", label.clone(), typed.get());
        let (limit, placeholder) = (Some(MAX_TEXT_CHARS as u32), Some(t!("search.example")));
        Input { limit, placeholder, ..input }.on_input(move |text| {
            typed.set(text);
            app.announce(t!("search.found", n = search.found().len()));
        })
    });
    let take_first = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        search.found().iter().take(1).for_each(|found| search.take(found.id));
    };
    view! { <form class="search" on:submit=take_first>{input}{live(move || search.results())}</form> }
        .into_any()
}

impl Search {
    fn found(self) -> Vec<Found> {
        let typed = self.typed.get();
        let Some(catalogue) = self.app.catalogue().filter(|_| !typed.trim().is_empty()) else {
            return Vec::new();
        };
        let gazetteer = self.app.data.gazetteer();
        let mut index = self.index.write_value();
        index.take_if(|(_, complete)| *complete != gazetteer.is_some());
        let build = || (Index::new(&catalogue, gazetteer.as_deref()), gazetteer.is_some());
        let (index, _) = index.get_or_insert_with(build);
        if limits::area_is_open() || self.purpose == Purpose::Home {
            return index.find(&typed, RESULTS);
        }
        let area = history::new_conversation().limits;
        let within = |place: &Destination| {
            area.regions.contains(&place.region) || area.countries.contains(&place.country)
        };
        let found = index.find(&typed, CANDIDATES).into_iter();
        found.filter(|found| catalogue.get(found.id).is_some_and(within)).take(RESULTS).collect()
    }

    fn take(self, id: DestinationId) {
        let Self { app, typed, .. } = self;
        focus::hold_through_change();
        typed.set(String::new());
        match self.purpose {
            Purpose::Explore => history::go(app, Route::overview(id)),
            Purpose::Home => limits::change(app, &|limits| limits.home = Some(id)),
            Purpose::LeaveOut => limits::change(app, &|limits| limits.left_out.push(id)),
            Purpose::Shortlist => super::card::shortlist(app, id, true),
        }
    }

    fn results(self) -> AnyView {
        let found = self.found();
        match (found.is_empty(), self.typed.get().trim()) {
            (_, "") => nothing(),
            (true, typed) => text("p", "results none", t!("search.none", text = typed)),
            (false, _) => {
                element("ul", "results", found.iter().map(|found| self.result(found)).collect())
            }
        }
    }

    fn result(self, Found { id, alias }: &Found) -> AnyView {
        let (Self { app, typed, .. }, id) = (self, *id);
        let Some(place) = app.destination(id) else { return nothing() };
        let detail: Vec<String> =
            alias.iter().cloned().chain([wording::whereabouts(&place)]).collect();
        let main = Control::new("result", place.name.clone()).hint(Some(detail.join(" · ")));
        let mut parts = vec![main.on_press(move || self.take(id))];
        if self.purpose == Purpose::Explore {
            let tell = |control: Control, answer: Answer| {
                control.about(&place.name).on_press(move || {
                    typed.set(String::new());
                    say(app, answer.clone());
                })
            };
            parts.push(tell(Control::new("plain", t!("search.like")), Answer::Like(id)));
            parts.push(tell(Control::icon_only("stamp", t!("card.loved")), Answer::Loved(id)));
        }
        element("li", "", parts)
    }
}
