//! The Studio's screens: a module a step, over the shared state in [`state`].

mod browser;
mod client;
mod files;
mod parts;
mod place;
mod publish;
mod results;
mod shell;
mod sights;
mod state;
mod step;
mod wording;

use leptos::prelude::*;

use crate::t;

/// Puts the Studio on the page, with the work of the last visit.
pub fn mount() {
    wasm_bindgen_futures::spawn_local(async {
        let work = browser::restore(|| {
            if let Some(status) = document().get_element_by_id("splash-status") {
                status.set_text_content(Some(&t!("studio.other_tab")));
            }
        });
        let work = work.await;
        leptos::mount::mount_to_body(|| shell::shell(state::Studio::start(work)));
        if let Some(splash) = document().get_element_by_id("splash") {
            splash.remove();
        }
    });
}
