//! Cuts text into rows and cells.

use std::io::{self, BufRead, BufReader, Read};

use csv_core::ReadRecordResult;
use wide::u8x32;

use super::{
    Problem,
    rows::{Batch, Start},
    stream::unreadable,
};

/// A thread's job. Smaller ones cost more to hand out; larger ones leave the cache.
const BATCH_BYTES: usize = 1 << 18;
/// No real row is longer, so a longer one has swallowed the rows after an open quotation mark.
const MAX_ROW_BYTES: usize = 1 << 22;

/// It has cache lines to itself, as it changes with every row while other threads read its neighbours.
#[repr(align(128))]
pub struct Splitter<R> {
    input: BufReader<io::Chain<R, &'static [u8]>>,
    separator: u8,
    parser: Parser,
    /// The number of the row last begun.
    pub row: u32,
    after_return: bool,
}

impl<R: Read> Splitter<R> {
    pub fn new(text: R, separator: u8) -> Self {
        // With a line end after the last row, only an open quotation mark can meet the file's end.
        let input = BufReader::with_capacity(BATCH_BYTES, text.chain(b"\n".as_slice()));
        let reader = csv_core::ReaderBuilder::new().delimiter(separator).build();
        let parser = Parser { reader, text: vec![0; 1024], ends: vec![0; 64] };
        Self { input, separator, parser, row: 0, after_return: false }
    }

    /// Replaces the batch with up to `most` further rows: none at the end of the file.
    /// After an error it holds the rows before the fault.
    pub fn fill(&mut self, batch: &mut Batch, most: usize) -> Result<(), Problem> {
        let mut text = std::mem::take(&mut batch.text).into_bytes();
        let Batch { ends, rows, .. } = batch;
        text.clear();
        ends.clear();
        rows.clear();
        let mut read = || {
            while text.len() < BATCH_BYTES && rows.len() < most && self.skip_line_ends()? {
                self.row = self.row.saturating_add(1);
                let (start, first_cell) = (text.len() as u32, ends.len() as u32);
                self.read_row(&mut text, ends)?;
                rows.push(Start {
                    number: self.row,
                    text: start,
                    cells: (first_cell, ends.len() as u32),
                });
            }
            Ok(())
        };
        let result = read();
        batch.text = String::from_utf8(text).map_err(|error| {
            batch.rows.clear();
            unreadable(error)
        })?;
        result
    }

    /// Counts the empty lines, which the parser would skip. `false` at the end of the file.
    #[inline]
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

    #[inline]
    fn read_row(&mut self, text: &mut Vec<u8>, ends: &mut Vec<u32>) -> Result<(), Problem> {
        let (input, first_cell) = (self.input.buffer(), ends.len());
        let line_end = if let Some(length) = plain_row(input, self.separator, ends) {
            text.extend_from_slice(&input[..length]);
            let line_end = input[length];
            self.input.consume(length + 1);
            line_end
        } else {
            ends.truncate(first_cell);
            self.parser.read(&mut self.input, text, ends)?
        };
        self.after_return = line_end == b'\r';
        Ok(())
    }
}

/// Lists the ends of a row's cells, and returns its length. `None` if it is cut short, or has a
/// quotation mark that is not at an end of its cell. This is five times as quick as the parser.
#[inline]
fn plain_row(input: &[u8], separator: u8, ends: &mut Vec<u32>) -> Option<usize> {
    let (mut cell_start, mut in_quotes) = (0, false);
    for (index, &block) in input.as_chunks::<32>().0.iter().enumerate() {
        let is = |byte| u8x32::from_array(block).simd_eq(u8x32::splat(byte));
        let mut marks = (is(separator) | is(b'\n') | is(b'\r') | is(b'"')).to_bitmask();
        while marks != 0 {
            let at = 32 * index + marks.trailing_zeros() as usize;
            marks &= marks - 1;
            match (input[at], in_quotes) {
                (b'"', false) if at == cell_start => in_quotes = true,
                (b'"', true) if [separator, b'\n', b'\r'].contains(input.get(at + 1)?) => {
                    in_quotes = false;
                }
                (b'"', _) => return None,
                (_, true) => {}
                (mark, false) => {
                    ends.push(at as u32);
                    if mark != separator {
                        return Some(at);
                    }
                    cell_start = at + 1;
                }
            }
        }
    }
    None
}

/// Reads any row, and has room for one.
struct Parser {
    reader: csv_core::Reader,
    text: Vec<u8>,
    ends: Vec<usize>,
}

impl Parser {
    /// Returns the byte that ended the row.
    fn read(
        &mut self,
        file: &mut impl BufRead,
        text: &mut Vec<u8>,
        ends: &mut Vec<u32>,
    ) -> Result<u8, Problem> {
        let (mut row_bytes, mut length, mut cells) = (0, 0, 0);
        let line_end = loop {
            let input = file.fill_buf().map_err(unreadable)?;
            if input.is_empty() || row_bytes > MAX_ROW_BYTES {
                return Err(Problem::UnclosedQuote);
            }
            let (result, read, written, ended) =
                self.reader.read_record(input, &mut self.text[length..], &mut self.ends[cells..]);
            let last = input[read.saturating_sub(1)];
            file.consume(read);
            (row_bytes, length, cells) = (row_bytes + read, length + written, cells + ended);
            match result {
                ReadRecordResult::Record | ReadRecordResult::End => break last,
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => self.text.resize(2 * self.text.len(), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
            }
        };
        let (start, mut from) = (text.len(), 0);
        for &end in &self.ends[..cells] {
            text.push(b'"');
            text.extend_from_slice(&self.text[from..end]);
            text.push(b'"');
            ends.push((text.len() - start) as u32);
            text.push(b' ');
            from = end;
        }
        Ok(line_end)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn split(text: &str) -> Result<Vec<(u32, String)>, Problem> {
        let mut batch = Batch::default();
        Splitter::new(text.as_bytes(), b',').fill(&mut batch, 1000)?;
        Ok(batch
            .rows()
            .map(|(number, row)| (number, row.iter().collect::<Vec<_>>().join("|")))
            .collect())
    }

    #[test]
    fn rows_are_numbered_as_in_a_spreadsheet_whatever_the_line_ends() {
        let expected = [(1, "a|b"), (3, "two\nlines|c"), (4, "d"), (7, "e")];
        // A row near the end of the text always goes to the parser.
        for padding in [0, 64] {
            let text =
                "a, b\r\n\r\n\"two\nlines\", \"c\"\rd\n\n\re".to_owned() + &"\n".repeat(padding);
            assert_eq!(split(&text).unwrap(), expected.map(|(row, cells)| (row, cells.into())));
        }
    }

    #[test]
    fn an_open_quotation_mark_does_not_swallow_rows_silently() {
        assert_eq!(split("a,\"b\nc,d\n"), Err(Problem::UnclosedQuote));
    }

    proptest! {
        #[test]
        fn the_cells_are_those_of_the_csv_crate(
            text in r#"(([aé]{0,40}|a"a?|"("")?(a([a,\n]|""){0,9}a)?("")?"a?)(,|,|\n|\r|\r\n)){0,60}"#,
        ) {
            let mut oracle = csv::ReaderBuilder::new();
            let rows = oracle.has_headers(false).flexible(true).from_reader(text.as_bytes());
            let joined = |row: csv::StringRecord| row.iter().collect::<Vec<_>>().join("|");
            let expected: Vec<_> = rows.into_records().flatten().map(joined).collect();
            let found: Vec<_> = split(&text).unwrap().into_iter().map(|row| row.1).collect();
            prop_assert_eq!(found, expected);
        }
    }
}
