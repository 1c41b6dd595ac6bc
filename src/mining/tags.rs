//! Names for clusters from their photos' tags.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::group::Group;
use crate::import::{Interner, match_key};

/// Tags that say nothing of a place.
const COMMON: &str = "geotagged square squareformat iphoneography instagram instagramapp iphone \
    canon nikon sony eos travel holiday vacation urlaub vacances vacanze vacaciones europe europa \
    night nacht hdr bw blackandwhite city architecture";

fn tags_in(cell: &str) -> impl Iterator<Item = String> {
    let marks: &[char] = if cell.contains([';', ',', '|']) { &[';', ',', '|'] } else { &[' '] };
    let tags = cell.split(marks).map(|tag| tag.trim().trim_matches(['#', '"']).to_lowercase());
    tags.filter(|tag| {
        tag.len() > 2 && !tag.contains(|c: char| c.is_ascii_digit() || c == ':' || c == '=')
    })
}

#[derive(Clone, Copy, Default)]
struct Use {
    tourists: u32,
    photos: u32,
}

fn uses(group: &Group<'_>, cells: &Interner) -> HashMap<String, Use> {
    let mut uses = HashMap::<String, Use>::default();
    for own in group.by_user() {
        // People tag whole batches alike, so each cell is split once.
        let mut used: Vec<u32> = own.iter().map(|&at| group.all.photos[at as usize].tags).collect();
        used.sort_unstable();
        let mut photos = HashMap::<String, u32>::default();
        for batch in used.chunk_by(|a, b| a == b) {
            tags_in(cells.get(batch[0]))
                .for_each(|tag| *photos.entry(tag).or_default() += batch.len() as u32);
        }
        for (tag, photos) in photos {
            let all = uses.entry(tag).or_default();
            *all = Use { tourists: all.tourists + 1, photos: all.photos + photos };
        }
    }
    uses
}

pub struct Tags<'a> {
    cells: &'a Interner,
    everywhere: HashMap<String, Use>,
    photos: usize,
    city: String,
}

impl<'a> Tags<'a> {
    pub fn new(tourists: &Group<'_>, cells: &'a Interner, city: &str) -> Self {
        let (everywhere, photos) = (uses(tourists, cells), tourists.members.len());
        Self { cells, everywhere, photos, city: match_key(city) }
    }

    /// The most used of the tags that belong to the cluster. One that under `floor` tourists use
    /// is private.
    pub fn name(&self, cluster: &Group<'_>, floor: u32) -> Option<String> {
        // A country's name is spread like the photos. A sight's lies at least a third of the way
        // from that to being wholly here.
        let by_chance = cluster.members.len() as f64 / self.photos as f64;
        let telling = |(tag, here): (String, Use)| {
            let share = f64::from(here.photos) / f64::from(self.everywhere[&tag].photos);
            let key = match_key(&tag);
            let fits = here.tourists >= floor
                && share >= by_chance + (1.0 - by_chance) / 3.0
                && key != self.city
                && !COMMON.split(' ').any(|common| common == key);
            fits.then_some((here.tourists, here.photos, Reverse(tag)))
        };
        let (.., Reverse(tag)) = uses(cluster, self.cells).into_iter().filter_map(telling).max()?;
        let mut letters = tag.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect())
    }
}
