//! Names for clusters from their photos' tags.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::group::Group;
use crate::import::{Interner, match_key};

/// Tags that say nothing of a place.
const COMMON: &str = "geotagged square squareformat iphoneography instagram instagramapp iphone \
    canon nikon sony eos travel holiday vacation urlaub vacances vacanze vacaciones europe europa \
    night nacht hdr bw blackandwhite city architecture";

fn tags_in(cell: &str) -> impl Iterator<Item = &str> {
    let is_listed = cell.bytes().any(|byte| matches!(byte, b';' | b',' | b'|'));
    let parts = move |mark| if is_listed { matches!(mark, ';' | ',' | '|') } else { mark == ' ' };
    cell.split(parts).map(|tag| tag.trim().trim_matches(['#', '"'])).filter(|tag| {
        tag.len() > 2 && !tag.bytes().any(|byte| matches!(byte, b'0'..=b'9' | b':' | b'='))
    })
}

#[derive(Default)]
struct Use {
    tourists: u32,
    photos: u32,
    /// A group's photos come user by user, so this is enough to count each once.
    last_user: Option<u32>,
}

/// People tag whole batches alike, so each cell is split once, and its tags are numbered.
pub struct Tags {
    texts: Interner,
    /// The tags of all cells, end to end.
    listed: Vec<u32>,
    /// Where each cell's tags start in `listed`, and where the last end.
    bounds: Vec<usize>,
    /// How many of all the tourists' photos have each tag.
    everywhere: Vec<u32>,
    photos: usize,
    city: String,
}

impl Tags {
    pub fn new(tourists: &Group<'_>, cells: &Interner, city: &str) -> Self {
        let mut photos_by_cell = vec![0; cells.iter().len()];
        tourists.photos().for_each(|photo| photos_by_cell[photo.tags as usize] += 1);

        let (mut texts, mut everywhere) = (Interner::default(), Vec::new());
        let (mut listed, mut bounds) = (Vec::new(), vec![0]);
        for (cell, photos) in cells.iter().zip(photos_by_cell) {
            if photos > 0 {
                for tag in tags_in(&cell.to_lowercase()) {
                    let tag = texts.intern(tag);
                    everywhere.resize(texts.iter().len(), 0);
                    everywhere[tag as usize] += photos;
                    listed.push(tag);
                }
            }
            bounds.push(listed.len());
        }
        let (photos, city) = (tourists.members.len(), match_key(city));
        Self { texts, listed, bounds, everywhere, photos, city }
    }

    /// The most used of the tags that belong to the cluster. One that under `floor` tourists use
    /// is private.
    pub fn name(&self, cluster: &Group<'_>, floor: u32) -> Option<String> {
        // A country's name is spread like the photos. A sight's lies at least a third of the way
        // from that to being wholly here.
        let by_chance = cluster.members.len() as f64 / self.photos as f64;
        let telling = |(tag, here): (u32, Use)| {
            let share = f64::from(here.photos) / f64::from(self.everywhere[tag as usize]);
            let fits = here.tourists >= floor && share >= by_chance + (1.0 - by_chance) / 3.0;
            let tag = fits.then(|| self.texts.get(tag))?;
            let key = match_key(tag);
            let says_nothing = key == self.city || COMMON.split(' ').any(|common| common == key);
            (!says_nothing).then_some((here.tourists, here.photos, Reverse(tag)))
        };
        let (.., Reverse(tag)) = self.uses(cluster).into_iter().filter_map(telling).max()?;
        let mut letters = tag.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect())
    }

    fn uses(&self, group: &Group<'_>) -> HashMap<u32, Use> {
        let photos: Vec<_> = group.photos().map(|photo| (photo.user, photo.tags)).collect();
        let mut uses = HashMap::<u32, Use>::default();
        for batch in photos.chunk_by(|a, b| a == b) {
            let (user, cell) = (batch[0].0, batch[0].1 as usize);
            for &tag in &self.listed[self.bounds[cell]..self.bounds[cell + 1]] {
                let used = uses.entry(tag).or_default();
                used.tourists += u32::from(used.last_user.replace(user) != Some(user));
                used.photos += batch.len() as u32;
            }
        }
        uses
    }
}
