//! Finding the labelled destinations in the sources.

use std::collections::BTreeMap;

use super::{Base, Place};
use crate::{
    catalogue::{
        labels::{PlaceLabel, source_and_shown},
        landmarks::Landmarks,
        names::{self, Key},
        sources::Town,
        world::World,
    },
    geo::Position,
    pack::Country,
};

/// How far outside an area's extent its base may lie.
const BASE_MARGIN_KILOMETRES: f64 = 80.0;

/// Adds a line to `unmatched` for each label that the sources do not bear out.
pub fn locate<'a>(
    labels: &[PlaceLabel],
    world: &'a World,
    landmarks: &Landmarks,
    unmatched: &mut Vec<String>,
) -> Vec<Place<'a>> {
    let mut towns: BTreeMap<Country, Vec<&Town>> = BTreeMap::new();
    for town in world.towns.all() {
        towns.entry(town.country).or_default().push(town);
    }
    let mut places = Vec::new();
    for label in labels.iter().filter(|label| label.appeal.is_some()) {
        let towns = towns.get(&label.country).map_or(&[][..], Vec::as_slice);
        match (Finder { label, towns, world, landmarks }).place() {
            Some(place) => places.push(place),
            None => unmatched.push(format!("{label}: not found")),
        }
    }
    places
}

struct Finder<'a, 'b> {
    label: &'b PlaceLabel,
    /// Those of the label's country.
    towns: &'b [&'a Town],
    world: &'a World,
    landmarks: &'b Landmarks,
}

impl<'a> Finder<'a, '_> {
    fn place(&self) -> Option<Place<'a>> {
        let label = self.label;
        let Some(base_name) = &label.base else {
            let base = self.base(&label.source, &|_| true)?;
            return Some(Place::new(label.clone(), base.position, base));
        };
        let reach = label.extent_kilometres? + BASE_MARGIN_KILOMETRES;
        let around_own_centre = self.page(&label.source, &|_| true).and_then(|centre| {
            Some((centre, self.base(base_name, &|base| base.kilometres_to(centre) <= reach)?))
        });
        // The missing shard holds most Caribbean islands' pages.
        let around_base = || self.base(base_name, &|_| true).map(|base| (base.position, base));
        let (centre, base) = around_own_centre.or_else(around_base)?;
        Some(Place::new(label.clone(), centre, base))
    }

    /// A GeoNames town by its name or another, else a page, else the town of an airfield.
    fn base(&self, name: &str, fits: &dyn Fn(Position) -> bool) -> Option<Base<'a>> {
        let (name, shown) = source_and_shown(name);
        let (key, bare) = (Key::of(name), names::bare(name));
        let division = name.split_once(" (").map(|(_, code)| code.trim_end_matches(')'));
        let division = division.filter(|code| code.len() == 2);
        let is_page_title = division.is_none() && bare != name;
        let page = || self.page(name, fits);
        let at_page = is_page_title.then(page).flatten();
        let candidates = self.towns.iter().filter(|town| {
            division.is_none_or(|code| town.division == code)
                && at_page.is_none_or(|page| page.kilometres_to(town.position) < 5.0)
        });
        let largest = |matches: &dyn Fn(&Town) -> bool| {
            let found = candidates.clone().filter(|town| matches(town) && fits(town.position));
            found.max_by_key(|town| (!town.is_district, town.population)).copied()
        };
        let town = largest(&|town| town.name == bare)
            .or_else(|| largest(&|town| town.other_names.iter().any(|other| other == bare)))
            .or_else(|| largest(&|town| Key::of(&town.name) == key));
        let airfield = || {
            let mut all = self.world.airfields.all().iter();
            let found = all.find(|at| at.country == self.label.country && at.town == bare);
            found.map(|airfield| airfield.position).filter(|&position| fits(position))
        };
        let position = town.map(|town| town.position).or_else(page).or_else(airfield)?;
        Some(Base { name: shown.into(), position, town })
    }

    fn page(&self, title: &str, fits: &dyn Fn(Position) -> bool) -> Option<Position> {
        let in_country = |position| {
            self.world
                .neighbours(position)
                .iter()
                .any(|&(country, _)| country == self.label.country)
        };
        let named = self.landmarks.named(&Key::of(title)).map(|(_, landmark)| landmark);
        let found = named.filter(|page| fits(page.position) && in_country(page.position));
        let best = found.min_by_key(|page| {
            let evidence = &page.evidence;
            (evidence.is_mention, page.title != title, std::cmp::Reverse(evidence.page_bytes))
        });
        best.map(|page| page.position)
    }
}
