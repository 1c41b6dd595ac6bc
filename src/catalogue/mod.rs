//! Public sources to the bundled data. `docs/data.md` describes the method.

mod aliases;
mod assemble;
mod climate;
mod guides;
mod labels;
mod landmarks;
mod maps;
mod names;
pub mod nearby;
mod places;
mod registry;
mod scores;
pub mod sources;
pub mod stays;
mod world;

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result};
use rayon::prelude::*;

use self::{
    guides::Claims, labels::Labels, landmarks::Landmarks, names::Key, nearby::Nearby,
    registry::Registry, sources::Sources, world::World,
};
use crate::pack::{
    Catalogue, DestinationId, Gazetteer, Guide, Packed, Sight, WorldOutline,
};

/// All that one run computes.
pub struct Bundle {
    /// By path under the data folder.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The id registry with this run's new ids, or `None` if it needed none.
    pub grown_registry: Option<String>,
    /// The corrections that match nothing in the sources, and so had no effect.
    pub unmatched: Vec<String>,
}

pub fn build(sources: &Sources) -> Result<Bundle> {
    let labels = Labels::committed()?;
    let world = World::read(sources)?;
    let landmarks = Landmarks::fuse(sources, &world, &wanted_names(&labels))?;

    let mut unmatched = Vec::new();
    let mut places = places::locate(&labels.places, &world, &landmarks, &mut unmatched);
    let mut claims = Claims::default();
    claims.extend(&places, &landmarks, &mut unmatched);
    places::discover(
        &mut places,
        &labels.places,
        &claims.positions(&landmarks),
        &world,
        &landmarks,
    );
    claims.extend(&places, &landmarks, &mut unmatched);
    let sights = guides::sights(&places, claims, &world, &landmarks);

    let judge = scores::Judge {
        places: &places,
        sights: &sights,
        world: &world,
        landmarks: &landmarks,
        bars: Nearby::new(sources.venues("bar")?),
        dry_countries: &labels.dry_countries,
    };
    let ratings = judge.fame().into_iter().zip(judge.scores());

    let mut registry = Registry::parse(Registry::COMMITTED)?;
    let mut parts = BTreeMap::new();
    for ((place, entries), (fame, scores)) in places.iter().zip(sights).zip(ratings) {
        let label = &place.label;
        if place.is_urban() && entries.len() < LEAST_SIGHTS_OF_A_TOWN {
            unmatched.push(format!(
                "{} {}: only {} sights",
                label.country.code(),
                label.name,
                entries.len()
            ));
            continue;
        }
        let id = match place.town() {
            Some(town) => DestinationId(town.id),
            None => registry.destination(label.country, &label.source),
        };
        let named =
            |entry: guides::Entry| Sight { id: registry.sight(id, &entry.title), ..entry.sight };
        let sights = entries.into_iter().map(named).collect();
        let twin = parts.insert(id, assemble::Parts { id, place, fame, scores, sights });
        anyhow::ensure!(twin.is_none(), "{} is labelled twice", label.name);
    }

    let stays = stays::Stays::fit(sources)?;
    let finish = |(id, parts): (DestinationId, assemble::Parts)| {
        let place = parts.place;
        let guide = assemble::guide(parts, &world, &stays).with_context(|| place.label.name.clone())?;
        guide.check().map_err(|rule| anyhow::anyhow!("{}: {rule}", guide.name))?;
        let profile = guide.profile.as_ref().context("a guide has no profile")?;
        let entry = assemble::gazetteer_entry(place, &guide, profile, &world);
        Ok(((Guide::file(id), guide.to_bytes()), (profile.destination.clone(), entry)))
    };
    let finished: Vec<_> = parts.into_par_iter().map(finish).collect::<Result<_>>()?;
    let (mut files, (destinations, entries)): (BTreeMap<_, _>, _) = finished.into_iter().unzip();
    files.insert(Catalogue::FILE.into(), Catalogue { destinations }.to_bytes());
    files.insert(Gazetteer::FILE.into(), Gazetteer { entries }.to_bytes());
    files.insert(WorldOutline::FILE.into(), maps::world(&sources.coarse_land()?).to_bytes());
    let grown_registry = Some(registry.into_text()).filter(|text| text != Registry::COMMITTED);
    Ok(Bundle { files, grown_registry, unmatched })
}

/// A town with fewer is left out. A resort needs none.
const LEAST_SIGHTS_OF_A_TOWN: usize = 5;

/// Every name that the corrections will look up.
fn wanted_names(labels: &Labels) -> HashSet<Key> {
    let mut keys = HashSet::new();
    for place in &labels.places {
        keys.extend(
            place
                .base
                .iter()
                .chain([&place.source])
                .map(|name| Key::of(labels::source_and_shown(name).0)),
        );
        keys.extend(place.sights.iter().flat_map(|sight| Claims::keys(place, sight)));
    }
    keys
}
