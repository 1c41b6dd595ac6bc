//! The `sights` query's spelling and its refusals.

use fastrand::Rng;
use serde_json::{Value, json};
use sojourn::pack::{Guide, Kind, SightId};

use crate::support::*;

fn town(per_tourist: bool) -> Guide {
    let options = if per_tourist { PER_TOURIST } else { Default::default() };
    fitted(&random_town("Town", &mut Rng::with_seed(1)), options)
}

#[test]
fn a_suggestion_has_the_fields_of_the_interface_and_its_parts_sum_to_its_score() {
    let list = ask(&library([town(false)]), json!({"history": ["1"]}));
    let fields: Vec<&String> = list[0].as_object().unwrap().keys().collect();
    assert_eq!(fields, ["id", "name", "kind", "lat", "lon", "score", "reasons", "parts"]);
    let parts: f64 = list[0]["parts"].as_object().unwrap().values().flat_map(Value::as_f64).sum();
    assert!((parts - list[0]["score"].as_f64().unwrap()).abs() < 1e-4);
    assert_eq!(list.len(), 10);
}

#[test]
fn the_id_of_a_merged_part_names_its_sight() {
    let mut guide = town(true);
    guide.sights[2].parts.push(SightId("obelisk".into()));
    let library = library([guide]);
    for method in ["default", "plain"] {
        let after = |id| ask(&library, json!({"method": method, "history": [id]}));
        assert_eq!(after("obelisk"), after("2"));
    }
}

#[test]
fn an_id_may_be_given_as_a_number() {
    let library = library([town(false)]);
    let after = |history| ask(&library, json!({ "history": history }));
    assert_eq!(after(json!([2, "3"])), after(json!(["2", "3"])));
}

#[test]
fn a_short_list_is_not_padded_with_closed_museums_unless_there_is_nothing_else() {
    let at_night = |kinds: &[Kind]| {
        let query = json!({"ask": "sights", "contexts": [{"time": "night"}]}).to_string();
        let answer = sojourn::query::answer(&library([street(kinds).guide(None)]), &query).unwrap();
        let answer: serde_json::Value = answer.parse().unwrap();
        ["sights", "ruled_out"].map(|list| ids(answer[list].as_array().unwrap()))
    };
    assert_eq!(at_night(&[Kind::Museum, Kind::Square]), [vec![1], vec![0]]);
    assert_eq!(at_night(&[Kind::Museum]), [vec![0], vec![]]);
}

#[test]
fn popular_needs_no_table_and_gives_no_score_where_the_count_is_withheld() {
    let [with, without] = [true, false]
        .map(|table| ask(&library([town(table)]), json!({"method": "popular", "k": 12})));
    assert_eq!(with[..5], without[..5]);
    assert_eq!((&with[11]["score"], &without[11]["score"]), (&json!(0.0), &Value::Null));
}

#[test]
fn two_churches_seen_elsewhere_lift_the_churches_here() {
    let here = street(&[Kind::Park, Kind::Church]).guide(None);
    let there = Guide { name: "There".into(), ..street(&[Kind::Church; 2]).guide(None) };
    let query = json!({"elsewhere": [{"pack": "There", "history": ["0", "1"]}]});
    assert_eq!(ids(&ask(&library([here, there]), query)), [1, 0]);
}

#[test]
fn each_bad_query_is_told_what_is_wrong() {
    let other = Guide { name: "Other".into(), ..town(true) };
    let library = library([town(false), other]);
    let there = json!([{"pack": "Town", "history": []}]);
    for (query, complaint) in [
        (json!({"method": "plain"}), "--per-tourist"),
        (json!({"method": "best"}), "there is no method best"),
        (json!({"history": ["99"]}), "Town has no sight with the id 99"),
        (json!({"histroy": []}), "unknown field `histroy`"),
        (json!({"goal": "later"}), "expected `next` or `rest`"),
        (json!({"contexts": [{"hour": 24}]}), "0 to 23"),
        (json!({"contexts": vec![json!({}); 1001]}), "at most 1000 contexts"),
        (json!({"hidden_gems": 2}), "0 to 1"),
        (json!({"taste": {"art": -3}}), "-1 to 1"),
        (json!({"method": "popular", "hidden_gems": 1}), "only the default method"),
        (json!({"method": "plain", "pack": "Other", "elsewhere": there}), "share no tourists"),
    ] {
        let error = try_ask(&library, query).unwrap_err();
        assert!(error.contains(complaint), "{error}");
    }
}
