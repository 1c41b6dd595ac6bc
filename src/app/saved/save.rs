//! Saving and sharing the trip on screen.

use leptos::{prelude::*, task::spawn_local};

use super::store::{self, SavedTrip};
use crate::{
    app::{
        browser::{
            offline,
            text::name,
            transfer::{self, Shared},
        },
        components::{Control, Input, element, live, note, nothing, text},
        state::App,
    },
    pack::Guide,
    t,
    trip::{Link, Route},
};

const MAX_NAME_CHARS: u32 = 100;

/// The data files that a saved trip needs beside the app's own.
pub fn files_of(link: &str) -> Vec<String> {
    let Link { route, trip, .. } = Link::parse(link);
    let shown = match route {
        Some(Route::Guide(subject, _)) => subject.destination(),
        _ => None,
    };
    trip.unwrap_or_default().destinations().chain(shown).map(Guide::file).collect()
}

pub fn save_form(app: App, suggested_name: Box<dyn Fn() -> String + Send + Sync>) -> AnyView {
    let typed = RwSignal::new(None::<String>);
    // The link that was saved, and the icon and the message that say how that went.
    let outcome = RwSignal::new(None::<(String, &'static str, String)>);
    let form = live(move || {
        let title = typed.get().unwrap_or_else(&suggested_name);
        let input = Input {
            limit: Some(MAX_NAME_CHARS),
            ..Input::new("text", t!("save.name"), title.clone())
        };
        let title = if title.trim().is_empty() { suggested_name() } else { title };
        let save = move || {
            let link = app.link();
            let saved = store::add(&[SavedTrip { name: title.trim().into(), link: link.clone() }]);
            let files = files_of(&link);
            let report =
                move |picture, message| _ = outcome.try_set(Some((link.clone(), picture, message)));
            if let Err(error) = saved {
                return report("warning", name("store", error));
            }
            report("check", t!("save.fetching"));
            spawn_local(async move {
                match offline::keep(&files).await {
                    true => report("check", t!("save.ready")),
                    false => report("warning", t!("save.not_offline")),
                }
            });
        };
        let button =
            Control::new("button primary", t!("save.button")).icon("luggage").on_press(save);
        element("div", "row ends", vec![input.on_input(move |text| typed.set(Some(text))), button])
    });
    let status = live(move || match outcome.get() {
        Some((link, picture, message)) if link == app.link() => note(picture, message),
        _ => nothing(),
    });
    let status = view! { <div role="status">{status}</div> }.into_any();
    element("div", "stack tight", vec![form, text("p", "source", t!("save.note")), status])
}

pub fn share_button(app: App) -> AnyView {
    Control::new("button", t!("share.button")).icon("share").on_press(move || {
        spawn_local(async move {
            match transfer::share_link(&document().title()).await {
                Shared::BySheet => {}
                Shared::Copied => app.toast(t!("share.copied")),
                Shared::Refused => app.toast(t!("share.refused")),
            }
        });
    })
}
