//! The traveller's app: a folder a screen, over the shared state in [`state`].

mod about;
pub mod browser;
mod choose;
mod compare;
pub mod components;
mod data;
mod guide;
mod handover;
mod history;
mod hurry;
mod plan;
mod poster;
mod saved;
mod settings;
mod shell;
mod state;
mod wording;

use crate::trip::Route;
use state::App;

/// Puts the whole app on the page.
pub fn mount() {
    let screens = |app, route| match route {
        Route::Choose => choose::screen(app),
        Route::Compare => compare::screen(app),
        Route::Guide(subject, tab) => guide::screen(app, subject, tab),
        Route::Trips => saved::screen(app),
        Route::Settings => settings::screen(app),
        Route::About => about::screen(),
    };
    leptos::mount::mount_to_body(move || shell::shell(App::start(), screens));
}

/// Puts the conversation on the page, and loads the whole app for any other screen.
pub fn mount_conversation() {
    let screens = |app, route| match route {
        Route::Choose => choose::screen(app),
        _ => handover::screen(),
    };
    handover::mount(move || {
        let app = App::start();
        handover::prepare(app);
        shell::shell(app, screens)
    });
}
