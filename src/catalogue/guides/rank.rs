//! Fame, visit lengths and the cut: which of a place's sights make its guide, and in what order.

use super::{Entry, Pick};
use crate::{
    catalogue::{
        LEAST_SIGHTS_OF_A_TOWN,
        labels::Action,
        landmarks::{Landmark, Landmarks, is_junk, likely_kind},
        names,
        places::Place,
    },
    pack::{Kind, Sight, SightId, Style},
};

/// The weight of the world's best-known sights.
const TOP_WEIGHT: f64 = 220.0;

/// Versailles has several times this weight, and a suburb's church a fraction.
const GREAT_WEIGHT: f64 = 25.0;

/// Lesser sights only make up the numbers, to these lengths.
const WORTHWHILE_WEIGHT: f64 = 4.5;
const SHORT_LIST: usize = 12;
const CITY_LIST: usize = 28;

/// More would crowd a town's own sights out of its list.
const MOST_UNLABELLED_DAY_TRIPS: usize = 6;

pub fn best_first(place: &Place, picks: Vec<Pick>, landmarks: &Landmarks) -> Vec<Entry> {
    let (mut must_sees, mut others) = (Vec::new(), Vec::<Entry>::new());
    for pick in picks {
        let mut entry = entry(place, &pick, &landmarks[pick.landmark]);
        let action = pick.label.as_ref().map(|label| label.action);
        let day_trips = others.iter().filter(|other| other.sight.day_trip).count();
        if action == Some(Action::Promote) {
            must_sees.push(entry);
        } else if action.is_some() || !entry.sight.day_trip || day_trips < MOST_UNLABELLED_DAY_TRIPS
        {
            let alike = others.iter().filter(|other| other.sight.kind == entry.sight.kind).count();
            entry.weight *= libm::pow(repetition(entry.sight.kind), alike.min(8) as f64);
            entry.weight = entry.weight.max(if action.is_some() { WORTHWHILE_WEIGHT } else { 0.0 });
            others.push(entry);
        }
    }
    others.sort_by(|a, b| b.weight.total_cmp(&a.weight));
    lift(place, &mut must_sees, &mut others);

    let mut entries = must_sees;
    entries.append(&mut others);
    while entries.len() > LEAST_SIGHTS_OF_A_TOWN {
        let is_poor_trip = |entry: &Entry| {
            entry.sight.day_trip && !entry.is_labelled && entry.weight < WORTHWHILE_WEIGHT
        };
        let Some(last) = entries.iter().rposition(is_poor_trip) else { break };
        entries.remove(last);
    }
    let worthwhile = entries.iter().filter(|entry| entry.weight >= WORTHWHILE_WEIGHT).count();
    let appeal = usize::from(place.appeal());
    let least = if place.style == Style::City { CITY_LIST } else { SHORT_LIST };
    let mut places = 0..worthwhile.clamp(least, 30 + appeal * appeal);
    entries.retain(|entry| places.next().is_some() || entry.is_labelled);
    for entry in &mut entries {
        let fame = fame(entry.weight);
        entry.sight.fame = Some(fame);
        if entry.sight.minutes == 0 {
            entry.sight.minutes = minutes(&entry.sight, fame);
        }
    }
    entries
}

/// The fifth summit or theatre adds little. Each further one of a kind counts this much less.
fn repetition(kind: Kind) -> f64 {
    match kind {
        Kind::Mountain | Kind::Synagogue | Kind::Theatre | Kind::Zoo | Kind::Tower => 0.85,
        Kind::Church | Kind::Mosque | Kind::Monument | Kind::Palace | Kind::Square => 0.92,
        _ => 0.96,
    }
}

/// Gives the must-sees the place's highest weights, in their labelled order, and no less than its
/// appeal implies. The others follow below them.
fn lift(place: &Place, must_sees: &mut [Entry], others: &mut [Entry]) {
    let mut weights: Vec<f64> =
        must_sees.iter().chain(&*others).map(|entry| entry.weight).collect();
    weights.sort_by(|a, b| b.total_cmp(a));
    // From 14 for an appeal of 1 to 120 for 9.
    let implied = 11.0 * libm::pow(1.305, f64::from(place.appeal()));
    for (rank, (entry, weight)) in must_sees.iter_mut().zip(weights).enumerate() {
        entry.weight = weight.max(implied / (1.0 + 0.12 * rank as f64));
    }
    let ceiling = must_sees.last().map_or(f64::INFINITY, |last| 0.85 * last.weight);
    others.iter_mut().for_each(|entry| entry.weight = entry.weight.min(ceiling));
}

/// A landmark's weight to someone staying here: it falls off away from the centre.
pub fn local_weight(place: &Place, landmark: &Landmark) -> f64 {
    let out = place.position.kilometres_to(landmark.position) / place.extent_kilometres;
    let central = if place.is_urban() { 0.5 } else { 1.0 };
    landmark.weight() * (1.0 - 0.4 * (out - central)).clamp(0.4, 1.0)
}

fn entry(place: &Place, pick: &Pick, landmark: &Landmark) -> Entry {
    let label = pick.label.as_ref();
    let kind = label.and_then(|label| label.kind).or(likely_kind(landmark)).unwrap_or(Kind::Other);
    let name = label.map_or_else(|| names::in_english(&landmark.title), |label| label.name.clone());
    // A cathedral may be placed by the page of its diocese, which is no link for it.
    let is_stand_in = names::bare(&landmark.title) != name && is_junk(&landmark.title);
    let sight = Sight {
        indoor: label.and_then(|label| label.indoor).unwrap_or(is_indoor(kind, &name)),
        minutes: label.and_then(|label| label.minutes).unwrap_or_default(),
        day_trip: is_day_trip(place, landmark),
        wikipedia: landmark.evidence.article.clone().filter(|_| !is_stand_in),
        photo: landmark.evidence.photo.clone(),
        ..Sight::new(SightId(String::new()), name, kind, landmark.position)
    };
    Entry {
        title: landmark.title.clone(),
        sight,
        weight: local_weight(place, landmark),
        is_labelled: label.is_some(),
    }
}

fn is_indoor(kind: Kind, name: &str) -> bool {
    let says =
        |wanted: &[&str]| names::words(name).iter().any(|word| wanted.contains(&word.as_str()));
    says(&["aquarium", "oceanarium", "cave", "caves", "catacombs", "library"])
        || (kind.is_indoor() && !says(&["open", "ruins", "skansen"]))
}

/// Visitors to an island or an area get about by car, and so go further in half a day. A great
/// sight fills more of the day, so a shorter journey makes it a day trip.
fn is_day_trip(place: &Place, landmark: &Landmark) -> bool {
    let (least, most) = match place.style {
        Style::Town => (14.0, 30.0),
        Style::City if landmark.weight() >= GREAT_WEIGHT => (15.0, 30.0),
        Style::City => (20.0, 30.0),
        _ => (20.0, 40.0),
    };
    let near = (1.1 * place.extent_kilometres).clamp(least, most);
    place.base.position.kilometres_to(landmark.position) > near
}

fn fame(weight: f64) -> u8 {
    let scale = |weight: f64| libm::log1p(weight / 3.0);
    (100.0 * scale(weight) / scale(TOP_WEIGHT)).round().clamp(1.0, 100.0) as u8
}

/// The usual length for its kind, stretched for a great sight and shrunk for a small one.
fn minutes(sight: &Sight, fame: u8) -> u16 {
    use Kind::*;
    let greatest = match sight.kind {
        ArtMuseum | Museum | Castle | Palace | Church | Temple | Mosque | Monument | Building => {
            2.0
        }
        Ruins => 2.7,
        Park | Tower | Square | Nature | Bridge | Other => 1.6,
        _ => 1.0,
    };
    let stretch = match fame {
        0..30 if greatest > 1.0 => 0.7,
        _ => 1.0 + (greatest - 1.0) * ((f64::from(fame) - 50.0) / 35.0).clamp(0.0, 1.0),
    };
    let is_park = sight.kind == Nature && sight.name.contains("National Park");
    let minutes = if is_park { 240.0 } else { stretch * f64::from(sight.kind.usual_minutes()) };
    let step = if minutes > 45.0 { 15.0 } else { 5.0 };
    ((minutes / step).round() * step) as u16
}
