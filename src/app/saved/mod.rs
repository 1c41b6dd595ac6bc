//! The saved trips, and what is kept for use offline.

mod keep;
mod save;
mod store;

use leptos::{prelude::*, task::spawn_local};

pub use save::{save_form, share_button};
use store::{SavedTrip, StoreError};

use super::{
    browser::{
        offline::{self, OfflineState},
        text::name,
        transfer,
    },
    components::{Control, element, empty, file_button, live, note, section, text, when},
    history,
    state::App,
};
use crate::{t, trip::Route};

#[derive(Clone, Copy)]
struct Shelf {
    app: App,
    changed: Trigger,
    offline: RwSignal<Option<OfflineState>>,
    last_deleted: RwSignal<Option<SavedTrip>>,
}

pub fn screen(app: App) -> AnyView {
    let shelf = Shelf {
        app,
        changed: Trigger::new(),
        offline: RwSignal::new(None),
        last_deleted: RwSignal::new(None),
    };
    shelf.refresh();
    let trips = section(
        "trips",
        t!("trips.saved"),
        vec![live(move || shelf.trips()), live(move || shelf.tools())],
    );
    element(
        "div",
        "screen narrow",
        vec![text("h1", "", t!("nav.trips")), trips, keep::section(shelf)],
    )
}

impl Shelf {
    fn refresh(self) {
        self.changed.notify();
        spawn_local(async move { _ = self.offline.try_set(offline::state().await) });
    }

    fn report(self, outcome: Result<String, StoreError>) {
        self.app.toast(outcome.unwrap_or_else(|error| name("store", error)));
        self.refresh();
    }

    fn trips(self) -> AnyView {
        self.changed.track();
        match store::read() {
            Err(error) => note("warning", name("store", error)),
            Ok(trips) if trips.is_empty() => {
                let start = Control::new("button primary", t!("trips.start")).to(Route::Choose);
                empty("luggage", t!("trips.none"), vec![start])
            }
            Ok(trips) => {
                element("ul", "saved", trips.into_iter().map(|trip| self.row(trip)).collect())
            }
        }
    }

    fn row(self, trip: SavedTrip) -> AnyView {
        let files = save::files_of(&trip.link);
        let ready =
            self.offline.read().as_ref().map(|state| files.iter().all(|file| state.holds(file)));
        let state =
            ready.map(|ready| t!(if ready { "trips.ready" } else { "trips.needs_network" }));
        let link = trip.link.clone();
        let open = Control::new("result", trip.name.clone())
            .hint(state)
            .on_press(move || history::open_saved(self.app, &link));
        let delete =
            Control::icon_only("trash", t!("trips.delete")).about(&trip.name).on_press(move || {
                let deleted = store::change(&|trips| trips.retain(|saved| *saved != trip));
                self.last_deleted.set(deleted.ok().map(|()| trip.clone()));
                self.report(deleted.map(|()| t!("trips.deleted")));
            });
        element("li", "", vec![open, delete])
    }

    fn tools(self) -> AnyView {
        self.changed.track();
        let export = || {
            let text = store::to_text(store::read().unwrap_or_default());
            spawn_local(async {
                _ = transfer::download("sojourn-trips.json", "application/json", text.into()).await
            });
        };
        let undo = self.last_deleted.get().map(|trip| {
            Control::new("button", t!("trips.undelete", name = &trip.name)).icon("undo").on_press(
                move || {
                    let restored = store::add(std::slice::from_ref(&trip));
                    self.last_deleted.set(restored.err().map(|_| trip.clone()));
                    self.report(restored.map(|()| t!("trips.imported", n = 1)));
                },
            )
        });
        let any = store::read().is_ok_and(|trips| !trips.is_empty());
        let tools = [
            when(any, || {
                Control::new("button", t!("trips.export")).icon("download").on_press(export)
            }),
            file_button(t!("trips.import"), ".json,application/json", move |file| {
                spawn_local(self.import(file))
            }),
        ];
        element("div", "row", tools.into_iter().chain(undo).collect())
    }

    async fn import(self, file: gloo_file::File) {
        let text = match file.size() {
            ..=store::MAX_FILE_BYTES => gloo_file::futures::read_as_text(&file).await.ok(),
            _ => None,
        };
        let trips = text.ok_or(StoreError::Unreadable).and_then(|text| store::import(&text));
        let files: Vec<String> =
            trips.iter().flatten().flat_map(|trip| save::files_of(&trip.link)).collect();
        self.report(trips.map(|trips| t!("trips.imported", n = trips.len())));
        if offline::keep(&files).await {
            self.refresh();
        }
    }
}
