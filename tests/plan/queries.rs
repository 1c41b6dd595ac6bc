//! The `plan` and `export` queries.

use serde_json::{Value, json};
use sojourn::{
    plan::{Edit, OwnPlace, PlanRequest, export},
    query::{self, Library},
};

use crate::town::*;

fn ask(query: &Value) -> Result<Value, String> {
    let mut library = Library::new(|_| None);
    library.add_pack(town(1, 40));
    let answer = query::answer(&library, &query.to_string()).map_err(|error| error.to_string())?;
    Ok(answer.parse().unwrap())
}

fn plan_with(fields: Value) -> Value {
    let mut query = json!({ "ask": "plan", "start": "2027-05-10", "days": 2 });
    query.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    query
}

#[test]
fn edits_apply_in_order_and_what_is_kept_gives_the_same_days_again() {
    let place = json!({ "name": "Opera", "minutes": 150 });
    let edits = json!([
        { "move_down": { "day": 0, "stop": 0 } },
        { "add_own": { "day": 0, "place": place, "at": "19:30" } },
    ]);
    let plain = ask(&plan_with(json!({}))).unwrap();
    let edited = ask(&plan_with(json!({ "edits": edits }))).unwrap();
    assert_eq!(edited["days"][1]["date"], "2027-05-11");
    let stops = edited["days"][0]["stops"].as_array().unwrap();
    assert_eq!(stops[1]["id"], plain["days"][0]["stops"][0]["id"]);
    let opera = stops.last().unwrap();
    assert_eq!(
        [&opera["arrive"], &opera["leave"], &opera["id"]],
        [&json!("19:30"), &json!("22:00"), &Value::Null]
    );
    assert_eq!(ask(&plan_with(json!({ "kept": edited["kept"] }))).unwrap()["days"], edited["days"]);
}

#[test]
fn a_request_written_as_json_is_an_export_query() {
    let guide = town(1, 40);
    let request =
        PlanRequest { arrive: Some(time("11:00")), hotel: Some(at(45.01, 9.0)), ..request(2) };
    let place = OwnPlace { name: "Aunt".into(), position: Some(at(45.0, 9.02)), minutes: 45 };
    let visit = Edit::AddOwn { place, day: 1, at: Some(time("10:00")) };
    let request = request.edited(&guide, &lay_out(&guide, &request), visit).unwrap();
    let mut query = serde_json::to_value(&request).unwrap();
    (query["ask"], query["format"]) = ("export".into(), "gpx".into());
    assert_eq!(ask(&query).unwrap()["text"], export::gpx(&guide, &lay_out(&guide, &request)));
}

#[test]
fn a_bad_query_is_told_what_is_wrong() {
    for (fields, cause) in [
        (json!({ "start": "2027-02-30" }), "a date is a real day"),
        (json!({ "days": 0 }), "1 to 60 days"),
        (json!({ "days": 100_000 }), "1 to 60 days"),
        (json!({ "arrive": "25:00" }), "00:00 to 23:59"),
        (json!({ "hotle": null }), "hotle"),
        (
            json!({ "edits": [{ "pin": { "day": 5, "stop": 0 } }] }),
            "edits[0]: the plan has no such day",
        ),
        (json!({ "ask": "export", "format": "pdf" }), "gpx"),
        (json!({ "ask": "export", "format": "ics", "colour": 1 }), "colour"),
    ] {
        let error = ask(&plan_with(fields)).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}
