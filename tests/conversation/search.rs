//! Search, on the real names.

use serde_json::json;
use sojourn::{cli::bundled_library, query::answer, search::Index};

#[test]
fn accents_local_names_typos_and_beginnings_find_the_famous_place_first() {
    let library = bundled_library();
    let cases = [
        ("Firenze", "Florence", "IT"),
        ("Wien", "Vienna", "AT"),
        ("munchen", "Munich", "DE"),
        ("Muenchen", "Munich", "DE"),
        ("Lisbn", "Lisbon", "PT"),
        ("Lisbon, Portugal", "Lisbon", "PT"),
        ("new york usa", "New York City", "US"),
        ("barcleona", "Barcelona", "ES"),
        ("amsterd", "Amsterdam", "NL"),
        ("amstred", "Amsterdam", "NL"),
        ("  CANCUN ", "Cancún", "MX"),
        ("vegas", "Las Vegas", "US"),
        ("st petersburg", "Saint Petersburg", "RU"),
        ("venice", "Venice", "IT"),
        ("par", "Paris", "FR"),
        ("roma", "Rome", "IT"),
    ];
    for (text, name, country) in cases {
        let found =
            answer(&library, &json!({ "ask": "search", "text": text }).to_string()).unwrap();
        let first = &found.parse::<serde_json::Value>().unwrap()["destinations"][0];
        assert_eq!((&first["name"], &first["country"]), (&json!(name), &json!(country)), "{text}");
    }
}

#[test]
fn a_destination_is_among_the_first_three_for_its_own_name() {
    let library = bundled_library();
    let (catalogue, gazetteer) = (library.catalogue().unwrap(), library.gazetteer().unwrap());
    for index in [Index::new(&catalogue, None), Index::new(&catalogue, Some(&gazetteer))] {
        for place in catalogue.destinations.iter().step_by(3) {
            let found = index.find(&place.name, 3);
            assert!(found.iter().any(|found| found.id == place.id), "{}", place.name);
        }
    }
}

#[test]
fn blank_senseless_and_endless_text_finds_nothing() {
    let index = Index::new(&bundled_library().catalogue().unwrap(), None);
    for text in ["", " ,, ", "qqqqxz", &"rome ".repeat(100)] {
        assert_eq!(index.find(text, 10), []);
    }
}

#[test]
fn another_name_is_given_only_where_it_explains_the_match() {
    let library = bundled_library();
    let index = Index::new(&library.catalogue().unwrap(), Some(&library.gazetteer().unwrap()));
    let alias = |text| index.find(text, 1).remove(0).alias;
    assert_eq!((alias("firenze"), alias("new york")), (Some("Firenze".into()), None));
}
