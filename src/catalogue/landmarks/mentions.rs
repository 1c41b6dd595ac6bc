//! Positions for names that have no page or item of their own in the sources.

use std::collections::HashSet;

use anyhow::Result;
use rayon::prelude::*;

use super::{Evidence, Landmark};
use crate::{
    catalogue::{
        names::Key,
        sources::{ForeignTag, Geotag, Sources, VISITED_CITIES},
        world::World,
    },
    geo::Position,
};

/// Every mention of a wanted name, from the most precise source to the least.
pub fn named(
    wanted: &HashSet<Key>,
    sources: &Sources,
    world: &World,
    geotags: &[Geotag],
    foreign_tags: &[ForeignTag],
) -> Result<Vec<Landmark>> {
    let venues = [sources.venues("marketplace")?, sources.venues("theatre")?];
    let locations = VISITED_CITIES.map(|city| sources.locations(city));
    let locations: Vec<_> = locations.into_iter().collect::<Result<_>>()?;
    let mut all: Vec<(&str, Position)> = Vec::new();
    for location in locations.iter().flatten() {
        all.extend(location.titles.iter().map(|title| (title.as_str(), location.position)));
    }
    all.extend(world.listings.all().iter().map(|listing| (&*listing.name, listing.position)));
    all.extend(venues.iter().flatten().map(|venue| (&*venue.name, venue.position)));
    let labelled = geotags.iter().filter(|tag| !tag.label.is_empty());
    all.extend(labelled.map(|tag| (&*tag.label, tag.position)));
    all.extend(foreign_tags.iter().map(|tag| (&*tag.title, tag.position)));
    all.extend(world.heritage.all().iter().map(|site| (&*site.name, site.position)));
    all.extend(world.towns.all().iter().map(|town| (&*town.name, town.position)));

    let mention = |(name, position): (&str, Position)| {
        let evidence = Evidence { is_mention: true, ..Evidence::default() };
        Landmark::new(name.into(), position, evidence)
    };
    Ok(all
        .into_par_iter()
        .filter(|(name, _)| wanted.contains(&Key::of(name)))
        .map(mention)
        .collect())
}
