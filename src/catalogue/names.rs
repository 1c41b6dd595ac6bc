//! Telling whether two names mean the same thing.

/// Words that names gain and lose from one source to the next.
const FILLERS: [&str; 21] = [
    "the", "of", "and", "at", "in", "s", "de", "di", "del", "della", "dei", "da", "do", "du",
    "des", "la", "le", "el", "al", "d", "l",
];

const COMMON_NOUNS: [(&str, &str); 8] = [
    ("Church of", "Chiesa di |Iglesia de |Igreja de |Église de |Église |Església de "),
    ("Cathedral of", "Catedral de |Cattedrale di |Duomo di |Cathédrale de |Cathédrale "),
    ("Basilica of", "Basilica di |Basílica de |Basilique de |Basilique "),
    ("Chapel of", "Cappella di |Capilla de |Capela de |Ermita de |Chapelle de "),
    ("Monastery of", "Monasterio de |Mosteiro de |Monastero di "),
    ("Convent of", "Convento de |Convento di "),
    ("Castle of", "Castello di |Castillo de |Castelo de |Castell de "),
    ("Caves of", "Cuevas de |Grotte di |Grottes de |Grutas de "),
];

/// Words that begin alike for this long are taken for translations: Vatican, Vatikan, Vaticano.
const SHARED_STEM: usize = 5;

/// A title without the qualifier that tells namesakes apart: `Pantheon, Rome` gives `Pantheon`.
pub fn bare(title: &str) -> &str {
    let end = [" (", ", "].iter().filter_map(|mark| title.find(mark)).min();
    &title[..end.unwrap_or(title.len())]
}

/// A title as a guidebook would print it: without its qualifier, and with an English common noun.
pub fn in_english(title: &str) -> String {
    // After a comma may come more of the name: `Mary, Queen of the World Cathedral`.
    let whole = title.split(" (").next().unwrap_or(title);
    let tail = &whole[bare(whole).len()..];
    let goes_on = [" of ", " and ", " & "].iter().any(|word| tail.contains(word));
    let name = if goes_on { whole } else { bare(whole) };
    let translated = COMMON_NOUNS.iter().find_map(|(english, openings)| {
        let rest = openings.split('|').find_map(|opening| name.strip_prefix(opening))?;
        rest.starts_with(char::is_uppercase).then(|| format!("{english} {rest}"))
    });
    // Wikidata's labels may start in lower case.
    let mut letters = name.chars();
    let capitalised = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters);
    translated.unwrap_or_else(|| capitalised.collect())
}

/// In lower-case ASCII.
pub fn words(name: &str) -> Vec<String> {
    let plain = deunicode::deunicode(name).to_ascii_lowercase();
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// The words that carry a name, whatever their order and spelling.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(String);

impl Key {
    pub fn of(title: &str) -> Self {
        let words = words(bare(title));
        let usual = words.iter().map(|word| match word.as_str() {
            "st" => "saint",
            "mt" => "mount",
            "theater" => "theatre",
            "center" => "centre",
            "gardens" => "garden",
            "botanic" => "botanical",
            word => word,
        });
        let mut kept: Vec<&str> = usual.filter(|word| !FILLERS.contains(word)).collect();
        kept.sort_unstable();
        Self(kept.join(" "))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> + Clone {
        self.0.split_ascii_whitespace()
    }

    /// The share of the longer name's words that the other has too, from 0 to 1.
    pub fn likeness(&self, other: &Self) -> f64 {
        let stem = |word| -> &str { str::get(word, ..SHARED_STEM).unwrap_or(word) };
        let shared =
            self.words().filter(|&ours| other.words().any(|word| stem(word) == stem(ours)));
        shared.count() as f64 / self.words().count().max(other.words().count()).max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn order_accents_fillers_and_qualifiers_leave_a_key_unchanged() {
        assert_eq!(Key::of("St. Mark's Basilica (Venice)"), Key::of("Basilica of Saint Mark"));
        assert_eq!(Key::of("Tōdai-ji, Nara"), Key::of("Todai ji"));
        assert_ne!(Key::of("Ginkaku-ji"), Key::of("Kinkaku-ji"));
    }

    #[test]
    fn a_common_noun_is_put_into_english_and_a_proper_name_is_kept() {
        assert_eq!(in_english("Chiesa di San Francesco, Alghero"), "Church of San Francesco");
        assert_eq!(in_english("piazza Navona"), "Piazza Navona");
    }

    #[test]
    fn a_translation_is_alike_and_a_neighbour_is_not() {
        let museums = Key::of("Vatican Museums");
        assert_eq!(museums.likeness(&Key::of("Museum Vaticano")), 1.0);
        assert_eq!(museums.likeness(&Key::of("Sistine Chapel")), 0.0);
    }
}
