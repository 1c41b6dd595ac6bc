//! A destination's guide and its gazetteer entry, from all that was worked out for it.

use anyhow::{Context, Result};

use super::{aliases, climate, maps, places::Place, sources::Airfield, stays::Stays, world::World};
use crate::{
    geo::Position,
    pack::{
        Airport, Destination, DestinationId, GazetteerEntry, Guide, Profile, Scores, Sight, Zone,
    },
    stay,
};

/// With fewer sights than this, the page says that coverage is thin.
const WELL_COVERED_SIGHTS: usize = 8;

/// Beyond this, any airport with a code is more use than one that is known to be served.
const SERVED_KILOMETRES: f64 = 220.0;

/// A town's centre is the median of this many of its best sights, if some are within a walk of it.
const CENTRAL_SIGHTS: usize = 12;
const WALK_KILOMETRES: f64 = 2.0;

const HIGHLIGHTS: usize = 3;

/// A photo of a lesser sight would not be recognised as the place.
const PHOTO_CANDIDATES: usize = 6;

pub struct Parts<'a> {
    pub id: DestinationId,
    pub place: &'a Place<'a>,
    pub fame: u8,
    pub scores: Scores,
    pub sights: Vec<Sight>,
}

pub fn guide(parts: Parts, world: &World, stays: &Stays) -> Result<Guide> {
    let Parts { id, place, fame, scores, sights } = parts;
    let (label, base) = (&place.label, &place.base);
    let year = climate::year(place, world)?;
    let prices = world.nations.get(&label.country).and_then(|nation| nation.prices);
    let population = base.town.map(|town| town.population).filter(|&people| people > 0);
    let destination = Destination {
        id,
        name: label.name.clone(),
        country: label.country,
        region: world.region(label.country),
        style: place.style,
        position: place.position,
        fame,
        population_thousands: population.map(|people| ((people + 500) / 1000).max(1) as u16),
        price_level: prices.map(|(level, _)| (100.0 * level).round() as u8),
        resort_prices: label.dear,
        scores,
        climate: year.climate,
    };
    let stay = stays.typical(&destination, base.town, base.position);
    let profile = Profile {
        destination,
        base_town: Some(base.name.clone()).filter(|_| has_other_base(place)),
        extent_kilometres: place.extent_kilometres.round() as u16,
        lows_celsius: year.lows_celsius,
        rain_millimetres: year.rain_millimetres,
        climate_source: year.source,
        temperatures_adjusted: year.temperatures_adjusted,
        rainy_days_estimated: year.rainy_days_estimated,
        price_year: prices.map(|(_, year)| year),
        airport: airport(place, world),
        stay,
        thin_coverage: sights.len() < WELL_COVERED_SIGHTS,
        coast: maps::coast(place, &sights, &world.coast),
    };
    Ok(Guide {
        name: label.name.clone(),
        centre: centre(place, &sights),
        zone: zone(place, world).context("no time zone")?,
        sights,
        profile: Some(profile),
        behaviour: None,
        provenance: None,
    })
}

pub fn gazetteer_entry(
    place: &Place,
    guide: &Guide,
    profile: &Profile,
    world: &World,
) -> GazetteerEntry {
    let mut best = guide.sights.iter().take(PHOTO_CANDIDATES);
    let others = best.clone().filter(|sight| sight.name != guide.name);
    GazetteerEntry {
        id: profile.destination.id,
        aliases: aliases::of(place, world),
        highlights: others.take(HIGHLIGHTS).map(|sight| sight.name.clone()).collect(),
        photo: best.find_map(|sight| sight.photo.clone()),
        stay: profile.stay.clone(),
        advised_nights: stay::advise(guide, &Default::default(), &Default::default()).nights,
    }
}

/// Where a day starts. GeoNames' point for a town is often far from where visitors stay.
fn centre(place: &Place, sights: &[Sight]) -> Position {
    let local = sights.iter().filter(|sight| !sight.day_trip).take(CENTRAL_SIGHTS);
    let median = |degrees: fn(Position) -> f64| {
        let mut all: Vec<f64> = local.clone().map(|sight| degrees(sight.position)).collect();
        all.sort_by(f64::total_cmp);
        all.get(all.len() / 2).copied()
    };
    let middle = || Position::new(median(Position::lat)?, median(Position::lon)?);
    // Where the sights are scattered, their middle may be a field.
    let is_among_them = |&middle: &Position| {
        let near =
            local.clone().filter(|sight| sight.position.kilometres_to(middle) <= WALK_KILOMETRES);
        place.is_urban() && near.count() >= 3
    };
    middle().filter(is_among_them).unwrap_or(place.base.position)
}

/// Some areas have no town in the sources, and are their own base.
fn has_other_base(place: &Place) -> bool {
    place.is_spread_out() && (place.base.town.is_some() || place.base.name != place.label.source)
}

fn zone(place: &Place, world: &World) -> Option<Zone> {
    let neighbours = world.neighbours(place.base.position);
    let at_home = neighbours.iter().find(|(country, _)| *country == place.label.country);
    let name = place.base.town.map(|town| &*town.zone).or(at_home.map(|&(_, zone)| zone))?;
    Zone::named(name).map(|(zone, _)| zone)
}

/// The nearest with scheduled flights, as far as the climate atlas's choice of airports tells.
fn airport(place: &Place, world: &World) -> Option<Airport> {
    let from = place.base.position;
    let served = world.climate_models.outwards(from).take(4).filter_map(|model| {
        let mut near = world.airfields.within(model.item.position, 10.0);
        near.find(|hit| hit.item.iata == model.item.iata).map(|hit| hit.item)
    });
    // Most visitors land at the international airport, even if a small one is nearer.
    let detour = |airfield: &Airfield| {
        let is_small = !airfield.name.contains("International");
        let is_abroad = airfield.country != place.label.country;
        from.kilometres_to(airfield.position)
            + 15.0 * f64::from(is_small)
            + 25.0 * f64::from(is_abroad)
    };
    let served = served.min_by(|a, b| detour(a).total_cmp(&detour(b)));
    let any = || world.airfields.outwards(from).map(|hit| hit.item).find(|at| !at.iata.is_empty());
    let best = served.filter(|airfield| detour(airfield) <= SERVED_KILOMETRES).or_else(any)?;
    let kilometres = from.kilometres_to(best.position).round() as u16;
    Some(Airport { iata: best.iata.clone(), name: best.name.clone(), kilometres })
}
