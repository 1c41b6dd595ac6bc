//! Finding the landmarks that the corrections name.

use std::collections::BTreeSet;

use super::Pick;
use crate::{
    catalogue::{
        labels::{Action, PlaceLabel, SightLabel},
        landmarks::{LandmarkId, Landmarks, likely_kind},
        names::Key,
        places::Place,
    },
    geo::Position,
};

/// How far beyond a place's extent a labelled sight is looked for: a long day trip.
const REACH_KILOMETRES: f64 = 130.0;

/// A match this near is preferred to any further one, unless that one is unmistakable.
const OUTSKIRTS_KILOMETRES: f64 = 10.0;
const UNMISTAKABLE_RENOWN: f64 = 40.0;

#[derive(Default)]
pub struct Claims {
    /// For each place so far, in the order of its labels.
    pub(super) picks: Vec<Vec<Pick>>,
    /// Picked or dropped, and so not for the rules to hand out.
    pub(super) taken: BTreeSet<LandmarkId>,
}

impl Claims {
    /// The names under which a label's sight may be filed: `Royal Palace`, `Royal Palace of Madrid`.
    pub fn keys(place: &PlaceLabel, sight: &SightLabel) -> [Key; 2] {
        [Key::of(&sight.source), Key::of(&format!("{} {}", place.name, sight.source))]
    }

    /// Takes in the places that it has not seen yet.
    pub fn extend(&mut self, places: &[Place], landmarks: &Landmarks, unmatched: &mut Vec<String>) {
        for place in &places[self.picks.len()..] {
            let mut picks = Vec::new();
            for label in &place.label.sights {
                let found = find(place, label, landmarks);
                let fault = match found {
                    None => "not found",
                    Some(id) if label.action == Action::Drop => {
                        self.taken.insert(id);
                        continue;
                    }
                    Some(id) if !self.taken.insert(id) => "named twice",
                    Some(id) if label.kind.or(likely_kind(&landmarks[id])).is_none() => "no kind",
                    Some(landmark) => {
                        picks.push(Pick { landmark, label: Some(label.clone()) });
                        continue;
                    }
                };
                unmatched.push(format!("{}: {}: {fault}", place.label, label.source));
            }
            self.picks.push(picks);
        }
    }

    pub fn positions(&self, landmarks: &Landmarks) -> Vec<Position> {
        self.picks.iter().flatten().map(|pick| landmarks[pick.landmark].position).collect()
    }
}

/// The least doubtful of the landmarks that go by the label's name.
fn find(place: &Place, label: &SightLabel, landmarks: &Landmarks) -> Option<LandmarkId> {
    let keys = Claims::keys(&place.label, label);
    let candidates = keys.iter().flat_map(|key| landmarks.named(key)).filter_map(|(id, found)| {
        let beyond = place.position.kilometres_to(found.position) - place.extent_kilometres;
        let is_exact = found.title == label.source;
        // `San Lorenzo, Carmignano` is not Florence's, and `Windsor Castle, Kensington` is a pub.
        let is_elsewhere = beyond > 0.0 && !is_exact && found.title.contains([',', '(']);
        let reach = if is_elsewhere { REACH_KILOMETRES / 5.0 } else { REACH_KILOMETRES };
        let evidence = &found.evidence;
        let doubt = (
            !(is_exact && evidence.renown() >= UNMISTAKABLE_RENOWN),
            is_elsewhere,
            beyond > OUTSKIRTS_KILOMETRES,
            evidence.is_mention,
            label.action == Action::Drop && found.kind.is_none(),
            !is_exact,
            found.kind.is_none(),
            -(evidence.renown() as i32),
        );
        (beyond <= reach).then_some((doubt, id))
    });
    candidates.min().map(|(_, id)| id)
}
