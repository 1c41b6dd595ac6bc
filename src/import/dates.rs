//! The spellings of a date and time.

use jiff::civil::Date;

use super::{DateOrder, SECONDS_PER_DAY, numbers};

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

/// What a date shows of the order of day and month in its file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Irrelevant,
    Only(DateOrder),
    Either,
}

/// The starts of the months' names in the app's five languages, without accents.
const MONTHS: [&[&str]; 12] = [
    &["jan", "gen", "ene"],
    &["feb", "fev"],
    &["mar", "mrz", "maer"],
    &["apr", "avr", "abr"],
    &["may", "mai", "mag"],
    &["jun", "juin", "giu"],
    &["jul", "juil", "lug"],
    &["aug", "aou", "ago"],
    &["sep", "set"],
    &["oct", "okt", "ott"],
    &["nov"],
    &["dec", "dez", "dic"],
];

/// Spreadsheets count days from the end of 1899.
const SERIAL_OF_1970: f64 = 25_569.0;

pub fn parse(cell: &str) -> Option<Written> {
    plain_iso(cell.as_bytes()).or_else(|| counted(cell)).or_else(|| spelt(cell))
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

pub fn midnight(year: i64, month: i64, day: i64) -> Option<i64> {
    let date = Date::new(year.try_into().ok()?, month.try_into().ok()?, day.try_into().ok()?);
    Some(date.ok()?.duration_since(Date::constant(1970, 1, 1)).as_secs())
}

fn clock(hour: i64, minute: i64, second: i64) -> Option<i64> {
    let seconds = || hour * 3600 + minute * 60 + second;
    (hour <= 24 && minute < 60 && second <= 60).then(seconds).filter(|&s| s <= SECONDS_PER_DAY)
}

fn day_share(days: f64) -> i64 {
    (days * SECONDS_PER_DAY as f64).round() as i64
}

fn timed(seconds: i64, offset: Option<i32>) -> Written {
    Written { seconds, has_hour: true, offset, order: Order::Irrelevant }
}

/// `2024-05-31 14:30:00`, which nearly every large file uses.
fn plain_iso(cell: &[u8]) -> Option<Written> {
    let &[_, _, _, _, b'-', _, _, b'-', _, _, b' ' | b'T', _, _, b':', _, _, b':', _, _] = cell
    else {
        return None;
    };
    let pair = |at: usize| {
        let [tens, ones] = [cell[at], cell[at + 1]].map(|digit| digit.wrapping_sub(b'0'));
        (tens < 10 && ones < 10).then(|| i64::from(tens * 10 + ones))
    };
    let day = midnight(pair(0)? * 100 + pair(2)?, pair(5)?, pair(8)?)?;
    Some(timed(day + clock(pair(11)?, pair(14)?, pair(17)?)?, None))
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

/// A run of digits or of letters, and the last mark before it.
#[derive(Clone, Copy)]
struct Token<'a> {
    mark: u8,
    text: &'a str,
}

impl Token<'_> {
    fn number(self) -> Option<i64> {
        self.text.parse().ok()
    }
}

fn tokens(text: &str) -> Vec<Token<'_>> {
    let class = |byte: &u8| (byte.is_ascii_digit(), byte.is_ascii_alphabetic());
    let (mut tokens, mut mark, mut at) = (Vec::with_capacity(12), b' ', 0);
    for run in text.as_bytes().chunk_by(|a, b| class(a) == class(b)) {
        let mut rest = &text[at..at + run.len()];
        at += run.len();
        if !run[0].is_ascii_alphanumeric() {
            mark = run[run.len() - 1];
            continue;
        }
        let after_date = matches!(tokens.as_slice(), [_, _, _, Token { text: "t", .. }]);
        // The compact forms of ISO 8601 leave their marks out.
        let pieces: &[(usize, u8)] = match (run[0].is_ascii_digit(), run.len()) {
            (true, 8) if tokens.is_empty() => &[(4, b'-'), (2, b'-')],
            (true, 14) if tokens.is_empty() => {
                &[(4, b'-'), (2, b'-'), (2, b' '), (2, b':'), (2, b':')]
            }
            (true, 6) if after_date => &[(2, b':'), (2, b':')],
            _ => &[],
        };
        for &(length, next_mark) in pieces {
            tokens.push(Token { mark, text: &rest[..length] });
            (rest, mark) = (&rest[length..], next_mark);
        }
        tokens.push(Token { mark, text: rest });
        mark = 0;
    }
    tokens
}

/// What the tokens of a cell have said so far.
#[derive(Default)]
struct Parts<'a> {
    date: Vec<Token<'a>>,
    month: Option<i64>,
    time: Option<[i64; 3]>,
    offset: Option<i32>,
}

fn spelt(cell: &str) -> Option<Written> {
    let text = deunicode::deunicode(cell).to_ascii_lowercase();
    let tokens = tokens(&text);
    let (mut parts, mut rest) = (Parts::default(), tokens.as_slice());
    while !rest.is_empty() {
        rest = parts.take(rest)?;
    }
    let (midnight, order) = parts.day()?;
    let time = parts.time.map_or(Some(0), |[hour, minute, second]| clock(hour, minute, second))?;
    let has_hour = parts.time.is_some();
    Some(Written { seconds: midnight + time, has_hour, offset: parts.offset, order })
}

impl<'a> Parts<'a> {
    /// Takes one part from the front of `tokens`, and returns the others.
    fn take<'t>(&mut self, tokens: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
        let (&token, rest) = tokens.split_first()?;
        let Some(number) = token.number() else { return self.word(token.text).map(|()| rest) };
        let dated = self.date.len() + usize::from(self.month.is_some()) >= 3;
        // A camera writes its date with colons too: `2024:05:31 14:30:00`.
        let in_camera_date = !dated && (token.text.len() > 2 || token.mark == b':');
        let starts_time = dated || rest.first().is_some_and(|next| next.mark == b':');
        if self.time.is_none() && starts_time && !in_camera_date {
            return self.time(number, rest);
        }
        if self.time.is_some()
            && matches!(token.mark, b'+' | b'-')
            && (dated || token.text.len() == 4 && number <= 1400)
        {
            let (size, rest) = match rest {
                [minutes @ Token { mark: b':', .. }, rest @ ..] => {
                    (number.checked_mul(100)?.checked_add(minutes.number()?)?, rest)
                }
                _ => (if token.text.len() <= 2 { number * 100 } else { number }, rest),
            };
            let seconds = clock(size / 100, size % 100, 0)? as i32;
            self.offset = Some(if token.mark == b'-' { -seconds } else { seconds });
            return Some(rest);
        }
        self.date.push(token);
        Some(rest)
    }

    fn time<'t>(&mut self, hour: i64, mut rest: &'t [Token<'a>]) -> Option<&'t [Token<'a>]> {
        // French writes `14h30`, and Italian `14.30`.
        let french = matches!(rest, [Token { text: "h", .. }, ..]);
        rest = &rest[usize::from(french)..];
        let mut time = [hour, 0, 0];
        for place in 1..=3 {
            let [next, after @ ..] = rest else { break };
            let joined = matches!(next.mark, b':' | b'.' | b',') || french && place == 1;
            if !joined || !numbers::is_digits(next.text) {
                break;
            }
            // The place after the seconds is their fraction.
            if place < 3 {
                time[place] = next.number()?;
            }
            rest = after;
        }
        self.time = Some(time);
        Some(rest)
    }

    fn word(&mut self, word: &str) -> Option<()> {
        let month = MONTHS.iter().position(|names| names.iter().any(|name| word.starts_with(name)));
        match (word, &mut self.time, month) {
            ("am" | "a", Some([hour @ 1..=12, ..]), _) => *hour %= 12,
            ("pm" | "p", Some([hour @ 1..=12, ..]), _) => *hour = *hour % 12 + 12,
            ("z" | "utc" | "gmt", Some(_), _) => self.offset = Some(0),
            ("cet" | "mez", Some(_), _) => self.offset = Some(3600),
            ("cest" | "mesz", Some(_), _) => self.offset = Some(7200),
            ("m" | "h" | "uhr", Some(_), _) => {}
            // The last one wins, as Tuesday is "mardi", "martedì" or "martes".
            (_, _, Some(index)) => self.month = Some(index as i64 + 1),
            // After the time it may name a zone, which must not be ignored.
            (_, Some(_), None) => return None,
            // A weekday, or a filler such as "de", "th" or "T".
            (_, None, None) => word.bytes().all(|b| b.is_ascii_alphabetic()).then_some(())?,
        }
        Some(())
    }

    fn day(&self) -> Option<(i64, Order)> {
        let year = |token: Token<'_>| match (token.text.len(), token.number()?) {
            (2, short) => Some(short + if short < 70 { 2000 } else { 1900 }),
            (length, year) => (length == 4).then_some(year),
        };
        let on =
            |y: Token<'_>, month: i64, day: Token<'_>| midnight(year(y)?, month, day.number()?);
        let certain = |day: Option<i64>| day.map(|day| (day, Order::Irrelevant));
        match (self.month, self.date.as_slice()) {
            (Some(month), &[y, day]) if y.text.len() == 4 => certain(on(y, month, day)),
            (Some(month), &[day, y]) => certain(on(y, month, day)),
            (_, &[y, month, day]) if y.text.len() == 4 => certain(on(y, month.number()?, day)),
            (_, &[day, month, y]) if month.mark == b'.' => certain(on(y, month.number()?, day)),
            // `10-06-17` could start with its year as well.
            (_, &[_, second, y]) if second.mark != b'/' && y.text.len() < 4 => None,
            (_, &[first, second, y]) => {
                match (on(y, second.number()?, first), on(y, first.number()?, second)) {
                    (Some(day), Some(other)) if day == other => certain(Some(day)),
                    (Some(day), Some(_)) => Some((day, Order::Either)),
                    (Some(day), None) => Some((day, Order::Only(DateOrder::DayFirst))),
                    (None, day) => Some((day?, Order::Only(DateOrder::MonthFirst))),
                }
            }
            _ => None,
        }
    }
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
        fn no_cell_panics(cell in "([0-9]{1,20}[-/:. T+hé]?){0,9}") {
            let _ = (parse(&cell), parse_time(&cell));
        }
    }
}
