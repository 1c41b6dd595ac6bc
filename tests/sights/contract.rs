//! What every ranker promises, with visit data and without.

use fastrand::Rng;
use serde_json::{Value, json};
use sojourn::{
    evaluation::sights::Sample,
    pack::{Guide, Kind},
};

use crate::support::*;

const METHODS: [&str; 7] = ["default", "popular", "plain", "exact", "pre", "post", "modelling"];

/// Runs a check on every ranker that can serve this town, for both goals.
fn for_every_ranker(town: &Sample, check: impl Fn(&str, &dyn Fn(Value) -> Vec<Value>)) {
    let guides: [(Guide, &[&str]); 3] = [
        (fitted(town, PER_TOURIST), &METHODS),
        (fitted(town, Default::default()), &METHODS[..2]),
        (town.guide(None), &METHODS[..1]),
    ];
    for (guide, methods) in guides {
        let library = library([guide]);
        for (method, goal) in methods.iter().flat_map(|&m| [(m, "next"), (m, "rest")]) {
            check(method, &|mut query| {
                (query["method"], query["goal"]) = (method.into(), goal.into());
                ask(&library, query)
            });
        }
    }
}

fn town() -> Sample {
    let mut town = random_town("Town", &mut Rng::with_seed(1));
    add_tourists(&mut town, 1, &[(10, 10), (11, 11)]);
    town
}

#[test]
fn a_k_too_large_gives_every_unseen_sight_once() {
    for_every_ranker(&town(), |method, ask| {
        let mut found = ids(&ask(json!({"k": u32::MAX, "history": ["3", "0", "3"]})));
        found.sort();
        let unseen: Vec<usize> = (1..12).filter(|&id| id != 3).collect();
        assert_eq!(found, unseen, "{method}");
    });
}

#[test]
fn no_history_still_gives_a_list() {
    for_every_ranker(&town(), |method, ask| {
        for season in ["spring", "summer", "autumn", "winter"] {
            let context = json!({"season": season, "time": "morning", "weather": "wet"});
            assert!(!ask(json!({"contexts": [context]})).is_empty(), "{method}");
        }
    });
}

#[test]
fn having_seen_everything_or_wanting_nothing_gives_an_empty_list() {
    let all: Vec<String> = (0..12).map(|id| id.to_string()).collect();
    for_every_ranker(&town(), |method, ask| {
        assert!(ask(json!({"history": all})).is_empty(), "{method}");
        assert!(ask(json!({"k": 0})).is_empty(), "{method}");
    });
}

#[test]
fn scores_fall_and_a_shorter_list_is_the_start_of_a_longer() {
    for_every_ranker(&town(), |method, ask| {
        let list = |k| ask(json!({"k": k, "history": ["4"], "contexts": [{"time": "night"}]}));
        assert!(
            list(11).is_sorted_by(|a, b| a["score"].as_f64() >= b["score"].as_f64()),
            "{method}"
        );
        assert_eq!(list(2), list(11)[..2], "{method}");
    });
}

#[test]
fn sights_that_nothing_tells_apart_keep_the_guides_order() {
    let mut town = street(&[Kind::Other; 4]);
    for sight in [2, 0, 3, 1] {
        add_tourists(&mut town, 6, &[(sight, 10)]);
    }
    let position = town.sights[0].position;
    town.sights.iter_mut().for_each(|sight| sight.position = position);
    for_every_ranker(&town, |method, ask| {
        assert_eq!(ids(&ask(json!({"history": ["1"]}))), [0, 2, 3], "{method}");
    });
}

#[test]
fn a_town_with_one_tourist_or_none_gives_no_impossible_score() {
    for tourists in [0, 1] {
        let mut town = street(&[Kind::Other; 3]);
        add_tourists(&mut town, tourists, &[(0, 10), (1, 11)]);
        for_every_ranker(&town, |method, ask| {
            let list = ask(json!({"history": ["0"], "contexts": [{"weather": "wet"}]}));
            let numbers = list.iter().all(|sight| sight["score"].is_f64());
            assert!(numbers || method == "popular", "{method}");
            assert!(list.len() == 2 || ["exact", "pre"].contains(&method), "{method}");
        });
    }
}
