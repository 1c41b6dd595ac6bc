//! Rows of cells.

/// Rows that lie end to end in one text. One byte parts a cell from the next. A cell that starts
/// with a quotation mark also ends with one, and is what lies between them.
#[derive(Clone, Default)]
pub struct Batch {
    pub text: String,
    /// Each cell's end, counted from the start of its row.
    pub ends: Vec<u32>,
    pub rows: Vec<Start>,
}

#[derive(Clone, Copy)]
pub struct Start {
    pub number: u32,
    pub text: u32,
    pub cells: (u32, u32),
}

#[derive(Clone, Copy)]
pub struct Cells<'a> {
    text: &'a str,
    ends: &'a [u32],
}

impl Batch {
    /// Each with its number, as a spreadsheet gives it.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = (u32, Cells<'_>)> {
        self.rows.iter().map(|&Start { number, text, cells }| {
            let ends = &self.ends[cells.0 as usize..cells.1 as usize];
            (number, Cells { text: &self.text[text as usize..], ends })
        })
    }
}

impl<'a> Cells<'a> {
    /// Empty past the end of the row.
    #[inline(always)]
    pub fn get(self, index: usize) -> &'a str {
        let Some(&end) = self.ends.get(index) else { return "" };
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before] + 1);
        let cell = &self.text[start as usize..end as usize];
        match cell.as_bytes() {
            [b'#'..=b'~', .., b'#'..=b'~'] => cell,
            [b'"', b'#'..=b'~', .., b'#'..=b'~', _] => &cell[1..cell.len() - 1],
            [b'"', .., _] => trimmed(&cell[1..cell.len() - 1]),
            _ => trimmed(cell),
        }
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = &'a str> + ExactSizeIterator {
        (0..self.ends.len()).map(move |index| self.get(index))
    }

    /// The number of cells, without empty ones at the end.
    #[inline]
    pub fn width(self) -> usize {
        let mut width = self.ends.len();
        while width > 0 && self.get(width - 1).is_empty() {
            width -= 1;
        }
        width
    }
}

/// A space before a quotation mark makes the marks part of the cell, so they go here.
fn trimmed(cell: &str) -> &str {
    let bare = cell.trim_matches(|letter: char| letter.is_whitespace() || letter.is_control());
    let quoted = bare.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    quoted.filter(|_| cell.starts_with(' ')).unwrap_or(bare)
}
