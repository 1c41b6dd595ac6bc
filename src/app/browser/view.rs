//! Drawing that need not hold up a frame in which it would be out of sight.

use leptos::prelude::StoredValue;
use wasm_bindgen::prelude::*;
use web_sys::Element;

#[wasm_bindgen(raw_module = "./js/view.js")]
extern "C" {
    #[wasm_bindgen(js_name = drawVisibleFirst)]
    fn draw_visible_first_js(element: &Element, draw: &JsValue);

    fn forget(element: &Element);
}

/// Owns the callback.
struct Waiting(Element, Closure<dyn Fn()>);

impl Drop for Waiting {
    fn drop(&mut self) {
        forget(&self.0);
    }
}

/// Calls `draw` once: for the next frame if the element is in view, and otherwise soon after,
/// unless the part of the page being built has gone by then.
pub fn draw_visible_first(element: &Element, draw: Box<dyn Fn()>) {
    let waiting = Waiting(element.clone(), Closure::wrap(draw));
    draw_visible_first_js(&waiting.0, waiting.1.as_ref());
    StoredValue::new_local(waiting);
}
