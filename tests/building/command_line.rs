//! `sojourn build` and `sojourn cluster`.

use std::{
    env, fs,
    path::Path,
    process::{Command, Output},
};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::town::*;

fn folder() -> TempDir {
    let folder = TempDir::new().unwrap();
    let files = [
        ("list.csv", LIST.into()),
        ("log.csv", visit_log(20, 1) + "u0,1,never\n"),
        ("few.csv", photo_file(8, 1)),
    ];
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn sojourn(folder: &Path, arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_sojourn"))
        .current_dir(folder)
        .args(arguments.split(' '))
        .output()
        .unwrap()
}

fn printed(output: Output) -> Vec<Value> {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

const TOWN: &str = "build --json --name Town --time-zone Europe/Rome";

#[test]
fn a_build_prints_its_counts_and_repeats_from_its_own_pack() {
    let folder = folder();
    let summary = printed(sojourn(
        folder.path(),
        &format!("{TOWN} --visits log.csv --locations list.csv --out a"),
    ));
    let expected = json!({"rows": 81, "dropped": {"unreadable_date": 1}, "tourists": 20, "locations": 5, "visits": 80});
    assert_eq!(summary, [expected]);
    assert_eq!(
        printed(sojourn(folder.path(), "build --json --edits-from a --visits log.csv --out b")),
        summary
    );
    assert!(
        fs::read(folder.path().join("a")).unwrap() == fs::read(folder.path().join("b")).unwrap()
    );
}

#[test]
fn several_cities_are_built_in_one_run() {
    let cities = "--visits log.csv --locations list.csv --out a --name Other --visits - --locations list.csv --out b";
    let summaries = printed(sojourn(folder().path(), &format!("{TOWN} {cities}")));
    assert_eq!(summaries.iter().map(|summary| &summary["tourists"]).collect::<Vec<_>>(), [20, 0]);
}

#[test]
fn a_failed_build_says_why_and_leaves_the_old_file() {
    let folder = folder();
    for (options, message) in [
        ("--photos few.csv --out log.csv", "--min-points 20"),
        (
            "--photos list.csv --out log.csv",
            "list.csv: the photo file, row 1: it looks like a list of sights",
        ),
        ("--visits log.csv --locations list.csv --out log.csv", "would overwrite"),
        ("--photos few.csv --radius NaN --out log.csv", "from 1 to 100000 metres"),
        ("--photos few.csv --column photos.user=Who --out log.csv", "no column is headed \"Who\""),
    ] {
        let output = sojourn(folder.path(), &format!("{TOWN} {options}"));
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(matches!(output.status.code(), Some(1 | 2)) && error.contains(message), "{error}");
        assert!(fs::read_to_string(folder.path().join("log.csv")).unwrap().ends_with("never\n"));
    }
}

#[test]
fn cluster_counts_every_row_with_coordinates() {
    let counts =
        &printed(sojourn(folder().path(), "cluster list.csv --radius 50 --min-points 2 --json"))[0];
    assert_eq!(["points", "clusters", "core", "noise"].map(|key| &counts[key]), [5, 1, 2, 3]);
}

#[test]
fn pisa_has_the_clusters_that_scikit_learn_finds() {
    let Some(sources) = env::var_os("SOJOURN_SOURCES") else {
        return println!("skipped: SOJOURN_SOURCES is not set");
    };
    let counts = &printed(sojourn(Path::new(&sources), "cluster cities/pisa/photos.csv --json"))[0];
    assert_eq!(
        ["points", "clusters", "core", "noise"].map(|key| &counts[key]),
        [21_928, 15, 14_561, 6_344]
    );
}
