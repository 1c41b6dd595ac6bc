//! Gives each cluster of photos its sight: a known one, or a new one called a spot.

use std::{cell::LazyCell, collections::BTreeSet};

use super::{
    Dbscan, Edits, Location, Naming, Recipe,
    finder::Finder,
    gather::Gathered,
    group::Group,
    guess_kind, sphere,
    survey::{NAMING_METRES, Place, Surroundings, Survey},
    tags::Tags,
};
use crate::{
    geo::Position,
    import::{Interner, parallel},
    pack::{Kind, Sight, SightId},
};

/// Photos of a location that a report shows.
const SAMPLE: usize = 100;

/// What the tourists' photos show.
#[derive(Default)]
pub struct Found<'a> {
    /// Each with its sight: an index into the known sights, followed by the spots.
    pub groups: Vec<(u32, Group<'a>)>,
    pub locations: Vec<Location>,
    pub spots: Vec<Sight>,
    /// Heaps on one coordinate where the list has no sight.
    pub default_geotags: Vec<Group<'a>>,
}

pub fn find<'a>(
    tourists: &Group<'a>,
    tag_cells: &Interner,
    known: &Gathered,
    nearby: &[Sight],
    recipe: &Recipe,
) -> Found<'a> {
    let Recipe { name: city, settings, edits } = recipe;
    let clustering = Dbscan::new(&tourists.places, settings.radius).cluster(settings.min_points);
    let moved = |sight: &Sight| edits.position_of(&sight.id).unwrap_or(sight.position);
    let surroundings = Surroundings {
        known: Finder::new(known.sights.iter().map(moved)),
        nearby: Finder::new(nearby.iter().map(|sight| sight.position)),
        settings,
    };
    let clusters = tourists.clusters(&clustering, settings);
    let (mut found, mut loose) = (Found::default(), Vec::new());
    for survey in parallel::map(clusters, |cluster| surroundings.survey(cluster)) {
        match survey {
            Survey::Holds(parts) => parts.into_iter().for_each(|(at, part)| {
                found.add(at, &known.sights[at as usize], Naming::Given, part);
            }),
            Survey::Near { place, known, nearby } => loose.push((place, known, nearby)),
        }
    }

    let mut namer = Namer::new(known, nearby, edits);
    let tags = LazyCell::new(|| Tags::new(tourists, tag_cells, city));
    let has_tags = tag_cells.iter().any(|cell| !cell.is_empty());
    let edited = edits.mentioned();
    let mut claimed: BTreeSet<u32> = found.groups.iter().map(|(sight, _)| *sight).collect();
    for (place, near_known, near_catalogue) in loose {
        // Only a list can tell that there is no sight.
        if place.heap && known.sights.len() > edits.added.len() {
            found.default_geotags.push(place.group);
            continue;
        }
        let earlier = namer.earlier_spot(place.centre);
        let is_edited = earlier.as_ref().is_some_and(|id| edited.contains(id));
        if let Some(at) = near_known.filter(|&sight| !is_edited && claimed.insert(sight)) {
            found.add(at, &known.sights[at as usize], Naming::Given, place);
            continue;
        }
        let tag = || has_tags.then(|| tags.name(&place.group, settings.min_tourists.get()))?;
        let (spot, naming) = namer.spot(earlier, place.centre, near_catalogue, tag);
        found.add((known.sights.len() + found.spots.len()) as u32, &spot, naming, place);
        found.spots.push(spot);
    }
    found
}

impl<'a> Found<'a> {
    fn add(&mut self, at: u32, sight: &Sight, naming: Naming, place: Place<'a>) {
        let Place { group, centre, heap } = place;
        let sample = group.places.iter().step_by(group.members.len().div_ceil(SAMPLE));
        self.locations.push(Location {
            sight: sight.id.clone(),
            naming,
            centre,
            photos: group.members.len() as u32,
            tourists: group.tourists,
            heap,
            sample: sample.filter_map(|at| Position::new(at.lat, at.lon)).collect(),
        });
        self.groups.push((at, group));
    }
}

/// Hands out ids and names, each once.
struct Namer<'a> {
    /// The ids and places of an earlier build's spots, and of those that the edits name.
    earlier: Vec<(SightId, Position)>,
    earlier_finder: Finder,
    inherited: BTreeSet<u32>,
    nearby: &'a [Sight],
    named_after: BTreeSet<u32>,
}

impl<'a> Namer<'a> {
    fn new(known: &'a Gathered, nearby: &'a [Sight], edits: &'a Edits) -> Self {
        let edited =
            edits.mentioned().into_iter().filter_map(|id| Some((id.clone(), place_of(id)?)));
        let mut earlier: Vec<_> =
            known.earlier_spots.iter().map(|s| (s.id.clone(), s.position)).collect();
        let built: BTreeSet<&SightId> = known.earlier_spots.iter().map(|sight| &sight.id).collect();
        earlier.extend(edited.filter(|(id, _)| !built.contains(id)));
        Self {
            earlier_finder: Finder::new(earlier.iter().map(|(_, position)| *position)),
            earlier,
            inherited: BTreeSet::new(),
            nearby,
            named_after: BTreeSet::new(),
        }
    }

    /// The id of the spot that an earlier build had here.
    fn earlier_spot(&mut self, centre: Position) -> Option<SightId> {
        let (at, distance) = self.earlier_finder.nearest(sphere::point(centre))?;
        let is_same = distance <= sphere::reach(NAMING_METRES) && self.inherited.insert(at);
        is_same.then(|| self.earlier[at as usize].0.clone())
    }

    fn spot(
        &mut self,
        earlier: Option<SightId>,
        centre: Position,
        namesake: Option<u32>,
        tag: impl FnOnce() -> Option<String>,
    ) -> (Sight, Naming) {
        let id = earlier.unwrap_or_else(|| id_at(centre));
        if let Some(at) = namesake.filter(|&at| self.named_after.insert(at)) {
            let sight = self.nearby[at as usize].clone();
            return (Sight { id, parts: Vec::new(), position: centre, ..sight }, Naming::Catalogue);
        }
        let (name, kind, naming) = match tag() {
            Some(tag) => (tag.clone(), guess_kind(&tag, ""), Naming::Tags),
            None => {
                (format!("{:.4}, {:.4}", centre.lat(), centre.lon()), Kind::Other, Naming::Unnamed)
            }
        };
        (Sight::new(id, name, kind, centre), naming)
    }
}

/// A spot is named after its place, so an edit finds it again when the radius changes.
fn id_at(centre: Position) -> SightId {
    SightId(format!("spot_{:.5}_{:.5}", centre.lat(), centre.lon()))
}

fn place_of(id: &SightId) -> Option<Position> {
    let (lat, lon) = id.0.strip_prefix("spot_")?.split_once('_')?;
    Position::new(lat.parse().ok()?, lon.parse().ok()?)
}
