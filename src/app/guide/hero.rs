//! The top of a place's page: its picture, its name and its tabs.

use leptos::prelude::*;
use strum::VariantArray;

use crate::{
    app::{
        browser::{frame, settings::Setting, text::name},
        choose::shortlist_button,
        components::{Control, destination_picture, element, text, when},
        history,
        state::App,
        wording,
    },
    destinations::Figures,
    pack::Destination,
    t,
    trip::{Route, Subject, Tab},
};

pub fn hero(app: App, title: &str, place: Option<&Destination>) -> AnyView {
    let choosing = history::home() == Route::Choose;
    let back = Control::new("plain back", t!("guide.back")).icon("arrow-left");
    let mut heading = vec![when(choosing, || back.to(Route::Choose)), text("h1", "", title.into())];
    let Some(place) = place else {
        return element("div", "hero bare", vec![element("div", "hero-text", heading)]);
    };
    heading.push(text("p", "muted", wording::whereabouts(place)));
    let gazetteer = (Setting::Photos.get() == "on").then(|| app.data.gazetteer()).flatten();
    let photo = gazetteer.as_ref().and_then(|gazetteer| gazetteer.get(place.id)?.photo.as_deref());
    let parts = vec![
        element("div", "hero-text", heading),
        destination_picture(place, Figures::of(place, app.month()).month, photo),
        when(choosing, || shortlist_button(app, place)),
    ];
    element("div", "hero", parts)
}

pub fn tabs(subject: Subject, current: Tab) -> AnyView {
    let link = |&tab: &Tab| {
        let link = Control::new("tab", name("tab", tab)).icon(tab.into()).current(tab == current);
        link.to(Route::Guide(subject, tab))
    };
    let links: Vec<AnyView> =
        Tab::VARIANTS.iter().filter(|&&tab| frame::shows_tab(tab)).map(link).collect();
    when(links.len() > 1, || {
        view! { <nav class="tabs" aria-label=t!("tab.label")>{links}</nav> }.into_any()
    })
}
