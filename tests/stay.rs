//! Advice on the length of stay, through the `stay` and `split` queries on the bundled data.

use std::rc::Rc;

use serde_json::{Value, json};
use sojourn::{
    pack::{DestinationId, Guide},
    query::{self, Library},
    stay::{self, StayRequest},
    taste::Taste,
};

fn library() -> Library {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/public/data");
    Library::new(move |file| std::fs::read(format!("{folder}/{file}")).ok().map(Into::into))
}

fn id(name: &str) -> DestinationId {
    let catalogue = library().catalogue().unwrap();
    let named = catalogue.destinations.iter().filter(|place| place.name == name);
    named.max_by_key(|place| place.fame).unwrap_or_else(|| panic!("no {name}")).id
}

fn ask(library: &Library, query: &Value) -> Result<Value, String> {
    let answer = query::answer(library, &query.to_string()).map_err(|error| error.to_string())?;
    Ok(answer.parse().unwrap())
}

fn stay(name: &str, mut fields: Value) -> Value {
    (fields["ask"], fields["destination"]) = ("stay".into(), json!(id(name)));
    ask(&library(), &fields).unwrap()
}

fn nights(name: &str, fields: Value) -> u64 {
    stay(name, fields)["nights"].as_u64().unwrap()
}

#[test]
fn the_advice_passes_common_sense() {
    let usual = |name| nights(name, json!({}));
    assert!(usual("Pisa") < usual("Florence") && usual("Florence") <= usual("Rome"));
    assert!(usual("Tokyo") >= 4 && usual("London") >= 4);
    for (resort, month) in [("Benidorm", 8), ("Cancún", 2), ("Phuket", 1), ("Mallorca", 7)] {
        let advice = stay(resort, json!({ "month": month }));
        assert!((6..=8).contains(&advice["nights"].as_u64().unwrap()), "{resort}: {advice}");
        assert_eq!(advice["reason"]["why"], "beach");
    }
    assert!(nights("Mallorca", json!({ "month": 1 })) < 6);
}

#[test]
fn a_famous_base_or_a_huge_city_is_not_two_nights_but_a_small_town_is() {
    for name in ["Marrakesh", "Cusco", "Siem Reap", "Seville", "Mumbai", "Toronto", "Queenstown"] {
        let advice = stay(name, json!({}));
        assert!((3..=4).contains(&advice["nights"].as_u64().unwrap()), "{name}: {advice}");
    }
    for name in ["Pisa", "Bruges", "Toledo", "Siena"] {
        assert!(nights(name, json!({})) <= 2, "{name}");
    }
}

#[test]
fn a_coast_is_a_beach_holiday_and_an_inland_resort_is_not() {
    assert!(nights("Goa", json!({ "month": 1 })) >= 6);
    assert_ne!(stay("Orlando", json!({ "month": 6 }))["reason"]["why"], "beach");
}

#[test]
fn a_slower_pace_or_a_keener_taste_needs_longer() {
    let first_day = |fields| stay("Rome", fields)["curve"][0]["sights"].as_u64();
    assert!(first_day(json!({ "party": "family" })) < first_day(json!({ "pace": "full" })));
    assert!(
        nights("Rome", json!({ "pace": "relaxed" })) > nights("Rome", json!({ "pace": "full" }))
    );
    let liking = |amount| nights("Rome", json!({ "taste": { "art": amount, "history": amount } }));
    assert!(liking(1.0) > liking(-1.0));
}

#[test]
fn official_figures_are_told_from_estimates() {
    let (rome, tokyo) = (stay("Rome", json!({ "party": "alone" })), stay("Tokyo", json!({})));
    assert_eq!((&rome["observed"], &rome["source"]["publisher"]), (&json!(true), &json!("ISTAT")));
    assert!(rome["alike"].as_f64() < rome["typical"].as_f64());
    assert_eq!((&tokyo["observed"], &tokyo["source"]), (&json!(false), &Value::Null));
}

#[test]
fn every_destination_has_a_range_round_its_mean_and_a_curve_that_flattens_to_one() {
    let library = library();
    for place in &library.catalogue().unwrap().destinations {
        let guide = library.guide(Some(place.id), None).unwrap();
        let advice = stay::advise(&guide, &StayRequest::default(), &Taste::default());
        let visitors = advice.visitors;
        assert!((visitors.low..=visitors.high).contains(&(visitors.typical.round() as u8)));
        assert!((1..=14).contains(&advice.nights));
        let shares: Vec<f32> = advice.curve.iter().map(|point| point.share).collect();
        assert!(shares.last().is_none_or(|&all| all == 1.0), "{}", place.name);
        assert!(shares.windows(3).all(|s| s[1] < s[2] && s[2] - s[1] <= s[1] - s[0] + 1e-6));
    }
}

#[test]
fn a_boards_own_guide_is_judged_by_its_sights() {
    let advice = |sights: usize| {
        let mut guide: Guide =
            Rc::unwrap_or_clone(library().guide(Some(id("Paris")), None).unwrap());
        guide.profile = None;
        guide.sights.truncate(sights);
        let mut library = library();
        library.add_pack(guide);
        ask(&library, &json!({ "ask": "stay" })).unwrap()
    };
    assert!(advice(2)["nights"].as_u64() < advice(100)["nights"].as_u64());
    assert_eq!(advice(100)["basis"], "general");
    assert_eq!(advice(0)["reason"]["why"], "little_known");
}

#[test]
fn ten_nights_are_split_along_the_way() {
    let split = |names: &[&str]| {
        let ids: Vec<_> = names.iter().map(|name| id(name)).collect();
        ask(&library(), &json!({ "ask": "split", "nights": 10, "destinations": ids }))
    };
    let answer = split(&["Rome", "Venice", "Florence"]).unwrap();
    let stages = answer["stages"].as_array().unwrap();
    let nights: Vec<_> = stages.iter().map(|stage| stage["nights"].as_u64().unwrap()).collect();
    assert_eq!(
        stages.iter().map(|stage| &stage["name"]).collect::<Vec<_>>(),
        ["Rome", "Florence", "Venice"]
    );
    assert_eq!((nights.iter().sum::<u64>(), nights.iter().max()), (10, nights.first()));
    assert!(split(&["Rome", "Rome"]).unwrap_err().contains("twice"));
}
