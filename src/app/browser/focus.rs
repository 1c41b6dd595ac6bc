//! Keeping the keyboard's focus somewhere sensible as the page changes.

use leptos::prelude::{document, request_animation_frame};
use wasm_bindgen::prelude::*;

use super::frame;

#[wasm_bindgen(raw_module = "./js/focus.js")]
extern "C" {
    #[wasm_bindgen(js_name = focusOn)]
    fn focus_on(id: &str, scroll: bool);

    #[wasm_bindgen(js_name = holdFocus)]
    pub fn hold_through_change();
}

/// Moves the focus to an element once the change is on the page.
pub fn move_to(id: &'static str) {
    // A frame that scrolls takes its host along.
    let scroll = !frame::is_embedded();
    request_animation_frame(move || focus_on(id, scroll));
}

pub fn set_title(title: &str) {
    document().set_title(&[title, " · Sojourn"].concat());
}
