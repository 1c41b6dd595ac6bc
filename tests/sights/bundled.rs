//! Common sense in the lists that travellers really get.

use serde_json::json;
use sojourn::{
    cli::bundled_library,
    pack::{DestinationId, Kind, Sight},
    sights::{Basis, Goal, Ranker, Request},
};

const ROME: u32 = 3169070;
const FLORENCE: u32 = 3176959;
const PISA: u32 = 3170647;
const PARIS: u32 = 2988507;
const KYOTO: u32 = 1857910;
const BARCELONA: u32 = 3128760;

/// The top ten for a newcomer, and for someone at each of the five best-known sights.
fn suggested(destination: u32, context: serde_json::Value) -> Vec<Sight> {
    let guide = bundled_library().guide(Some(DestinationId(destination)), None).unwrap();
    let ranker = Ranker::new(&guide);
    let contexts = vec![serde_json::from_value(context).unwrap()];
    let newcomer = Request { contexts, k: 10, ..Request::default() };
    let best_known = ranker.rank(&Request { k: 5, ..Request::default() });
    let walking = best_known.iter().map(|at| Request {
        history: vec![at.sight],
        goal: Goal::Next,
        ..newcomer.clone()
    });
    let lists = walking.chain([newcomer.clone()]).flat_map(|request| ranker.rank(&request));
    lists.map(|suggestion| guide.sights[suggestion.sight].clone()).collect()
}

#[test]
fn with_visit_data_and_without_rain_favours_indoors_and_night_has_no_museum() {
    for city in [ROME, FLORENCE, PISA, PARIS, KYOTO] {
        let indoors = |weather| {
            suggested(city, json!({"weather": weather})).iter().filter(|sight| sight.indoor).count()
        };
        assert!(indoors("wet") > indoors("clear"), "{city}");
        let at_night = suggested(city, json!({"time": "night"}));
        assert!(
            !at_night.iter().any(|s| matches!(s.kind, Kind::Museum | Kind::ArtMuseum)),
            "{city}"
        );
    }
}

#[test]
fn barcelonas_beaches_suit_july_and_not_january() {
    let guide = bundled_library().guide(Some(DestinationId(BARCELONA)), None).unwrap();
    let beach = guide.sights.iter().position(|sight| sight.kind == Kind::Beach).unwrap();
    let months = Ranker::new(&guide).rhythm(beach).months;
    assert!(!months.observed && months.bars[0] == 0.0 && months.bars[6] > 0.8);
}

#[test]
fn only_the_cities_with_visit_data_claim_to_rest_on_behaviour() {
    let library = bundled_library();
    let by_fame = [ROME, FLORENCE, PISA, PARIS].map(|city| {
        Ranker::new(&library.guide(Some(DestinationId(city)), None).unwrap()).basis()
            == Basis::FameAndKind
    });
    assert_eq!(by_fame, [false, false, false, true]);
}
