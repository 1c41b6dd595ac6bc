//! One sight often has several records: a museum and its building, a fountain and its square.

use super::Pick;
use crate::pack::Kind;
use crate::catalogue::{
    landmarks::{Landmark, Landmarks, is_common_noun},
    names::Key,
    places::Place,
};

/// Records this near are one sight, whatever they are called.
const SAME_SPOT_METRES: f64 = 45.0;

/// Records this near are one sight if their proper names agree.
const SAME_NAME_METRES: f64 = 350.0;

const SAME_PARK_METRES: f64 = 15_000.0;

/// No guide keeps more, so the rest need no comparing.
const MOST_CANDIDATES: usize = 250;

struct Record<'a> {
    landmark: &'a Landmark,
    shown: Key,
    /// Its words, less the common nouns and the town's name.
    proper: Vec<&'a str>,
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
        let landmark = &landmarks[pick.landmark];
        let is_proper =
            |word: &&str| !is_common_noun(word) && *word != "national" && town.words().all(|own| own != *word);
        let record = Record {
            landmark,
            shown: pick.label.as_ref().map_or(landmark.key.clone(), |label| Key::of(&label.name)),
            proper: landmark.key.words().filter(is_proper).collect(),
        };
        let is_new = pick.label.is_some()
            || (record.shown != town && !kept.iter().any(|other| record.doubles(other)));
        if is_new {
            kept.push(record);
        }
        is_new
    });
    picks
}

impl Record<'_> {
    fn doubles(&self, other: &Self) -> bool {
        let metres = self.landmark.position.metres_to(other.landmark.position);
        let within = |part: &[&str], whole: &[&str]| {
            !part.is_empty() && part.iter().all(|word| whole.contains(word))
        };
        let names_agree =
            within(&self.proper, &other.proper) || within(&other.proper, &self.proper);
        let kind = self.landmark.kind.filter(|&kind| Some(kind) == other.landmark.kind);
        let is_twin = match kind {
            // A lake and its park, or a cave under two names, may be tagged far apart.
            Some(Kind::Nature) => self.proper == other.proper && metres <= SAME_PARK_METRES,
            Some(Kind::Church | Kind::Castle | Kind::Mosque) => metres <= 2.0 * SAME_SPOT_METRES,
            _ => false,
        };
        is_twin
            || self.shown == other.shown
            || self.landmark.key == other.landmark.key
            || metres <= SAME_SPOT_METRES
            || (metres <= SAME_NAME_METRES && names_agree)
    }
}
