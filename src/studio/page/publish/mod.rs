//! The last step: a preview of the guide, and the ways to put it online.

mod look;
mod ways;

use gloo_file::ObjectUrl;
use leptos::prelude::*;

use super::{
    parts::{alerts, trouble},
    place,
    state::Studio,
};
use crate::{
    app::{
        browser::settings::Setting,
        components::{afresh, effect, element, live, loading, note, nothing, section, when},
    },
    studio::protocol::Contents,
    t,
};

pub fn screen(studio: Studio) -> AnyView {
    effect(move || studio.pack.refresh());
    let fault = alerts(move || match studio.pack.current() {
        Some(Err(fault)) => trouble(studio, &fault, move || studio.pack.forget()),
        _ => nothing(),
    });
    let body = live(move || match studio.pack.current() {
        None => loading(),
        Some(Err(_)) => nothing(),
        Some(Ok(pack)) => afresh(untrack(|| ready(studio, &pack))),
    });
    (fault, place::zone_doubt(studio), body).into_any()
}

fn ready(studio: Studio, pack: &Contents) -> AnyView {
    let floor = studio.settings().min_tourists.get();
    let has_visitors = studio.found(|found| found.report.tourists > 0).unwrap_or(false);
    let preview = vec![look::fields(studio), preview(studio, pack)];
    let parts = vec![
        ways::view(studio, pack),
        when(has_visitors, || note("lock", t!("studio.publish.privacy", n = floor))),
        section("preview", t!("studio.publish.preview"), preview),
    ];
    element("div", "screen", parts)
}

/// The very element that the board will embed.
fn preview(studio: Studio, pack: &Contents) -> AnyView {
    // The address is revoked when the step is left.
    let address = StoredValue::new_local(ObjectUrl::from(pack.0.clone()));
    live(move || {
        let look = studio.look.get();
        let lang = if look.lang.is_empty() { Setting::Language.get() } else { look.lang };
        let guide = view! {
            <sojourn-guide
                class="preview"
                title=t!("studio.publish.preview")
                pack=address.read_value().to_string()
                lang=lang
                units=look.units
                theme=look.theme
                parts=look.parts
            ></sojourn-guide>
        };
        guide.into_any()
    })
}
