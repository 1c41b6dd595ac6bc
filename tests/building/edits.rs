//! Staff's edits, through reopening and fresh data.

use sojourn::{
    geo::Position,
    mining::{BuildError, Files, Known, Recipe},
    pack::{Editorial, Guide, Kind, Packed},
};

use crate::town::*;

fn edited() -> Recipe {
    let mut recipe = Recipe::named("Town");
    let edits = &mut recipe.edits;
    edits.change(&id("1")).name = Some("The Tower".into());
    edits.change(&id("1")).editorial =
        Some(Editorial { picture: Some(vec![7; 999]), must_see: true, ..Editorial::default() });
    edits.change(&id("2")).merged_into = Some(id("1"));
    edits.change(&id("3")).hidden = true;
    edits.change(&id("4")).kind = Some(Kind::Market);
    edits.change(&id("4")).position = Position::new(45.011, 9.0);
    edits.add("Lido", Kind::Beach, Position::new(45.02, 9.03).unwrap());
    recipe
}

/// By way of its bytes.
fn published(files: Files<'_>, recipe: &Recipe, known: Known<'_>) -> Guide {
    Guide::from_bytes(&draft_by(files, recipe, known).unwrap().finish().unwrap().to_bytes())
        .unwrap()
}

#[test]
fn sights_are_renamed_merged_hidden_moved_and_added() {
    let found = draft_by(with_list(&visit_log(20, 1)), &edited(), Known::default()).unwrap();
    assert_eq!(names(&found), ["The Tower", "Ponte Vecchio", "Giardino Segreto", "Lido"]);
    assert_eq!(found.report.visitors, [20, 20, 0, 0]);
    assert_eq!(found.sights[0].parts, [id("2")]);
    assert_eq!((found.sights[1].kind, found.sights[1].position.lat()), (Kind::Market, 45.011));
}

#[test]
fn a_pack_reopens_without_its_files_and_every_edit_can_be_undone() {
    let pack = published(with_list(&visit_log(20, 1)), &edited(), Known::default());
    assert_eq!(Recipe::of(&pack), Ok(edited()));
    assert_eq!(published(Files::default(), &edited(), from(&pack)), pack);
    let undone = published(Files::default(), &Recipe::named("Town"), from(&pack));
    assert_eq!(undone.sights, draft(list_only(LIST)).sights);
    assert_eq!(undone.behaviour.unwrap().visitors(3), Some(20));
}

#[test]
fn fresh_data_keeps_the_edits_with_or_without_the_list() {
    let old = published(with_list(&visit_log(20, 1)), &edited(), Known::default());
    let (recipe, fresh) = (Recipe::of(&old).unwrap(), visit_log(40, 2));
    let expected = published(with_list(&fresh), &edited(), Known::default());
    assert_eq!(published(with_list(&fresh), &recipe, from(&old)), expected);
    assert_eq!(
        published(Files { visits: source(&fresh), ..Files::default() }, &recipe, from(&old)),
        expected
    );
}

#[test]
fn an_edited_cluster_keeps_its_id_and_name_in_fresh_photos() {
    let mut recipe = Recipe::named("Town");
    let bridge = draft(photos_only(&photo_file(30, 1))).sights[2].clone();
    recipe.edits.change(&bridge.id).name = Some("Bridge".into());
    let old = published(photos_only(&photo_file(30, 1)), &recipe, Known::default());

    let fresh = photo_file(40, 2);
    let without_bridge: String = fresh
        .lines()
        .filter(|line| !line.contains(",45.01") && !line.contains(",45.009"))
        .map(|line| format!("{line}\n"))
        .collect();
    recipe.settings.radius = 20.0.try_into().unwrap();
    let without_pack = draft_by(photos_only(&fresh), &recipe, Known::default()).unwrap();
    assert!(names(&without_pack).contains(&"Bridge"));
    recipe.settings = Default::default();
    for (photos, visitors) in [(fresh, 40), (without_bridge, 0)] {
        let found = draft_by(photos_only(&photos), &recipe, from(&old)).unwrap();
        assert_eq!((&found.sights[2].id, names(&found)[2]), (&bridge.id, "Bridge"));
        assert_eq!(found.report.visitors, [40, 40, visitors]);
    }
}

#[test]
fn the_per_tourist_table_is_not_handed_down_unasked() {
    let mut recipe = Recipe::named("Town");
    recipe.settings.per_tourist = true;
    recipe.settings.min_tourists = 1.try_into().unwrap();
    let research = published(
        with_list(&(visit_log(20, 1) + "x,5,2023-01-01 10:00")),
        &recipe,
        Known::default(),
    );
    assert_eq!(research.behaviour.as_ref().unwrap().visitors(4), Some(1));
    assert_eq!(
        published(Files::default(), &Recipe::of(&research).unwrap(), from(&research)).behaviour,
        None
    );

    recipe.settings.min_tourists = 5.try_into().unwrap();
    let research = published(with_list(&visit_log(20, 1)), &recipe, Known::default());
    let reopened = published(Files::default(), &Recipe::of(&research).unwrap(), from(&research));
    assert_eq!(reopened.behaviour.unwrap().table, None);
}

#[test]
fn merges_in_a_circle_lose_no_sight() {
    let mut recipe = Recipe::named("Town");
    recipe.edits.change(&id("1")).merged_into = Some(id("2"));
    recipe.edits.change(&id("2")).merged_into = Some(id("1"));
    assert_eq!(published(list_only(LIST), &recipe, Known::default()).sights.len(), 5);
}

#[test]
fn a_script_link_is_refused() {
    let mut recipe = Recipe::named("Town");
    let editorial = Editorial { link: Some("javascript:alert(1)".into()), ..Editorial::default() };
    recipe.edits.change(&id("1")).editorial = Some(editorial);
    let result = draft_by(list_only(LIST), &recipe, Known::default()).unwrap().finish();
    assert!(matches!(result, Err(BuildError::BadEdit(_))));
}
