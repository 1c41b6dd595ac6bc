//! Plans of bundled destinations, and the travel that they save.

use sojourn::{
    geo::Position,
    pack::{Catalogue, Guide, Kind, Packed},
    plan::{DaySort, PlanRequest},
    sights::{Ranker, Request},
    taste::Taste,
};

use crate::town::*;

const CITIES: [&str; 12] = [
    "Amsterdam",
    "Buenos Aires",
    "Budapest",
    "Cairo",
    "Chicago",
    "Florence",
    "Madrid",
    "Mexico City",
    "Munich",
    "New York City",
    "Seoul",
    "Singapore",
];

fn read<T: Packed>(file: &str) -> T {
    let bytes = std::fs::read(format!("{}/public/data/{file}", env!("CARGO_MANIFEST_DIR")));
    T::from_bytes(&bytes.unwrap()).unwrap()
}

fn guide(name: &str) -> Guide {
    let places = read::<Catalogue>(Catalogue::FILE).destinations;
    let place = places.iter().filter(|place| place.name == name).max_by_key(|place| place.fame);
    read(&Guide::file(place.unwrap_or_else(|| panic!("no {name}")).id))
}

fn kilometres(route: &[Position]) -> f64 {
    route.windows(2).map(|leg| leg[0].kilometres_to(leg[1])).sum()
}

#[test]
fn cities_take_in_their_best_sights_with_a_third_less_travel_than_rank_order() {
    for days in [3, 7] {
        let (mut ratios, mut best_in) = (Vec::new(), 0);
        for guide in CITIES.map(guide) {
            let plan = lay_out(&guide, &request(days));
            let all = Request { k: guide.sights.len(), ..Request::default() };
            let ranked: Vec<_> =
                Ranker::new(&guide).rank(&all).iter().map(|each| each.sight).collect();
            let planned = |sight: &&usize| stops(&plan).any(|stop| stop.sight == Some(**sight));
            best_in += ranked[..5].iter().filter(planned).count();

            let mut by_rank = ranked.iter().filter(planned).map(|&at| guide.sights[at].position);
            let (mut ours, mut theirs) = (0.0, 0.0);
            for day in &plan.days {
                ours += kilometres(
                    &day.stops.iter().filter_map(|stop| stop.position).collect::<Vec<_>>(),
                );
                theirs += kilometres(&by_rank.by_ref().take(day.stops.len()).collect::<Vec<_>>());
            }
            ratios.push(ours / theirs);
        }
        let mean = ratios.iter().sum::<f64>() / ratios.len() as f64;
        let worst = ratios.into_iter().fold(0.0, f64::max);
        println!(
            "{days} days: travel {mean:.2} of rank order, at worst {worst:.2}; {best_in} of the top fives"
        );
        assert!(mean <= 2.0 / 3.0 && 10 * best_in >= 9 * 5 * CITIES.len());
    }
}

#[test]
fn long_trips_rest_and_resorts_go_to_the_beach_only_in_season() {
    let count = |name, start, days, sort| {
        let plan = lay_out(&guide(name), &PlanRequest::new(date(start), days));
        plan.days.iter().filter(|day| day.sort == sort).count()
    };
    assert_eq!(count("Paris", "2027-05-11", 5, DaySort::Rest), 0);
    assert!(count("Paris", "2027-05-11", 10, DaySort::Rest) >= 1);
    assert!(count("Paris", "2027-05-11", 10, DaySort::DayTrip) >= 1);
    assert!(count("Mallorca", "2027-07-06", 7, DaySort::Beach) >= 3);
    assert_eq!(count("Mallorca", "2027-01-12", 7, DaySort::Beach), 0);
}

#[test]
fn a_signature_sight_is_worth_the_ride_and_the_best_of_all_even_on_a_short_stay() {
    for (place, days, sight) in [("Bilbao", 5, "Vizcaya Bridge"), ("Yogyakarta", 1, "Borobudur")] {
        let plan = lay_out(&guide(place), &request(days));
        assert!(stops(&plan).any(|stop| stop.name == sight), "{place}");
    }
}

#[test]
fn no_day_is_left_blank_while_a_good_sight_is_a_short_ride_away() {
    for (place, sight) in [("Marrakesh", "Agdal Gardens"), ("Hanoi", "Cổ Loa Citadel")] {
        let plan = lay_out(&guide(place), &request(7));
        assert!(stops(&plan).any(|stop| stop.name == sight), "{place}");
    }
}

#[test]
fn no_summit_is_proposed_in_the_polar_night() {
    let guide = guide("Svalbard");
    let summits = |start| {
        let plan = lay_out(&guide, &PlanRequest::new(date(start), 5));
        let sights = stops(&plan).filter_map(|stop| stop.sight);
        sights.filter(|&at| guide.sights[at].kind == Kind::Mountain).count()
    };
    assert!(summits("2027-06-21") > 0 && summits("2027-12-21") == 0);
}

#[test]
fn a_shared_plan_has_the_same_days_for_a_traveller_of_another_taste() {
    let guide = guide("Mallorca");
    let asked = PlanRequest::new(date("2027-07-06"), 4);
    let plan = lay_out(&guide, &asked);
    let taste = Taste { beach: -1.0, art: 1.0, ..Taste::default() };
    let theirs =
        |request: &PlanRequest| sojourn::plan::plan(&guide, request, &taste, &[]).unwrap().days;
    assert_ne!(theirs(&asked), plan.days);
    assert_eq!(theirs(&asked.settled(&plan)), plan.days);
}

#[test]
fn destinations_all_over_the_catalogue_get_a_possible_plan() {
    for place in read::<Catalogue>(Catalogue::FILE).destinations.iter().step_by(7) {
        assert_possible(&lay_out(&read(&Guide::file(place.id)), &request(3)));
    }
}
