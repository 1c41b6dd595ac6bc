//! Photos or scans to each tourist's visits.

use std::collections::BTreeSet;

use super::{
    BuildError, Known, Recipe, Records, Report,
    gather::Gathered,
    group::Group,
    join, spots,
    trips::{self, Mark},
};
use crate::{
    import::{Field, Photos, Reason, Scan, Scans, parallel},
    pack::SightId,
    visits::Visit,
};

pub struct Trip {
    pub user: String,
    /// The number that the log's reader gave a city card with several holders.
    pub card: Option<u32>,
    pub visits: Vec<Visit>,
}

/// What the activity is mined with, and what it adds to.
pub struct Miner<'a> {
    pub records: &'a Records,
    pub recipe: &'a Recipe,
    pub known: Known<'a>,
    pub gathered: Gathered,
    pub report: Report,
}

impl Miner<'_> {
    pub fn photos(&mut self, photos: &Photos) -> Result<Vec<Trip>, BuildError> {
        let tourists = self.without_residents(photos)?;
        let found =
            spots::find(&tourists, &photos.tags, &self.gathered, self.known.nearby, self.recipe);
        let mut placed: u32 = found.locations.iter().map(|location| location.photos).sum();
        for photo in found.default_geotags.iter().flat_map(Group::photos) {
            self.leave_out(Reason::DefaultGeotag, photo.row, Field::Latitude, "");
            placed += 1;
        }
        self.report.noise = tourists.members.len() as u32 - placed;
        self.report.locations = found.locations;
        self.gathered.add_spots(found.spots);

        let targets = self.settle_sights();
        let mut sight_of = vec![None; photos.photos.len()];
        for (sight, group) in &found.groups {
            group.members.iter().for_each(|&at| sight_of[at as usize] = targets[*sight as usize]);
        }
        Ok(parallel::map(tourists.by_user().collect(), |own| {
            let mark = |&at: &u32| {
                let (start, sight) = (photos.photos[at as usize].taken, sight_of[at as usize]);
                Mark { start, seconds: 0, sight, photos: 1 }
            };
            let user = photos.users.get(photos.photos[own[0] as usize].user);
            self.trip(user.into(), &sorted(own.iter().map(mark)))
        }))
    }

    fn without_residents<'a>(&mut self, photos: &'a Photos) -> Result<Group<'a>, BuildError> {
        let Report { files, residents, .. } = &mut self.report;
        let tourists = Group::of_tourists(photos, &self.recipe.settings, |own| {
            let (rows, user) = (own.len() as u32, || photos.users.get(own[0].user).into());
            files[0].dropped.add_many(Reason::Resident, rows, own[0].row, Some(Field::User), user);
            *residents += 1;
        });
        if tourists.members.is_empty() {
            return Err(self.report.files[0].no_usable_rows().into());
        }
        Ok(tourists)
    }

    /// Decides which sights without photos stay. Returns, for each sight as it stood before, the
    /// edited sight that its photos count for.
    fn settle_sights(&mut self) -> Vec<Option<u32>> {
        let Recipe { settings, edits, .. } = self.recipe;
        let before: Vec<SightId> = self.gathered.sights.iter().map(|s| s.id.clone()).collect();
        // What staff have worked on stays, whether or not fresh photos show it.
        let edited = edits.mentioned();
        self.gathered.keep_earlier_spots(|id| edited.contains(id));
        let is_bundled = self.known.base.is_some_and(|base| base.profile.is_some());
        if self.records.list.is_some() && !settings.keep_unphotographed && !is_bundled {
            let shown = self.report.locations.iter().map(|location| &location.sight);
            let wanted: BTreeSet<&SightId> = shown.chain(edited).collect();
            let Gathered { sights, listed, .. } = &mut self.gathered;
            sights.retain(|sight| wanted.contains(&sight.id) || !listed.contains(&sight.id));
        }
        let (_, targets) = edits.apply(&self.gathered.sights);
        let mut kept = self.gathered.sights.iter().zip(targets).peekable();
        before.iter().map(|id| kept.next_if(|(sight, _)| sight.id == *id)?.1).collect()
    }

    pub fn scans(&mut self, scans: &Scans) -> Result<Vec<Trip>, BuildError> {
        let Recipe { name, settings, edits } = self.recipe;
        self.gathered.keep_earlier_spots(|_| true);
        let sights = &self.gathered.sights;
        if sights.is_empty() && self.records.list.is_none() {
            return Err(BuildError::NoList);
        }
        let joined = join::join(scans, sights, self.records.list.as_ref(), edits);
        let (_, targets) = edits.apply(sights);
        self.report.unmatched = join::unmatched(scans, &joined, sights, &self.report.unplaced);
        self.report.city_card = settings.city_card.unwrap_or(scans.by_card);

        let mark = |&Scan { place, start, seconds, photos, .. }: &Scan| {
            Some(Mark { start, seconds, sight: targets[joined[place as usize]? as usize], photos })
        };
        for scan in scans.scans.iter().filter(|scan| mark(scan).is_none()) {
            let place = scans.places.get(scan.place);
            self.leave_out(Reason::UnknownLocation, scan.row, Field::Location, place);
        }
        let mut found = Vec::new();
        for own in scans.scans.chunk_by(|a, b| a.user == b.user) {
            let (user, marks) = (scans.users.get(own[0].user), sorted(own.iter().filter_map(mark)));
            let ends = marks.iter().map(|mark| mark.start.seconds + mark.seconds);
            let Some(last) = ends.max() else { continue };
            if self.report.city_card {
                // Only a card's first holder can be the person with its id in another city.
                let later_holders = (1..).map(|holder| format!("{user}\0{name}\0{holder}"));
                let holders = [user.into()].into_iter().chain(later_holders);
                let card = trips::card_holders(&marks).nth(1).map(|_| own[0].user);
                let trip = |(marks, id)| Trip { card, ..self.trip(id, marks) };
                found.extend(trips::card_holders(&marks).zip(holders).map(trip));
            } else if trips::is_resident(marks[0].start.seconds, last, settings) {
                self.report.residents += 1;
                for scan in own.iter().filter(|scan| mark(scan).is_some()) {
                    self.leave_out(Reason::Resident, scan.row, Field::User, user);
                }
            } else {
                found.push(self.trip(user.into(), &marks));
            }
        }
        Ok(found)
    }

    fn trip(&self, user: String, marks: &[Mark]) -> Trip {
        let visits = trips::visits(marks, &self.recipe.settings, self.records.weather.as_ref());
        Trip { user, card: None, visits }
    }

    fn leave_out(&mut self, reason: Reason, row: u32, field: Field, value: &str) {
        self.report.files[0].dropped.add(reason, row, Some(field), || value.into());
    }
}

/// Marks of one second have no order of their own, so they take that of their sights.
fn sorted(marks: impl Iterator<Item = Mark>) -> Vec<Mark> {
    let mut marks: Vec<Mark> = marks.collect();
    // One number is quicker to compare than a whole mark, and settles nearly every pair.
    marks.sort_unstable_by_key(|mark| mark.start.seconds);
    marks.chunk_by_mut(|a, b| a.start.seconds == b.start.seconds).for_each(<[Mark]>::sort_unstable);
    marks
}
