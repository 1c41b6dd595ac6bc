//! Crediting other editions' tags, travel guides' listings and World Heritage to landmarks.

use rayon::prelude::*;

use super::{Landmark, titles};
use crate::{
    catalogue::{names::Key, nearby::Nearby, sources::ForeignTag, world::World},
    geo::Position,
};

/// How far a vote looks for a landmark with a name like its own.
const NAMED_KILOMETRES: f64 = 0.25;

/// How far it looks when no name is alike. More would credit the building next door.
const UNNAMED_KILOMETRES: f64 = 0.04;

/// The most landmarks that one vote considers.
const CANDIDATES: usize = 12;

pub fn count(all: Vec<Landmark>, tags: &[ForeignTag], world: &World) -> Vec<Landmark> {
    let map = Nearby::new(all);
    let of_a_thing = |tag: &&ForeignTag| {
        let is_place = ["city", "adm", "country", "event", "edu", "railway", "airport"];
        !is_place.iter().any(|class| tag.class.starts_with(class))
    };
    let tagged: Vec<_> = (tags.par_iter().filter(of_a_thing))
        .filter_map(|tag| Some((subject(&map, tag.position, &tag.title, true)?, tag.edition)))
        .collect();
    let listed: Vec<_> = (world.listings.all().par_iter())
        .filter(|listing| ["see", "do", "listing", "vicinity"].contains(&&*listing.section))
        .filter_map(|listing| {
            // An untyped listing may be a hotel or a bus stop, so its name has to match.
            let subject = subject(&map, listing.position, &listing.name, listing.section == "see");
            Some((subject?, listing.edition))
        })
        .collect();
    let inscribed: Vec<_> = (world.heritage.all().iter())
        .filter_map(|site| subject(&map, site.position, &site.name, true))
        .collect();

    let mut all = map.into_all();
    tagged.into_iter().for_each(|(id, edition)| all[id].evidence.editions |= 1 << edition);
    listed.into_iter().for_each(|(id, edition)| all[id].evidence.listings |= 1 << edition);
    inscribed.into_iter().for_each(|id| all[id].evidence.is_world_heritage = true);
    all
}

/// The landmark that a named point most likely stands for. Towns and stations compete too, and so
/// soak up the votes that are theirs.
fn subject(map: &Nearby<Landmark>, at: Position, name: &str, by_spot: bool) -> Option<usize> {
    let near: Vec<_> = map.within(at, NAMED_KILOMETRES).take(CANDIDATES).collect();
    near.first()?;
    let key = Key::of(name);
    let scored = near.iter().filter_map(|hit| {
        let likeness = hit.item.key.likeness(&key);
        if likeness < 0.5 && !(by_spot && hit.kilometres <= UNNAMED_KILOMETRES) {
            return None;
        }
        let evidence = &hit.item.evidence;
        let is_junk = titles::is_junk(&hit.item.title);
        let is_town = evidence.page_class == "city";
        let prior = libm::log1p(evidence.renown()) + f64::from(is_town) - 2.0 * f64::from(is_junk);
        Some((hit.index, 5.0 * likeness + prior - 15.0 * hit.kilometres))
    });
    scored.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
}
