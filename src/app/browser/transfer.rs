//! Getting things off the page and onto it: links, files and the device's position.

use js_sys::Array;
use wasm_bindgen::prelude::*;

use super::call_lazily;
use crate::geo::Position;

const MODULE: &str = "js/device.js";

pub enum Shared {
    /// The device's own sheet has dealt with it.
    BySheet,
    Copied,
    Refused,
}

/// Shares the address of this screen.
pub async fn share_link(title: &str) -> Shared {
    let outcome = call_lazily(MODULE, "shareLink", &[title.into()]).await;
    match outcome.map(|copied| copied.is_truthy()) {
        Ok(true) => Shared::Copied,
        Ok(false) => Shared::BySheet,
        Err(_) => Shared::Refused,
    }
}

/// Whether the download began.
pub async fn download(name: &str, media_type: &str, contents: JsValue) -> bool {
    call_lazily(MODULE, "download", &[name.into(), media_type.into(), contents]).await.is_ok()
}

/// Asks the traveller's leave first. `None` if they refuse or the device cannot tell.
pub async fn locate() -> Option<Position> {
    let found: Array = call_lazily(MODULE, "locate", &[]).await.ok()?.unchecked_into();
    Position::new(found.get(0).as_f64()?, found.get(1).as_f64()?)
}
