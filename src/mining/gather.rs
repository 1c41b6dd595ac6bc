//! The sights that are known before any photo is looked at: those of the list, of the guide that
//! is started from, and those that staff added.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    BuildError, Known, Recipe, Report, Unplaced, display_name, guess_kind, names::Namesakes,
    recipe::Stored,
};
use crate::{
    import::{List, Listed},
    pack::{Editorial, Kind, Sight, SightId},
};

/// Namesakes further apart than this are different places.
const SAME_PLACE_METRES: f64 = 500.0;
/// A sight of the same kind this near is the same one, in whatever language it is named.
const SAME_SPOT_METRES: f64 = 30.0;

pub struct Gathered {
    /// Before any edit.
    pub sights: Vec<Sight>,
    pub listed: BTreeSet<SightId>,
    /// Those of the sights that are clusters of photos and nothing else.
    pub spots: BTreeSet<SightId>,
    /// The spots of an earlier build.
    pub earlier_spots: Vec<Sight>,
    /// For each sight whose id means something else in the base guide, its id there, if any.
    pub base_ids: BTreeMap<SightId, Option<SightId>>,
}

pub fn gather(
    list: Option<&List>,
    recipe: &Recipe,
    known: Known<'_>,
    report: &mut Report,
) -> Result<Gathered, BuildError> {
    let stored = known.base.map(Stored::of).transpose()?.unwrap_or_default();
    let earlier = known.base.map(|guide| stored.unedited(guide)).unwrap_or_default();
    let (earlier_spots, sights) = earlier.into_iter().partition(|s| stored.spots.contains(&s.id));
    let mut gathered = Gathered {
        sights,
        listed: stored.listed,
        spots: BTreeSet::new(),
        earlier_spots,
        base_ids: BTreeMap::new(),
    };
    if let Some(list) = list {
        gathered.take_list(list, recipe, known.nearby, report);
    }
    gathered.sights.extend(recipe.edits.added.iter().cloned());
    Ok(gathered)
}

impl Gathered {
    /// Passes over a spot that is there already.
    pub fn add_spots(&mut self, spots: impl IntoIterator<Item = Sight>) {
        self.sights.extend(spots.into_iter().filter(|spot| self.spots.insert(spot.id.clone())));
    }

    pub fn keep_earlier_spots(&mut self, wanted: impl Fn(&SightId) -> bool) {
        let earlier = std::mem::take(&mut self.earlier_spots);
        self.add_spots(earlier.into_iter().filter(|spot| wanted(&spot.id)));
    }

    /// The list takes the place of an earlier one, and of the base's sights that it names.
    fn take_list(&mut self, list: &List, recipe: &Recipe, nearby: &[Sight], report: &mut Report) {
        let (replaced, base): (Vec<Sight>, Vec<Sight>) =
            self.sights.drain(..).partition(|sight| self.listed.contains(&sight.id));
        let replaced: BTreeMap<_, _> = replaced.iter().map(|sight| (&sight.id, sight)).collect();
        let (in_base, in_nearby) =
            (Namesakes::new(&base, &recipe.name), Namesakes::new(nearby, &recipe.name));
        let mut absorbed = vec![false; base.len()];
        for row in &list.sights {
            let name = display_name(&row.name);
            let kind = guess_kind(&name, &row.category);
            let within = |sight: &Sight, metres| {
                row.position.map(|at| at.metres_to(sight.position) <= metres)
            };
            let before = replaced.get(&row.id).copied().filter(|sight| sight.name == name);
            let twin = (in_base.find(&name, kind))
                .filter(|&at| within(&base[at], SAME_PLACE_METRES) != Some(false))
                .or_else(|| {
                    base.iter()
                        .position(|s| s.kind == kind && within(s, SAME_SPOT_METRES) == Some(true))
                })
                .filter(|&at| before.is_none() && !std::mem::replace(&mut absorbed[at], true))
                .map(|at| &base[at]);
            let elsewhere = || in_nearby.find(&name, kind).map(|at| &nearby[at]);
            let model =
                before.or(twin).or_else(|| row.position.is_none().then(elsewhere).flatten());
            if let Some(model) = model.filter(|_| row.position.is_none() && before.is_none()) {
                report.placed_by_name.push((row.id.clone(), model.name.clone()));
            }
            if before.is_none() {
                self.base_ids.insert(row.id.clone(), twin.map(|twin| twin.id.clone()));
            }
            let position = row.position.or(model.map(|model| model.position));
            match position.or(recipe.edits.position_of(&row.id)) {
                Some(at) => self.sights.push(completed(
                    Sight::new(row.id.clone(), name, kind, at),
                    row,
                    model,
                )),
                None if recipe.edits.changes.get(&row.id).is_some_and(|change| change.hidden) => {}
                None => report.unplaced.push(Unplaced { id: row.id.clone(), name, row: row.row }),
            }
        }
        report.unplaced.sort_by_key(|sight| sight.row);

        self.listed = list.sights.iter().map(|row| row.id.clone()).collect();
        for (mut sight, _) in base.into_iter().zip(absorbed).filter(|(_, absorbed)| !absorbed) {
            // The list's ids are the board's own, and keep their meaning.
            sight.parts.retain(|part| !self.listed.contains(part));
            if self.listed.contains(&sight.id) {
                let id = SightId(format!("catalogue-{}", sight.id));
                self.base_ids.insert(id.clone(), Some(std::mem::replace(&mut sight.id, id)));
            }
            self.sights.push(sight);
        }
    }
}

/// Fills in what the row leaves open from a sight that is known to be the same.
fn completed(own: Sight, row: &Listed, model: Option<&Sight>) -> Sight {
    let link = row.link.clone().map(|link| Editorial { link: Some(link), ..Editorial::default() });
    let own = Sight { editorial: link.map(Box::new), ..own };
    let Some(model) = model else { return own };
    let states_kind = own.kind != model.kind && guess_kind("", &row.category) != Kind::Other;
    let Sight { kind, indoor, minutes, .. } = if states_kind { &own } else { model };
    let (kind, indoor, minutes) = (*kind, *indoor, *minutes);
    let Sight { fame, day_trip, wikipedia, photo, .. } = model.clone();
    Sight { kind, indoor, minutes, fame, day_trip, wikipedia, photo, ..own }
}
