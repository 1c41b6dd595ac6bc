//! Passing from the conversation's own wasm to the whole app's. The link holds all the state, so
//! the one can leave the page and the other take it up.

use std::{any::Any, cell::RefCell};

use leptos::{prelude::*, task::spawn_local};

use super::{
    browser::{Failure, call_lazily},
    components::{failed, live, loading, nothing},
    state::App,
};

const MODULE: &str = "js/handover.js";

thread_local! {
    /// Dropping it takes the conversation off the page.
    static MOUNTED: RefCell<Option<Box<dyn Any>>> = const { RefCell::new(None) };
}

pub fn mount(view: impl FnOnce() -> AnyView + 'static) {
    let body = document().body().expect("the page has a body");
    MOUNTED.set(Some(Box::new(leptos::mount::mount_to(body, view))));
}

/// Downloads the whole app once the first screen is up, so that the first tap need not wait.
pub fn prepare(app: App) {
    Effect::new(move || {
        if app.later.get() {
            spawn_local(async { _ = call_lazily(MODULE, "prepareWholeApp", &[]).await });
        }
    });
}

/// Stands in for any other screen until the whole app has taken over.
pub fn screen() -> AnyView {
    let broken = RwSignal::new(false);
    spawn_local(async move {
        if call_lazily(MODULE, "prepareWholeApp", &[]).await.is_err() {
            broken.try_set(true);
        } else if MOUNTED.take().is_some() {
            _ = call_lazily(MODULE, "startWholeApp", &[]).await;
        }
    });
    // Browsers remember that a module failed to load until the page is reloaded.
    let reload = || _ = window().location().reload();
    live(move || if broken.get() { failed(Failure::Network, reload, nothing()) } else { loading() })
}
