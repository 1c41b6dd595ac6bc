//! Text as people type it, reduced to what identifies it.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;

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
#[inline]
pub(super) fn is_missing(cell: &str) -> bool {
    const MARKS: [&str; 10] = ["", "-", "na", "n/a", "#n/a", "nan", "inf", "null", "none", "\\n"];
    let failed = || cell.starts_with('#') && cell.ends_with(['!', '?']);
    (cell.len() <= 4 && MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(cell))) || failed()
}

/// Stands for a text. Among a million different texts, the odds that two share one are 3 in 10^8.
#[inline]
pub(super) fn fingerprint(text: &str) -> u64 {
    FixedState::default().hash_one(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_ignore_case_accents_and_punctuation() {
        assert_eq!(match_key("Sant’Andrea  Torpe\u{301}"), match_key("SANT'ANDREA_TORPÉ"));
        assert_ne!(match_key("金閣寺"), match_key("銀閣寺"));
    }
}
