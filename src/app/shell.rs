//! What surrounds every screen: navigation, banners and announcements.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};

use super::{
    browser::{focus, frame, listen, offline, text::name},
    components::{Control, afresh, element, live, note, nothing, text, update_button, when},
    history,
    state::App,
};
use crate::{
    t,
    trip::{LinkError, Route},
};

/// Storing the app waits this long, so that it does not compete with the first screen.
const OFFLINE_DELAY: Duration = Duration::from_millis(1500);
/// The same for the cards' highlights.
const LATER_DELAY: Duration = Duration::from_millis(300);
const TOAST_TIME: Duration = Duration::from_secs(5);

pub fn shell(app: App, screens: fn(App, Route) -> AnyView) -> AnyView {
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
    let update_ready = RwSignal::new(false);
    if !frame::is_embedded() {
        let store = move || spawn_local(offline::start(move || _ = update_ready.try_set(true)));
        set_timeout(store, OFFLINE_DELAY);
    }
    Effect::new(move || {
        if app.route.get() == Route::Choose && app.round().is_some() && !app.later.get_untracked() {
            set_timeout(move || _ = app.later.try_set(true), LATER_DELAY);
        }
    });
    listen("online", move |_| app.data.retry());

    let worded = move |part: fn(App) -> AnyView| {
        live(move || {
            app.settings_changed.track();
            part(app)
        })
    };
    view! {
        {worded(header)}
        <main id="main" tabindex="-1">
            <div class="banners" role="status">
                {worded(link_banner)}
                {live(move || when(update_ready.get(), move || update_banner(update_ready)))}
            </div>
            {live(move || screen(app, screens))}
        </main>
        {worded(|_| footer())}
        <div class="announcer" role="status">{move || announcement(app)}</div>
    }
    .into_any()
}

fn screen(app: App, screens: fn(App, Route) -> AnyView) -> AnyView {
    app.settings_changed.track();
    let route = app.route.get();
    let screen = untrack(|| screens(app, route));
    if !matches!(route, Route::Guide(..)) {
        focus::set_title(&name("nav", route));
    }
    afresh(screen)
}

fn header(app: App) -> AnyView {
    let (here, shortlisted) = (app.route.get(), app.shortlist().len());
    let item = |route: Route, icon| {
        let count = (route == Route::Compare && shortlisted > 0).then(|| shortlisted.to_string());
        let link = Control::new("nav-item", name("nav", route)).icon(icon).hint(count);
        link.current(route == here).to(route)
    };
    let choosing = [(Route::Choose, "compass"), (Route::Compare, "heart")];
    let own = [(Route::Trips, "luggage"), (Route::Settings, "settings")];
    let items: Vec<AnyView> = match (frame::is_embedded(), history::home()) {
        (false, _) => choosing.into_iter().chain(own).map(|(to, icon)| item(to, icon)).collect(),
        (true, Route::Choose) => choosing.into_iter().map(|(to, icon)| item(to, icon)).collect(),
        (true, _) => return nothing(),
    };
    let skip = Control::new("skip", t!("nav.skip")).on_press(|| focus::move_to("main"));
    let brand = Control::new("brand", "Sojourn".into()).to(Route::Choose);
    let navigation = view! { <nav aria-label=t!("nav.label")>{items}</nav> };
    element("header", "masthead", vec![skip, brand, navigation.into_any()])
}

fn footer() -> AnyView {
    let about = Control::new("", t!("nav.about")).to(Route::About);
    let parts = if frame::is_embedded() {
        vec![text("span", "", t!("footer.embedded")), about]
    } else {
        let studio = view! { <a href="studio.html">{t!("footer.studio")}</a> };
        vec![text("span", "", t!("footer.promise")), about, studio.into_any()]
    };
    element("footer", "colophon", parts)
}

fn link_banner(app: App) -> AnyView {
    let Some(error) = app.link_error.get() else { return nothing() };
    let update = when(error == LinkError::Newer, update_button);
    let carry_on = Control::new("button", t!("link.carry_on")).on_press(move || {
        app.link_error.set(None);
        history::record(app, history::Entry::Same);
    });
    element("div", "banner", vec![note("warning", name("link", error)), update, carry_on])
}

fn update_banner(ready: RwSignal<bool>) -> AnyView {
    let later = Control::new("button", t!("update.later")).on_press(move || ready.set(false));
    element("div", "banner", vec![note("sparkles", t!("update.ready")), update_button(), later])
}

fn announcement(app: App) -> AnyView {
    let announcement = app.announcement.get();
    let fading = RwSignal::new(announcement.visible);
    if let Ok(timer) = set_timeout_with_handle(move || fading.set(false), TOAST_TIME) {
        on_cleanup(move || timer.clear());
    }
    // A new element is spoken even where its words are the same.
    let class = move || if fading.get() { "toast" } else { "unseen" };
    afresh(view! { <p class=class>{announcement.text}</p> }.into_any())
}
