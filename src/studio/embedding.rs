//! How a guide is put on a board's own page.

use serde::{Deserialize, Serialize};

/// The settings of `<sojourn-guide>`. An empty one is left to the element's default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    pub lang: String,
    pub units: String,
    pub theme: String,
    pub parts: String,
}

impl Look {
    pub fn attributes(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let Self { lang, units, theme, parts } = self;
        [("lang", lang), ("units", units), ("theme", theme), ("parts", parts)]
            .into_iter()
            .filter(|(_, value)| !value.is_empty())
            .map(|(name, value)| (name, value.as_str()))
    }

    /// The HTML that shows a pack. `script` and `pack` are addresses.
    pub fn snippet(&self, script: &str, pack: &str, title: &str) -> String {
        let attributes = [("pack", pack), ("title", title)].into_iter().chain(self.attributes());
        let attributes: String =
            attributes.map(|(name, value)| format!(" {name}=\"{}\"", escaped(value))).collect();
        format!(
            "<script type=\"module\" src=\"{}\"></script>\n<sojourn-guide{attributes}></sojourn-guide>",
            escaped(script)
        )
    }
}

/// For HTML's text and double-quoted attributes.
pub fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}
