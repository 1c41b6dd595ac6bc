//! Numbers for texts that recur.

use hashbrown::HashTable;

use super::text::fingerprint;

/// Numbers texts in the order in which they first appear, and keeps each once.
#[derive(Clone, Debug, Default)]
pub struct Interner {
    joined: String,
    ends: Vec<usize>,
    /// By fingerprint: comparing the texts would cost two more cache misses a row.
    numbers: HashTable<(u64, u32)>,
}

/// The texts in a part of a file that the whole had not met when the part was read.
#[derive(Default)]
pub(super) struct Newcomers(Interner);

impl Interner {
    /// Marks the numbers of newcomers, which hold only until they are admitted.
    const NEWCOMER: u32 = 1 << 31;

    pub fn intern(&mut self, text: &str) -> u32 {
        let key = fingerprint(text);
        self.find(key).unwrap_or_else(|| {
            let number = self.ends.len() as u32;
            self.joined.push_str(text);
            self.ends.push(self.joined.len());
            self.numbers.insert_unique(key, (key, number), |entry| entry.0);
            number
        })
    }

    /// As [`Self::intern`], for threads that share this one.
    #[inline(always)]
    pub(super) fn number(&self, text: &str, newcomers: &mut Newcomers) -> u32 {
        self.known(text, newcomers).unwrap_or_else(|| Self::NEWCOMER | newcomers.0.intern(text))
    }

    #[inline(always)]
    pub(super) fn known(&self, text: &str, newcomers: &Newcomers) -> Option<u32> {
        let key = fingerprint(text);
        self.find(key).or_else(|| Some(Self::NEWCOMER | newcomers.0.find(key)?))
    }

    /// Returns what turns the part's numbers into lasting ones.
    pub(super) fn admit(&mut self, newcomers: &Newcomers) -> impl Fn(u32) -> u32 + use<> {
        let lasting: Vec<u32> = newcomers.0.iter().map(|text| self.intern(text)).collect();
        move |number| number.checked_sub(Self::NEWCOMER).map_or(number, |at| lasting[at as usize])
    }

    pub fn get(&self, number: u32) -> &str {
        let start = number.checked_sub(1).map_or(0, |before| self.ends[before as usize]);
        &self.joined[start..self.ends[number as usize]]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.ends.len() as u32).map(|number| self.get(number))
    }

    #[inline]
    fn find(&self, key: u64) -> Option<u32> {
        self.numbers.find(key, |entry| entry.0 == key).map(|entry| entry.1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_keeps_its_number() {
        let mut texts = Interner::default();
        assert_eq!(["b", "", "a", "b", ""].map(|text| texts.intern(text)), [0, 1, 2, 0, 1]);
        assert_eq!(texts.iter().collect::<Vec<_>>(), ["b", "", "a"]);
    }

    #[test]
    fn parts_read_side_by_side_end_with_the_numbers_of_one_pass() {
        let mut texts = Interner::default();
        texts.intern("a");
        let parts = [["b", "a", "c"], ["d", "c", "d"]].map(|part| {
            let mut newcomers = Newcomers::default();
            (part.map(|text| texts.number(text, &mut newcomers)), newcomers)
        });
        let numbers = parts.map(|(numbers, newcomers)| numbers.map(texts.admit(&newcomers)));
        assert_eq!(numbers, [[1, 0, 2], [3, 2, 3]]);
    }
}
