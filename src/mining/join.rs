//! Joins the rows of a visit log to sights, by id or by name.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use super::{Edits, Unmatched, Unplaced, names};
use crate::{
    import::{List, Scans, match_key},
    pack::Sight,
};

/// How many unmatched texts a report lists. Each is compared with every sight's name.
const MAX_UNMATCHED: usize = 200;
/// How alike a name must be to be suggested.
const SUGGESTED: f64 = 0.6;

/// Texts that name exactly one sight.
#[derive(Default)]
struct Index(BTreeMap<String, Option<u32>>);

impl Index {
    fn add(&mut self, key: String, sight: u32) {
        let entry = self.0.entry(key).or_insert(Some(sight));
        *entry = entry.filter(|&known| known == sight);
    }

    fn get(&self, key: &str) -> Option<u32> {
        *self.0.get(key).filter(|_| !key.is_empty())?
    }
}

/// A spreadsheet may have stripped the zeros from the ids of one file and not the other.
fn loose_id(id: &str) -> String {
    format!("#{}", id.trim_start_matches('0').to_lowercase())
}

/// The sight for each of the log's places. Where there is a list, only its ids count.
pub fn join(
    scans: &Scans,
    sights: &[Sight],
    list: Option<&List>,
    edits: &Edits,
) -> Vec<Option<u32>> {
    let rows: Option<BTreeMap<_, _>> =
        list.map(|list| list.sights.iter().map(|row| (&row.id, row)).collect());
    let [mut ids, mut parts, mut loose, mut given, mut others] = <[Index; 5]>::default();
    for (sight, at) in sights.iter().zip(0..) {
        let row = rows.as_ref().map(|rows| rows.get(&sight.id));
        if row != Some(None) {
            ids.add(sight.id.0.clone(), at);
            loose.add(loose_id(&sight.id.0), at);
            sight.parts.iter().for_each(|part| parts.add(part.0.clone(), at));
        }
        if let Some(row) = row.flatten() {
            given.add(match_key(&row.name), at);
            names::titles(&row.name)
                .for_each(|title| others.add(match_key(&names::plain(title)), at));
        }
        others.add(match_key(&sight.name), at);
        others.add(match_key(&edits.edited(sight).name), at);
    }
    let aliases: BTreeMap<_, _> =
        edits.aliases.iter().map(|(text, id)| (match_key(text), id)).collect();
    let sight_of = |place: &str| {
        let key = match_key(place);
        let aliased =
            || sights.iter().position(|s| Some(&&s.id) == aliases.get(&key)).map(|at| at as u32);
        (ids.get(place).or_else(|| parts.get(place)))
            .or_else(|| aliases.contains_key(&key).then(aliased).flatten())
            .or_else(|| loose.get(&loose_id(place)))
            .or_else(|| given.get(&key).or_else(|| others.get(&key)))
    };
    scans.places.iter().map(sight_of).collect()
}

/// Rows for a sight that only waits for its position are not among them.
pub fn unmatched(
    scans: &Scans,
    joined: &[Option<u32>],
    sights: &[Sight],
    unplaced: &[Unplaced],
) -> Vec<Unmatched> {
    let mut tallies = vec![(0, u32::MAX); joined.len()];
    for scan in scans.scans.iter().filter(|scan| joined[scan.place as usize].is_none()) {
        let (rows, first_row) = &mut tallies[scan.place as usize];
        (*rows, *first_row) = (*rows + 1, scan.row.min(*first_row));
    }
    let mut places: Vec<_> =
        scans.places.iter().zip(tallies).filter(|(_, (rows, _))| *rows > 0).collect();
    let waiting: BTreeSet<_> =
        unplaced.iter().flat_map(|s| [match_key(&s.id.0), match_key(&s.name)]).collect();
    places.retain(|(text, _)| !waiting.contains(&match_key(text)));
    places.sort_unstable_by_key(|&(text, (rows, _))| (Reverse(rows), text));
    let keys: Vec<String> = sights.iter().map(|sight| match_key(&sight.name)).collect();
    let describe = |(text, (rows, first_row)): (&str, _)| {
        let text: String = text.chars().take(200).collect();
        let key = match_key(&text);
        let likeness = keys.iter().map(|other| strsim::sorensen_dice(other, &key)).zip(sights);
        let best = likeness
            .filter(|(likeness, _)| *likeness >= SUGGESTED)
            .max_by(|a, b| a.0.total_cmp(&b.0));
        Unmatched { text, rows, first_row, suggestion: best.map(|(_, sight)| sight.id.clone()) }
    };
    places.into_iter().take(MAX_UNMATCHED).map(describe).collect()
}
