//! Numbers, angles and ids as spreadsheets in any locale write them.

use std::borrow::Cow;

use super::{Problem, text};

/// A finite number with a decimal point or comma.
#[inline(always)]
pub fn number(cell: &str) -> Option<f64> {
    let cell = Some(cell).filter(|cell| !cell.is_empty())?;
    fast_float2::parse(cell).ok().or_else(|| respelt(cell)).filter(|number| number.is_finite())
}

fn respelt(cell: &str) -> Option<f64> {
    let mut plain = deunicode::deunicode_with_tofu_cow(cell, "?").into_owned().into_bytes();
    plain.iter_mut().filter(|byte| **byte == b',').for_each(|comma| *comma = b'.');
    fast_float2::parse(plain).ok()
}

/// Decimal degrees, or degrees, minutes and seconds, with or without a compass letter.
#[inline(always)]
pub fn degrees(cell: &str) -> Option<f64> {
    number(cell).or_else(|| by_compass(cell))
}

fn by_compass(cell: &str) -> Option<f64> {
    // "O" is left out: it is east in German, and west in the Romance languages.
    let compass = ['N', 'S', 'E', 'W'];
    let upper = cell.to_uppercase();
    let negative = upper.starts_with(['-', '−', 'S', 'W']) || upper.ends_with(['S', 'W']);
    let bare = upper.trim_matches(compass);
    if bare.len() == upper.len() && !bare.contains(['°', 'º']) {
        return None;
    }
    let parts = bare.split(['°', 'º', '\'', '′', '’', '"', '″', '”', ' ']);
    let parts: Vec<f64> =
        parts.filter(|part| !part.is_empty()).map(number).collect::<Option<_>>()?;
    let valid =
        (1..=3).contains(&parts.len()) && parts[1..].iter().all(|part| (0.0..60.0).contains(part));
    let size: f64 = parts.iter().zip([1.0, 60.0, 3600.0]).map(|(n, per)| n.abs() / per).sum();
    valid.then_some(if negative { -size } else { size })
}

/// The digits of a whole number written like `1,234,567` or `1 234`. `1.234` is not one.
pub fn ungrouped(cell: &str) -> Option<String> {
    let mark = cell.chars().find(|letter| !letter.is_ascii_digit())?;
    let groups: Vec<&str> = cell.split(mark).collect();
    let grouped = (",. '\u{a0}\u{202f}".contains(mark) && (mark != '.' || groups.len() > 2))
        && (1..=3).contains(&groups[0].len())
        && groups[1..].iter().all(|group| group.len() == 3 && is_digits(group));
    grouped.then(|| groups.concat())
}

/// The value of a cell of nothing but digits.
#[inline(always)]
pub fn digits(cell: &str) -> Option<u64> {
    atoi_simd::parse_pos::<u64, false>(cell.as_bytes()).ok()
}

pub fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// An id, with a spreadsheet's number formats undone. `None` where it is missing.
pub fn id(cell: &str) -> Result<Option<Cow<'_, str>>, Problem> {
    if text::is_missing(cell) {
        return Ok(None);
    }
    let in_numbers = |byte: u8| byte.is_ascii_digit() || b".,+Ee '".contains(&byte) || byte > 127;
    if is_digits(cell) || !cell.bytes().all(in_numbers) {
        return Ok(Some(cell.into()));
    }
    if cell.chars().all(char::is_numeric) {
        return Ok(Some(deunicode::deunicode(cell).into()));
    }
    let whole = ungrouped(cell).map_or_else(|| whole_number(cell), |digits| Ok(Some(digits)))?;
    Ok(Some(whole.map_or(cell.into(), Cow::Owned)))
}

/// The digits of `12.0` or `1.2E+01`. Without its sign, `12E3` may be hexadecimal, and is kept.
fn whole_number(cell: &str) -> Result<Option<String>, Problem> {
    /// Spreadsheets show six digits of a long number, so this many zeros were once other digits.
    const LOST_DIGITS: usize = 4;

    let upper = cell.to_ascii_uppercase();
    let (mantissa, exponent) = upper.split_once("E+").unwrap_or((&upper, "0"));
    let (whole, fraction) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let digits = [whole, fraction.trim_end_matches('0')].concat();
    let length = exponent.parse::<u8>().ok().map(|exponent| whole.len() + usize::from(exponent));
    let Some(length) = length.filter(|&length| length >= digits.len() && is_digits(&digits)) else {
        return Ok(None);
    };
    if length >= 10 && length >= whole.len() + fraction.len() + LOST_DIGITS {
        return Err(Problem::RoundedId(cell.into()));
    }
    Ok(Some(format!("{digits:0<length$}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_take_either_decimal_mark_and_are_finite() {
        for cell in ["-12.5", "-12,5", "−12,5", "-1.25E+01", "-１２.５"] {
            assert_eq!(number(cell), Some(-12.5), "{cell}");
        }
        for cell in ["", "NaN", "inf", "43.723.335", "about 3"] {
            assert_eq!(number(cell), None, "{cell}");
        }
    }

    #[test]
    fn angles_may_have_minutes_and_a_compass_letter() {
        for cell in ["-0°30'", "0° 30′ 0″ S", "W 0,5", "0.5°w"] {
            assert_eq!(degrees(cell), Some(-0.5), "{cell}");
        }
        for cell in ["10°61'", "10 30", "N", "10°O"] {
            assert_eq!(degrees(cell), None, "{cell}");
        }
    }

    #[test]
    fn ids_lose_their_number_format_and_nothing_else() {
        for cell in ["1234560", "1234560.0", "1.23456E+06", "1,234,560", "1.234.560", "1 234 560"] {
            assert_eq!(id(cell).unwrap().unwrap(), "1234560", "{cell}");
        }
        for cell in ["007", "1.10", "1.234", "12E3", "12345678@N00", "é"] {
            assert_eq!(id(cell).unwrap().unwrap(), cell);
        }
        assert_eq!(id("#VALUE!"), Ok(None));
    }

    #[test]
    fn an_id_that_a_spreadsheet_rounded_is_refused() {
        assert_eq!(id("3.75445E+11"), Err(Problem::RoundedId("3.75445E+11".into())));
    }
}
