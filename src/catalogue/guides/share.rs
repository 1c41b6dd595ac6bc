//! Sharing the unlabelled sights out among the destinations.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::{Claims, Pick};
use crate::{
    catalogue::{
        landmarks::{Landmark, LandmarkId, Landmarks},
        places::Place,
        world::World,
    },
    pack::{Kind, Style},
};

/// A sight this near is in the surroundings, however small the town.
const SURROUNDINGS_KILOMETRES: f64 = 10.0;

/// The same for a city, where buses run further.
const CITY_KILOMETRES: f64 = 20.0;

/// How far beyond its extent a place takes a famous sight as a day trip.
const DAY_TRIP_KILOMETRES: f64 = 50.0;

/// What makes a sight worth the journey. Less fills lists with other towns' churches.
const DAY_TRIP_WEIGHT: f64 = 20.0;

/// Where the sources know little, a lesser sight is worth a shorter journey.
const SPARSE_KILOMETRES: f64 = 30.0;
const SPARSE_SIGHTS: usize = 8;

/// A resort needs no minimum of sights, so it takes only good ones from afar.
const SPARSE_RESORT_WEIGHT: f64 = 9.0;

/// Land this many times the size of an island is not one of its group.
const MAINLAND_RATIO: usize = 12;

/// Below this a page is a stub that nothing else points to.
const LEAST_WEIGHT: f64 = 1.0;

pub fn out(
    places: &[Place],
    claims: Claims,
    world: &World,
    landmarks: &Landmarks,
) -> Vec<Vec<Pick>> {
    let Claims { mut picks, taken } = claims;
    let bids: Vec<_> = places.par_iter().map(|place| bids(place, world, landmarks)).collect();
    let mut winners: BTreeMap<LandmarkId, (f64, usize)> = BTreeMap::new();
    for (place, bids) in bids.into_iter().enumerate() {
        for (landmark, remoteness) in bids.into_iter().filter(|(id, _)| !taken.contains(id)) {
            let best = winners.entry(landmark).or_insert((remoteness, place));
            if remoteness < best.0 {
                *best = (remoteness, place);
            }
        }
    }
    for (landmark, (_, place)) in winners {
        picks[place].push(Pick { landmark, label: None });
    }
    picks
}

/// The sights that a place would take, each with how remote it is. The least remote place wins.
fn bids(place: &Place, world: &World, landmarks: &Landmarks) -> Vec<(LandmarkId, f64)> {
    let extent = place.extent_kilometres;
    let margin = if place.style == Style::Island { 0.0 } else { DAY_TRIP_KILOMETRES };
    let surroundings =
        if place.style == Style::City { CITY_KILOMETRES } else { SURROUNDINGS_KILOMETRES };
    let mut bids = Vec::new();
    for (id, kilometres) in landmarks.sights_within(place.position, extent + margin) {
        let sight = &landmarks[id];
        let weight = sight.weight();
        let is_sparse = bids.len() < SPARSE_SIGHTS
            && kilometres <= SPARSE_KILOMETRES
            && (place.is_urban() || weight >= SPARSE_RESORT_WEIGHT);
        let is_wanted = kilometres <= extent.max(surroundings)
            || is_sparse
            || (weight >= DAY_TRIP_WEIGHT && makes_a_day_trip(sight));
        if weight >= LEAST_WEIGHT && is_wanted && is_at_home(place, sight, kilometres, world) {
            // Within its extent a town comes before the area around it, and both before outsiders.
            let remoteness = match kilometres <= extent {
                true => kilometres / extent + f64::from(place.is_spread_out()),
                false => 2.0 + kilometres - extent,
            };
            bids.push((id, remoteness));
        }
    }
    bids
}

fn makes_a_day_trip(sight: &Landmark) -> bool {
    use Kind::*;
    sight.evidence.is_world_heritage
        || matches!(sight.kind, Some(Castle | Palace | Ruins | Nature | ThemePark | Temple))
}

/// Whether it lies on this side of the border and, for an island, not on the mainland.
fn is_at_home(place: &Place, sight: &Landmark, kilometres: f64, world: &World) -> bool {
    let is_central = kilometres <= place.extent_kilometres.min(12.0) / 2.0;
    let is_ashore = || {
        let [here, there] =
            [place.base.position, sight.position].map(|at| world.coast.size_of_land(at));
        place.style == Style::Island && there > MAINLAND_RATIO * here
    };
    is_central || (world.neighbours(sight.position)[0].0 == place.label.country && !is_ashore())
}
