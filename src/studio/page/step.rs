//! The steps from files to a published guide. The address's hash names one, so that Back works.

use leptos::prelude::window;
use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Step {
    Place,
    Files,
    Results,
    Sights,
    Publish,
}

impl Step {
    pub fn in_address() -> Self {
        let hash = window().location().hash().unwrap_or_default();
        Self::VARIANTS.iter().copied().find(|step| step.href() == hash).unwrap_or(Self::Place)
    }

    pub fn href(self) -> String {
        ["#/", self.into()].concat()
    }

    pub fn go(self) {
        window().location().set_hash(&self.href()).ok();
    }

    pub fn previous(self) -> Option<Self> {
        Self::VARIANTS.get((self as usize).checked_sub(1)?).copied()
    }

    pub fn next(self) -> Option<Self> {
        Self::VARIANTS.get(self as usize + 1).copied()
    }
}
