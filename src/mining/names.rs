//! Sights' names: making them fit for a guidebook, and telling when two mean one place.

use unicode_normalization::UnicodeNormalization;

use super::kinds::{guess_kind, is_kind_word};
use crate::{
    import::{match_key, words},
    pack::{Kind, Sight},
};

/// Words in the titles of articles on stations, districts, events and offices.
const NO_SIGHT: &str = "metropolitana stazione station bahnhof gare estacion zona rione quartiere \
    municipio district giubileo giornata restauro ministero istituto storia history";

const FILLERS: &str = "the of and st der die das und von am im le la les l de du des d et il lo i \
    di del dello della dell dei degli delle e el los las y";

/// Sights that need no other name: "Duomo di Pisa" is "Pisa Cathedral".
const ONE_IN_A_TOWN: [&str; 3] = [
    "cathedral cathedrale kathedrale dom duomo cattedrale catedral",
    "baptistery battistero",
    "castle chateau burg castello castillo",
];

/// Each title is looked for in all the others.
const MAX_TITLES: usize = 200;

/// Names this alike differ by a slip of the hand. Lower, and neighbouring saints would merge.
const ALIKE: f64 = 0.9;

/// The names that a cell gives: one, or several titles of articles, as in `Arch;Forum_(Rome)`.
pub(super) fn titles(cell: &str) -> impl Iterator<Item = &str> {
    let is_titles = is_titles(cell);
    cell.split(move |letter| is_titles && letter == ';').filter(|title| !title.is_empty())
}

fn is_titles(cell: &str) -> bool {
    !cell.contains(' ') && cell.contains([';', '_'])
}

/// A title as running text, without the brackets that tell it from its namesakes.
pub(super) fn plain(title: &str) -> String {
    title.split("_(").next().unwrap_or(title).replace('_', " ").nfc().collect()
}

/// A name as it was typed, or of several titles the one that is likeliest to be the sight.
pub fn display_name(cell: &str) -> String {
    let worth = |title: &str| {
        let is_no_sight = |word: &String| {
            NO_SIGHT.split(' ').any(|no| no == word)
                || word.len() == 4 && word.parse::<u16>().is_ok()
        };
        let rank = match guess_kind(&plain(title), "") {
            Kind::Square => 0,
            Kind::Other if !plain(title).contains(' ') => 1,
            Kind::ArtMuseum | Kind::Museum | Kind::Castle | Kind::Palace | Kind::Park => 2,
            Kind::Street | Kind::Other => 4,
            _ => 3,
        };
        // Parts name their whole, as in `Arch_(Roman_Forum)`, and else have the longer names.
        let name = plain(title);
        let is_whole = name.contains(' ') && cell.matches(title).count() > 2;
        (words(title).iter().any(is_no_sight), !is_whole, rank, name.chars().count(), name)
    };
    let best = titles(cell).filter(|_| is_titles(cell)).take(MAX_TITLES).map(worth).min();
    best.map(|(.., name)| name)
        .filter(|name| !name.is_empty())
        .unwrap_or_else(|| cell.nfc().collect())
}

/// Finds a sight by a name that someone else gave it.
pub(super) struct Namesakes<'a> {
    sights: &'a [Sight],
    city: Vec<String>,
    names: Vec<Name>,
}

/// A sight, the key of one of its names, and that name's distinctive words.
type Name = (usize, String, String);

impl<'a> Namesakes<'a> {
    pub fn new(sights: &'a [Sight], city: &str) -> Self {
        let mut found = Self { sights, city: words(city), names: Vec::new() };
        for (at, sight) in sights.iter().enumerate() {
            for name in [&sight.name].into_iter().chain(&sight.wikipedia) {
                let name = name.split(['(', ',']).next().unwrap_or(name);
                found.names.push((at, match_key(name), found.distinctive(name)));
            }
        }
        found
    }

    fn distinctive(&self, name: &str) -> String {
        let mut words = words(name);
        let has = |list: &str, word: &String| list.split(' ').any(|listed| listed == word);
        let unique = ONE_IN_A_TOWN.iter().find(|list| words.iter().any(|word| has(list, word)));
        words
            .retain(|word| !(has(FILLERS, word) || is_kind_word(word) || self.city.contains(word)));
        words.sort();
        unique.filter(|_| words.is_empty()).map_or_else(|| words.concat(), |&list| list.into())
    }

    /// `None` unless exactly one sight fits: by its name, by its distinctive words and its kind
    /// ("Torre Guinigi" is "Guinigi Tower"), or by nearly its name.
    pub fn find(&self, name: &str, kind: Kind) -> Option<usize> {
        let (key, distinctive) = (match_key(name), self.distinctive(name));
        let same_kind = |at: usize| match (kind, self.sights[at].kind) {
            (Kind::Museum, Kind::ArtMuseum) | (Kind::ArtMuseum, Kind::Museum) => true,
            (Kind::Other, _) => true,
            (ours, theirs) => ours == theirs,
        };
        let digits = |key: &str| key.matches(char::is_numeric).collect::<String>();
        let tests: [&dyn Fn(&Name) -> bool; 3] = [
            &|(_, other, _)| *other == key,
            &|(at, _, other)| *other == distinctive && same_kind(*at) && !distinctive.is_empty(),
            &|(_, other, _)| {
                other.len().abs_diff(key.len()) <= 2
                    && strsim::normalized_damerau_levenshtein(other, &key) >= ALIKE
                    && digits(other) == digits(&key)
            },
        ];
        let fitting = |test: &&dyn Fn(&Name) -> bool| {
            let mut fits = self.names.iter().filter(|name| test(name)).map(|name| name.0);
            fits.next().map(|first| fits.all(|other| other == first).then_some(first))
        };
        tests.iter().find_map(fitting).flatten()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{geo::Position, pack::SightId};

    #[test]
    fn the_sight_is_picked_from_its_titles() {
        assert_eq!(display_name("Arena_(metropolitana_di_Verona);Arena_(Verona)"), "Arena");
        assert_eq!(display_name("Fontana_Maggiore;Piazza_Grande;Fiera_1984"), "Piazza Grande");
        assert_eq!(display_name("Cafe\u{301} (old town); terrace"), "Café (old town); terrace");
    }

    #[test]
    fn a_namesake_is_found_across_languages_and_slips_but_never_guessed() {
        let sights = [
            ("San Frediano", Kind::Church),
            ("Palazzo Pfanner", Kind::Palace),
            ("Guinigi Tower", Kind::Tower),
            ("Guinigi Villa", Kind::Palace),
            ("Lucca Cathedral", Kind::Church),
        ];
        let at = Position::new(43.8, 10.5).unwrap();
        let sights =
            sights.map(|(name, kind)| Sight::new(SightId(name.into()), name.into(), kind, at));
        let namesakes = Namesakes::new(&sights, "Lucca");
        let names = [
            "Basilica di San Frediano, Lucca",
            "palazzo pfaner",
            "Torre Guinigi",
            "Guinigi",
            "Piazza San Frediano",
            "Duomo",
        ];
        let found = names.map(|name| namesakes.find(name, guess_kind(name, "")));
        assert_eq!(found, [Some(0), Some(1), Some(2), None, None, Some(4)]);
    }
}
