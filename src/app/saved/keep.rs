//! Keeping every destination for use offline, and installing the app.

use leptos::{prelude::*, task::spawn_local};

use super::Shelf;
use crate::{
    app::{
        browser::offline,
        components::{self, Control, element, live, meter, note, text},
    },
    t,
};

pub fn section(shelf: Shelf) -> AnyView {
    let percent = RwSignal::new(None::<u8>);
    let parts = vec![
        text("p", "", t!("offline.intro")),
        live(move || status(shelf, percent)),
        text("h3", "", t!("offline.install_title")),
        text("p", "", t!("offline.install_iphone")),
        text("p", "", t!("offline.install_other")),
    ];
    components::section("offline", t!("offline.title"), parts)
}

fn status(shelf: Shelf, percent: RwSignal<Option<u8>>) -> AnyView {
    let Some(state) = shelf.offline.get() else {
        return note("offline", t!("offline.unavailable"));
    };
    if let Some(percent) = percent.get() {
        let share = f32::from(percent) / 100.0;
        return element(
            "div",
            "stack tight",
            vec![text("p", "", t!("offline.progress", share = share)), meter(share)],
        );
    }
    if state.kept_count() == state.total {
        return note("check", t!("offline.all_kept", n = state.total));
    }
    let keep = move || {
        percent.set(Some(0));
        spawn_local(async move {
            let progress = move |share: f64| {
                let now = Some((share * 100.0) as u8);
                percent.try_maybe_update(|shown| (std::mem::replace(shown, now) != now, ()));
            };
            let kept = offline::keep_everything(progress).await;
            percent.try_set(None);
            shelf.app.toast(t!(if kept { "offline.done" } else { "offline.failed" }));
            shelf.refresh();
        });
    };
    let button =
        Control::new("button primary", t!("offline.keep", bytes = state.bytes)).icon("download");
    let kept = text("p", "muted", t!("offline.kept", kept = state.kept_count(), n = state.total));
    element("div", "row", vec![button.on_press(keep), kept])
}
