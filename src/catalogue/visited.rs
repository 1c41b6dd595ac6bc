//! The cities that have visit data: their locations are joined to the catalogue's sights.

use std::{cmp::Reverse, collections::BTreeMap, fs::File, path::PathBuf};

use anyhow::{Context, Result};

use super::{
    labels,
    sources::{Location, Sources},
};
use crate::{
    import::Source,
    mining::{Draft, Files, Known, Recipe, Records},
    pack::{Guide, Sight, SightId},
    visits::{Tourist, Visit},
};

/// A photo this near a sight is taken to be of it. More would credit the church across the square.
const SAME_SIGHT_METRES: f64 = 50.0;

/// Gives the guide's sights the ids of their locations, and returns who went to which.
pub fn join(guide: &mut Guide, sources: &Sources) -> Result<Vec<Tourist>> {
    let mut draft = mine(guide, sources, None)?;
    let mut visitors: BTreeMap<&SightId, Vec<u32>> = BTreeMap::new();
    for tourist in &draft.tourists {
        for visit in &tourist.visits {
            let people = visitors.entry(&draft.sights[visit.sight as usize].id).or_default();
            if people.last() != Some(&tourist.person) {
                people.push(tourist.person);
            }
        }
    }
    let mut locations = sources.locations(&guide.name)?;
    let labelled = labels::merged_locations(&guide.name);
    locations.sort_by_key(|Location { id, .. }| {
        Reverse((visitors.get(id).map_or(0, Vec::len), labelled.contains_key(id.0.as_str())))
    });
    merge(&mut guide.sights, &locations, &labelled)?;

    if path(guide, sources, "photos").exists() {
        // The list lacks Pisa's cathedral, so the clusters are split again by the merged sights.
        draft = mine(guide, sources, Some(guide))?;
    }
    let targets: Vec<_> = draft.sights.iter().map(|mined| guide.index_of(&mined.id)).collect();
    Ok(draft.tourists.iter().filter_map(|tourist| redirect(tourist, &targets)).collect())
}

fn path(guide: &Guide, sources: &Sources, file: &str) -> PathBuf {
    sources.path(&Sources::city_file(&guide.name, file))
}

/// Runs the same steps as `sojourn build`, on whichever files the city has.
/// `base` stands in for its list of locations.
fn mine(guide: &Guide, sources: &Sources, base: Option<&Guide>) -> Result<Draft> {
    let open = |file| {
        let path = path(guide, sources, file);
        path.exists().then(|| File::open(path).map(Source::new)).transpose()
    };
    let files = Files {
        photos: open("photos")?,
        visits: open("visits")?,
        sights: open("locations")?.filter(|_| base.is_none()),
        weather: open("weather")?,
    };
    let records = Records::read(files, &guide.zone.name, &mut |_| {})?;
    Ok(records.draft(&Recipe::named(&guide.name), Known { base, nearby: &[] })?)
}

/// `locations` come most visited first, so that is the part whose id a sight takes.
fn merge(
    sights: &mut [Sight],
    locations: &[Location],
    labelled: &BTreeMap<&str, &str>,
) -> Result<()> {
    let mut parts = vec![Vec::new(); sights.len()];
    for location in locations {
        let sight = match labelled.get(location.id.0.as_str()) {
            Some(&name) => {
                let named = sights.iter().position(|sight| sight.name == name);
                Some(named.with_context(|| format!("no sight is named {name}"))?)
            }
            None => {
                let metres = |&at: &usize| sights[at].position.metres_to(location.position);
                let near = (0..sights.len()).filter(|at| metres(at) <= SAME_SIGHT_METRES);
                near.min_by(|a, b| metres(a).total_cmp(&metres(b)))
            }
        };
        if let Some(sight) = sight {
            parts[sight].push(location.id.clone());
        }
    }
    for (sight, mut ids) in sights.iter_mut().zip(parts) {
        // Its catalogue id comes last, and so still names it.
        ids.push(sight.id.clone());
        sight.id = ids.remove(0);
        sight.parts = ids;
    }
    Ok(())
}

/// The tourist's visits by sight. Going from one part of a sight to the next is no new visit.
fn redirect(tourist: &Tourist, targets: &[Option<usize>]) -> Option<Tourist> {
    let moved =
        |visit: &Visit| Some(Visit { sight: targets[visit.sight as usize]? as u32, ..*visit });
    let mut visits: Vec<Visit> = tourist.visits.iter().filter_map(moved).collect();
    visits.dedup_by_key(|visit| (visit.sight, visit.date));
    (!visits.is_empty()).then_some(Tourist { visits, ..*tourist })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{geo::Position, pack::Kind};

    fn north(metres: f64) -> Position {
        Position::new(metres / 111_195.0, 0.0).unwrap()
    }

    #[test]
    fn parts_join_by_label_or_nearness_and_the_first_gives_the_id() {
        let id = |id: &str| SightId(id.into());
        let mut sights = [("s1", "Arena", 0.0), ("s2", "Gate", 900.0)]
            .map(|(own, name, at)| Sight::new(id(own), name.into(), Kind::Ruins, north(at)));
        let locations = [("metro", 300.0), ("arena", 20.0), ("office", 500.0)]
            .map(|(own, at)| Location { id: id(own), titles: Vec::new(), position: north(at) });
        merge(&mut sights, &locations, &[("metro", "Arena")].into()).unwrap();
        assert_eq!((&sights[0].id, &sights[0].parts), (&id("metro"), &vec![id("arena"), id("s1")]));
        assert_eq!((&sights[1].id, sights[1].parts.len()), (&id("s2"), 0));
    }

    #[test]
    fn two_parts_of_a_sight_on_one_day_are_one_visit() {
        let visit = |(sight, day)| Visit {
            sight,
            date: jiff::civil::date(2010, 5, day),
            time: None,
            weather: None,
        };
        let tourist = |stops: &[(u32, i8)]| Tourist {
            card: None,
            person: 0,
            visits: stops.iter().copied().map(visit).collect(),
        };
        let targets = [Some(7), None, Some(7)];
        let redirected = redirect(&tourist(&[(0, 1), (1, 1), (2, 1), (2, 2)]), &targets);
        assert_eq!(redirected, Some(tourist(&[(7, 1), (7, 2)])));
        assert_eq!(redirect(&tourist(&[(1, 1)]), &targets), None);
    }
}
