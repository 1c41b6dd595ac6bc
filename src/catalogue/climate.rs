//! A destination's twelve months, from the station or model that is most like it.

use anyhow::{Context, Result};

use super::{places::Place, sources::Station, world::World};
use crate::{
    geo::Position,
    pack::{Climate, ClimateSource, Style},
};

/// A station within both of these is taken as it is, ahead of any model.
const STATION_KILOMETRES: f64 = 50.0;
const STATION_METRES: f64 = 300.0;

/// The usual fall in temperature along a mountainside, a little under that of free air.
const CELSIUS_PER_METRE: f64 = 0.0055;

/// A measurement is preferred to a model that is this much nearer.
const MODEL_HANDICAP_KILOMETRES: f64 = 25.0;

/// A place this near the shore has a sea temperature, taken from a model within the second.
const SEASIDE_KILOMETRES: f64 = 15.0;
const SAME_SEA_KILOMETRES: f64 = 400.0;

/// Rainy days grow with about this power of a month's rainfall.
const RAIN_EXPONENT: f64 = 0.65;

/// How many of the nearest stations, and of the nearest models, are compared.
const CANDIDATES: usize = 12;

pub struct Year {
    pub climate: Climate,
    pub lows_celsius: [i8; 12],
    pub rain_millimetres: [u16; 12],
    pub source: ClimateSource,
    pub temperatures_adjusted: bool,
    pub rainy_days_estimated: bool,
}

/// A station or a model, seen from the destination.
struct Candidate<'a> {
    source: ClimateSource,
    /// How far it lies above the destination.
    metres_above: f64,
    /// Kilometres, with penalties for height and for lying inland.
    unlikeness: f64,
    is_close_station: bool,
    temperatures: Option<(&'a [f64; 12], &'a [f64; 12])>,
    rain: Option<&'a [f64; 12]>,
    rainy_days: Option<&'a [f64; 12]>,
}

pub fn year(place: &Place, world: &World) -> Result<Year> {
    let at = place.base.position;
    let candidates = candidates(at, height(place, world), world);
    let with_temperatures = candidates.iter().find_map(|from| Some((from, from.temperatures?)));
    let (chosen, (highs, lows)) = with_temperatures.context("no temperatures")?;
    let rain = candidates.iter().find_map(|from| from.rain).context("no rainfall")?;
    let counted = candidates.iter().filter(|from| from.is_close_station).find_map(|f| f.rainy_days);

    let temperatures_adjusted = chosen.metres_above.abs() > STATION_METRES;
    let shift = if temperatures_adjusted { chosen.metres_above * CELSIUS_PER_METRE } else { 0.0 };
    let whole = |celsius: f64| (celsius + shift).round() as i8;
    let rainy_days = counted.copied().unwrap_or_else(|| estimate_rainy_days(at, rain, world));
    Ok(Year {
        climate: Climate {
            highs_celsius: highs.map(whole),
            rainy_days: rainy_days.map(|days| days.round() as u8),
            sea_celsius: sea(place, world),
        },
        lows_celsius: lows.map(whole),
        rain_millimetres: rain.map(|millimetres| millimetres.round() as u16),
        source: chosen.source.clone(),
        temperatures_adjusted,
        rainy_days_estimated: counted.is_none(),
    })
}

/// `None` for an inland village with nothing of known height near it.
fn height(place: &Place, world: &World) -> Option<f64> {
    let at = place.base.position;
    let by_the_sea = || (world.coast.kilometres_from(at) < 4.0).then_some(20);
    let of_a_town = || world.towns.within(at, 20.0).find_map(|hit| hit.item.height_metres);
    let of_an_airfield =
        || world.airfields.within(at, 30.0).next().map(|hit| hit.item.height_metres);
    let own = place.base.town.and_then(|town| town.height_metres);
    let known = || own.or_else(by_the_sea).or_else(of_a_town).or_else(of_an_airfield);
    place.label.height_metres.or_else(|| known().map(f64::from))
}

/// The best first.
fn candidates(at: Position, height: Option<f64>, world: &World) -> Vec<Candidate<'_>> {
    let inland = |position| world.coast.kilometres_from(position).min(30.0);
    let compare = |position, metres: f64| {
        // Where the height is unknown, a summit is still the least likely.
        let metres_above = height.map_or(0.0, |height| metres - height);
        let by_height = if height.is_some() { metres_above.abs() / 10.0 } else { metres / 30.0 };
        (
            metres_above,
            at.kilometres_to(position) + by_height + (inland(position) - inland(at)).abs(),
        )
    };
    let stations = world.stations.outwards(at).take(CANDIDATES).map(|hit| {
        let (station, kilometres) = (hit.item, hit.kilometres.round() as u16);
        let (metres_above, unlikeness) = compare(station.position, station.height_metres);
        let temperatures = station.highs.as_ref().zip(station.lows.as_ref());
        Candidate {
            source: ClimateSource::Station { name: readable(&station.name), kilometres },
            metres_above,
            unlikeness,
            is_close_station: hit.kilometres <= STATION_KILOMETRES
                && metres_above.abs() <= STATION_METRES,
            temperatures: temperatures.filter(|(highs, lows)| (0..12).all(|m| highs[m] > lows[m])),
            rain: station.rain_millimetres.as_ref(),
            rainy_days: rainy_days(station),
        }
    });
    let models = world.climate_models.outwards(at).take(CANDIDATES).map(|hit| {
        let (model, kilometres) = (hit.item, hit.kilometres.round() as u16);
        let (metres_above, unlikeness) = compare(model.position, model.height_metres);
        Candidate {
            source: ClimateSource::Modelled { name: model.name.clone(), kilometres },
            metres_above,
            unlikeness: unlikeness + MODEL_HANDICAP_KILOMETRES,
            is_close_station: false,
            temperatures: Some((&model.highs, &model.lows)),
            rain: Some(&model.rain_millimetres),
            rainy_days: None,
        }
    });
    let mut all: Vec<_> = stations.chain(models).collect();
    all.sort_by(|a, b| {
        b.is_close_station.cmp(&a.is_close_station).then(a.unlikeness.total_cmp(&b.unlikeness))
    });
    all
}

/// A day counts from 1 mm, so a station with more rainy days than millimetres counted otherwise.
fn rainy_days(station: &Station) -> Option<&[f64; 12]> {
    let (days, rain) = (station.rainy_days.as_ref()?, station.rain_millimetres?);
    (0..12).all(|month| days[month] <= (rain[month] + 1.0).min(31.0)).then_some(days)
}

/// Turns rainfall into days at the rate of the nearest stations that report both.
fn estimate_rainy_days(at: Position, rain: &[f64; 12], world: &World) -> [f64; 12] {
    let wetness = |millimetres: f64| libm::pow(millimetres, RAIN_EXPONENT);
    let both = |station| Some((rainy_days(station)?, station.rain_millimetres?));
    let (mut days, mut wet) = (0.0, f64::EPSILON);
    for (their_days, their_rain) in
        world.stations.outwards(at).filter_map(|hit| both(hit.item)).take(5)
    {
        days += their_days.iter().sum::<f64>();
        wet += their_rain.map(wetness).iter().sum::<f64>();
    }
    rain.map(|millimetres| (days / wet * wetness(millimetres)).min(millimetres).min(26.0))
}

fn sea(place: &Place, world: &World) -> Option<[i8; 12]> {
    let at = place.base.position;
    let reach = place.extent_kilometres.min(30.0);
    let is_seaside = place.style == Style::Island
        || world.coast.kilometres_from(at) <= reach.max(SEASIDE_KILOMETRES);
    let sea = world.climate_models.within(at, SAME_SEA_KILOMETRES).find_map(|hit| hit.item.sea);
    sea.filter(|_| is_seaside).map(|sea| sea.map(|celsius| celsius.round() as i8))
}

/// Stations are spelt `LocarnoMonti` or `ILE_ROUSSE`.
fn readable(name: &str) -> String {
    let mut text = String::new();
    let mut previous = ' ';
    for letter in name.replace('_', " ").chars() {
        if previous.is_lowercase() && letter.is_uppercase() {
            text.push(' ');
        }
        text.push(if previous.is_uppercase() { letter.to_ascii_lowercase() } else { letter });
        previous = letter;
    }
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn stations_names_are_spelt_as_words() {
        assert_eq!(super::readable("LocarnoMonti"), "Locarno Monti");
        assert_eq!(super::readable("ILE_ROUSSE"), "Ile Rousse");
    }
}
