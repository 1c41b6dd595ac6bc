//! Names for clusters from their photos' tags.

use std::cmp::Reverse;

use foldhash::{HashMap, HashSet};

use super::locations::Group;
use crate::import::{Interner, match_key};

/// Tags that say nothing of a place.
const COMMON: &str = "geotagged square squareformat iphoneography instagram instagramapp iphone \
    canon nikon sony eos travel holiday vacation urlaub vacances vacanze vacaciones europe europa \
    night nacht hdr bw blackandwhite city architecture";

/// Of the tourists who use a tag, the share who must use it in the cluster. Lower, and the
/// country's name would pass.
const LOCAL_SHARE: f64 = 0.5;

fn tags_in(cell: &str) -> impl Iterator<Item = String> {
    let marks: &[char] = if cell.contains([';', ',', '|']) { &[';', ',', '|'] } else { &[' '] };
    let tags = cell.split(marks).map(|tag| tag.trim().trim_matches(['#', '"']).to_lowercase());
    tags.filter(|tag| {
        tag.len() > 2 && !tag.contains(|c: char| c.is_ascii_digit() || c == ':' || c == '=')
    })
}

/// How many tourists of the group use each tag.
fn users_by_tag(group: &Group<'_>, cells: &Interner) -> HashMap<String, u32> {
    let mut users = HashMap::default();
    let user = |at: &u32| group.all[*at as usize].user;
    for own in group.members.chunk_by(|a, b| user(a) == user(b)) {
        let used: HashSet<u32> = own.iter().map(|&at| group.all[at as usize].tags).collect();
        let tags: HashSet<String> =
            used.into_iter().flat_map(|cell| tags_in(cells.get(cell))).collect();
        tags.into_iter().for_each(|tag| *users.entry(tag).or_default() += 1);
    }
    users
}

pub struct Tags<'a> {
    cells: &'a Interner,
    everywhere: HashMap<String, u32>,
    city: String,
}

impl<'a> Tags<'a> {
    pub fn new(tourists: &Group<'_>, cells: &'a Interner, city: &str) -> Self {
        Self { cells, everywhere: users_by_tag(tourists, cells), city: match_key(city) }
    }

    /// The tag that most sets the cluster apart. One that under `floor` tourists use is private.
    pub fn name(&self, cluster: &Group<'_>, floor: u32) -> Option<String> {
        let telling = |(tag, here): (String, u32)| {
            let (key, anywhere) = (match_key(&tag), self.everywhere[&tag]);
            let fits = here >= floor
                && f64::from(here) >= f64::from(anywhere) * LOCAL_SHARE
                && key != self.city
                && !COMMON.split(' ').any(|common| common == key);
            fits.then(|| (u64::from(here).pow(2) * 1000 / u64::from(anywhere), Reverse(tag)))
        };
        let (_, Reverse(tag)) =
            users_by_tag(cluster, self.cells).into_iter().filter_map(telling).max()?;
        let mut letters = tag.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect())
    }
}
