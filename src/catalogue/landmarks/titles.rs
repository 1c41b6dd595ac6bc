//! What kind of thing a title or a description names.

use std::{collections::HashMap, sync::LazyLock};

use regex::Regex;

use crate::{
    catalogue::{labels, names},
    pack::Kind,
};

const PREPOSITIONS: [&str; 13] =
    ["of", "at", "in", "on", "to", "for", "near", "de", "di", "del", "della", "dei", "du"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Sight(Kind),
    /// Most such things are no sights: a street, a house, a bridge.
    Maybe(Kind),
    /// An event, an organisation, a district, a station.
    Junk,
}

#[derive(Default)]
struct Vocabulary {
    heads: HashMap<&'static str, Verdict>,
    firsts: HashMap<&'static str, Verdict>,
    endings: Vec<(&'static str, Verdict)>,
    suffixes: Vec<(&'static str, Verdict)>,
}

static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
    let mut vocabulary = Vocabulary::default();
    for line in labels::lines(include_str!("words.txt")) {
        let (rule, words) = line.split_once(": ").expect("a colon");
        let kind = |name| labels::kind_named(name).expect("a kind");
        let (verdict, place) = match *rule.split(' ').collect::<Vec<_>>() {
            ["junk", place] => (Verdict::Junk, place),
            ["maybe", name, place] => (Verdict::Maybe(kind(name)), place),
            [name, place] => (Verdict::Sight(kind(name)), place),
            _ => panic!("unreadable rule: {rule}"),
        };
        let entries = words.split(' ').map(|word| (word, verdict));
        if place == "ending" {
            vocabulary.endings.extend(entries.clone());
        }
        if place == "suffix" {
            vocabulary.suffixes.extend(entries.clone());
        }
        if matches!(place, "head" | "either") {
            vocabulary.heads.extend(entries.clone());
        }
        if matches!(place, "first" | "either") {
            vocabulary.firsts.extend(entries);
        }
    }
    vocabulary
});

/// Phrases that overrule a head noun. The first that matches counts.
static PHRASES: LazyLock<Vec<(Regex, Verdict)>> = LazyLock::new(|| {
    use {Kind::*, Verdict::*};
    let phrases = [
        (
            r"(business|science|industrial|technology|retail|research|car|trailer|sports|olympic|ball|it|software) park|tea garden|beer garden",
            Junk,
        ),
        (
            r"(amusement|theme|water|adventure|ocean) ?park|^universal studios|^six flags",
            Sight(ThemePark),
        ),
        (r"(safari|wildlife|bird|animal|zoological) (park|garden)", Sight(Zoo)),
        (
            r"(national|natural|nature|state|provincial|regional|marine) park|(nature|national|game) reserve|(cliffs|canyon|rocks|dunes|mountains?|caves?|craters?) national monument",
            Sight(Nature),
        ),
        (
            r"archa?eological (site|park|area|zone)|(roman|ancient|greek) (theatre|theater|villa|temple|baths|forum|city|town|fort)|^baths of|^forum of",
            Sight(Ruins),
        ),
        (r"opera house|concert hall", Sight(Theatre)),
        (r"(town|city) hall$", Maybe(Building)),
    ];
    phrases.map(|(phrase, verdict)| (Regex::new(phrase).expect("a valid pattern"), verdict)).into()
});

static ART: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?i)\b(arts?|arte|artes|kunst\w*|paintings?|sculpture|photography|design)\b")
        .expect("a valid pattern")
});

static GONE: LazyLock<Regex> = LazyLock::new(|| {
    let described = r"demolished|destroyed|defunct|no longer|proposed|planned|unbuilt|\bclosed\b|\blost\b|under construction";
    let former = r"^former (\w+ )?(museum|theat|opera|zoo|amusement|building|synagogue|stadium|concert|bridge|art|theme|square|monument|statue)";
    let dated = r"\(\d{4}(–\d+)?\)|\d{4}[–-]\d{4}";
    Regex::new(&format!("(?i){described}|{former}|{dated}")).expect("a valid pattern")
});

/// An event, a hotel, a group of sights, or a Church that is a body of believers.
static NO_PLACE: LazyLock<Regex> = LazyLock::new(|| {
    let openings = r"^(Infobox|Operation|Battle|Siege|Work of|Museums|Historical buildings) ";
    let groups = r"Related Properties|Shrines and Temples|Historic Areas|Temples of Malta|(Philippines|Ghana|Africa|Australia) Temple";
    let church =
        r"(Orthodox|Catholic|Lutheran|Apostolic|Evangelical|Reformed) Church( (of|in) \w+)?$";
    Regex::new(&format!(
        r"^\d{{4}}\b|^Q\d+$|{openings}|{groups}|\.jpg$|Latter-day|Diocese|\bHotel\b|^(\w+ )?{church}"
    ))
    .expect("a valid pattern")
});

/// `None` where no word tells.
pub fn judge(title: &str) -> Option<Verdict> {
    let words = names::words(names::bare(title));
    if NO_PLACE.is_match(title) {
        return Some(Verdict::Junk);
    }
    let by_suffix =
        VOCABULARY.suffixes.iter().find(|(suffix, _)| names::bare(title).ends_with(suffix));
    let verdict = by_suffix.map(|&(_, verdict)| verdict).or_else(|| by_words(&words))?;
    if verdict == Verdict::Junk {
        return Some(verdict);
    }
    let text = words.join(" ");
    let phrase = PHRASES.iter().find(|(phrase, _)| phrase.is_match(&text));
    let is_museum = verdict == Verdict::Sight(Kind::Museum);
    Some(phrase.filter(|_| !is_museum).map_or(verdict, |&(_, verdict)| verdict))
}

fn by_words(words: &[String]) -> Option<Verdict> {
    let words = &words[usize::from(words.first()? == "the")..];
    let end = (1..words.len()).find(|&at| PREPOSITIONS.contains(&words[at].as_str()));
    let phrase = &words[..end.unwrap_or(words.len())];
    let (first, head) = (phrase.first()?.as_str(), phrase.last()?.as_str());
    let by_ending = || {
        let ends = |ending: &str| words.iter().any(|word| word.ends_with(ending));
        VOCABULARY.endings.iter().find(|(ending, _)| ends(ending)).map(|(_, verdict)| verdict)
    };
    let is_junk = |word: &String| VOCABULARY.heads.get(word.as_str()) == Some(&Verdict::Junk);
    match (head, VOCABULARY.heads.get(head)) {
        ("site" | "area" | "zone", _) if phrase.iter().any(|word| word.starts_with("archa")) => {
            Some(Verdict::Sight(Kind::Ruins))
        }
        // `Church of the Nativity bombing` is an event.
        (_, Some(Verdict::Sight(Kind::Museum))) => Some(Verdict::Sight(Kind::Museum)),
        _ if words.last().is_some_and(is_junk) && !first.starts_with("muse") => Some(Verdict::Junk),
        (_, by_head) => {
            // The preposition may be part of a name: `Rio de Janeiro Cathedral`.
            let by_last = || VOCABULARY.heads.get(words.last()?.as_str());
            let by_first = || VOCABULARY.firsts.get(first);
            by_head.or_else(by_first).or_else(by_last).or_else(by_ending).copied()
        }
    }
}

pub fn is_junk(title: &str) -> bool {
    judge(title) == Some(Verdict::Junk)
}

/// Whether a word tells a kind of thing, as `museum` does, and not which one.
pub fn is_common_noun(word: &str) -> bool {
    VOCABULARY.heads.contains_key(word) || VOCABULARY.firsts.contains_key(word)
}

pub fn speaks_of_art(text: &str) -> bool {
    ART.is_match(text)
}

/// Whether a title or description says that the thing is gone, not yet there, or dated like an event.
pub fn speaks_of_absence(text: &str) -> bool {
    GONE.is_match(text)
}

#[cfg(test)]
mod tests {
    use super::{Kind::*, Verdict::*, *};

    #[test]
    fn the_head_noun_decides() {
        for (title, verdict) in [
            ("Imperial War Museum", Some(Sight(Museum))),
            ("Museum of the Revolution (Cuba)", Some(Sight(Museum))),
            ("Battle of Castle Itter", Some(Junk)),
            ("Temple tube station", Some(Junk)),
            ("Castle Square, Warsaw", Some(Sight(Square))),
            ("Piazza del Duomo", Some(Sight(Square))),
            ("Kinkaku-ji", Some(Sight(Temple))),
            ("Frauenkirche, Munich", Some(Sight(Church))),
            ("Banff National Park", Some(Sight(Nature))),
            ("Cambridge Science Park", Some(Junk)),
            ("Vasco da Gama Bridge", Some(Maybe(Bridge))),
            ("Louis Vuitton", None),
        ] {
            assert_eq!(judge(title), verdict, "{title}");
        }
    }

    #[test]
    fn a_former_monastery_may_stand_but_a_former_theatre_is_gone() {
        assert!(!speaks_of_absence("former monastery in Ghent"));
        assert!(speaks_of_absence("former theatre in Paris"));
        assert!(speaks_of_absence("Wembley Stadium (1923)"));
    }
}
