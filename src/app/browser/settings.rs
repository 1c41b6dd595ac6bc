//! Language, units and looks.

use strum::IntoStaticStr;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/settings.js")]
extern "C" {
    fn setting(name: &str) -> String;

    #[wasm_bindgen(js_name = changeSetting)]
    fn change_setting(name: &str, value: &str) -> bool;
}

#[wasm_bindgen(raw_module = "./js/messages.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = loadMessages)]
    async fn load_messages(language: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(js_name = applySettings)]
    fn apply_settings();
}

/// Each with its name for itself.
pub const LANGUAGES: [(&str, &str); 5] = [
    ("en", "English"),
    ("de", "Deutsch"),
    ("fr", "Français"),
    ("it", "Italiano"),
    ("es", "Español"),
];

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Setting {
    Language,
    Temperature,
    Distance,
    Theme,
    Photos,
}

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Change {
    Kept,
    /// Storage is full or denied, so it lasts for this visit.
    NotKept,
    /// The language could not be downloaded.
    Failed,
}

impl Setting {
    pub fn get(self) -> String {
        setting(self.into())
    }

    pub async fn set(self, value: &str) -> Change {
        if self == Self::Language && load_messages(value).await.is_err() {
            return Change::Failed;
        }
        let kept = change_setting(self.into(), value);
        apply_settings();
        if kept { Change::Kept } else { Change::NotKept }
    }
}
