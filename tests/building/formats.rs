//! Boards keep their packs, so every released format must open for good.

use sojourn::{
    mining::{Files, Recipe},
    pack::{Guide, Kind, Packed},
};

use crate::town::*;

/// A made-up town with something in every part of the format. Never write this file again.
const FORMAT_1: &[u8] = include_bytes!("format-1.sojourn");

#[test]
fn a_pack_of_the_first_format_opens_whole() {
    let pack = Guide::from_bytes(FORMAT_1).unwrap();
    assert_eq!((pack.name.as_str(), pack.zone.name.as_str()), ("Town", ZONE));
    let [tower, .., lido] = &pack.sights[..] else { panic!("too few sights") };
    assert_eq!((tower.name.as_str(), &tower.parts), ("The Tower", &vec![id("2")]));
    assert_eq!((lido.name.as_str(), lido.kind), ("Lido", Kind::Beach));

    let own = tower.editorial.as_ref().unwrap();
    assert_eq!((own.descriptions[0].text.as_str(), own.hours[0].closes), ("La torre", 1080));
    assert_eq!((own.must_see, own.step_free), (true, Some(false)));
    let profile = pack.profile.as_ref().unwrap();
    assert_eq!((profile.destination.country.code(), profile.stay.mean_nights), ("IT", 2.5));
    assert_eq!(pack.behaviour.as_ref().unwrap().visitors(0), Some(20));
}

#[test]
fn a_pack_of_the_first_format_reopens_with_its_edits() {
    let pack = Guide::from_bytes(FORMAT_1).unwrap();
    let recipe = Recipe::of(&pack).unwrap();
    let again = draft_by(Files::default(), &recipe, from(&pack)).unwrap().finish().unwrap();
    assert_eq!(again.sights, pack.sights);
}
