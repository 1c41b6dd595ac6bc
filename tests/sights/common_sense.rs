//! Lists without visit data, and the rules that hold with it too.

use serde_json::{Value, json};
use sojourn::{
    context::{Context, Month},
    geo::Position,
    pack::{Editorial, Guide, Kind, Opening},
    sights::{Goal, Obstacle, Ranker, Reason, Request},
    taste::Taste,
};

use crate::support::*;

const MUSEUM: usize = 0;
const BEACH: usize = 1;
const PARK: usize = 2;
const DAY_TRIP: usize = 3;
const CHURCH: usize = 4;
const SQUARE: usize = 5;

/// In falling order of fame, two points apart.
fn resort() -> Guide {
    use Kind::*;
    let mut guide = street(&[ArtMuseum, Beach, Park, Ruins, Church, Square]).guide(None);
    (0..).zip(&mut guide.sights).for_each(|(rank, sight)| sight.fame = Some(90 - 2 * rank));
    guide.sights[DAY_TRIP].day_trip = true;
    guide.sights[DAY_TRIP].position = Position::new(45.3, 9.0).unwrap();
    guide
}

fn list(guide: Guide, query: Value) -> Vec<usize> {
    ids(&ask(&library([guide]), query))
}

fn obstacle(guide: &Guide, sight: usize, contexts: Value) -> Option<Obstacle> {
    let request =
        Request { contexts: serde_json::from_value(contexts).unwrap(), ..Request::default() };
    Ranker::new(guide).rank(&request).iter().find(|found| found.sight == sight).unwrap().obstacle
}

#[test]
fn with_nothing_known_the_order_is_that_of_fame_and_unknown_fame_is_ordinary() {
    let mut guide = resort();
    assert_eq!(list(guide.clone(), json!({})), [0, 1, 2, 3, 4, 5]);
    guide.sights[SQUARE].fame = None;
    assert_eq!(list(guide, json!({})), [0, 1, 2, 5, 3, 4]);
}

#[test]
fn rain_puts_the_indoor_sights_first_and_says_so() {
    let found = ask(&library([resort()]), json!({"contexts": [{"weather": "wet"}]}));
    assert_eq!(ids(&found)[..2], [MUSEUM, CHURCH]);
    assert_eq!(found[1]["reasons"][0], json!({"reason": "indoors_in_rain"}));
}

#[test]
fn a_museum_is_ruled_out_at_night_unless_the_morning_is_free_too() {
    let (night, morning) = (json!({"time": "night"}), json!({"time": "morning"}));
    assert_eq!(list(resort(), json!({"contexts": [night]}))[0], SQUARE);
    assert_eq!(obstacle(&resort(), MUSEUM, json!([night])), Some(Obstacle::ProbablyClosed));
    assert_eq!(obstacle(&resort(), MUSEUM, json!([night, morning])), None);
}

#[test]
fn a_museum_is_left_out_at_night_even_if_wrong_camera_clocks_put_everyone_there() {
    let mut town = street(&[Kind::Museum, Kind::Square, Kind::Church]);
    add_tourists(&mut town, 200, &[(2, 10), (0, 23)]);
    let query = json!({"history": ["2"], "goal": "next", "contexts": [{"hour": 23}]});
    assert_eq!(list(fitted(&town, Default::default()), query), [1]);
}

#[test]
fn a_boards_own_hours_win_over_the_usual_ones() {
    let mut guide = resort();
    let [first_month, last_month] = [6, 8].map(|month| Month::new(month).unwrap());
    let summer_nights =
        Opening { first_month, last_month, weekdays: [true; 7], opens: 18 * 60, closes: 23 * 60 };
    let editorial = Editorial { hours: vec![summer_nights], ..Editorial::default() };
    guide.sights[MUSEUM].editorial = Some(Box::new(editorial));
    let at = |month, hour| obstacle(&guide, MUSEUM, json!([{"month": month, "hour": hour}]));
    assert_eq!(
        [at(7, 21), at(7, 10), at(1, 21)],
        [None, Some(Obstacle::Closed), Some(Obstacle::Closed)]
    );
}

#[test]
fn nobody_is_sent_to_a_beach_in_winter_in_either_hemisphere() {
    let mut guide = resort();
    let in_month = |guide: &Guide, month| obstacle(guide, BEACH, json!([{"month": month}]));
    assert_eq!([in_month(&guide, 1), in_month(&guide, 7)], [Some(Obstacle::TooCold), None]);
    guide.centre = Position::new(-40.0, 9.0).unwrap();
    assert_eq!([in_month(&guide, 1), in_month(&guide, 7)], [None, Some(Obstacle::TooCold)]);
}

#[test]
fn a_day_trip_is_the_next_stop_only_for_someone_who_is_out_there() {
    assert!(!list(resort(), json!({"goal": "next"})).contains(&DAY_TRIP));
    let out_there = json!({"goal": "next", "position": {"lat": 45.301, "lon": 9.0}});
    assert_eq!(list(resort(), out_there)[0], DAY_TRIP);
}

#[test]
fn the_next_stop_is_near_and_the_walk_is_given_in_minutes() {
    let guide = resort();
    let position = Position::new(45.0051, 9.0);
    let request = Request { goal: Goal::Next, position, ..Request::default() };
    let best = &Ranker::new(&guide).rank(&request)[0];
    assert_eq!((best.sight, best.reasons[0]), (SQUARE, Reason::Walk { minutes: 1 }));
}

#[test]
fn taste_likes_and_a_must_see_flag_each_bring_a_sight_to_the_top() {
    assert_eq!(list(resort(), json!({"taste": {"nature": 1}}))[0], PARK);
    assert_eq!(list(resort(), json!({"taste": {"liked": ["church", "church"]}}))[0], CHURCH);
    let mut guide = resort();
    let must_see = Editorial { must_see: true, ..Editorial::default() };
    guide.sights[SQUARE].editorial = Some(Box::new(must_see));
    assert_eq!(list(guide, json!({}))[0], SQUARE);
}

#[test]
fn hidden_gems_are_the_good_sights_below_the_icons_and_not_the_most_obscure() {
    let mut guide = street(&[Kind::Other; 90]).guide(None);
    (0..).zip(&mut guide.sights).for_each(|(rank, sight)| sight.fame = Some(95 - rank));
    for (slider, ranks) in [(0.0, 0..10), (0.5, 10..21), (1.0, 25..36)] {
        let found = list(guide.clone(), json!({"hidden_gems": slider}));
        assert!(found.iter().all(|rank| ranks.contains(rank)), "{found:?}");
    }
}

#[test]
fn values_halve_with_every_ten_points_of_fame_and_suitability_is_zero_when_closed() {
    let guide = resort();
    let ranker = Ranker::new(&guide);
    let values = ranker.values(&Taste::default());
    assert!((values[MUSEUM] - 0.5).abs() < 0.01 && (values[SQUARE] - 0.25).abs() < 0.01);
    assert_eq!(ranker.suitability(Context::default()), [1.0; 6]);
    let late = ranker.suitability(Context { hour: Some(22), ..Context::default() });
    assert!(late[MUSEUM] == 0.0 && late[SQUARE] > late[PARK]);
}
