//! Made-up towns, and what every test asks of a plan.

use fastrand::Rng;
use sojourn::{
    context::Month,
    geo::Position,
    pack::{Editorial, Guide, Kind, Opening, Sight, SightId, Zone},
    plan::{self, Day, LocalDate, LocalTime, Plan, PlanRequest, Stop},
    taste::Taste,
};
use strum::VariantArray;

pub fn at(lat: f64, lon: f64) -> Position {
    Position::new(lat, lon).unwrap()
}

pub fn time(text: &str) -> LocalTime {
    LocalTime::parse(text).unwrap()
}

pub fn date(text: &str) -> LocalDate {
    LocalDate::parse(text).unwrap()
}

pub fn zone(name: &str) -> Zone {
    Zone::named(name).unwrap().0
}

/// From a Tuesday in May.
pub fn request(days: u8) -> PlanRequest {
    PlanRequest::new(date("2027-05-11"), days)
}

/// Sights of every kind within a few kilometres, the first the most famous. Each twelfth is a
/// day trip.
pub fn town(seed: u64, sights: usize) -> Guide {
    let mut random = Rng::with_seed(seed);
    let sight = |index: usize| {
        let day_trip = index % 12 == 11;
        let reach = if day_trip { 0.6 } else { 0.05 };
        let position = at(45.0 + reach * (random.f64() - 0.5), 9.0 + reach * (random.f64() - 0.5));
        let kind = *random.choice(Kind::VARIANTS).unwrap();
        let sight =
            Sight::new(SightId(index.to_string()), format!("Sight {index}"), kind, position);
        let fame = Some(90 - (70 * index / sights) as u8);
        Sight { fame, day_trip, minutes: sight.minutes.min(120), ..sight }
    };
    Guide {
        name: "Testville".into(),
        centre: at(45.0, 9.0),
        zone: zone("Europe/Rome"),
        sights: (0..sights).map(sight).collect(),
        profile: None,
        behaviour: None,
        provenance: None,
    }
}

pub fn editorial(sight: &mut Sight) -> &mut Editorial {
    sight.editorial.get_or_insert_default()
}

pub fn all_year(weekdays: [bool; 7], opens: u16, closes: u16) -> Opening {
    let [first_month, last_month] = [1, 12].map(|month| Month::new(month).unwrap());
    Opening { first_month, last_month, weekdays, opens: 60 * opens, closes: 60 * closes }
}

pub fn lay_out(guide: &Guide, request: &PlanRequest) -> Plan {
    plan::plan(guide, request, &Taste::default(), &[]).unwrap()
}

pub fn names(day: &Day) -> Vec<&str> {
    day.stops.iter().map(|stop| stop.name.as_str()).collect()
}

pub fn stops(plan: &Plan) -> impl Iterator<Item = &Stop> {
    plan.days.iter().flat_map(|day| &day.stops)
}

/// No sight comes twice, and each stop leaves time for the way to it and for lunch.
pub fn assert_possible(plan: &Plan) {
    let sights: Vec<_> = stops(plan).filter_map(|stop| stop.sight).collect();
    assert!(sights.iter().enumerate().all(|(index, sight)| !sights[..index].contains(sight)));
    for day in &plan.days {
        for (index, pair) in day.stops.windows(2).enumerate() {
            let lunch =
                day.lunch.filter(|lunch| lunch.after_stops == index + 1 && !lunch.during_stop);
            let eating = lunch.map_or(0, |lunch| lunch.end.minutes() - lunch.start.minutes());
            let moving = pair[1].leg.map_or(0, |leg| i32::from(leg.minutes));
            assert!(
                pair[1].arrive.minutes() - pair[0].leave.minutes() >= eating + moving,
                "{day:#?}"
            );
            assert!(lunch.is_none_or(|l| pair[0].leave <= l.start && l.end <= pair[1].arrive));
        }
        assert!(day.stops.iter().all(|stop| stop.arrive < stop.leave));
    }
}
