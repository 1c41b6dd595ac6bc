//! A guide before its ranker is fitted.

use std::{collections::BTreeMap, num::NonZeroU32};

use super::{
    BuildError, Recipe, Records, Report, Settings,
    activity::{Miner, Trip},
    gather::gather,
    recipe::Stored,
    swapped,
};
use crate::{
    geo::Position,
    import::{FileKind, median, parallel},
    pack::{Behaviour, Guide, MAX_SIGHTS, Packed, Profile, Sight, SightId, Zone},
    sights::{self, City, FitOptions},
    visits::{Tourist, Visit},
};

/// What Sojourn knows of the place already.
#[derive(Clone, Copy, Debug, Default)]
pub struct Known<'a> {
    /// A bundled guide to start from, or a pack that is reopened. Its sights stay.
    pub base: Option<&'a Guide>,
    /// Sights of the catalogue. They only name clusters and place listed sights.
    pub nearby: &'a [Sight],
}

#[derive(Clone, Debug)]
pub struct Draft {
    /// After the edits.
    pub sights: Vec<Sight>,
    /// In an order that depends only on their visits.
    pub tourists: Vec<Tourist>,
    pub report: Report,
    /// Each tourist's user id.
    users: Vec<String>,
    name: String,
    zone: Zone,
    base: Option<(Position, Option<Profile>)>,
    /// The base guide's, where there is no fresh activity.
    inherited: Option<Behaviour>,
    stored: Stored,
}

impl Records {
    pub fn draft(&self, recipe: &Recipe, known: Known<'_>) -> Result<Draft, BuildError> {
        recipe.settings.check()?;
        swapped::check(self, known.base.map(|guide| guide.centre))?;
        let mut report = Report { files: self.reports(), ..Report::default() };
        let gathered = gather(self.list.as_ref(), recipe, known, &mut report)?;
        let mut miner = Miner { records: self, recipe, known, gathered, report };
        let trips = match (&self.photos, &self.scans) {
            (Some(photos), _) => Some(miner.photos(photos)?),
            (None, Some(scans)) => Some(miner.scans(scans)?),
            (None, None) => {
                miner.gathered.keep_earlier_spots(|_| true);
                None
            }
        };
        let Miner { gathered, mut report, .. } = miner;
        let (sights, targets) = recipe.edits.apply(&gathered.sights);
        let inherited = known.base.filter(|_| trips.is_none());
        let inherited =
            inherited.and_then(|base| inherit(base, &sights, &gathered.base_ids, &recipe.settings));
        let (users, tourists) = in_order(trips.unwrap_or_default());
        report.count(&tourists, sights.len());

        let is_changed = |&(at, ref original): &(u32, Sight)| {
            targets[at as usize].is_none_or(|target| sights[target as usize] != *original)
        };
        let stored = Stored {
            settings: recipe.settings,
            edits: recipe.edits.clone(),
            listed: gathered
                .sights
                .iter()
                .map(|s| &s.id)
                .filter(|id| gathered.listed.contains(id))
                .cloned()
                .collect(),
            originals: (0..).zip(gathered.sights).filter(is_changed).collect(),
            spots: gathered.spots,
        };
        let base = known.base.map(|guide| (guide.centre, guide.profile.clone()));
        let (name, zone) = (recipe.name.trim().into(), self.zone.clone());
        Ok(Draft { sights, tourists, report, users, name, zone, base, inherited, stored })
    }
}

/// The base guide's counts for the sights that it had, as far as the settings allow.
fn inherit(
    base: &Guide,
    sights: &[Sight],
    base_ids: &BTreeMap<SightId, Option<SightId>>,
    settings: &Settings,
) -> Option<Behaviour> {
    let places: BTreeMap<_, _> = base.sights.iter().map(|sight| &sight.id).zip(0..).collect();
    let place = |sight: &Sight| {
        places.get(base_ids.get(&sight.id).map_or(Some(&sight.id), Option::as_ref)?).copied()
    };
    let mut behaviour =
        base.behaviour.as_ref()?.reindexed(&sights.iter().map(place).collect::<Vec<_>>());
    behaviour.table = behaviour.table.filter(|_| settings.per_tourist);
    (behaviour.min_tourists >= settings.min_tourists.get()).then_some(behaviour)
}

fn in_order(trips: Vec<Trip>) -> (Vec<String>, Vec<Tourist>) {
    let key = |visit: &Visit| (visit.date, visit.time, visit.sight);
    // The first visit settles nearly every pair, so it is kept at hand.
    let keyed = trips.into_iter().filter_map(|trip| Some((key(trip.visits.first()?), trip)));
    let mut trips: Vec<_> = keyed.collect();
    parallel::sort_by(&mut trips, |(first, a), (other, b)| {
        let by_visits = || a.visits.iter().map(key).cmp(b.visits.iter().map(key));
        first.cmp(other).then_with(by_visits).then_with(|| a.user.cmp(&b.user))
    });
    // Numbered afresh, so that nothing depends on the order of the rows.
    let mut cards = BTreeMap::new();
    let tourist = |((_, Trip { user, card, visits }), person)| {
        let first_holder = card.map(|card| *cards.entry(card).or_insert(person));
        let card = first_holder.map(|holder| NonZeroU32::MIN.saturating_add(holder));
        (user, Tourist { person, card, visits })
    };
    trips.into_iter().zip(0..).map(tourist).unzip()
}

impl Draft {
    /// Fits the ranker.
    pub fn finish(self) -> Result<Guide, BuildError> {
        Ok(finish_together(vec![self])?.remove(0))
    }

    /// Gives one [`Tourist::person`] to each user id, across the drafts.
    pub fn share_people(drafts: &mut [Self]) {
        let mut people = foldhash::HashMap::default();
        for Self { tourists, users, .. } in drafts {
            for (tourist, user) in tourists.iter_mut().zip(users.iter()) {
                let next = people.len() as u32;
                tourist.person = *people.entry(user).or_insert(next);
            }
        }
    }

    /// What keeps the draft from being finished.
    pub fn check(&self) -> Result<(), BuildError> {
        let Report { unplaced, locations, .. } = &self.report;
        let main_file = self.report.main_file();
        match (unplaced.first(), main_file.map(|report| (report.file, report))) {
            _ if self.name.is_empty() => Err(BuildError::NoName),
            (Some(first), _) => {
                Err(BuildError::Unplaced { first: first.clone(), count: unplaced.len() as u32 })
            }
            (_, Some((FileKind::Photos, _))) if locations.is_empty() => {
                Err(BuildError::NoLocations)
            }
            _ if self.sights.is_empty() => Err(BuildError::NoSights),
            (_, Some((FileKind::Visits, log)))
                if self.tourists.is_empty() && !log.dropped.0.is_empty() =>
            {
                Err(log.no_usable_rows().into())
            }
            _ if self.sights.len() > MAX_SIGHTS => {
                Err(BuildError::TooManySights(self.sights.len() as u32))
            }
            _ => Ok(()),
        }
    }

    fn into_guide(self, fitted: Option<Behaviour>) -> Result<Guide, BuildError> {
        let middle =
            || median(self.sights.iter().map(|sight| sight.position)).map(|centre| (centre, None));
        let (centre, profile) = self.base.or_else(middle).ok_or(BuildError::NoSights)?;
        let guide = Guide {
            name: self.name,
            centre,
            zone: self.zone,
            profile,
            behaviour: fitted.or(self.inherited),
            provenance: Some(self.stored.into_provenance(&self.sights)),
            sights: self.sights,
        };
        guide.check().map_err(|rule| BuildError::BadEdit(rule.into()))?;
        Ok(guide)
    }
}

/// Finishes cities whose files share user ids, so that a tourist is one person in all of them.
/// The strictest of their privacy settings holds for all.
pub fn finish_together(mut drafts: Vec<Draft>) -> Result<Vec<Guide>, BuildError> {
    drafts.iter().try_for_each(Draft::check)?;
    Draft::share_people(&mut drafts);
    let visited = || drafts.iter().filter(|draft| !draft.tourists.is_empty());
    let options = FitOptions {
        min_tourists: visited()
            .map(|draft| draft.stored.settings.min_tourists.get())
            .fold(1, u32::max),
        per_tourist: visited().all(|draft| draft.stored.settings.per_tourist),
    };
    let cities: Vec<_> =
        visited().map(|draft| City { sights: &draft.sights, tourists: &draft.tourists }).collect();
    let mut fitted = sights::fit_together(&cities, options).into_iter();
    let finish = |draft: Draft| {
        let behaviour = if draft.tourists.is_empty() { None } else { fitted.next() };
        draft.into_guide(behaviour)
    };
    drafts.into_iter().map(finish).collect()
}
