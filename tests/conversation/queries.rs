//! The JSON spelling, on a generated catalogue.

use serde_json::{Value, json};
use sojourn::{
    pack::{Catalogue, Packed},
    query::{Library, answer},
};

use crate::generated;

fn ask(query: &Value) -> Result<Value, String> {
    let bytes = generated::catalogue(200).to_bytes();
    let library = Library::new(move |path| (path == Catalogue::FILE).then(|| bytes.clone().into()));
    let answer = answer(&library, &query.to_string()).map_err(|error| error.to_string())?;
    Ok(answer.parse().unwrap())
}

fn after(steps: Value) -> Result<Value, String> {
    ask(&json!({ "ask": "destinations", "month": 5, "seed": 1, "steps": steps }))
}

#[test]
fn the_catalogue_gives_features_from_0_to_1_and_null_where_unknown() {
    let answer = ask(&json!({ "ask": "catalogue", "month": 5 })).unwrap();
    let names =
        ["warmth", "rain", "cost", "size", "art", "history", "nature", "beach", "nightlife"];
    assert_eq!(answer["features"], json!(names));
    let entries = answer["destinations"].as_array().unwrap();
    assert_eq!(entries.len(), 200);
    for (entry, place) in entries.iter().zip(&generated::catalogue(200).destinations) {
        assert_eq!((&entry["id"], &entry["lat"]), (&json!(place.id), &json!(place.position.lat())));
        let art = place.scores.art.map(|score| f64::from(score) / 100.0);
        assert_eq!(entry["features"]["art"], json!(art));
        assert_eq!(entry["features"]["cost"].is_null(), place.price_level.is_none());
        let levels = names.iter().filter_map(|name| entry["features"][name].as_f64());
        assert!(levels.into_iter().all(|level| (0.0..=1.0).contains(&level)));
    }
}

#[test]
fn a_critique_compares_with_the_favourite_unless_told_otherwise() {
    let pick = json!({ "chose": 3, "among": [3, 4, 5] });
    let told = after(json!([pick, { "want": "less", "of": "cost", "than": 3 }])).unwrap();
    assert_eq!(after(json!([pick, { "want": "less", "of": "cost" }])).unwrap(), told);
    let cards = told["cards"].as_array().unwrap();
    assert_eq!(cards.len(), 6);
    assert!(cards.iter().all(|card| card["gains"][0]["feature"] == "cost"));
}

#[test]
fn suggestions_and_removals_can_be_sent_back_as_steps() {
    let like = json!({ "like": 3 });
    let suggestion = after(json!([like])).unwrap()["suggestions"][0].clone();
    let round = after(json!([like, suggestion])).unwrap();
    let chip = &round["understood"][0];
    assert_eq!(chip["firm"], true);
    let later = after(json!([like, suggestion, chip["removal"]["add_step"]])).unwrap();
    assert!(!later["understood"].as_array().unwrap().contains(chip));
}

#[test]
fn a_faulty_query_is_told_its_fault() {
    let faults = [
        (json!({ "month": 13 }), "1 to 12"),
        (json!({ "mnoth": 5 }), "mnoth"),
        (json!({ "steps": [{ "chose": 999 }] }), "no destination 999"),
        (json!({ "steps": [{ "like": 1 }, {}] }), "steps[1]: give exactly one"),
        (json!({ "steps": [{ "like": 1, "not": 2 }] }), "exactly one"),
        (json!({ "steps": [{ "want": "more" }] }), "want and of"),
        (json!({ "steps": [{ "want": "more", "of": "food" }] }), "food"),
        (json!({ "steps": [{ "like": 1, "than": 2 }] }), "go with a wish"),
        (json!({ "steps": [{ "like": 1, "among": [2] }] }), "goes with chose"),
        (json!({ "steps": vec![json!({ "not": 1 }); 201] }), "at most 200"),
        (json!({ "limits": { "flight_hours": 3 } }), "needs a home"),
        (json!({ "limits": { "countries": ["Italy"] } }), "two-letter"),
    ];
    for (mut query, fault) in faults {
        query["ask"] = "destinations".into();
        let error = ask(&query).unwrap_err();
        assert!(error.contains(fault), "{error}");
    }
}
