//! An entry of `must-sees.txt` or `faults.txt`.

use anyhow::{Context, Result};
use strum::VariantArray;

use super::source_and_shown;
use crate::pack::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// It is a must-see, ranked by its place in the list.
    Promote,
    /// It belongs here with this name and kind, and the evidence ranks it.
    Amend,
    Drop,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SightLabel {
    pub action: Action,
    /// What the sources call it.
    pub source: String,
    pub name: String,
    pub kind: Option<Kind>,
    pub minutes: Option<u16>,
    /// Where it differs from the usual for its kind.
    pub indoor: Option<bool>,
}

impl SightLabel {
    pub fn parse(entry: &str) -> Result<Self> {
        let (action, entry) = match entry.split_at_checked(1) {
            Some(("-", rest)) => (Action::Drop, rest),
            Some(("~", rest)) => (Action::Amend, rest),
            _ => (Action::Promote, entry),
        };
        let (names, details) = entry.split_once(" = ").unwrap_or((entry, ""));
        let (source, name) = source_and_shown(names);
        let (source, name) = (source.into(), name.into());
        let mut label = Self { action, source, name, kind: None, minutes: None, indoor: None };
        for word in details.split_whitespace() {
            match (word, word.parse()) {
                (_, Ok(minutes)) => label.minutes = Some(minutes),
                ("indoor" | "outdoor", _) => label.indoor = Some(word == "indoor"),
                _ => label.kind = Some(kind_named(word)?),
            }
        }
        Ok(label)
    }
}

pub fn kind_named(word: &str) -> Result<Kind> {
    let kind = Kind::VARIANTS.iter().find(|&&kind| word == <&str>::from(kind));
    kind.copied().with_context(|| format!("unknown kind `{word}`"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_entry_may_rename_retype_and_time_a_sight() {
        let label = SightLabel::parse("~Pantheon, Rome > The Pantheon = ruins 40 indoor").unwrap();
        let expected = SightLabel {
            action: Action::Amend,
            source: "Pantheon, Rome".into(),
            name: "The Pantheon".into(),
            kind: Some(Kind::Ruins),
            minutes: Some(40),
            indoor: Some(true),
        };
        assert_eq!(label, expected);
    }
}
