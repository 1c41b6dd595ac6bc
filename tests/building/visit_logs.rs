//! Check-ins, city cards and lists of sights.

use sojourn::{
    geo::Position,
    import::Reason,
    mining::{BuildError, Draft, Files, Known, Recipe, finish_together},
    pack::{Kind, Packed},
};

use crate::town::*;

#[test]
fn given_locations_keep_their_ids_however_few_went_and_small_counts_stay_private() {
    let log = visit_log(20, 1) + "secret-user,5,2023-04-04 10:00\n";
    let guide = draft(with_list(&log)).finish().unwrap();
    let ids: Vec<_> = guide.sights.iter().map(|sight| sight.id.0.as_str()).collect();
    assert_eq!(ids, ["1", "2", "3", "4", "5"]);
    let behaviour = guide.behaviour.as_ref().unwrap();
    assert_eq!([behaviour.visitors(0), behaviour.visitors(4)], [Some(20), None]);
    assert_eq!(behaviour.table, None);
    let renamed = log.replace("secret-user", "x").replace("\nu", "\nv");
    assert!(draft(with_list(&renamed)).finish().unwrap().to_bytes() == guide.to_bytes());
}

#[test]
fn a_lower_floor_needs_a_per_tourist_pack() {
    let mut recipe = Recipe::named("Town");
    recipe.settings.min_tourists = 4.try_into().unwrap();
    assert_eq!(
        draft_by(list_only(LIST), &recipe, Known::default()).err(),
        Some(BuildError::FloorTooLow)
    );
}

#[test]
fn scans_join_by_id_or_name_and_the_rest_are_shown() {
    let places = ["01", "CHIESA DI SAN NICOLO'", "3.0", "Ponte Vechio", "Ponte Vechio", "Kiosk"];
    let lines =
        places.iter().zip(10..).map(|(place, hour)| format!("u,{place},2023-05-01 {hour}:00\n"));
    let log = "user,location,start\n".to_string() + &lines.collect::<String>();
    let report = draft(with_list(&log)).report;
    assert_eq!(
        (&report.visitors[..], report.dropped()[&Reason::UnknownLocation]),
        (&[1, 1, 1, 0, 0][..], 3)
    );
    let shown: Vec<_> =
        report.unmatched.into_iter().map(|u| (u.text, u.rows, u.first_row, u.suggestion)).collect();
    assert_eq!(shown, [("Ponte Vechio".into(), 2, 5, Some(id("4"))), ("Kiosk".into(), 1, 7, None)]);

    let mut recipe = Recipe::named("Town");
    recipe.edits.aliases.insert("ponte vechio".into(), id("4"));
    assert_eq!(draft_by(with_list(&log), &recipe, Known::default()).unwrap().report.visitors[3], 1);
}

#[test]
fn a_visit_may_end_in_the_new_year_or_give_only_its_last_hour() {
    for end in ["2024-01-01 23:00", "01:00"] {
        let found =
            draft(with_list(&format!("user,location,start,end\nu,1,2023-12-31 21:00,{end}\n")));
        let middle = found.tourists[0].visits[0].time.unwrap().hour();
        assert_eq!(middle, if end == "01:00" { 23 } else { 10 });
    }
}

#[test]
fn week_long_and_reused_cards_are_tourists() {
    let scans = "week,1,2023-05-01 10:00\nweek,2,2023-05-07 18:00\n\
        reused,1,2023-05-01 11:00\nreused,3,2023-08-01 10:00\nday,4,2023-05-01 12:00\n";
    let count = |heading: &str| {
        let report = draft(with_list(&format!("{heading},location,start\n{scans}"))).report;
        (report.tourists, report.residents)
    };
    assert_eq!([count("Card number"), count("user")], [(4, 0), (1, 2)]);
}

#[test]
fn a_reused_card_counts_once_towards_the_privacy_floor() {
    let monthly = |card: u32, sights: &[u32]| -> String {
        let scan = |month, sight| format!("c{card},{sight},2023-{month:02}-01 1{sight}:00\n");
        (1..=6).flat_map(|month| sights.iter().map(move |&sight| scan(month, sight))).collect()
    };
    // Five cards are shown at the first two sights. One holder goes on to the third every month.
    let others: String = (2..=5).map(|card| monthly(card, &[1, 2])).collect();
    let log = format!("card,location,start\n{}{others}", monthly(1, &[1, 2, 3]));
    let behaviour = draft(with_list(&log)).finish().unwrap().behaviour.unwrap();
    assert_eq!([0, 1, 2].map(|sight| behaviour.visitors(sight)), [Some(30), Some(30), None]);
    let links = &behaviour.counts(1).unwrap().links;
    assert_eq!(links.iter().map(|link| (link.to, link.together)).collect::<Vec<_>>(), [(0, 30)]);
}

#[test]
fn a_list_without_coordinates_is_placed_by_links_namesakes_and_pins() {
    let list = "Name;Map link\nRocca;geo:45.5,9.5\nTorre civica;\nPonte vecchio;\nBar Sport;https://maps.app.goo.gl/x\n";
    let catalogue = draft(list_only(LIST)).sights;
    let known = Known { base: None, nearby: &catalogue };
    let mut recipe = Recipe::named("Town");
    let log = "user,location,start\nu,Bar Sport,2023-01-01\n";
    let files = || Files { visits: source(log), ..list_only(list) };

    let found = draft_by(files(), &recipe, known).unwrap();
    assert_eq!(names(&found), ["Ponte vecchio", "Rocca", "Torre civica"]);
    assert_eq!(
        (found.sights[0].position, found.sights[1].position.lat()),
        (catalogue[3].position, 45.5)
    );
    assert_eq!(found.report.unmatched, []);
    let Err(BuildError::Unplaced { first, count: 1 }) = found.check() else {
        panic!("one is unplaced")
    };
    assert_eq!((first.name.as_str(), first.row), ("Bar Sport", 5));

    recipe.edits.change(&first.id).position = Position::new(45.001, 9.001);
    let pinned = draft_by(files(), &recipe, known).unwrap();
    assert_eq!((pinned.check(), pinned.report.visitors), (Ok(()), vec![1, 0, 0, 0]));
}

#[test]
fn a_list_over_a_bundled_guide_absorbs_namesakes_and_keeps_its_own_ids() {
    let mut bundled = draft(with_list(&visit_log(20, 1))).finish().unwrap();
    (bundled.provenance, bundled.sights[3].fame) = (None, Some(70));
    let list = "id,name,lat,lon\n1,Ponte Vecchio,,\n9,Rocca,45.03,9.0\n";
    let guide = draft_by(list_only(list), &Recipe::named("Town"), from(&bundled))
        .unwrap()
        .finish()
        .unwrap();
    let ids: Vec<_> = guide.sights.iter().map(|sight| sight.id.0.as_str()).collect();
    assert_eq!(ids, ["1", "9", "catalogue-1", "2", "3", "5"]);
    assert_eq!((guide.sights[0].fame, guide.sights[1].kind), (Some(70), Kind::Castle));
    let visitors = [0, 1, 2].map(|sight| guide.behaviour.as_ref().unwrap().visitors(sight));
    assert_eq!(visitors, [Some(20), None, Some(20)]);
}

#[test]
fn cities_built_together_share_their_people() {
    let mut recipe = Recipe::named("Town");
    recipe.settings.per_tourist = true;
    let logs = [visit_log(10, 1), visit_log(6, 2).replace("u0,", "other,")];
    let city = |log: &String| draft_by(with_list(log), &recipe, Known::default()).unwrap();
    let drafts: Vec<Draft> = logs.iter().map(city).collect();
    for guide in finish_together(drafts).unwrap() {
        let table = guide.behaviour.unwrap().table.unwrap();
        assert_eq!(table.rows.iter().filter(|row| row.traveller.is_some()).count(), 5);
    }
}
