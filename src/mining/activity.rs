//! Photos or scans to each user's marks, and those to tourists.

use std::collections::BTreeSet;

use super::{
    BuildError, Known, Recipe, Records, Report,
    gather::Gathered,
    join,
    locations::Group,
    spots,
    trips::{self, Mark},
};
use crate::{
    import::{Field, Photos, Reason, Scans, parallel},
    pack::SightId,
    visits::Visit,
};

/// A tourist's user id and visits.
pub type Trip = (String, Vec<Visit>);

/// What the activity is mined with, and what it adds to.
pub struct Miner<'a> {
    pub records: &'a Records,
    pub recipe: &'a Recipe,
    pub known: Known<'a>,
    pub gathered: Gathered,
    /// The gathered sights that are clusters and nothing else.
    pub spots: BTreeSet<SightId>,
    pub report: Report,
}

impl Miner<'_> {
    /// Takes over an earlier build's spots, or those of them that are wanted.
    pub fn keep_earlier_spots(&mut self, wanted: impl Fn(&SightId) -> bool) {
        for spot in self.gathered.earlier_spots.drain(..).filter(|spot| wanted(&spot.id)) {
            if self.spots.insert(spot.id.clone()) {
                self.gathered.sights.push(spot);
            }
        }
    }

    fn drop(&mut self, reason: Reason, row: u32, field: Field, value: &str) {
        self.report.files[0].dropped.add(reason, row, Some(field), || value.into());
    }

    pub fn photos(&mut self, photos: &Photos) -> Result<Vec<Trip>, BuildError> {
        let Recipe { settings, edits, .. } = self.recipe;
        let tourists = Group::of_tourists(photos, settings);
        let mut members = tourists.members.iter().peekable();
        for (photo, at) in photos.photos.iter().zip(0..) {
            if members.next_if_eq(&&at).is_none() {
                self.drop(Reason::Resident, photo.row, Field::User, photos.users.get(photo.user));
            }
        }
        let users = photos.photos.chunk_by(|a, b| a.user == b.user).count() as u32;
        self.report.residents = users - tourists.tourists();
        if tourists.members.is_empty() {
            return Err(self.report.files[0].no_usable_rows().into());
        }

        let found =
            spots::find(&tourists, &photos.tags, &self.gathered, self.known.nearby, self.recipe);
        for photo in found.default_geotags.iter().flat_map(Group::photos) {
            self.drop(Reason::DefaultGeotag, photo.row, Field::Latitude, "");
        }
        let located: u32 = found.locations.iter().map(|location| location.photos).sum();
        let heaped = self.report.files[0].dropped.rows(Reason::DefaultGeotag);
        self.report.noise = tourists.members.len() as u32 - located - heaped;
        self.report.locations = found.locations;
        self.spots = found.spots.iter().map(|spot| spot.id.clone()).collect();
        self.gathered.sights.extend(found.spots);

        // What staff have worked on stays, whether or not fresh photos show it.
        let merged_into: BTreeSet<_> =
            edits.changes.values().filter_map(|c| c.merged_into.as_ref()).collect();
        let is_edited = |id: &SightId| edits.changes.contains_key(id) || merged_into.contains(id);
        self.keep_earlier_spots(is_edited);
        let ids: Vec<SightId> = self.gathered.sights.iter().map(|sight| sight.id.clone()).collect();
        if !settings.keep_unphotographed {
            let shown: BTreeSet<_> =
                self.report.locations.iter().map(|place| &place.sight).collect();
            let Gathered { sights, listed, .. } = &mut self.gathered;
            let is_new = |id| self.records.list.is_some() && listed.contains(id);
            let unwanted: BTreeSet<_> = ids
                .iter()
                .filter(|id| is_new(*id) && !shown.contains(id) && !is_edited(id))
                .collect();
            sights.retain(|sight| !unwanted.contains(&sight.id));
            self.report.unplaced.clear();
        }

        let (_, targets) = edits.apply(&self.gathered.sights);
        let mut kept = self.gathered.sights.iter().zip(targets).peekable();
        let target_of = |id: &SightId| {
            kept.next_if(|(sight, _)| sight.id == *id).and_then(|(_, target)| target)
        };
        let targets: Vec<Option<u32>> = ids.iter().map(target_of).collect();
        let mut sight_of = vec![None; photos.photos.len()];
        for (sight, group) in &found.groups {
            group.members.iter().for_each(|&at| sight_of[at as usize] = targets[*sight as usize]);
        }
        let photo = |at: u32| &photos.photos[at as usize];
        let by_user = tourists.members.chunk_by(|&a, &b| photo(a).user == photo(b).user);
        Ok(parallel::map(by_user.collect(), |own: &[u32]| {
            let mark = |&at: &u32| Mark {
                start: photo(at).taken,
                seconds: 0,
                sight: sight_of[at as usize],
                photos: 1,
            };
            let marks = sorted(own.iter().map(mark));
            let visits = trips::visits(&marks, settings, self.records.weather.as_ref());
            (photos.users.get(photo(own[0]).user).to_string(), visits)
        }))
    }

    pub fn scans(&mut self, scans: &Scans) -> Result<Vec<Trip>, BuildError> {
        let Recipe { settings, edits, .. } = self.recipe;
        self.keep_earlier_spots(|_| true);
        let sights = &self.gathered.sights;
        if sights.is_empty() && self.records.list.is_none() {
            return Err(BuildError::NoList);
        }
        let joined = join::join(scans, sights, self.records.list.as_ref(), edits);
        let (_, targets) = edits.apply(sights);
        self.report.unmatched = join::unmatched(scans, &joined, sights);
        self.report.city_card = settings.city_card.unwrap_or(scans.by_card);

        let mut found = Vec::new();
        for own in scans.scans.chunk_by(|a, b| a.user == b.user) {
            let user = scans.users.get(own[0].user);
            let (mut marks, mut rows) = (Vec::new(), Vec::new());
            for scan in own {
                let Some(sight) = joined[scan.place as usize] else {
                    self.drop(
                        Reason::UnknownLocation,
                        scan.row,
                        Field::Location,
                        scans.places.get(scan.place),
                    );
                    continue;
                };
                let sight = targets[sight as usize];
                marks.push(Mark {
                    start: scan.start,
                    seconds: scan.seconds,
                    sight,
                    photos: scan.photos,
                });
                rows.push(scan.row);
            }
            let marks = sorted(marks);
            let Some(last) = marks.iter().map(|mark| mark.start.seconds + mark.seconds).max()
            else {
                continue;
            };
            let trip =
                |id, marks| (id, trips::visits(marks, settings, self.records.weather.as_ref()));
            if self.report.city_card {
                // Only a card's first holder can be the person with its id in another city.
                let id = |holder| {
                    if holder == 0 {
                        user.into()
                    } else {
                        format!("{user}\0{}\0{holder}", self.recipe.name)
                    }
                };
                found.extend(
                    trips::card_holders(&marks)
                        .zip(0..)
                        .map(|(marks, holder)| trip(id(holder), marks)),
                );
            } else if trips::is_resident(marks[0].start.seconds, last, settings) {
                self.report.residents += 1;
                rows.into_iter()
                    .for_each(|row| self.drop(Reason::Resident, row, Field::User, user));
            } else {
                found.push(trip(user.into(), &marks));
            }
        }
        Ok(found)
    }
}

/// Marks of one second have no order of their own, so they take that of their sights.
fn sorted(marks: impl IntoIterator<Item = Mark>) -> Vec<Mark> {
    let mut marks: Vec<Mark> = marks.into_iter().collect();
    marks.sort();
    marks
}
