//! The sight that is being edited.

use leptos::prelude::*;

use crate::{
    mining::Change,
    pack::{Editorial, Sight, SightId},
    studio::page::state::Studio,
};

/// Reads staff's own changes first, so that the editor never waits for the worker.
#[derive(Clone, Copy)]
pub struct Subject {
    pub studio: Studio,
    /// As it was when the editor opened.
    opened: StoredValue<Sight>,
}

impl Subject {
    pub fn new(studio: Studio, sight: Sight) -> Self {
        Self { studio, opened: StoredValue::new(sight) }
    }

    pub fn id(self) -> SightId {
        self.opened.read_value().id.clone()
    }

    /// As last drafted.
    pub fn sight(self) -> Sight {
        let id = self.id();
        let drafted = self.studio.found(|found| found.sights.iter().find(|s| s.id == id).cloned());
        drafted.flatten().unwrap_or_else(|| self.opened.get_value())
    }

    pub fn changed<T>(self, read: impl FnOnce(&Change) -> Option<T>) -> Option<T> {
        self.studio.city(|city| city.recipe.edits.changes.get(&self.id()).and_then(read))
    }

    pub fn editorial(self) -> Editorial {
        let given = || self.opened.read_value().editorial.as_deref().cloned();
        self.changed(|change| change.editorial.clone()).or_else(given).unwrap_or_default()
    }

    pub fn change(self, change: impl FnOnce(&mut Change)) {
        self.studio.edit(None, |city| change(city.recipe.edits.change(&self.id())));
    }

    /// A keystroke in a field. Undo takes back all that was typed there.
    pub fn type_in(self, field: &str, change: impl FnOnce(&mut Change)) {
        let id = self.id();
        let field = Some(format!("{field} {id}"));
        self.studio.edit(field, |city| change(city.recipe.edits.change(&id)));
    }

    /// The editorial with a change. An edit replaces it whole, so it must keep what the list gave.
    pub fn revised(self, change: impl FnOnce(&mut Editorial)) -> Option<Editorial> {
        let mut editorial = untrack(|| self.editorial());
        change(&mut editorial);
        Some(editorial)
    }

    pub fn revise(self, change: impl FnOnce(&mut Editorial)) {
        let editorial = self.revised(change);
        self.change(|change| change.editorial = editorial);
    }
}
