//! The browser, as the screens need it. The modules of `public/js` are bound here and nowhere else.

mod fetch;
pub mod focus;
pub mod frame;
pub mod offline;
pub mod settings;
pub mod text;
pub mod transfer;
mod view;

use js_sys::Array;
use wasm_bindgen::prelude::*;

use crate::plan::LocalDate;
pub use fetch::{Failure, fetch_bytes, fetch_packed};
pub use view::draw_visible_first;

#[wasm_bindgen(raw_module = "./js/page.js")]
extern "C" {
    #[wasm_bindgen(js_name = releaseFile)]
    pub fn release_file(path: &str) -> String;

    #[wasm_bindgen(js_name = storageKey)]
    pub fn storage_key(name: &str) -> String;
}

#[wasm_bindgen(raw_module = "./js/lazy.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = callLazily)]
    async fn call_lazily_js(path: &str, name: &str, values: Array) -> Result<JsValue, JsValue>;
}

/// Loads one of the release's modules and calls, or constructs, one of its exports.
pub async fn call_lazily(path: &str, name: &str, values: &[JsValue]) -> Result<JsValue, JsValue> {
    call_lazily_js(path, name, values.iter().collect()).await
}

/// Seconds since 1970.
pub fn now() -> i64 {
    (js_sys::Date::now() / 1000.0) as i64
}

/// The date on the traveller's own device.
pub fn today() -> Option<LocalDate> {
    let now = js_sys::Date::new_0();
    let (year, month, day) = (now.get_full_year(), now.get_month() + 1, now.get_date());
    LocalDate::new(year as i16, month as i8, day as i8)
}

pub fn encode_uri_component(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

/// Listens to an event of the window for as long as the part of the page being built stays.
pub fn listen(event: &str, handler: impl Fn(web_sys::Event) + 'static) {
    let listener = leptos::prelude::window_event_listener_untyped(event, handler);
    leptos::prelude::on_cleanup(move || listener.remove());
}
