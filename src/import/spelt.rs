//! Dates in any order, with month names, twelve-hour times and offsets.

use super::{
    DateOrder,
    dates::{Order, Written, clock, midnight},
    numbers,
};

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

pub fn spelt(cell: &str) -> Option<Written> {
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
        // In `14:30 31-05-2024` a dash is no offset; in `May 31 14:30 +0200 2024` a sign is.
        let could_be_offset = dated || token.text.len() == 4 && number <= 1400;
        if self.time.is_some() && matches!(token.mark, b'+' | b'-') && could_be_offset {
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
        let [mut minute, mut second, mut fraction] = [0; 3];
        for (place, part) in [&mut minute, &mut second, &mut fraction].into_iter().enumerate() {
            let [next, after @ ..] = rest else { break };
            let joined = matches!(next.mark, b':' | b'.' | b',') || french && place == 0;
            if !joined || !numbers::is_digits(next.text) {
                break;
            }
            *part = next.number()?;
            rest = after;
        }
        self.time = Some([hour, minute, second]);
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
