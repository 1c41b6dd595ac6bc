//! The traveller's app: a folder a screen, over the shared state in [`state`].

mod about;
pub mod browser;
mod choose;
mod compare;
pub mod components;
mod data;
mod guide;
mod history;
mod plan;
mod poster;
mod saved;
mod settings;
mod shell;
mod state;
mod wording;

use leptos::prelude::*;

/// Puts the app on the page.
pub fn mount() {
    leptos::mount::mount_to_body(|| shell::shell(state::App::start()));
    if let Some(splash) = document().get_element_by_id("splash") {
        splash.remove();
    }
}
