//! Giving each destination its sights.

mod claims;
mod doubles;
mod rank;
mod share;

use rayon::prelude::*;

pub use claims::Claims;

use super::{
    labels::SightLabel,
    landmarks::{LandmarkId, Landmarks},
    places::Place,
    world::World,
};
use crate::pack::Sight;

/// A landmark on its way into a guide.
struct Pick {
    landmark: LandmarkId,
    label: Option<SightLabel>,
}

/// A finished sight, but for its id.
pub struct Entry {
    /// What the registry knows it by: its title in the sources, which no correction changes.
    pub title: String,
    pub sight: Sight,
    pub weight: f64,
    is_labelled: bool,
}

/// Each place's sights, best first. No landmark goes to two places.
pub fn sights(
    places: &[Place],
    claims: Claims,
    world: &World,
    landmarks: &Landmarks,
) -> Vec<Vec<Entry>> {
    let picks = share::out(places, claims, world, landmarks);
    let finish = |(place, picks)| {
        rank::best_first(place, doubles::merge(place, picks, landmarks), landmarks)
    };
    places.par_iter().zip(picks).map(finish).collect()
}
