//! The Studio's worker. `public/js/studio/worker.js` hands it the page's requests.

use js_sys::{Function, Map};
use sojourn::studio::Workshop;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Default)]
pub struct Worker(Workshop);

#[wasm_bindgen]
impl Worker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub async fn answer(
        &mut self,
        request: JsValue,
        attachments: Map,
        progress: Function,
    ) -> Result<JsValue, JsValue> {
        Ok(self.0.answer(request, attachments, progress).await?)
    }
}

fn main() {}
