//! Public sources to the bundled data. `docs/data.md` describes the method.

mod aliases;
mod assemble;
mod climate;
mod guides;
mod labels;
mod landmarks;
mod maps;
mod model_bias;
mod names;
pub mod nearby;
mod places;
mod registry;
mod scores;
pub mod sources;
pub mod stays;
mod visited;
mod world;

use std::collections::{BTreeMap, HashSet};

use anyhow::{Context, Result, anyhow, ensure};
use rayon::prelude::*;

use self::{
    assemble::Parts,
    guides::{Claims, Entry},
    labels::Labels,
    landmarks::Landmarks,
    names::Key,
    nearby::Nearby,
    places::Place,
    registry::Registry,
    sources::{Sources, VISITED_CITIES},
    stays::Stays,
    world::World,
};
use crate::{
    pack::{Catalogue, DestinationId, Gazetteer, Guide, Packed, Sight, WorldOutline},
    sights::{self, City, FitOptions, KIND_EFFECTS_FILE},
};

/// A town with fewer is left out. A resort needs none.
const LEAST_SIGHTS_OF_A_TOWN: usize = 5;

/// All that one run computes.
pub struct Bundle {
    /// By path under the data folder.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The id registry with this run's new ids, or `None` if it needed none.
    pub grown_registry: Option<String>,
    /// The corrections that the sources do not bear out, and that so had no effect.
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
    let claimed = claims.positions(&landmarks);
    places::discover(&mut places, &labels.places, &claimed, &world, &landmarks);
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
        if place.is_urban() && entries.len() < LEAST_SIGHTS_OF_A_TOWN {
            unmatched
                .extend(place.label.appeal.map(|_| format!("{}: too few sights", place.label)));
            continue;
        }
        let (id, sights) = identify(place, entries, &mut registry);
        let twin = parts.insert(id, Parts { id, place, fame, scores, sights });
        ensure!(twin.is_none(), "{} is labelled twice", place.label);
    }
    let grown_registry = Some(registry.into_text()).filter(|text| text != Registry::COMMITTED);
    Ok(Bundle { files: pack(parts, sources, &world)?, grown_registry, unmatched })
}

/// Every name that the corrections will look up.
fn wanted_names(labels: &Labels) -> HashSet<Key> {
    let mut keys = HashSet::new();
    for place in &labels.places {
        let base = place.base.as_deref().map(|base| labels::source_and_shown(base).0);
        keys.extend(base.into_iter().chain([place.source.as_str()]).map(Key::of));
        keys.extend(place.sights.iter().flat_map(|sight| Claims::keys(place, sight)));
    }
    keys
}

fn identify(
    place: &Place,
    entries: Vec<Entry>,
    registry: &mut Registry,
) -> (DestinationId, Vec<Sight>) {
    let id = match place.town() {
        Some(town) => DestinationId(town.id),
        None => registry.destination(place.label.country, &place.label.name),
    };
    let sight = |entry: Entry| Sight { id: registry.sight(id, &entry.title), ..entry.sight };
    (id, entries.into_iter().map(sight).collect())
}

fn pack(
    parts: BTreeMap<DestinationId, Parts>,
    sources: &Sources,
    world: &World,
) -> Result<BTreeMap<String, Vec<u8>>> {
    let stays = Stays::fit(sources)?;
    let places: Vec<&Place> = parts.values().map(|parts| parts.place).collect();
    let guide = |(_, parts): (_, Parts)| {
        let label = &parts.place.label;
        assemble::guide(parts, world, &stays).with_context(|| label.to_string())
    };
    let mut guides: Vec<Guide> = parts.into_par_iter().map(guide).collect::<Result<_>>()?;
    let kind_effects = add_visits(&mut guides, sources)?;

    let finish = |(guide, place): (&Guide, &Place)| {
        guide.check().map_err(|rule| anyhow!("{}: {rule}", place.label))?;
        let profile = guide.profile.as_ref().context("a guide has no profile")?;
        let entry = assemble::gazetteer_entry(place, guide, profile, world);
        Ok(((Guide::file(entry.id), guide.to_bytes()), (profile.destination.clone(), entry)))
    };
    let finished: Vec<_> = guides.par_iter().zip(places).map(finish).collect::<Result<_>>()?;
    let (mut files, (destinations, entries)): (BTreeMap<_, _>, _) = finished.into_iter().unzip();
    files.insert(Catalogue::FILE.into(), Catalogue { destinations }.to_bytes());
    files.insert(Gazetteer::FILE.into(), Gazetteer { entries }.to_bytes());
    files.insert(WorldOutline::FILE.into(), maps::world(&sources.coarse_land()?).to_bytes());
    files.insert(KIND_EFFECTS_FILE.into(), kind_effects);
    Ok(files)
}

/// Fits the cities that have visit data, and returns what they teach about each kind of sight.
fn add_visits(guides: &mut [Guide], sources: &Sources) -> Result<Vec<u8>> {
    let has_visits = |guide: &&mut Guide| {
        VISITED_CITIES.contains(&guide.name.as_str()) && guide.zone.name == "Europe/Rome"
    };
    // The data is public already, so the table of who went where may be kept.
    let options = FitOptions { per_tourist: true, ..FitOptions::default() };
    let mut fitted = Vec::new();
    for guide in guides.iter_mut().filter(has_visits) {
        let tourists = visited::join(guide, sources).with_context(|| guide.name.clone())?;
        // Each alone: their user ids are numbered per city.
        guide.behaviour = Some(sights::fit(&guide.sights, &tourists, options));
        fitted.push((&guide.sights, tourists));
    }
    let cities: Vec<_> =
        fitted.iter().map(|(sights, tourists)| City { sights, tourists }).collect();
    Ok(sights::learn_kind_effects(&cities))
}
