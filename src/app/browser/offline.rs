//! The offline copy, and updates.

use js_sys::{Array, Function};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use super::call_lazily;

const MODULE: &str = "js/offline.js";

#[derive(Clone, PartialEq, Deserialize)]
pub struct OfflineState {
    /// The stored guides, by their path under the release.
    kept: Vec<String>,
    pub total: u32,
    pub bytes: u32,
}

impl OfflineState {
    pub fn kept_count(&self) -> u32 {
        self.kept.len() as u32
    }

    /// `file` is under the data folder.
    pub fn holds(&self, file: &str) -> bool {
        self.kept.iter().any(|path| path.strip_prefix("data/") == Some(file))
    }
}

fn callback(call: impl Fn(f64) + 'static) -> JsValue {
    Closure::<dyn Fn(JsValue)>::new(move |value: JsValue| call(value.as_f64().unwrap_or(0.0)))
        .into_js_value()
        .unchecked_into::<Function>()
        .into()
}

/// Stores the app, and calls back when a newer release is ready.
pub async fn start(offer_update: impl Fn() + 'static) {
    _ = call_lazily(MODULE, "goOffline", &[callback(move |_| offer_update())]).await;
}

/// Reloads into the newest release.
pub async fn update() {
    if call_lazily(MODULE, "update", &[]).await.is_err() {
        _ = leptos::prelude::window().location().reload();
    }
}

/// Whether all of these files, under the data folder, are now stored.
pub async fn keep(files: &[String]) -> bool {
    let paths: Array = files.iter().map(|file| JsValue::from(["data/", file].concat())).collect();
    call_lazily(MODULE, "keep", &[paths.into()]).await.is_ok()
}

/// `progress` runs from 0 to 1.
pub async fn keep_everything(progress: impl Fn(f64) + 'static) -> bool {
    call_lazily(MODULE, "keepEverything", &[callback(progress)]).await.is_ok()
}

/// `None` where the browser stores nothing.
pub async fn state() -> Option<OfflineState> {
    serde_wasm_bindgen::from_value(call_lazily(MODULE, "offlineState", &[]).await.ok()?).ok()
}
