//! One sight often has several records: a museum and its building, a fountain and its square.

use super::Pick;
use crate::{
    catalogue::{
        landmarks::{Landmark, Landmarks, is_common_noun},
        names::{self, Key},
        places::Place,
    },
    pack::Kind,
};

/// Records this near are one sight, whatever they are called.
const SAME_SPOT_METRES: f64 = 45.0;

/// Records this near are one sight if their proper names agree.
const SAME_NAME_METRES: f64 = 350.0;

/// A lake and its park, or a summit under two names, may be tagged this far apart.
const SAME_PARK_METRES: f64 = 15_000.0;

/// No guide keeps more, so the rest need no comparing.
const MOST_CANDIDATES: usize = 250;

struct Record<'a> {
    landmark: &'a Landmark,
    kind: Option<Kind>,
    shown: Key,
    /// The words of its title and of its shown name, less the common nouns and the town's name.
    proper: [Vec<String>; 2],
}

/// Keeps the labelled picks, then the others by falling weight, without the doubles of any before.
pub fn merge(place: &Place, mut picks: Vec<Pick>, landmarks: &Landmarks) -> Vec<Pick> {
    let priority = |pick: &Pick| match pick.label {
        Some(_) => f64::INFINITY,
        None => super::rank::local_weight(place, &landmarks[pick.landmark]),
    };
    picks.sort_by(|a, b| priority(b).total_cmp(&priority(a)));
    picks.truncate(MOST_CANDIDATES);

    let town = Key::of(&place.label.name);
    let mut kept: Vec<Record> = Vec::new();
    picks.retain(|pick| {
        let record = Record::new(pick, &landmarks[pick.landmark], &town);
        let is_new = pick.label.is_some()
            || ((record.shown != town || !place.is_urban())
                && !kept.iter().any(|other| record.doubles(other)));
        if is_new {
            kept.push(record);
        }
        is_new
    });
    picks
}

impl<'a> Record<'a> {
    fn new(pick: &Pick, landmark: &'a Landmark, town: &Key) -> Self {
        let label = pick.label.as_ref();
        let shown = Key::of(
            &label.map_or_else(|| names::in_english(&landmark.title), |label| label.name.clone()),
        );
        let is_proper = |word: &&str| {
            !is_common_noun(word) && *word != "national" && town.words().all(|own| own != *word)
        };
        let proper = |key: &Key| key.words().filter(is_proper).map(String::from).collect();
        let kind = label.and_then(|label| label.kind).or(landmark.kind);
        Self { landmark, kind, proper: [proper(&landmark.key), proper(&shown)], shown }
    }

    fn doubles(&self, other: &Self) -> bool {
        let metres = self.landmark.position.metres_to(other.landmark.position);
        let ours = &self.proper[0];
        let within = |part: &[String], whole: &[String]| {
            !part.is_empty() && part.iter().all(|word| whole.contains(word))
        };
        let overlap =
            other.proper.iter().any(|theirs| within(ours, theirs) || within(theirs, ours));
        let equal = other.proper.iter().any(|theirs| ours.concat() == theirs.concat());
        let is_twin = match (self.kind, other.kind) {
            (Some(Kind::Nature | Kind::Mountain), Some(Kind::Nature | Kind::Mountain)) => {
                equal && metres <= SAME_PARK_METRES
            }
            (Some(Kind::Church | Kind::Castle | Kind::Mosque), _) => {
                self.kind == other.kind && metres <= 2.0 * SAME_SPOT_METRES
            }
            _ => equal && !ours.is_empty() && metres <= 4.0 * SAME_NAME_METRES,
        };
        // A page without an item beside an item without a page: their names differ in language.
        let known_by = |record: &Self| {
            let evidence = &record.landmark.evidence;
            (evidence.page_bytes.is_some(), evidence.sitelinks.is_some())
        };
        let is_other_half = known_by(self) == (!known_by(other).0, !known_by(other).1)
            && self.kind == other.kind
            && metres <= 4.0 * SAME_SPOT_METRES;
        is_twin
            || is_other_half
            || self.shown == other.shown
            || self.landmark.key == other.landmark.key
            || metres <= SAME_SPOT_METRES
            || (metres <= SAME_NAME_METRES && overlap)
    }
}
