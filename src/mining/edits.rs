//! Staff's edits. They are kept apart from the data, so that fresh data can be edited again.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    geo::Position,
    pack::{Editorial, Kind, Sight, SightId},
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Edits {
    /// Sights that no file holds.
    pub added: Vec<Sight>,
    /// A change to a sight that is absent waits for its return.
    pub changes: BTreeMap<SightId, Change>,
    /// What a visit log calls a sight, where that is neither its id nor its name.
    pub aliases: BTreeMap<String, SightId>,
}

/// `None` leaves a value as the data gives it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Change {
    pub name: Option<String>,
    /// Brings the kind's usual `minutes` and `indoor` with it.
    pub kind: Option<Kind>,
    /// Moves a sight, or pins one that the list gives no position.
    pub position: Option<Position>,
    pub minutes: Option<u16>,
    pub indoor: Option<bool>,
    pub editorial: Option<Editorial>,
    pub hidden: bool,
    /// Its visits count for that sight, which also answers to its id.
    pub merged_into: Option<SightId>,
}

impl Edits {
    pub fn change(&mut self, sight: &SightId) -> &mut Change {
        self.changes.entry(sight.clone()).or_default()
    }

    /// Returns the new sight's id. To take it away again, hide it: its id is then never reused.
    pub fn add(&mut self, name: &str, kind: Kind, position: Position) -> SightId {
        let mut ids = (self.added.len() + 1..).map(|number| SightId(format!("added-{number}")));
        let is_free = |id: &SightId| self.added.iter().all(|sight| sight.id != *id);
        let id = ids.find(is_free).expect("the numbers do not end");
        self.added.push(Sight::new(id.clone(), name.into(), kind, position));
        id
    }

    /// The sights that staff have worked on.
    pub(super) fn mentioned(&self) -> BTreeSet<&SightId> {
        let wholes = self.changes.values().filter_map(|change| change.merged_into.as_ref());
        self.changes.keys().chain(wholes).collect()
    }

    pub(super) fn editorial_mut(&mut self, sight: &SightId) -> Option<&mut Editorial> {
        self.changes.get_mut(sight)?.editorial.as_mut()
    }

    pub(super) fn position_of(&self, sight: &SightId) -> Option<Position> {
        self.changes.get(sight)?.position
    }

    /// The sight's own changes, without hiding or merging.
    pub(super) fn edited(&self, sight: &Sight) -> Sight {
        let mut sight = sight.clone();
        let Some(change) = self.changes.get(&sight.id) else { return sight };
        if let Some(kind) = change.kind.filter(|&kind| kind != sight.kind) {
            (sight.kind, sight.indoor, sight.minutes) =
                (kind, kind.is_indoor(), kind.usual_minutes());
        }
        let name = change.name.as_deref().map(str::trim).filter(|name| !name.is_empty());
        Sight {
            name: name.map_or(sight.name, String::from),
            position: change.position.unwrap_or(sight.position),
            minutes: change.minutes.filter(|&minutes| minutes > 0).unwrap_or(sight.minutes),
            indoor: change.indoor.unwrap_or(sight.indoor),
            editorial: change.editorial.clone().map(Box::new).or(sight.editorial),
            ..sight
        }
    }

    /// The sights after the edits, and for each original, the one that its visits count for.
    pub(super) fn apply(&self, originals: &[Sight]) -> (Vec<Sight>, Vec<Option<u32>>) {
        let places: BTreeMap<_, _> = originals.iter().map(|sight| &sight.id).zip(0..).collect();
        let change = |at: usize| self.changes.get(&originals[at].id);
        let next = |&at: &usize| places.get(change(at)?.merged_into.as_ref()?).copied();
        // A chain of merges that never ends is a circle, and is ignored.
        let root = |at: usize| {
            let mut chain = std::iter::successors(Some(at), next).take(self.changes.len() + 1);
            chain.find(|link| next(link).is_none()).unwrap_or(at)
        };
        let is_hidden = |at: usize| change(at).is_some_and(|change| change.hidden);

        let (mut sights, mut targets) = (Vec::new(), vec![None; originals.len()]);
        for at in (0..originals.len()).filter(|&at| root(at) == at && !is_hidden(at)) {
            targets[at] = Some(sights.len() as u32);
            sights.push(self.edited(&originals[at]));
        }
        for (at, part) in
            originals.iter().enumerate().filter(|&(at, _)| root(at) != at && !is_hidden(at))
        {
            targets[at] = targets[root(at)];
            if let Some(whole) = targets[at] {
                sights[whole as usize]
                    .parts
                    .extend([&part.id].into_iter().chain(&part.parts).cloned());
            }
        }
        (sights, targets)
    }
}
