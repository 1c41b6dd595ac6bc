//! Reduces a name to what people agree on when they type it.

/// The base letter of each character from U+00C0 to U+021B, or a space.
const LATIN: &str = concat!(
    "aaaaaa ceeeeiiiidnooooo ouuuuy  aaaaaa ceeeeiiiidnooooo ouuuuy y",
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii  jjkkklllllll",
    "lllnnnnnnnnnoooooo  rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs",
    "                                oo             uu               ",
    "             aaiioouuuuuuuuuu aaaa    ggkkoooo  j   gg  nnaa    ",
    "aaaaeeeeiiiioooorrrruuuusstt",
);
/// The same from U+1E00 to U+1EF9, which holds Vietnamese and transliterated Arabic.
const LATIN_ADDITIONAL: &str = concat!(
    "aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiiikkkkkkllllllllmm",
    "mmmmnnnnnnnnoooooooopppprrrrrrrrssssssssssttttttttuuuuuuuuuuvvvv",
    "wwwwwwwwwwxxxxyyzzzzzzhtwy      aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeee",
    "eeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuuuuyyyyyyyy",
);

/// Lower case without accents or apostrophes, and one space between words.
pub fn fold(text: &str) -> Vec<char> {
    let mut folded = Vec::new();
    for character in text.chars() {
        let code = character as u32;
        let shifted = |by: u32| char::from_u32(code + by).unwrap_or(character);
        let base = |table: &str, first: u32| char::from(table.as_bytes()[(code - first) as usize]);
        let letter = match character {
            'ß' | 'ẞ' | 'æ' | 'Æ' | 'œ' | 'Œ' | 'þ' | 'Þ' => {
                folded.extend(match character {
                    'ß' | 'ẞ' => ['s', 's'],
                    'æ' | 'Æ' => ['a', 'e'],
                    'œ' | 'Œ' => ['o', 'e'],
                    _ => ['t', 'h'],
                });
                continue;
            }
            // Apostrophes, modifier letters and combining accents.
            '\'' | '`' | '´' | '‘' | '’' | '\u{2b0}'..='\u{36f}' => continue,
            'a'..='z' | 'A'..='Z' | '0'..='9' => character.to_ascii_lowercase(),
            '\0'..='\u{bf}' | '\u{2000}'..='\u{206f}' | '\u{3000}' => ' ',
            'Ə' | 'ə' => 'a',
            '\u{c0}'..='\u{21b}' => base(LATIN, 0xc0),
            '\u{1e00}'..='\u{1ef9}' => base(LATIN_ADDITIONAL, 0x1e00),
            // Greek, then Cyrillic.
            'Ά' | 'ά' => 'α',
            'Έ' | 'έ' => 'ε',
            'Ή' | 'ή' => 'η',
            'Ί' | 'ί' | 'ϊ' | 'ΐ' => 'ι',
            'Ό' | 'ό' => 'ο',
            'Ύ' | 'ύ' | 'ϋ' => 'υ',
            'Ώ' | 'ώ' => 'ω',
            'ς' => 'σ',
            'Α'..='Ω' | 'А'..='Я' => shifted(0x20),
            'Ѐ'..='Џ' => shifted(0x50),
            _ => character,
        };
        if letter != ' ' || folded.last().is_some_and(|&last| last != ' ') {
            folded.push(letter);
        }
    }
    folded.pop_if(|last| *last == ' ');
    folded
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folded(text: &str) -> String {
        fold(text).into_iter().collect()
    }

    #[test]
    fn case_accents_and_punctuation_fall_away() {
        assert_eq!(folded("  Cortina  d’Ampezzo! "), "cortina dampezzo");
        assert_eq!(folded("Łódź-Gießen, Tromsø, İzmir"), "lodz giessen tromso izmir");
        assert_eq!(folded("Mu\u{308}nchen"), folded("MÜNCHEN"));
        assert_eq!(folded("ΑΘΗΝΑ Москва 東京"), folded("Αθήνα москва 東京"));
    }

    #[cfg(feature = "builder")]
    #[test]
    fn every_accented_latin_letter_folds_to_the_base_that_unicode_gives_it() {
        use unicode_normalization::UnicodeNormalization;
        for letter in ('\u{c0}'..='\u{21b}').chain('\u{1e00}'..='\u{1ef9}') {
            if let Some(base) = letter.nfd().next().filter(char::is_ascii) {
                assert_eq!(fold(&letter.to_string()), [base.to_ascii_lowercase()], "{letter}");
            }
        }
    }
}
