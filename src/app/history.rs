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
    for event in ["click", "auxclick", "contextmenu"] {
        listen(event, move |event| _ = follow_link(app, event.unchecked_ref()));
    }
}

/// Links on the page name only a screen, so that they need not change with every tap. One that
/// may be leaving this tab is given the trip just in time.
fn follow_link(app: App, event: &web_sys::MouseEvent) -> Option<()> {
    let target: web_sys::Element = event.target()?.dyn_into().ok()?;
    let anchor = target.closest("a[href^='#/']").ok()??;
    let route = Link::parse(&anchor.get_attribute("href")?).route?;
    if event.type_() != "click" || event.ctrl_key() || event.meta_key() || event.shift_key() {
        return anchor.set_attribute("href", &Link::hash(route, &app.trip.read_untracked())).ok();
    }
    event.prevent_default();
    go(app, route);
    Some(())
}

/// Shows another screen of this trip.
pub fn go(app: App, route: Route) {
    app.link_error.set(None);
    app.announce(String::new());
    app.hurry.start();
    show(app, route);
    record(app, Entry::New);
    focus::move_to("main");
}

/// Puts a saved trip in place of this one.
pub fn open_saved(app: App, link: &str) {
    open(app, link, Lineage::new(), Entry::New);
    focus::move_to("main");
}

fn show(app: App, route: Route) {
    if app.route.get_untracked() != route {
        app.route.set(route);
    }
}

pub fn record(app: App, entry: Entry) {
    let (hash, Ok(history)) = (untrack(|| app.link()), window().history()) else { return };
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
    show(app, route.unwrap_or_else(home));
    // A link that could not be read stays in the address bar, to be mended or opened after an update.
    if error.is_none() {
        record(app, entry);
    }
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
