//! The favourite so far, how sure the search is, and the way on to the stay and the sights.

use leptos::prelude::*;

use super::card::{shortlist_button, weather};
use crate::{
    app::{
        browser::text::name,
        components::{Control, destination_picture, element, nothing, text},
        state::App,
        wording,
    },
    destinations::{Confidence, Figures},
    t,
    trip::Route,
};

pub fn panel(app: App) -> AnyView {
    let Some(round) = app.round() else { return nothing() };
    let Some(place) = round.favourite.and_then(|id| app.destination(id)) else { return nothing() };
    let figures = Figures::of(&place, app.month());
    let open = |class, id| {
        let label = t!("favourite.open", name = app.name_of(id));
        Control::new(class, label).icon("arrow-right").to(Route::overview(id))
    };
    let sure_of = round.leader.filter(|_| round.confidence == Confidence::Confident);
    let verdict = match sure_of {
        Some(leader) => t!("confidence.confident", name = app.name_of(leader)),
        None => name("confidence", round.confidence),
    };
    let body = vec![
        text("p", "eyebrow", t!("favourite.title")),
        text("h2", "", place.name.clone()),
        text("p", "muted", wording::country(&place)),
        element("ul", "facts", weather(&figures)),
    ];
    let onward = vec![
        text("p", if sure_of.is_some() { "verdict sure" } else { "verdict" }, verdict),
        open("button primary onward", sure_of.unwrap_or(place.id)),
    ];
    let parts = vec![
        destination_picture(&place, figures.month, None),
        element("div", "favourite-body", body),
        shortlist_button(app, &place),
        element("div", "favourite-onward", onward),
    ];
    element("div", "favourite", parts)
}
