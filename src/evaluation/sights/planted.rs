//! Generated cities with planted tastes and context effects. They are no real data: they show
//! whether a ranker finds an effect that is known to be there.

use fastrand::Rng;
use jiff::civil::{date, time};

use super::Sample;
use crate::{
    context::Weather,
    geo::Position,
    pack::{Kind, Sight, SightId},
    visits::{Tourist, Visit},
};

const CITIES: u32 = 3;
const SIGHTS: u32 = 48;
const KINDS: [Kind; 4] = [Kind::ArtMuseum, Kind::Church, Kind::Park, Kind::Square];
/// How many times likelier a sight is when it is of the person's favourite kind, and when it is
/// indoors on a wet day or outdoors on a dry one.
const FAVOURITE_ODDS: f64 = 6.0;
const WEATHER_ODDS: f64 = 4.0;

/// Three cities, each of which two in three of `people` visit for a day.
pub fn planted_cities(people: u32, seed: u64) -> Vec<Sample> {
    let mut random = Rng::with_seed(seed);
    let city = |city: u32| {
        let sights: Vec<Sight> = (0..SIGHTS).map(|rank| sight(city, rank, &mut random)).collect();
        let visitors = (0..people).filter(|person| person % CITIES != city);
        let tourists = visitors.map(|person| tourist(person, &sights, &mut random)).collect();
        Sample { name: format!("Generated city {}", city + 1), sights, tourists }
    };
    (0..CITIES).map(city).collect()
}

fn sight(city: u32, rank: u32, random: &mut Rng) -> Sight {
    let (lat, lon) = (45.0 + 0.02 * random.f64(), f64::from(city) + 0.03 * random.f64());
    let position = Position::new(lat, lon).expect("these are near 45° north");
    let kind = KINDS[rank as usize % KINDS.len()];
    Sight::new(SightId(rank.to_string()), format!("Sight {rank}"), kind, position)
}

fn tourist(person: u32, sights: &[Sight], random: &mut Rng) -> Tourist {
    let favourite = KINDS[person as usize % KINDS.len()];
    let wet = random.u8(..3) == 0;
    let odds = |(sight, rank): (&Sight, u32)| {
        let by_taste = if sight.kind == favourite { FAVOURITE_ODDS } else { 1.0 };
        let by_weather = if sight.indoor == wet { WEATHER_ODDS } else { 1.0 };
        by_taste * by_weather / f64::from(rank + 4)
    };
    let mut odds: Vec<f64> = sights.iter().zip(0..).map(odds).collect();
    let date = date(2020, random.i8(1..=12), random.i8(1..=28));
    let weather = Some(if wet { Weather::Wet } else { Weather::Clear });
    let hours = 9..9 + random.i8(3..=8);
    let visit = |hour| {
        let mut left = random.f64() * odds.iter().sum::<f64>();
        let drawn = odds.iter().take_while(|&&odds| {
            left -= odds;
            left >= 0.0
        });
        let sight = drawn.count().min(sights.len() - 1);
        odds[sight] = 0.0;
        Visit { sight: sight as u32, date, time: Some(time(hour, 0, 0, 0)), weather }
    };
    Tourist { person, card: None, visits: hours.map(visit).collect() }
}
