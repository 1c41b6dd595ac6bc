//! The store and the device. The modules of `public/js/studio` are bound here and in `client`.

use leptos::{prelude::window, task::spawn_local};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;
use web_sys::Blob;

use crate::{
    app::browser::transfer,
    studio::{
        embedding::Look,
        project::{Attachment, Project},
    },
};

#[wasm_bindgen(raw_module = "./js/studio/store.js")]
extern "C" {
    #[wasm_bindgen(js_name = restore)]
    async fn restore_js(on_waiting: &JsValue) -> JsValue;

    #[wasm_bindgen(js_name = save)]
    async fn save_js(work: JsValue, keys: Vec<String>) -> JsValue;

    #[wasm_bindgen(js_name = attach)]
    fn attach_js(blob: &Blob) -> String;

    pub fn attachment(key: &str) -> Option<Blob>;
}

#[wasm_bindgen(raw_module = "./js/studio/device.js")]
extern "C" {
    #[wasm_bindgen(js_name = timeZones)]
    pub fn time_zones() -> Vec<String>;

    #[wasm_bindgen(js_name = ownTimeZone)]
    pub fn own_time_zone() -> String;

    #[wasm_bindgen(js_name = embedScript)]
    pub fn embed_script() -> String;

    #[wasm_bindgen(catch)]
    pub async fn copy(text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(catch)]
    pub async fn shrink(picture: &Blob) -> Result<JsValue, JsValue>;
}

/// What outlasts a reload.
#[derive(Serialize, Deserialize)]
pub struct Work {
    pub project: Project,
    pub look: Look,
    /// Where staff have put the pack on their own site.
    pub pack_address: String,
}

/// `on_waiting` is called if another tab has the Studio open.
pub async fn restore(on_waiting: impl Fn() + 'static) -> Option<Work> {
    let on_waiting = Closure::<dyn Fn()>::new(on_waiting);
    let work: Work = serde_wasm_bindgen::from_value(restore_js(on_waiting.as_ref()).await).ok()?;
    (work.project.current < work.project.cities.len()).then_some(work)
}

/// Whether the work and these files were stored. Other files are deleted.
pub async fn save(work: &Work, files: Vec<Attachment>) -> bool {
    let Ok(work) = serde_wasm_bindgen::to_value(work) else { return false };
    save_js(work, files.into_iter().map(|file| file.0).collect()).await.is_truthy()
}

pub fn attach(blob: &Blob) -> Attachment {
    Attachment(attach_js(blob))
}

pub fn download(name: String, media_type: &'static str, contents: JsValue) {
    spawn_local(async move { _ = transfer::download(&name, media_type, contents).await });
}

pub fn confirm(question: &str) -> bool {
    window().confirm_with_message(question).unwrap_or(false)
}
