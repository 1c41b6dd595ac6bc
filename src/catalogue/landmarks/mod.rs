//! Everything that the sources place on the map, fused into one record each, typed and weighed.

mod fuse;
mod judge;
mod mentions;
mod titles;
mod votes;

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use rayon::prelude::*;

pub use judge::likely_kind;
pub use titles::{is_common_noun, is_junk};

use super::{
    names::Key,
    nearby::{Nearby, located},
    sources::Sources,
    world::World,
};
use crate::{geo::Position, pack::Kind};

/// One thing on the map. Most are no sights: villages, stations, battles.
pub struct Landmark {
    /// With any qualifier, as in `Pantheon, Rome`.
    pub title: String,
    pub key: Key,
    pub position: Position,
    pub evidence: Evidence,
    /// `None` where the rules take it for no sight.
    pub kind: Option<Kind>,
}

located!(Landmark);

#[derive(Default)]
pub struct Evidence {
    /// The title of its English article.
    pub article: Option<String>,
    pub page_bytes: Option<u32>,
    /// The class of its geotag, such as `city`.
    pub page_class: String,
    /// Its classes in the Wikidata extracts.
    pub classes: Vec<String>,
    pub description: String,
    pub sitelinks: Option<u16>,
    pub photo: Option<String>,
    /// A bit for each other Wikipedia that tags the spot.
    pub editions: u32,
    /// A bit for each Wikivoyage that lists it.
    pub listings: u8,
    pub is_world_heritage: bool,
    /// Only a passing mention gives its position: a row of a list, or a page in another language.
    pub is_mention: bool,
}

/// An index into [`Landmarks`].
pub type LandmarkId = usize;

pub struct Landmarks {
    all: Vec<Landmark>,
    by_name: HashMap<Key, Vec<LandmarkId>>,
    sights: Nearby<Spot>,
}

struct Spot {
    id: LandmarkId,
    position: Position,
}

located!(Spot);

impl Landmarks {
    /// `wanted` are the names that the corrections ask for. Only those are looked for in mentions.
    pub fn fuse(sources: &Sources, world: &World, wanted: &HashSet<Key>) -> Result<Self> {
        let (geotags, foreign_tags) = (sources.geotags()?, sources.foreign_tags()?);
        let mentions = mentions::named(wanted, sources, world, &geotags, &foreign_tags)?;
        let mut fusion = fuse::Fusion::of_pages(geotags);
        for extract in [sources.landmarks()?, sources.castles()?, sources.described_landmarks()?] {
            fusion.add(extract);
        }
        let fuse::Fusion { all, mut by_name } = fusion;
        let mut all = votes::count(all, &foreign_tags, world);
        all.par_iter_mut().for_each(|landmark| landmark.kind = judge::kind(landmark, world));
        for mention in mentions {
            by_name.entry(mention.key.clone()).or_default().push(all.len());
            all.push(mention);
        }
        let sights = all.iter().enumerate().filter(|(_, landmark)| landmark.kind.is_some());
        let sights = sights.map(|(id, landmark)| Spot { id, position: landmark.position });
        Ok(Self { sights: Nearby::new(sights.collect()), all, by_name })
    }

    pub fn named(&self, key: &Key) -> impl Iterator<Item = (LandmarkId, &Landmark)> + use<'_> {
        self.by_name.get(key).into_iter().flatten().map(|&id| (id, &self.all[id]))
    }

    /// What the rules take for sights, nearest first, with their distance in kilometres.
    pub fn sights_within(
        &self,
        from: Position,
        kilometres: f64,
    ) -> impl Iterator<Item = (LandmarkId, f64)> {
        self.sights.within(from, kilometres).map(|hit| (hit.item.id, hit.kilometres))
    }
}

impl std::ops::Index<LandmarkId> for Landmarks {
    type Output = Landmark;

    fn index(&self, id: LandmarkId) -> &Landmark {
        &self.all[id]
    }
}

impl Landmark {
    fn new(title: String, position: Position, evidence: Evidence) -> Self {
        Self { key: Key::of(&title), title, position, evidence, kind: None }
    }

    /// How much it draws visitors, on the scale of sitelinks: 5 is local, 100 known worldwide.
    pub fn weight(&self) -> f64 {
        // A head of state's home is famous, and shut.
        let is_shut = self.evidence.is_described_as(&["official", "president", "government"]);
        let access = if is_shut { 0.5 } else { 1.0 };
        let is_confirmed = self.evidence.is_listed()
            || self.evidence.editions.count_ones() > 1
            || self.evidence.sitelinks >= Some(15)
            || self.title.contains("Cathedral");
        let doubt = self.kind.filter(|_| !is_confirmed).map_or(1.0, judge::draw_unconfirmed);
        access * doubt * self.evidence.renown() * self.kind.map_or(1.0, judge::draw)
    }
}

impl Evidence {
    /// By a travel guide, or as World Heritage.
    fn is_listed(&self) -> bool {
        self.listings != 0 || self.is_world_heritage
    }

    fn has_class(&self, classes: &[&str]) -> bool {
        self.classes.iter().any(|class| classes.contains(&class.as_str()))
    }

    fn is_described_as(&self, words: &[&str]) -> bool {
        let description = self.description.to_lowercase();
        words.iter().any(|word| description.contains(word))
    }

    /// Sitelinks where known, blended with an estimate of them from the other signals.
    pub fn renown(&self) -> f64 {
        let by_editions = 3.0 * f64::from(self.editions.count_ones());
        let by_length = self.page_bytes.map(|bytes| 1.1 * libm::pow(f64::from(bytes) / 1e3, 0.6));
        let known = match (self.sitelinks.map(f64::from), by_length) {
            (Some(sitelinks), Some(by_length)) => 0.6 * sitelinks + 0.5 * (by_length + by_editions),
            // No page may only mean the missing shard, so it counts as unknown.
            (Some(sitelinks), None) => 0.7 * sitelinks + 0.4 * by_editions,
            (None, by_length) => 0.85 * by_length.unwrap_or_default() + 1.4 * by_editions,
        };
        let listed = f64::from(self.listings.count_ones());
        known * (1.0 + 0.15 * listed)
            + 3.0 * listed
            + if self.is_world_heritage { 10.0 } else { 0.0 }
    }
}
