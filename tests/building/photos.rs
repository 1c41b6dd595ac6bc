//! Photos to locations and visits.

use std::collections::BTreeMap;

use sojourn::{
    geo::Position,
    import::Reason,
    mining::{BuildError, Files, Known, Naming, Recipe, Records},
    pack::{Kind, Sight},
};

use crate::town::*;

/// 120 photos of `users` people on one coordinate, away from every sight.
fn heap(users: u32) -> String {
    let line = |n| format!("h{},h{n},2023-03-01 10:00,1710000000,45.03,9.03\n", n % users);
    (0..120).map(line).collect()
}

fn named(photos: &str) -> Files<'_> {
    Files { photos: source(photos), ..list_only(LIST) }
}

#[test]
fn each_cleaning_rule_drops_its_rows_and_no_others() {
    let clean = photo_file(30, 1);
    let dirty = clean.clone()
        + "a,a1,2024-03-09 16:00:00,1710000000,45,9\n\
           a,a2,1989-12-31 10:00:00,1710000000,45,9\n\
           a,a3,2024-03-10 16:00:01,1710000000,45,9\n\
           a,a4,2031-01-01 10:00:00,,45,9\n\
           a,a5,2023-01-01 10:00:00,1710000000,45,181\n\
           a,a6,2023-01-01 10:00:00,1710000000,0,0\n\
           a,0,2024-02-01 10:00:00,1710000000,45,9\n\
           b,b1,2023-01-01 10:00:00,1710000000,45,9\n\
           b,b2,2023-01-06 10:00:01,1710000000,45,9\n";
    let found = draft(photos_only(&dirty));
    let expected = [
        (Reason::TakenEqualsUpload, 1),
        (Reason::ImpossibleDate, 3),
        (Reason::ImpossibleCoordinates, 2),
        (Reason::RepeatedPhoto, 1),
        (Reason::Resident, 2),
    ];
    assert_eq!(found.report.dropped(), BTreeMap::from(expected));
    assert_eq!(found.tourists, draft(photos_only(&clean)).tourists);
}

#[test]
fn what_one_part_of_a_large_file_shows_holds_for_the_others() {
    // Some megabytes, in which only the last row says that the month comes first.
    let row = |n: u32| format!("u{},{n},02/01/2023 10:{:02},45.03,9.03\n", n % 5000, n % 60);
    let file = "user,id,taken,lat,lon\n".to_string()
        + &(0..150_000).map(row).collect::<String>()
        + "u1,late,never,45.03,9.03\nu2,7,02/02/2023 10:00,45.03,9.03\nv,last,02/13/2023,45.03,9.03\n";
    let found = draft(photos_only(&file));
    let report = &found.report.files[0];
    let dropped = report.dropped.0.iter().map(|(&why, rows)| (why, rows.rows, rows.first_row));
    assert_eq!(
        (report.rows, dropped.collect::<Vec<_>>()),
        (150_003, vec![(Reason::UnreadableDate, 1, 150_002), (Reason::RepeatedPhoto, 1, 150_003)])
    );
    assert_eq!(found.tourists.len(), 5001);
    assert!(found.tourists.iter().all(|tourist| tourist.visits[0].date.month() == 2));
}

#[test]
fn two_cameras_may_make_the_same_file_name() {
    let rows = ["a", "b", "b"].map(|user| format!("{user},IMG_1.jpg,2023-05-01,1710000000,45,9\n"));
    let report = draft(photos_only(&(photo_file(30, 1) + &rows.concat()))).report;
    assert_eq!(report.dropped(), BTreeMap::from([(Reason::RepeatedPhoto, 1)]));
}

#[test]
fn a_list_names_the_clusters_and_splits_one_that_holds_two_sights() {
    let photos = photo_file(30, 1);
    assert_eq!(draft(photos_only(&photos)).sights.len(), 3);
    let found = draft(named(&photos));
    assert_eq!(
        names(&found),
        ["Torre Civica", "Chiesa di San Nicolò", "Musée des Beaux-Arts", "Ponte Vecchio"]
    );
    assert_eq!((found.report.visitors, found.report.visits), (vec![30; 4], 120));
    assert!(
        found
            .tourists
            .iter()
            .flat_map(|t| &t.visits)
            .all(|visit| visit.time.unwrap().minute() == 17)
    );
}

#[test]
fn a_listed_sight_without_photos_stays_on_request() {
    let mut recipe = Recipe::named("Town");
    recipe.settings.keep_unphotographed = true;
    let found = draft_by(named(&photo_file(30, 1)), &recipe, Known::default()).unwrap();
    assert_eq!(found.report.visitors, [30, 30, 30, 30, 0]);
}

#[test]
fn a_cluster_of_four_people_is_no_location() {
    let count = |users| draft(photos_only(&(photo_file(30, 1) + &heap(users)))).sights.len();
    assert_eq!([count(4), count(5)], [3, 4]);
}

#[test]
fn a_heap_where_the_list_has_no_sight_is_a_default_geotag() {
    let found = draft(named(&(photo_file(30, 1) + &heap(20))));
    assert_eq!((found.sights.len(), found.report.dropped()[&Reason::DefaultGeotag]), (4, 120));
}

#[test]
fn clusters_take_names_from_the_catalogue_or_from_tags_that_five_tourists_use() {
    let mut table = rows(&photo_file(30, 1));
    for row in &mut table {
        let tags = match (row[4].parse::<f64>(), row[0].as_str()) {
            (Err(_), _) => "tags",
            (Ok(45.009..), _) => "italy;old bridge",
            (Ok(45.004..), "u1" | "u2" | "u3" | "u4") => "italy;grandma",
            _ => "italy",
        };
        row.push(tags.into());
    }
    let tower =
        [Sight::new(id("t"), "Civic Tower".into(), Kind::Tower, Position::new(45.0, 9.0).unwrap())];
    let known = Known { base: None, nearby: &tower };
    let found = draft_by(photos_only(&joined(&table, ",")), &Recipe::named("Town"), known).unwrap();
    let namings: Vec<_> = found.report.locations.iter().map(|location| location.naming).collect();
    assert_eq!(namings, [Naming::Catalogue, Naming::Unnamed, Naming::Tags]);
    assert_eq!([names(&found)[0], names(&found)[2]], ["Civic Tower", "Old bridge"]);
    assert_eq!(found.sights[2].kind, Kind::Bridge);
}

#[test]
fn a_small_town_is_proposed_values_that_find_its_sights() {
    let records = Records::read(photos_only(&photo_file(8, 1)), ZONE, &mut |_| {}).unwrap();
    let mut recipe = Recipe::named("Town");
    assert_eq!(
        records.draft(&recipe, Known::default()).unwrap().check(),
        Err(BuildError::NoLocations)
    );

    let proposal = records.sweep(&recipe.settings, &mut |_| {}).unwrap().proposal.unwrap();
    (recipe.settings.radius, recipe.settings.min_points) = (proposal.radius, proposal.min_points);
    let found = records.draft(&recipe, Known::default()).unwrap();
    assert_eq!((found.sights.len(), proposal.locations), (4, 4));
    assert_eq!(records.sweep(&recipe.settings, &mut |_| {}).unwrap().proposal, None);
}
