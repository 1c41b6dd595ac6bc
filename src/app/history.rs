//! Keeping the state and the address bar in step.

use leptos::prelude::*;
use strum::VariantArray;
use wasm_bindgen::{JsCast, JsValue};

use super::{
    browser::{self, focus, frame, listen},
    state::App,
};
use crate::{
    context::Month,
    destinations::Conversation,
    pack::{Country, DestinationId, Region},
    trip::{Link, Route, Subject, Tab, Trip},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    New,
    Same,
}

/// Marks the history entries of one trip, to tell them from a pasted link or a saved trip.
#[derive(Clone, Copy, PartialEq)]
pub struct Lineage(u32);

impl Lineage {
    pub fn new() -> Self {
        Self(getrandom::u32().unwrap_or(0))
    }

    fn of_current_entry() -> Option<Self> {
        Some(Self(window().history().ok()?.state().ok()?.as_f64()? as u32))
    }
}

/// Opens the address bar's link, now and whenever Back or a link within the app changes it.
pub fn follow(app: App) {
    let open_address = move || {
        let lineage = Lineage::of_current_entry().unwrap_or_else(Lineage::new);
        open(app, &window().location().hash().unwrap_or_default(), lineage, Entry::Same);
    };
    open_address();
    listen("popstate", move |_| open_address());
    listen("click", move |event| {
        let event: web_sys::MouseEvent = event.unchecked_into();
        let in_new_tab = event.ctrl_key() || event.meta_key() || event.shift_key();
        if let Some(hash) = clicked_hash(&event).filter(|_| !in_new_tab) {
            event.prevent_default();
            go(app, &hash);
        }
    });
}

/// Follows a link within the app.
pub fn go(app: App, hash: &str) {
    let same_trip = Link::parse(hash).trip.as_ref() == Some(&*app.trip.read_untracked());
    open(app, hash, if same_trip { app.lineage.get_value() } else { Lineage::new() }, Entry::New);
    focus::move_to("main");
}

pub fn record(app: App, entry: Entry) {
    let (hash, Ok(history)) = (untrack(|| app.current_href()), window().history()) else { return };
    let unchanged = window().location().hash().is_ok_and(|current| current == hash);
    let lineage = JsValue::from(app.lineage.get_value().0);
    // A frame's entries would join its host's history.
    _ = if entry == Entry::Same || unchanged || frame::is_embedded() {
        history.replace_state_with_url(&lineage, "", Some(&hash))
    } else {
        history.push_state_with_url(&lineage, "", Some(&hash))
    };
}

fn open(app: App, hash: &str, lineage: Lineage, entry: Entry) {
    let Link { route, trip, error } = Link::parse(hash);
    let mut trip = trip.unwrap_or_else(|| Trip::default().with_conversation(new_conversation()));
    if lineage == app.lineage.get_value() {
        // Back takes back screens and answers, but never a shortlist or a plan made since.
        trip = app.trip.get_untracked().with_conversation(trip.conversation);
    }
    app.lineage.set_value(lineage);
    app.trip.set(trip);
    app.link_error.set(error);
    let route = route.unwrap_or_else(home);
    if app.route.get_untracked() != route {
        app.route.set(route);
    }
    // A link that could not be read stays in the address bar, to be mended or opened after an update.
    if error.is_none() {
        record(app, entry);
    }
}

fn clicked_hash(event: &web_sys::MouseEvent) -> Option<String> {
    let target: web_sys::Element = event.target()?.dyn_into().ok()?;
    target.closest("a[href^='#/']").ok()??.get_attribute("href")
}

/// The first screen: the conversation, unless an embed is about one place.
pub fn home() -> Route {
    let subject = match (frame::option("pack"), frame::option("destination")) {
        (Some(_), _) => Subject::Pack,
        (None, Some(id)) => Subject::Destination(DestinationId(id.trim().parse().unwrap_or(0))),
        (None, None) => return Route::Choose,
    };
    let tab = Tab::VARIANTS.iter().find(|&&tab| frame::shows_tab(tab));
    Route::Guide(subject, tab.copied().unwrap_or(Tab::Overview))
}

/// For next month, unless an embed says otherwise, and within an embed's region.
pub fn new_conversation() -> Conversation {
    let next_month = browser::today().and_then(|today| Month::new(today.month().number() % 12 + 1));
    let month = match frame::option("month") {
        Some(month) => month.parse().ok().and_then(Month::new),
        None => next_month,
    };
    let mut conversation = Conversation::new(getrandom::u32().unwrap_or(0), month);
    let regions = frame::listed("region");
    let listed =
        |region: &Region| regions.iter().any(|name| name.replace('-', "_") == <&str>::from(region));
    conversation.limits.regions = Region::VARIANTS.iter().copied().filter(listed).collect();
    let countries = frame::listed("countries");
    conversation.limits.countries =
        countries.iter().filter_map(|code| Country::new(code)).collect();
    conversation
}
