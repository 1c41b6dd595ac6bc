//! Finding a destination by name, as one types and however it is spelt.

mod fold;
mod likeness;

use fold::fold;
use likeness::Likeness;

use crate::{
    order,
    pack::{Catalogue, DestinationId, Gazetteer},
};

/// Longer text matches nothing. It is far above the longest name.
pub const MAX_TEXT_CHARS: usize = 200;
/// In points of fame: what a match loses for being on another name than the one shown.
const ALIAS_PENALTY: i32 = 12;
/// A name that starts with the first is also typed with the second.
const SAINTS: [(&[char], &[char]); 2] = [(SAINT, ST), (ST, SAINT)];
const SAINT: &[char] = &['s', 'a', 'i', 'n', 't', ' '];
const ST: &[char] = &['s', 't', ' '];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub id: DestinationId,
    /// The other name that matched, such as Firenze. `None` if its own name did too.
    pub alias: Option<String>,
}

/// The names, prepared once. Build it again when the gazetteer arrives.
pub struct Index {
    places: Vec<Place>,
}

struct Place {
    id: DestinationId,
    fame: u8,
    names: Vec<Name>,
}

struct Name {
    folded: Vec<char>,
    alias: Option<String>,
}

impl Index {
    pub fn new(catalogue: &Catalogue, gazetteer: Option<&Gazetteer>) -> Self {
        let mut places = Vec::new();
        for place in &catalogue.destinations {
            let mut names = vec![Name { folded: fold(&place.name), alias: None }];
            let entry = gazetteer.and_then(|gazetteer| gazetteer.get(place.id));
            for alias in entry.map_or(&[][..], |entry| &entry.aliases) {
                names.push(Name { folded: fold(alias), alias: Some(alias.clone()) });
            }
            let respelt = SAINTS
                .iter()
                .find_map(|(from, to)| Some([to, names[0].folded.strip_prefix(*from)?].concat()));
            names.extend(respelt.map(|folded| Name { folded, alias: None }));
            places.push(Place { id: place.id, fame: place.fame, names });
        }
        Self { places }
    }

    /// At most `limit` destinations, the likeliest first. What follows a comma or a whole name,
    /// as in "Lisbn, Portugal" and "paris france", is left aside if the whole text finds nothing.
    pub fn find(&self, text: &str, limit: usize) -> Vec<Found> {
        if text.chars().nth(MAX_TEXT_CHARS).is_some() {
            return Vec::new();
        }
        let typed = fold(text);
        let mut matches = Vec::new();
        for place in &self.places {
            let mut best: Option<(Likeness, i32, &Name)> = None;
            for name in &place.names {
                let Some(likeness) = Likeness::of(&typed, &name.folded) else { continue };
                let points = likeness.points() - ALIAS_PENALTY * i32::from(name.alias.is_some());
                if best.is_none_or(|(_, most, _)| points > most) {
                    best = Some((likeness, points, name));
                }
            }
            matches.extend(best.map(|(likeness, points, name)| (place, likeness, points, name)));
        }
        if matches.is_empty() {
            let before_comma = text.split_once(',').map(|(name, _)| name.into());
            let name = before_comma.or_else(|| self.leading_name(&typed));
            return name.map_or_else(Vec::new, |name| self.find(&name, limit));
        }
        // Once a name is typed in full, names that are a typo away would only be noise.
        if matches.iter().any(|found| found.1 == Likeness::Whole) {
            matches.retain(|found| !found.1.has_typo());
        }
        let points = |at: usize| matches[at].2 + i32::from(matches[at].0.fame);
        let ranked = order::indices_by(matches.len(), &|a, b| points(b).cmp(&points(a)));
        let found = |&at: &usize| {
            let (place, _, _, name) = matches[at];
            let own = Likeness::of(&typed, &place.names[0].folded);
            let alias = name.alias.clone().filter(|_| own.is_none_or(Likeness::has_typo));
            Found { id: place.id, alias }
        };
        ranked.iter().take(limit).map(found).collect()
    }

    /// The longest name with which the text begins, before further words.
    fn leading_name(&self, typed: &[char]) -> Option<String> {
        let names = self.places.iter().flat_map(|place| &place.names).map(|name| &name.folded);
        let leads =
            |name: &&Vec<char>| typed.starts_with(name) && typed.get(name.len()) == Some(&' ');
        names.filter(leads).max_by_key(|name| name.len()).map(String::from_iter)
    }
}
