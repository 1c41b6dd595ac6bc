//! The engine behind the JS API. `public/js/api.js` fetches the files that it asks for.

use std::{borrow::Cow, cell::RefCell, collections::BTreeMap, rc::Rc};

use serde::Serialize;
use sojourn::{
    pack::{Guide, Packed},
    query::{self, Library, QueryError},
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct Engine {
    library: Library,
    files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Outcome {
    Answer(String),
    Missing(String),
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    pub fn open() -> Self {
        let files = Rc::<RefCell<BTreeMap<String, Vec<u8>>>>::default();
        let fetched = Rc::clone(&files);
        // The library keeps what it has decoded, and a file that fails to decode is fetched anew.
        let library = Library::new(move |path| fetched.borrow_mut().remove(path).map(Cow::Owned));
        Self { library, files }
    }

    #[wasm_bindgen(js_name = addPack)]
    pub fn add_pack(&mut self, bytes: &[u8]) -> Result<(), JsError> {
        self.library.add_pack(Guide::from_bytes(bytes)?);
        Ok(())
    }

    #[wasm_bindgen(js_name = addFile)]
    pub fn add_file(&self, path: String, bytes: Vec<u8>) {
        self.files.borrow_mut().insert(path, bytes);
    }

    /// `{answer}` with JSON text, or `{missing}` with the path of a data file to add first.
    pub fn ask(&self, query: &str) -> Result<JsValue, JsError> {
        let outcome = match query::answer(&self.library, query) {
            Ok(answer) => Outcome::Answer(answer),
            Err(QueryError::NotLoaded(path)) => Outcome::Missing(path),
            Err(error) => Outcome::Answer(query::error_answer(&error)),
        };
        Ok(serde_wasm_bindgen::to_value(&outcome)?)
    }
}

fn main() {}
