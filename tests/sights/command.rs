//! `sojourn evaluate` on files.

use std::{env, fs, path::Path, process::Command};

use serde_json::Value;
use sojourn::evaluation::sights::{Contender, Protocol, Section, planted_cities};
use tempfile::TempDir;

/// Standard output, or standard error if it failed. `arguments` are split at spaces.
fn evaluate(folder: &Path, arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sojourn"));
    command.current_dir(folder).args(["evaluate", "--time-zone", "Europe/Rome"]);
    let output = command.args(arguments.split_whitespace()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn sections(folder: &Path, arguments: &str) -> Vec<Section> {
    let json = evaluate(folder, &format!("--json {arguments}")).unwrap();
    serde_json::from_value(serde_json::from_str::<Value>(&json).unwrap()["sections"].take())
        .unwrap()
}

/// `visits0` and `sights0`, and so on: 100 tourists a city, half of whom are in each other one.
fn generated_files() -> TempDir {
    let folder = TempDir::new().unwrap();
    for (index, city) in planted_cities(150, 1).iter().enumerate() {
        let mut sights = String::from("id,name,latitude,longitude\n");
        for sight in &city.sights {
            let (lat, lon) = (sight.position.lat(), sight.position.lon());
            sights += &format!("{},{},{lat},{lon}\n", sight.id, sight.name);
        }
        let mut visits = String::from("user,location,start\n");
        for tourist in &city.tourists {
            for visit in &tourist.visits {
                let (person, time) = (tourist.person, visit.time.unwrap());
                visits += &format!("{person},{},{} {time}\n", visit.sight, visit.date);
            }
        }
        fs::write(folder.path().join(format!("sights{index}")), sights).unwrap();
        fs::write(folder.path().join(format!("visits{index}")), visits).unwrap();
    }
    folder
}

const FIRST: &str = "--visits visits0 --locations sights0";

#[test]
fn one_city_gets_a_table_for_each_protocol() {
    let tables = evaluate(generated_files().path(), &format!("{FIRST} --name Town")).unwrap();
    assert!(tables.starts_with("## next: Town, 100 tourists\n\n| method "), "{tables}");
    assert!(tables.contains("## rest: Town") && tables.contains("| modelling | 0."), "{tables}");
}

#[test]
fn user_ids_join_cities_only_when_asked_to() {
    let folder = generated_files();
    let crossing = |option| {
        let both = format!("{FIRST} --visits visits1 --locations sights1 --folds 2 {option}");
        let pooled = sections(folder.path(), &both).pop().unwrap();
        (pooled.protocol == Protocol::CrossCity).then_some(pooled.cases)
    };
    assert_eq!([crossing(""), crossing("--shared-users")], [None, Some(50)]);
}

#[test]
fn only_the_held_out_tourists_are_tested() {
    let folder = generated_files();
    let rows = "user,location,start\n1,0,2020-05-01 10:00\n1,1,2020-05-01 11:00\n";
    fs::write(folder.path().join("fresh"), rows).unwrap();
    assert_eq!(sections(folder.path(), &format!("{FIRST} --held-out fresh"))[0].cases, 1);
}

#[test]
fn options_that_do_not_add_up_are_named() {
    let folder = generated_files();
    for (more, complaint) in [
        ("--visits visits1", "give --locations once for each city"),
        ("--folds 1", "from 2 to 20"),
        ("--river 45,9", "two or more positions"),
        ("--weather missing", "cannot open missing"),
    ] {
        let error = evaluate(folder.path(), &format!("{FIRST} {more}")).unwrap_err();
        assert!(error.contains(complaint), "{error}");
    }
}

#[test]
fn in_rome_and_florence_the_default_ranker_clearly_beats_plain() {
    let Some(sources) = env::var_os("SOJOURN_SOURCES") else {
        return println!("skipped: SOJOURN_SOURCES is not set");
    };
    let files = ["rome", "florence"].map(|city| {
        format!("--visits {city}/visits.csv --locations {city}/locations.csv --weather {city}/weather.csv")
    });
    let sections = sections(&Path::new(&sources).join("cities"), &(files.join(" ") + " --folds 2"));
    for (protocol, least) in [(Protocol::Next, 0.15), (Protocol::Rest, 0.05)] {
        let pooled = sections.iter().find(|s| s.protocol == protocol && s.city.is_none()).unwrap();
        let gain = pooled.result(Contender::Default).over_plain.unwrap();
        assert!(gain.relative > least && gain.p_value < 0.001, "{protocol:?}: {gain}");
    }
}
