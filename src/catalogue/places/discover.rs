//! The towns that the evidence alone makes destinations.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::{Base, Place};
use crate::{
    catalogue::{labels::PlaceLabel, landmarks::Landmarks, sources::Town, world::World},
    geo::Position,
    pack::{Country, Theme},
};

/// Each costs the first visit about 40 bytes.
const MOST_DISCOVERIES: usize = 75;

/// So that the best-mapped countries do not take every place.
const MOST_PER_COUNTRY: usize = 10;

/// Where the best labelled place has less appeal, few would travel for a lesser one.
const LEAST_COUNTRY_APPEAL: u8 = 4;

/// A town is judged by this many of its sights, and needs them all.
const SIGHTS_JUDGED: usize = 5;

/// Nearer than this to a city of a million, a town is its suburb.
const COMMUTE_KILOMETRES: f64 = 40.0;

/// `claimed` are the positions of other destinations' must-sees: Versailles stays a day trip.
pub fn discover<'a>(
    places: &mut Vec<Place<'a>>,
    labels: &[PlaceLabel],
    claimed: &[Position],
    world: &'a World,
    landmarks: &Landmarks,
) {
    let mut quotas: BTreeMap<Country, usize> = BTreeMap::new();
    for place in places.iter().filter(|place| place.appeal() >= LEAST_COUNTRY_APPEAL) {
        quotas.insert(place.label.country, MOST_PER_COUNTRY);
    }
    let towns = world.towns.all().par_iter().filter(|town| is_in_travel_guide(town, world));
    let mut candidates: Vec<(f64, Place)> = towns
        .filter_map(|town| {
            let own =
                |label: &&PlaceLabel| label.country == town.country && label.source == town.name;
            let label = labels.iter().find(own).cloned();
            let label = label.unwrap_or_else(|| PlaceLabel::blank(town.country, &town.name));
            let is_open = !label.never && label.appeal.is_none();
            let place = Place::new(label, town.position, Base::in_town(town));
            Some((worth(&place, landmarks).filter(|_| is_open)?, place))
        })
        .collect();
    candidates.sort_by(|a, b| b.0.total_cmp(&a.0));

    let wanted = places.len() + MOST_DISCOVERIES;
    for (_, place) in candidates {
        let Some(quota @ 1..) = quotas.get_mut(&place.label.country) else { continue };
        let holds =
            |&sight: &Position| place.position.kilometres_to(sight) <= place.extent_kilometres;
        if places.len() < wanted
            && !places.iter().any(|other| overlaps(&place, other))
            && !claimed.iter().any(holds)
        {
            *quota -= 1;
            places.push(place);
        }
    }
}

fn is_in_travel_guide(town: &Town, world: &World) -> bool {
    let qualified = format!("{} (", town.name);
    let next = world.bylines.range(qualified.clone()..).next();
    let has_page = world.bylines.contains_key(&town.name)
        || next.is_some_and(|(title, _)| title.starts_with(&qualified));
    let mut near = world.towns.within(town.position, COMMUTE_KILOMETRES / 2.0);
    has_page && !town.is_district && !near.any(|hit| hit.item.population > 3 * town.population)
}

/// The weight of its best sights of art and history, less what its size alone would bring.
fn worth(place: &Place, landmarks: &Landmarks) -> Option<f64> {
    let near = landmarks.sights_within(place.position, place.extent_kilometres);
    let cultural = near.map(|(id, _)| &landmarks[id]).filter(|sight| {
        sight.kind.is_some_and(|kind| matches!(kind.theme(), Theme::Art | Theme::History))
    });
    let weights =
        cultural.map(|sight| sight.weight() + 25.0 * f64::from(sight.evidence.is_world_heritage));
    let mut weights: Vec<f64> = weights.collect();
    weights.sort_by(|a, b| b.total_cmp(a));
    let size = f64::from(place.base.town?.population.max(50_000)) / 50_000.0;
    Some(weights.get(..SIGHTS_JUDGED)?.iter().sum::<f64>() / libm::pow(size, 0.35))
}

fn overlaps(place: &Place, other: &Place) -> bool {
    let is_metropolis = other.town().is_some_and(|town| town.population >= 1_000_000);
    let touching = (place.extent_kilometres + other.extent_kilometres).max(18.0);
    let apart = if is_metropolis { touching.max(COMMUTE_KILOMETRES) } else { touching };
    place.position.kilometres_to(other.position) < apart
}
