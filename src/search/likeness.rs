//! How closely typed text matches a name. Both are folded.

/// The letters from which one typo is forgiven, and two. Fewer would match nearly anything.
const ONE_TYPO_FROM: usize = 4;
const TWO_TYPOS_FROM: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Likeness {
    Whole,
    Start,
    /// "Vegas" for Las Vegas.
    LaterWord,
    /// The whole name, with so many typos.
    Misspelt(u8),
    /// The start of the name, with one typo.
    MisspeltStart,
}

impl Likeness {
    pub fn of(typed: &[char], name: &[char]) -> Option<Self> {
        if typed.is_empty() {
            return None;
        }
        if name.starts_with(typed) {
            return Some(if name.len() == typed.len() { Self::Whole } else { Self::Start });
        }
        if (1..name.len()).any(|at| name[at - 1] == ' ' && name[at..].starts_with(typed)) {
            return Some(Self::LaterWord);
        }
        let forgiven = [ONE_TYPO_FROM, TWO_TYPOS_FROM].map(|from| u8::from(typed.len() >= from));
        let whole =
            (1..=forgiven[0] + forgiven[1]).find(|&typos| within(typed, name, typos, false));
        let start = || typed.len() > ONE_TYPO_FROM && within(typed, name, 1, true);
        whole.map(Self::Misspelt).or_else(|| start().then_some(Self::MisspeltStart))
    }

    /// Fame, from 0 to 100, is added to these. So a gap under 100 lets a famous place pass an
    /// obscure one that matches better.
    pub fn points(self) -> i32 {
        match self {
            Self::Whole => 300,
            Self::Start => 220,
            Self::LaterWord => 190,
            Self::Misspelt(1) => 150,
            Self::Misspelt(_) => 70,
            Self::MisspeltStart => 60,
        }
    }

    pub fn has_typo(self) -> bool {
        matches!(self, Self::Misspelt(_) | Self::MisspeltStart)
    }
}

/// Whether at most `typos` letters added, dropped, changed or swapped turn `typed` into `name`,
/// or, if `unfinished`, into its start. With so few typos this beats a table of distances.
fn within(typed: &[char], name: &[char], typos: u8, unfinished: bool) -> bool {
    let same = typed.iter().zip(name).take_while(|(a, b)| a == b).count();
    let rest = |typed, name| typos > 0 && within(typed, name, typos - 1, unfinished);
    match (&typed[same..], &name[same..]) {
        ([], name) => unfinished || name.len() <= typos.into(),
        (typed, []) => typed.len() <= typos.into(),
        ([a, b, typed @ ..], [c, d, name @ ..]) if a == d && b == c && rest(typed, name) => true,
        (typed, name) => {
            rest(&typed[1..], &name[1..]) || rest(&typed[1..], name) || rest(typed, &name[1..])
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn typos_are_counted_as_a_full_table_counts_them(a in "[abc]{0,7}", b in "[abc]{0,7}") {
            let [typed, name] = [&a, &b].map(|text| text.chars().collect::<Vec<_>>());
            let to_start = (0..=b.len()).map(|end| strsim::osa_distance(&a, &b[..end])).min();
            for typos in 0..=2 {
                let whole = strsim::osa_distance(&a, &b) <= typos.into();
                prop_assert_eq!(within(&typed, &name, typos, false), whole);
                prop_assert_eq!(within(&typed, &name, typos, true), to_start <= Some(typos.into()));
            }
        }
    }
}
