//! The weather in words and in codes.

use super::words;
use crate::context::Weather;

/// The starts of words, in the app's five languages. The first weather that fits wins.
const STEMS: [(Weather, &str); 5] = [
    (
        Weather::Wet,
        "wet rain shower drizzle snow sleet hail storm thunder regen regn nass niesel schauer \
         schnee hagel gewitter plui pluv averse bruine neig grele orag piog piov rovesc nev \
         grandin temporal bagnat lluvi llov chubasc niev graniz torment",
    ),
    // "Few clouds" cover under half of the sky.
    (Weather::Clear, "few scattered leicht peu poco"),
    (
        Weather::Cloudy,
        "cloud overcast fog mist haz bewolk bewoelk wolkig bedeckt nebel trub nuag couvert \
         brouillard brum nuvol copert nebbi nubl nubos cubiert niebla",
    ),
    (
        Weather::Clear,
        "clear sun fair fine klar sonn heiter wolkenlos clair degag soleil ensoleill beau seren \
         sol despejad claro",
    ),
    (Weather::Dry, "dry trocken sec asciutt"),
];

const NEGATIONS: [&str; 8] = ["no", "kein", "ohne", "sans", "pas", "senza", "nessuna", "sin"];

pub fn from_words(text: &str) -> Option<Weather> {
    let mut words = words(text);
    // German for weather, not for wet.
    words.retain(|word| !word.starts_with("wetter"));
    let fits = |stems: &str| stems.split(' ').any(|stem| words.iter().any(|w| w.starts_with(stem)));
    let weather = STEMS.iter().find(|(_, stems)| fits(stems))?.0;
    match (words.iter().any(|word| NEGATIONS.contains(&word.as_str())), weather) {
        (true, Weather::Wet) => Some(Weather::Dry),
        (true, _) => None,
        (false, _) => Some(weather),
    }
}

/// Open-Meteo's WMO codes: 2 is partly cloudy, the 40s fog, and from 50 something falls.
pub fn from_code(code: f64) -> Option<Weather> {
    match code {
        0.0..2.0 => Some(Weather::Clear),
        2.0..50.0 => Some(Weather::Cloudy),
        50.0..100.0 => Some(Weather::Wet),
        _ => None,
    }
}

/// NOAA's six flags, which a spreadsheet strips of their leading zeros. The middle four are rain,
/// snow, hail and thunder. No flag may also mean no report.
pub fn events_are_wet(flags: &str) -> bool {
    u8::from_str_radix(flags, 2).is_ok_and(|flags| flags & 0b01_1110 != 0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_read_in_five_languages() {
        use Weather::*;
        let texts = ["Sunny.", "bewölkt", "Cloudy, light rain", "poco nuvoloso", "sin lluvia", "?"];
        let expected = [Some(Clear), Some(Cloudy), Some(Wet), Some(Clear), Some(Dry), None];
        assert_eq!(texts.map(from_words), expected);
    }

    #[test]
    fn fog_alone_is_not_wet() {
        assert_eq!(["100000", "010000", "10", ""].map(events_are_wet), [false, true, true, false]);
    }
}
