//! A made-up catalogue, so that these tests do not change with the bundled data.

use std::rc::Rc;

use fastrand::Rng;
use sojourn::{
    geo::Position,
    pack::{Catalogue, Climate, Country, Destination, DestinationId, Region, Scores, Style},
};
use strum::VariantArray;

const COUNTRIES: u8 = 78;

/// Ids run from 1. One score in thirty is unknown, as is one country's price level in twenty.
pub fn catalogue(places: u32) -> Rc<Catalogue> {
    let mut rng = Rng::with_seed(places.into());
    let destinations = (1..=places).map(|id| destination(id, &mut rng)).collect();
    Rc::new(Catalogue { destinations })
}

fn destination(id: u32, rng: &mut Rng) -> Destination {
    let country = rng.u8(..COUNTRIES);
    let mut national = Rng::with_seed(country.into());
    let lat = national.f64() * 100.0 - 40.0 + rng.f64() * 6.0;
    let lon = national.f64() * 340.0 - 175.0 + rng.f64() * 6.0;
    let (stature, coastal, wet) = (rng.f32() * rng.f32(), rng.u8(..3) == 0, rng.u8(..14));
    let mut score = |base: f32| (rng.u8(..30) > 0).then(|| (base * 60.0 + rng.f32() * 40.0) as u8);
    let scores = Scores {
        art: score(stature),
        history: score(stature),
        nature: score(1.0 - stature),
        beach: if coastal { score(0.9) } else { Some(0) },
        nightlife: score(stature),
    };
    let high = |month: usize| {
        let summer = libm::cos((month as f64 - 6.0) * std::f64::consts::TAU / 12.0);
        (34.0 - 0.38 * lat.abs() + 0.24 * lat * summer) as i8
    };
    Destination {
        id: DestinationId(id),
        name: format!("Place {id}"),
        country: Country::new(&String::from_iter(
            [country / 26, country % 26].map(|letter| char::from(b'A' + letter)),
        ))
        .unwrap(),
        region: Region::VARIANTS[usize::from(country) % Region::VARIANTS.len()],
        style: *rng.choice(Style::VARIANTS).unwrap(),
        position: Position::new(lat, lon).unwrap(),
        fame: (stature * 70.0 + rng.f32() * 30.0) as u8,
        population_thousands: Some(libm::expf(1.0 + 6.0 * stature + 3.0 * rng.f32()) as u16),
        price_level: (!country.is_multiple_of(20)).then(|| national.u8(20..125)),
        resort_prices: coastal && rng.u8(..10) == 0,
        scores,
        climate: Climate {
            highs_celsius: std::array::from_fn(high),
            rainy_days: std::array::from_fn(|_| wet + rng.u8(..6)),
            sea_celsius: coastal.then(|| std::array::from_fn(|month| high(month) - 3)),
        },
    }
}
