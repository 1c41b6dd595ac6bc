//! What each destination offers, and how much travellers want to go there.
//!
//! A label puts a place in a band, and the evidence orders the places within each band.

use std::collections::BTreeMap;

use super::{
    guides::Entry,
    labels::{Strength, Strengths},
    landmarks::Landmarks,
    nearby::Nearby,
    places::Place,
    sources::Venue,
    world::World,
};
use crate::pack::{Country, Kind, Scores, Theme};

/// How far around a place its scenery counts.
const SCENERY_KILOMETRES: f64 = 35.0;

/// A place further from the sea has no beach.
const BEACH_KILOMETRES: f64 = 8.0;

/// Added to counted and expected bars alike, so that a handful says little.
const PRIOR_BARS: f64 = 5.0;

/// Stands in for the population of a village that GeoNames lacks.
const VILLAGE_POPULATION: u32 = 3000;

pub struct Judge<'a> {
    pub places: &'a [Place<'a>],
    pub sights: &'a [Vec<Entry>],
    pub world: &'a World,
    pub landmarks: &'a Landmarks,
    pub bars: Nearby<Venue>,
    pub dry_countries: &'a [Country],
}

impl Judge<'_> {
    pub fn scores(&self) -> Vec<Scores> {
        let art = self.feature(|s| s.art, 66.0, |at| self.art(at));
        let history = self.feature(|s| s.history, 66.0, |at| self.history(at));
        let nature = self.feature(|s| s.nature, 62.0, |at| self.nature(at));
        let beach = self.feature(|s| s.beach, 45.0, |at| self.beach(at));
        let rates = self.bars_per_person();
        let nightlife = self.feature(|s| s.nightlife, 50.0, |at| self.nightlife(at, &rates));
        let scores = |at: usize| {
            // A town of which the sources know next to nothing may still have museums.
            let is_blank = self.places[at].is_urban() && self.sights[at].len() < 8;
            let known = |score: u8| (score > 0 || !is_blank).then_some(score);
            Scores {
                art: known(art[at]),
                history: known(history[at]),
                nature: Some(nature[at]),
                beach: Some(beach[at]),
                nightlife: Some(nightlife[at]),
            }
        };
        (0..self.places.len()).map(scores).collect()
    }

    /// Ten points for each step of appeal, and up to ten for the weight of the best sights.
    pub fn fame(&self) -> Vec<u8> {
        let best = |sights: &Vec<Entry>| sights.iter().take(10).map(|entry| entry.weight).sum();
        let evidence: Vec<f64> = self.sights.iter().map(best).collect();
        let group = |at: usize| (self.places[at].appeal(), self.places[at].is_urban());
        let fame = |(at, share): (usize, f64)| 10 * group(at).0 + 1 + (9.0 * share).round() as u8;
        standing(&evidence, group).into_iter().enumerate().map(fame).collect()
    }

    /// `unlabelled_top` is the most that a place scores on the evidence alone.
    fn feature(
        &self,
        strength: fn(&Strengths) -> Strength,
        unlabelled_top: f64,
        evidence: impl Fn(usize) -> f64,
    ) -> Vec<u8> {
        let band = |at: usize| strength(&self.places[at].label.strengths);
        let weighed = |at: usize| match band(at) {
            Strength::Unlabelled => evidence(at),
            _ => libm::log1p(evidence(at)) + 0.5 * f64::from(self.places[at].appeal()),
        };
        let evidence: Vec<f64> = (0..self.places.len()).map(weighed).collect();
        let score = |(at, share): (usize, f64)| match band(at) {
            Strength::Great => 84.0 + 16.0 * share,
            Strength::Good => 62.0 + 21.0 * share,
            Strength::Unlabelled if evidence[at] == 0.0 => 0.0,
            Strength::Unlabelled => 5.0 + (unlabelled_top - 5.0) * libm::pow(share, 1.3),
        };
        let group = |at: usize| (band(at), evidence[at] == 0.0);
        standing(&evidence, group)
            .into_iter()
            .enumerate()
            .map(|at| score(at).round() as u8)
            .collect()
    }

    /// The weight of a place's own sights, each counted by the share that `counts` gives its kind.
    fn weight(&self, at: usize, counts: impl Fn(Kind) -> f64) -> f64 {
        self.sights[at].iter().map(|entry| counts(entry.sight.kind) * entry.weight).sum()
    }

    fn art(&self, at: usize) -> f64 {
        self.weight(at, |kind| match kind {
            Kind::ArtMuseum => 1.0,
            Kind::Theatre => 0.4,
            Kind::Museum | Kind::Palace => 0.15,
            _ => 0.0,
        })
    }

    fn history(&self, at: usize) -> f64 {
        let place = &self.places[at];
        let mut heritage = self.world.heritage.within(place.position, place.extent_kilometres);
        let inscribed = if heritage.any(|site| site.item.is_cultural) { 60.0 } else { 0.0 };
        inscribed
            + self.weight(at, |kind| match kind {
                Kind::Museum | Kind::Monument | Kind::Building => 0.3,
                kind => f64::from(kind.theme() == Theme::History),
            })
    }

    /// Peaks, lakes and parks around, discounted by the size of the town between them and you.
    fn nature(&self, at: usize) -> f64 {
        let place = &self.places[at];
        let reach = SCENERY_KILOMETRES.max(place.extent_kilometres);
        let near = self.landmarks.sights_within(place.position, reach);
        let scenic = near.map(|(id, _)| &self.landmarks[id]);
        let scenic =
            scenic.filter(|sight| matches!(sight.kind, Some(Kind::Mountain | Kind::Nature)));
        // Sitelinks come from Wikidata alone, which has no missing shard.
        let sitelinks: f64 =
            scenic.filter_map(|sight| sight.evidence.sitelinks).map(f64::from).sum();
        let inscribed =
            self.world.heritage.within(place.position, reach).any(|s| s.item.is_natural);
        let by_the_sea = self.world.coast.kilometres_from(place.base.position) <= BEACH_KILOMETRES;
        let setting = 10.0 + 80.0 * f64::from(inscribed) + 30.0 * f64::from(by_the_sea);
        let rural = if place.is_urban() { 1.0 } else { 4.0 };
        rural * (setting + sitelinks.min(400.0)) / libm::pow(population(place), 0.3)
    }

    fn beach(&self, at: usize) -> f64 {
        let place = &self.places[at];
        if self.world.coast.kilometres_from(place.base.position) > BEACH_KILOMETRES {
            return 0.0;
        }
        let byline = self.world.bylines.get(&place.label.name);
        let praised = byline.is_some_and(|text| text.contains("beach") || text.contains("resort"));
        let beaches = self.weight(at, |kind| f64::from(kind == Kind::Beach));
        let warmth = (65.0 - place.position.lat().abs()).clamp(1.0, 30.0);
        let unspoilt = if place.is_urban() { 1.0 } else { 4.0 };
        unspoilt * warmth * (1.0 + f64::from(praised) + libm::log1p(beaches / 20.0))
    }

    fn bars(&self, place: &Place) -> f64 {
        self.bars.within(place.base.position, place.extent_kilometres.min(10.0)).count() as f64
    }

    /// How thoroughly each country's destinations are mapped.
    fn bars_per_person(&self) -> BTreeMap<Country, f64> {
        let mut totals: BTreeMap<Country, (f64, f64)> = BTreeMap::new();
        for place in self.places {
            let (bars, people) = totals.entry(place.label.country).or_default();
            (*bars, *people) = (*bars + self.bars(place), *people + population(place));
        }
        totals.into_iter().map(|(country, (bars, people))| (country, bars / people)).collect()
    }

    /// Its size, scaled by how many more bars it has than its country's mapping would give it.
    fn nightlife(&self, at: usize, rates: &BTreeMap<Country, f64>) -> f64 {
        let place = &self.places[at];
        let expected = rates[&place.label.country] * population(place);
        let liveliness = (self.bars(place) + PRIOR_BARS) / (expected + PRIOR_BARS);
        let is_dry = self.dry_countries.contains(&place.label.country);
        let visitors = 1.0 + f64::from(place.appeal());
        libm::pow(population(place), 0.35)
            * libm::sqrt(liveliness)
            * visitors
            * if is_dry { 0.03 } else { 1.0 }
    }
}

fn population(place: &Place) -> f64 {
    f64::from(place.base.town.map_or(0, |town| town.population).max(VILLAGE_POPULATION))
}

/// For each value, the share of the others in its group that are lower.
fn standing<G: PartialEq>(values: &[f64], group: impl Fn(usize) -> G) -> Vec<f64> {
    let groups: Vec<G> = (0..values.len()).map(group).collect();
    let share = |at: usize| {
        let peers = (0..values.len()).filter(|&other| other != at && groups[other] == groups[at]);
        let lower = peers.clone().filter(|&other| values[other] < values[at]).count();
        lower as f64 / peers.count().max(1) as f64
    };
    (0..values.len()).map(share).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_value_is_compared_only_with_its_own_group() {
        let standing = super::standing(&[5.0, 1.0, 3.0, 0.1, 0.2], |at| at < 3);
        assert_eq!(standing, [1.0, 0.0, 0.5, 0.0, 1.0]);
    }
}
