//! All that staff decide about a guide, and how a pack remembers it.

use std::{collections::BTreeSet, num::NonZeroU32};

use serde::{Deserialize, Serialize};

use super::{BuildError, Edits, Radius};
use crate::pack::{Guide, Provenance, Sight, SightId};

/// No count of fewer tourists is published, unless a per-tourist pack is asked for.
pub(super) const PRIVACY_FLOOR: u32 = 5;

/// The thresholds. The defaults are the paper's, apart from the floor of tourists, which is ours.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub radius: Radius,
    pub min_points: NonZeroU32,
    /// A cluster with fewer distinct tourists is no location, and no smaller count is published.
    pub min_tourists: NonZeroU32,
    /// A user whose rows span more is a resident.
    pub max_stay_days: f64,
    /// A longer run at one location is split.
    pub max_visit_hours: f64,
    /// Nobody in a city-card log is a resident. `None` goes by the heading of the users' column.
    pub city_card: Option<bool>,
    /// With photos, keep the listed sights that no cluster lies at.
    pub keep_unphotographed: bool,
    /// Add the table of who went where, which is personal data.
    pub per_tourist: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            radius: Radius::PAPER,
            min_points: const { NonZeroU32::new(100).unwrap() },
            min_tourists: const { NonZeroU32::new(PRIVACY_FLOOR).unwrap() },
            max_stay_days: 5.0,
            max_visit_hours: 8.0,
            city_card: None,
            keep_unphotographed: false,
            per_tourist: false,
        }
    }
}

impl Settings {
    pub fn check(&self) -> Result<(), BuildError> {
        if !(self.max_stay_days > 0.0 && self.max_visit_hours > 0.0) {
            return Err(BuildError::ImpossibleDuration);
        }
        let private = self.min_tourists.get() >= PRIVACY_FLOOR;
        (private || self.per_tourist).then_some(()).ok_or(BuildError::FloorTooLow)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Recipe {
    pub name: String,
    pub settings: Settings,
    pub edits: Edits,
}

impl Recipe {
    pub fn named(name: &str) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    /// The recipe that a pack was built by. For a bundled guide it is one without edits.
    /// The per-tourist table is never carried over: it must be asked for each time.
    pub fn of(guide: &Guide) -> Result<Self, BuildError> {
        let Stored { settings, mut edits, .. } = Stored::of(guide)?;
        for sight in &guide.sights {
            if let Some(editorial) = edits.editorial_mut(&sight.id) {
                *editorial = sight.editorial.as_deref().cloned().unwrap_or_default();
            }
        }
        let min_tourists = settings.min_tourists.max(Settings::default().min_tourists);
        let settings = Settings { per_tourist: false, min_tourists, ..settings };
        Ok(Self { name: guide.name.clone(), settings, edits })
    }
}

/// What a pack's provenance holds. Nothing in it tells how the files were spelt.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Stored {
    pub settings: Settings,
    pub edits: Edits,
    /// The sights that edits changed, as they were before, with their places among all.
    pub originals: Vec<(u32, Sight)>,
    /// The sights that came from a list, and that a fresh list replaces.
    pub listed: BTreeSet<SightId>,
    /// The sights that are clusters of photos and nothing else.
    pub spots: BTreeSet<SightId>,
}

impl Stored {
    pub fn of(guide: &Guide) -> Result<Self, BuildError> {
        let read = |bytes: &Provenance| postcard::from_bytes(&bytes.0);
        guide
            .provenance
            .as_ref()
            .map_or(Ok(Self::default()), read)
            .map_err(|_| BuildError::DamagedEdits)
    }

    pub fn into_provenance(mut self, published: &[Sight]) -> Provenance {
        // A published sight holds its editorial, and pictures are too large to store twice.
        for sight in published {
            self.edits.editorial_mut(&sight.id).map(std::mem::take);
        }
        Provenance(postcard::to_stdvec(&self).expect("these types have known lengths"))
    }

    /// The guide's sights before any edit.
    pub fn unedited(&self, guide: &Guide) -> Vec<Sight> {
        let changed: BTreeSet<_> = self.originals.iter().map(|(_, sight)| &sight.id).collect();
        let mut sights: Vec<_> =
            guide.sights.iter().filter(|s| !changed.contains(&s.id)).cloned().collect();
        for (place, sight) in &self.originals {
            sights.insert(sights.len().min(*place as usize), sight.clone());
        }
        let added: BTreeSet<_> = self.edits.added.iter().map(|sight| &sight.id).collect();
        sights.retain(|sight| !added.contains(&sight.id));
        sights
    }
}
