//! The other names that a traveller might search a destination by.

use super::{names, places::Place, world::World};

/// A travel guide's pin for a town lies this near GeoNames' centre.
const SAME_TOWN_KILOMETRES: f64 = 8.0;

/// The labelled names, its base's, and those of GeoNames that the German or French Wikivoyage uses.
/// GeoNames gives no languages, and most of its names are machine transliterations.
pub fn of(place: &Place, world: &World) -> Vec<String> {
    let mut all: Vec<&str> = place.label.aliases.iter().map(String::as_str).collect();
    if place.is_spread_out() {
        all.push(&place.base.name);
    }
    if let Some(town) = place.town() {
        all.push(&town.name);
        let listed = world.listings.within(town.position, SAME_TOWN_KILOMETRES);
        let listed: Vec<&String> =
            listed.flat_map(|hit| [&hit.item.name, &hit.item.page]).collect();
        let attested = town.other_names.iter().filter(|name| listed.contains(name));
        all.extend(attested.map(String::as_str).filter(|name| is_latin(name)));
    }
    // Search forgives accents and case, so such variants would only add bytes.
    let spelling = |name: &str| match is_latin(name) {
        true => names::words(name).join(" "),
        false => name.into(),
    };
    let mut seen = vec![spelling(&place.label.name)];
    all.retain(|name| {
        let is_new = !seen.contains(&spelling(name));
        seen.push(spelling(name));
        is_new
    });
    all.into_iter().map(String::from).collect()
}

/// Unicode's Latin letters, accented ones too, come before its Greek ones.
fn is_latin(name: &str) -> bool {
    name.starts_with(|letter| letter < '\u{370}')
}
