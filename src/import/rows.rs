//! A stream of bytes as batches of rows.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use csv_core::ReadRecordResult;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::Problem;

/// How much of a file shows its encoding and its header. More would slow every start.
const HEAD_BYTES: u64 = 1 << 20;
/// Smaller batches make the threads wait for each other more often; larger ones leave the cache.
const BATCH_BYTES: usize = 1 << 19;
/// No real row is longer, so a longer one has swallowed the rows after an open quotation mark.
const MAX_ROW_BYTES: usize = 1 << 22;

pub fn head(file: &mut impl Read) -> Result<Vec<u8>, Problem> {
    let mut head = Vec::new();
    file.take(HEAD_BYTES).read_to_end(&mut head).map_err(unreadable)?;
    Ok(head)
}

pub fn unreadable(error: impl ToString) -> Problem {
    Problem::Unreadable(error.to_string())
}

/// The file as UTF-8.
pub fn decoded<'a>(head: Vec<u8>, rest: impl Read + 'a) -> Box<dyn Read + 'a> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&head, false);
    Box::new(
        DecodeReaderBytesBuilder::new()
            .encoding(Some(detector.guess(None, Utf8Detection::Allow)))
            .bom_override(true)
            .build(Cursor::new(head).chain(rest)),
    )
}

/// Rows whose cells lie end to end in one text.
#[derive(Default)]
pub struct Batch {
    text: String,
    /// Each cell's end, counted from the start of its row.
    ends: Vec<usize>,
    rows: Vec<Start>,
}

#[derive(Clone, Copy)]
struct Start {
    number: u32,
    text: usize,
    cells: (usize, usize),
}

#[derive(Clone, Copy)]
pub struct Cells<'a> {
    /// As a spreadsheet numbers the row.
    pub number: u32,
    text: &'a str,
    ends: &'a [usize],
}

impl Batch {
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Cells<'_>> {
        self.rows.iter().map(|&Start { number, text, cells }| Cells {
            number,
            text: &self.text[text..],
            ends: &self.ends[cells.0..cells.1],
        })
    }
}

impl<'a> Cells<'a> {
    /// Empty past the end of the row.
    #[inline]
    pub fn get(self, index: usize) -> &'a str {
        let Some(&end) = self.ends.get(index) else { return "" };
        let cell = &self.text[index.checked_sub(1).map_or(0, |before| self.ends[before])..end];
        match cell.as_bytes() {
            [b'#'..=b'~', .., b'#'..=b'~'] => cell,
            _ => trimmed(cell),
        }
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = &'a str> + ExactSizeIterator {
        (0..self.ends.len()).map(move |index| self.get(index))
    }

    /// The number of cells, without empty ones at the end.
    pub fn width(self) -> usize {
        self.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1)
    }
}

/// A space before a quotation mark makes the marks part of the cell, so they go here.
fn trimmed(cell: &str) -> &str {
    let bare = cell.trim_matches(|letter: char| letter.is_whitespace() || letter.is_control());
    let quoted = bare.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    quoted.filter(|_| cell.starts_with(' ')).unwrap_or(bare)
}

pub struct Splitter<R> {
    input: BufReader<io::Chain<R, &'static [u8]>>,
    parser: csv_core::Reader,
    /// The number of the row last begun.
    pub row: u32,
    after_return: bool,
}

impl<R: Read> Splitter<R> {
    pub fn new(text: R, separator: u8) -> Self {
        // With a line end after the last row, only an open quotation mark can meet the file's end.
        let input = BufReader::with_capacity(BATCH_BYTES, text.chain(b"\n".as_slice()));
        let parser = csv_core::ReaderBuilder::new().delimiter(separator).build();
        Self { input, parser, row: 0, after_return: false }
    }

    /// Replaces the batch with up to `most` further rows: none at the end of the file.
    /// After an error it holds the rows before the fault.
    pub fn fill(&mut self, batch: &mut Batch, most: usize) -> Result<(), Problem> {
        let mut text = std::mem::take(&mut batch.text).into_bytes();
        batch.rows.clear();
        let (mut length, mut cells) = (0, 0);
        let mut read = || {
            while length < BATCH_BYTES && batch.rows.len() < most && self.skip_line_ends()? {
                self.row = self.row.saturating_add(1);
                let (end, cells_end) = self.read_row(&mut text, length, &mut batch.ends, cells)?;
                batch.rows.push(Start {
                    number: self.row,
                    text: length,
                    cells: (cells, cells_end),
                });
                (length, cells) = (end, cells_end);
            }
            Ok(())
        };
        let result = read();
        text.truncate(length);
        batch.text = String::from_utf8(text).map_err(|error| {
            batch.rows.clear();
            unreadable(error)
        })?;
        result
    }

    /// Counts the empty lines, which the parser would skip. `false` at the end of the file.
    fn skip_line_ends(&mut self) -> Result<bool, Problem> {
        loop {
            match self.input.fill_buf().map_err(unreadable)?.first() {
                Some(&end @ (b'\r' | b'\n')) => {
                    let second_half = end == b'\n' && self.after_return;
                    self.row = self.row.saturating_add(u32::from(!second_half));
                    self.after_return = end == b'\r';
                    self.input.consume(1);
                }
                first => return Ok(first.is_some()),
            }
        }
    }

    fn read_row(
        &mut self,
        text: &mut Vec<u8>,
        mut length: usize,
        ends: &mut Vec<usize>,
        mut cells: usize,
    ) -> Result<(usize, usize), Problem> {
        let mut row_bytes = 0;
        loop {
            let input = self.input.fill_buf().map_err(unreadable)?;
            if input.is_empty() || row_bytes > MAX_ROW_BYTES {
                return Err(Problem::UnclosedQuote);
            }
            let (result, read, written, ended) =
                self.parser.read_record(input, &mut text[length..], &mut ends[cells..]);
            self.after_return = input[..read].ends_with(b"\r");
            self.input.consume(read);
            (row_bytes, length, cells) = (row_bytes + read, length + written, cells + ended);
            match result {
                ReadRecordResult::Record | ReadRecordResult::End => return Ok((length, cells)),
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => text.resize(text.len() + 4096, 0),
                ReadRecordResult::OutputEndsFull => ends.resize(ends.len() + 4096, 0),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(text: &str) -> Result<Vec<(u32, String)>, Problem> {
        let mut batch = Batch::default();
        Splitter::new(text.as_bytes(), b',').fill(&mut batch, 100)?;
        Ok(batch.rows().map(|row| (row.number, row.iter().collect::<Vec<_>>().join("|"))).collect())
    }

    #[test]
    fn rows_are_numbered_as_in_a_spreadsheet_whatever_the_line_ends() {
        let expected = [(1, "a|b"), (3, "two\nlines|c"), (4, "d"), (7, "e")];
        let rows = split("a, b\r\n\r\n\"two\nlines\", \"c\"\rd\n\n\re").unwrap();
        assert_eq!(rows, expected.map(|(number, cells)| (number, cells.to_string())));
    }

    #[test]
    fn an_open_quotation_mark_does_not_swallow_rows_silently() {
        assert_eq!(split("a,\"b\nc,d\n"), Err(Problem::UnclosedQuote));
    }
}
