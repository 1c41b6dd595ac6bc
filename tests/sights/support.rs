use fastrand::Rng;
use jiff::civil::{date, time};
use serde_json::Value;
use sojourn::{
    context::Weather,
    evaluation::sights::Sample,
    geo::Position,
    pack::{Guide, Kind, Packed, Sight, SightId},
    query::{self, Library},
    sights::{self, FitOptions},
    visits::{Tourist, Visit},
};

pub const PER_TOURIST: FitOptions = FitOptions { min_tourists: 5, per_tourist: true };

/// Sights of these kinds along a street, about 110 m apart, whose ids are their indices.
pub fn street(kinds: &[Kind]) -> Sample {
    let sight = |(index, &kind): (usize, &Kind)| {
        let position = Position::new(45.0 + 0.001 * index as f64, 9.0).unwrap();
        Sight::new(SightId(index.to_string()), format!("Sight {index}"), kind, position)
    };
    let sights = kinds.iter().enumerate().map(sight).collect();
    Sample { name: "Town".into(), sights, tourists: Vec::new() }
}

/// Adds `count` tourists who each make these visits, given as sight and hour, on a dry day in May.
pub fn add_tourists(sample: &mut Sample, count: usize, visits: &[(u32, i8)]) {
    let visit = |&(sight, hour): &(u32, i8)| Visit {
        sight,
        date: date(2020, 5, 1),
        time: Some(time(hour, 0, 0, 0)),
        weather: Some(Weather::Dry),
    };
    for _ in 0..count {
        let person = sample.tourists.len() as u32;
        sample.tourists.push(Tourist {
            person,
            card: None,
            visits: visits.iter().map(visit).collect(),
        });
    }
}

/// A small town with returns, gaps in the records, and a last sight that nobody visits.
pub fn random_town(name: &str, random: &mut Rng) -> Sample {
    let mut town = Sample { name: name.into(), ..street(&[Kind::Other; 12]) };
    let skies: &[Weather] = if random.bool() {
        &[Weather::Clear, Weather::Cloudy, Weather::Wet]
    } else {
        &[Weather::Dry, Weather::Wet]
    };
    for person in 0..80 {
        let visits = (0..random.u8(1..7)).map(|_| Visit {
            sight: random.u32(..11).min(random.u32(..11)),
            date: date(2020, random.i8(1..=12), 1),
            time: (random.u8(..9) > 0).then(|| time(random.i8(0..24), 0, 0, 0)),
            weather: skies.get(random.usize(..=skies.len())).copied(),
        });
        town.tourists.push(Tourist { person, card: None, visits: visits.collect() });
    }
    town.tourists.retain(|_| random.u8(..4) > 0);
    town
}

/// Through its bytes, so that it has passed a pack's checks.
pub fn fitted(sample: &Sample, options: FitOptions) -> Guide {
    let guide = sample.guide(Some(sights::fit(&sample.sights, &sample.tourists, options)));
    Guide::from_bytes(&guide.to_bytes()).unwrap()
}

pub fn library(guides: impl IntoIterator<Item = Guide>) -> Library {
    let mut library = Library::new(|_| None);
    guides.into_iter().for_each(|guide| library.add_pack(guide));
    library
}

pub fn try_ask(library: &Library, mut query: Value) -> Result<Vec<Value>, String> {
    query["ask"] = "sights".into();
    let answer = query::answer(library, &query.to_string()).map_err(|error| error.to_string())?;
    Ok(answer.parse::<Value>().unwrap()["sights"].as_array().unwrap().clone())
}

pub fn ask(library: &Library, query: Value) -> Vec<Value> {
    try_ask(library, query).unwrap()
}

/// Ids that are numbers.
pub fn ids(sights: &[Value]) -> Vec<usize> {
    sights.iter().map(|sight| sight["id"].as_str().unwrap().parse().unwrap()).collect()
}
