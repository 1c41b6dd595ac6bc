//! Text as people type it, reduced to what identifies it.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use hashbrown::HashTable;

/// The words of a text, in lower case and without accents.
pub fn words(text: &str) -> Vec<String> {
    let plain = deunicode::deunicode(text).to_ascii_lowercase();
    let words = plain.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).map(String::from).collect()
}

/// Equal for texts that differ only in case, accents, spaces and punctuation.
pub fn match_key(text: &str) -> String {
    words(text).concat()
}

/// One line of text, without control characters or repeated spaces.
pub(super) fn tidy(text: &str) -> String {
    let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// What exports write for a missing value, and spreadsheets for a failed formula.
pub(super) fn is_missing(cell: &str) -> bool {
    const MARKS: [&str; 10] = ["", "-", "na", "n/a", "#n/a", "nan", "inf", "null", "none", "\\n"];
    let failed = || cell.starts_with('#') && cell.ends_with(['!', '?']);
    (cell.len() <= 4 && MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(cell))) || failed()
}

/// Stands for a text. Among a million different texts, the odds that two share one are 3 in 10^8.
pub(super) fn fingerprint(text: &str) -> u64 {
    FixedState::default().hash_one(text)
}

/// Numbers texts in the order in which they first appear, and keeps each once.
#[derive(Clone, Debug, Default)]
pub struct Interner {
    joined: String,
    ends: Vec<usize>,
    /// By fingerprint: comparing the texts would cost two more cache misses a row.
    numbers: HashTable<(u64, u32)>,
}

impl Interner {
    pub fn intern(&mut self, text: &str) -> u32 {
        let key = fingerprint(text);
        if let Some(&(_, number)) = self.numbers.find(key, |entry| entry.0 == key) {
            return number;
        }
        let number = self.ends.len() as u32;
        self.joined.push_str(text);
        self.ends.push(self.joined.len());
        self.numbers.insert_unique(key, (key, number), |entry| entry.0);
        number
    }

    pub fn get(&self, number: u32) -> &str {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.joined[start..self.ends[number as usize]]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.ends.len() as u32).map(|number| self.get(number))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_ignore_case_accents_and_punctuation() {
        assert_eq!(match_key("Sant’Andrea  Torpe\u{301}"), match_key("SANT'ANDREA_TORPÉ"));
        assert_ne!(match_key("金閣寺"), match_key("銀閣寺"));
    }

    #[test]
    fn a_text_keeps_its_number() {
        let mut texts = Interner::default();
        assert_eq!(["b", "", "a", "b", ""].map(|text| texts.intern(text)), [0, 1, 2, 0, 1]);
        assert_eq!(texts.iter().collect::<Vec<_>>(), ["b", "", "a"]);
    }
}
