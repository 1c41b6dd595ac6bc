//! The page that embeds the guide, if one does.

use js_sys::Uint8Array;
use leptos::prelude::document;
use wasm_bindgen::prelude::*;

use super::Failure;
use crate::trip::Tab;

#[wasm_bindgen(raw_module = "./js/page.js")]
extern "C" {
    /// One of the embed's settings. Always `None` on the site itself.
    #[wasm_bindgen(js_name = embedOption)]
    pub fn option(name: &str) -> Option<String>;
}

#[wasm_bindgen(raw_module = "./js/frame.js")]
extern "C" {
    /// Raises the event `sojourn-NAME` in the host.
    pub fn emit(name: &str, id: &str, label: &str);

    /// Whether a link to this screen would work outside the host's page.
    #[wasm_bindgen(js_name = opensAlone)]
    pub fn opens_alone() -> bool;

    #[wasm_bindgen(catch, js_name = embeddedPack)]
    async fn embedded_pack() -> Result<JsValue, JsValue>;
}

pub fn is_embedded() -> bool {
    document().document_element().is_some_and(|root| root.class_name().contains("embedded"))
}

/// The items of a setting that lists several.
pub fn listed(name: &str) -> Vec<String> {
    let list = option(name).unwrap_or_default();
    list.split([',', ' ']).filter(|item| !item.is_empty()).map(str::to_ascii_lowercase).collect()
}

/// Whether the host wants this part of the guide. All show unless it lists some.
pub fn shows(part: &str) -> bool {
    let parts = listed("parts");
    parts.is_empty() || parts.iter().any(|listed| listed == part)
}

pub async fn pack() -> Result<Vec<u8>, Failure> {
    let bytes = embedded_pack().await.map_err(|_| Failure::Network)?;
    Ok(bytes.unchecked_into::<Uint8Array>().to_vec())
}

pub fn shows_tab(tab: Tab) -> bool {
    match tab {
        Tab::Overview => ["stay", "climate", "sights"].into_iter().any(shows),
        Tab::Now | Tab::Plan => shows(tab.into()),
    }
}
