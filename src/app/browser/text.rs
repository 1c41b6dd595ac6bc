//! Words for the screen, from the message catalogue in `public/i18n`.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./js/messages.js")]
extern "C" {
    /// Use [`t!`](crate::t), which keeps the names and the values in step.
    pub fn say(key: &str, names: &str, values: Box<[JsValue]>) -> String;

    #[wasm_bindgen(js_name = compareWords)]
    fn compare_words(a: &str, b: &str) -> i32;

    #[wasm_bindgen(js_name = formatted)]
    fn formatted_js(format: &str, value: JsValue) -> String;
}

/// A message with its placeholders filled: `t!("stay.nights", n = 3)`.
#[macro_export]
macro_rules! t {
    ($key:expr) => {
        $crate::app::browser::text::plain($key)
    };
    ($key:expr $(, $name:ident = $value:expr)+ $(,)?) => {
        $crate::app::browser::text::say(
            $key,
            concat!($(stringify!($name), " "),+),
            Box::new([$(wasm_bindgen::JsValue::from($value)),+]),
        )
    };
}

pub fn plain(key: &str) -> String {
    say(key, "", Box::new([]))
}

/// The key of an enum's variant within a group of messages: `kind.castle`.
pub fn key(group: &str, variant: impl Into<&'static str>) -> String {
    [group, ".", variant.into()].concat()
}

/// The name of an enum's variant.
pub fn name(group: &str, variant: impl Into<&'static str>) -> String {
    plain(&key(group, variant))
}

/// A value in one of the formats of `public/js/formats.js`.
pub fn formatted(format: &str, value: impl Into<JsValue>) -> String {
    formatted_js(format, value.into())
}

/// "A, B and C".
pub fn list(items: &[String]) -> String {
    formatted("list", items.join("\n"))
}

/// The alphabetical order of the traveller's language.
pub fn compare(a: &str, b: &str) -> std::cmp::Ordering {
    compare_words(a, b).cmp(&0)
}
