//! The spellings of a date and time.

use jiff::civil::Date;

use super::{DateOrder, SECONDS_PER_DAY, numbers, spelt::spelt};

/// A date as its cell gives it, before the rest of the file has settled what it means.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Written {
    /// Since 1970 on the cell's own clock, with the day first if the order is `Either`.
    pub seconds: i64,
    pub has_hour: bool,
    /// Seconds east of UTC, where the cell says.
    pub offset: Option<i32>,
    pub order: Order,
}

impl Written {
    #[inline]
    pub fn is_past_midnight(&self) -> bool {
        self.seconds % SECONDS_PER_DAY != 0
    }
}

/// What a date shows of the order of day and month in its file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Irrelevant,
    Only(DateOrder),
    Either,
}

/// Spreadsheets count days from the end of 1899.
const SERIAL_OF_1970: f64 = 25_569.0;

pub fn parse(cell: &str) -> Option<Written> {
    usual(cell).or_else(|| counted(cell)).or_else(|| spelt(cell))
}

/// The two spellings that nearly every large file uses.
#[inline(always)]
pub fn usual(cell: &str) -> Option<Written> {
    match cell.len() {
        10 => {
            numbers::digits(cell).filter(|&n| n >= 1_000_000_000).map(|n| timed(n as i64, Some(0)))
        }
        _ => plain_iso(cell.as_bytes()),
    }
}

/// The time of day alone, as seconds after midnight and the offset from UTC.
pub fn parse_time(cell: &str) -> Option<(i64, Option<i32>)> {
    match numbers::number(cell) {
        Some(hour) if numbers::is_digits(cell) => (hour < 24.0).then(|| (hour as i64 * 3600, None)),
        Some(share) if share < 1.0 && cell.len() != 4 => Some((day_share(share.abs()), None)),
        _ => {
            let written = spelt(&format!("1970-01-01 {cell}"))?;
            written.has_hour.then_some((written.seconds, written.offset))
        }
    }
}

#[inline(always)]
pub fn midnight(year: i64, month: i64, day: i64) -> Option<i64> {
    let date = Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?);
    Some(date.ok()?.duration_since(Date::constant(1970, 1, 1)).as_secs())
}

#[inline(always)]
pub fn clock(hour: i64, minute: i64, second: i64) -> Option<i64> {
    let seconds = || hour * 3600 + minute * 60 + second;
    (hour <= 24 && minute < 60 && second <= 60).then(seconds).filter(|&s| s <= SECONDS_PER_DAY)
}

fn day_share(days: f64) -> i64 {
    (days * SECONDS_PER_DAY as f64).round() as i64
}

fn timed(seconds: i64, offset: Option<i32>) -> Written {
    Written { seconds, has_hour: true, offset, order: Order::Irrelevant }
}

/// `2024-05-31 14:30:00`, up to `2024-05-31T14:30:00.250+02:00`.
#[inline(always)]
fn plain_iso(cell: &[u8]) -> Option<Written> {
    let (main, rest) = cell.split_first_chunk()?;
    let [_, _, _, _, b'-', _, _, b'-', _, _, b' ' | b'T', _, _, b':', _, _, b':', _, _] = main
    else {
        return None;
    };
    let two = |at: usize| pair(main[at], main[at + 1]);
    let day = midnight(two(0)? * 100 + two(2)?, two(5)?, two(8)?)?;
    let seconds = day + clock(two(11)?, two(14)?, two(17)?)?;
    let fraction = match rest {
        [] => return Some(timed(seconds, None)),
        [b'.', digits @ ..] => 1 + digits.iter().take(9).take_while(|b| b.is_ascii_digit()).count(),
        _ => 0,
    };
    let offset = match rest[fraction..] {
        [] => None,
        [b'Z'] => Some(0),
        [sign @ (b'+' | b'-'), h1, h2, b':', m1, m2] => {
            let size = clock(pair(h1, h2)?, pair(m1, m2)?, 0)? as i32;
            Some(if sign == b'-' { -size } else { size })
        }
        _ => return None,
    };
    Some(timed(seconds, offset))
}

#[inline(always)]
fn pair(tens: u8, ones: u8) -> Option<i64> {
    let [tens, ones] = [tens, ones].map(|digit| digit.wrapping_sub(b'0'));
    (tens < 10 && ones < 10).then(|| i64::from(tens * 10 + ones))
}

/// An epoch in seconds or finer, or a spreadsheet's count of days.
fn counted(cell: &str) -> Option<Written> {
    let count = match cell.parse::<i64>() {
        // `20240531` and `20240531143000` are spelt, not counted.
        Ok(_) if matches!(cell.len(), 8 | 14) => return None,
        Ok(count) => count as f64,
        Err(_) if cell.contains([':', '/']) => return None,
        Err(_) => numbers::number(numbers::ungrouped(cell).as_deref().unwrap_or(cell))?,
    };
    if (10_000.0..100_000.0).contains(&count) {
        return Some(timed(day_share(count - SERIAL_OF_1970), None));
    }
    let mut seconds = [1.0, 1e3, 1e6, 1e9].into_iter().map(|per_second| count / per_second);
    seconds.find(|seconds| (1e8..1e11).contains(seconds)).map(|s| timed(s as i64, Some(0)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// 2024-05-31 14:30:00.
    const AFTERNOON: i64 = 1_717_165_800;

    #[test]
    fn every_spelling_of_a_local_time_agrees() {
        for cell in [
            "2024-05-31 14:30:00",
            "2024-05-31T14:30",
            "2024-05-31 14:30:00.250",
            "2024/05/31 14:30",
            "2024:05:31 14:30:00",
            "20240531143000",
            "20240531T143000",
            "31/05/2024 14.30.00",
            "31.5.24, 14:30 Uhr",
            "5/31/24 2:30 PM",
            "31/05/2024 2:30:00 p. m.",
            "31-May-24 14:30",
            "Friday, May 31st, 2024 at 2:30pm",
            "vendredi 31 mai 2024 à 14h30",
            "31 de mayo de 2024 14:30",
            "14:30 31-05-2024",
            "45443,6041666667",
        ] {
            let written = parse(cell).unwrap_or_else(|| panic!("{cell}"));
            assert_eq!((written.seconds, written.offset), (AFTERNOON, None), "{cell}");
        }
    }

    #[test]
    fn every_spelling_of_an_instant_agrees() {
        for cell in [
            "1717165800",
            "1717165800000",
            "1,717,165,800",
            "1717165800.4",
            "2024-05-31T14:30:00Z",
            "2024-05-31T16:30:00+02:00",
            "2024-05-31 09:00:00-0530",
            "2024-05-31 16:30 GMT+2",
            "31 May 2024 16:30 CEST",
            "Fri May 31 14:30:00 +0000 2024",
        ] {
            let written = parse(cell).unwrap_or_else(|| panic!("{cell}"));
            assert_eq!(written.seconds - i64::from(written.offset.unwrap()), AFTERNOON, "{cell}");
        }
    }

    #[test]
    fn a_date_says_what_it_can_of_the_order() {
        let order = |cell| parse(cell).unwrap().order;
        assert_eq!(order("01/02/2024"), Order::Either);
        assert_eq!(order("13/02/2024"), Order::Only(DateOrder::DayFirst));
        assert_eq!(order("2/13/2024"), Order::Only(DateOrder::MonthFirst));
        assert_eq!([order("02/02/2024"), order("01.02.2024")], [Order::Irrelevant; 2]);
    }

    #[test]
    fn what_is_not_surely_a_date_is_refused() {
        for cell in ["", "12", "2023-02-29", "10-06-17", "2024-05-31 25:00", "2024-05-31 9:00 IST"]
        {
            assert_eq!(parse(cell), None, "{cell}");
        }
    }

    #[test]
    fn a_time_may_stand_alone() {
        for cell in ["14:30", "14.30", "2:30 pm", "14h30", "0.6041666667"] {
            assert_eq!(parse_time(cell), Some((52_200, None)), "{cell}");
        }
    }

    proptest! {
        #[test]
        fn the_short_cut_reads_what_the_full_reader_does(
            date in "20[0-9]{2}-0[1-9]-[0-3][0-9][ T][0-2][0-9]:[0-6][0-9]:[0-6][0-9]",
            rest in r"(\.[0-9]{0,9})?(Z|[-+][0-2][0-9]:[0-6][0-9])?",
        ) {
            let cell = date + &rest;
            prop_assert_eq!(usual(&cell), spelt(&cell));
        }

        #[test]
        fn no_cell_panics(cell in "([0-9]{1,20}[-/:. T+hé]?){0,9}") {
            let _ = (parse(&cell), parse_time(&cell));
        }
    }
}
