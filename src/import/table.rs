//! A file as a table: its header found, and its rows handed on one by one.

use std::{collections::BTreeMap, io::Read};

use serde::{Deserialize, Serialize};

use super::{
    DateOrder, Field, FileKind, FileReport, ImportError, Problem, RainUnit,
    columns::{Columns, Needs},
    parallel,
    row::{Prepared, Reject, Row},
    rows::{Batch, Splitter},
    sheet::{HEADER_ROWS, Header, Sheet, sheets},
};

/// The most rows in a file. A row takes about 100 bytes, and a browser gives a page 4 GB.
pub const MAX_ROWS: u32 = if cfg!(target_arch = "wasm32") { 5_000_000 } else { 100_000_000 };

/// A file whose size promises this many times the limit is refused unread. A smaller margin would
/// refuse files whose first rows happen to be short.
const HOPELESS: f64 = 1.5;

/// The user's answers to what a file leaves open.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Reading {
    /// The heading to read a field from, or `None` to leave it out. The others are detected.
    pub columns: BTreeMap<Field, Option<String>>,
    /// For a file in which every date is like `01/02/2024`.
    pub date_order: Option<DateOrder>,
    /// For a file that does not give one.
    pub rain_unit: Option<RainUnit>,
}

pub struct Source<'a> {
    pub file: Box<dyn Read + 'a>,
    /// The file's size, where known, lets one with far too many rows be refused at once.
    pub bytes: Option<u64>,
    pub max_rows: u32,
    pub reading: Reading,
}

impl<'a> Source<'a> {
    pub fn new(file: impl Read + 'a) -> Self {
        Self { file: Box::new(file), bytes: None, max_rows: MAX_ROWS, reading: Reading::default() }
    }
}

pub(super) struct Table<'a> {
    pub report: FileReport,
    pub reading: Reading,
    /// The rows above the header.
    pub preamble: Vec<Vec<String>>,
    columns: Columns,
    splitter: Splitter<Box<dyn Read + 'a>>,
    max_rows: u32,
}

impl<'a> Table<'a> {
    /// Of a workbook, takes the first sheet that meets the needs.
    pub fn open(source: Source<'a>, file: FileKind, needs: Needs) -> Result<Self, ImportError> {
        let Source { file: input, bytes, max_rows, reading } = source;
        let refuse = |problem| ImportError::new(file, problem);
        let mut refusal = refuse(Problem::Empty);
        for sheet in sheets(input).map_err(refuse)? {
            let sheet = sheet.map_err(refuse)?;
            let rows = bytes.zip(sheet.row_bytes).map_or(0.0, |(all, each)| all as f64 / each);
            match sheet.accept(file, needs, &reading) {
                Ok(_) if rows > f64::from(max_rows) * HOPELESS + HEADER_ROWS as f64 => {
                    return Err(refuse(Problem::TooManyRows { limit: max_rows }));
                }
                Ok(header) => return Ok(Self::new(sheet, header, file, reading, max_rows)),
                Err(error) if *refusal.problem == Problem::Empty => refusal = error,
                Err(_) => {}
            }
        }
        Err(refusal)
    }

    fn new(
        sheet: Sheet<'a>,
        header: Header,
        file: FileKind,
        reading: Reading,
        max_rows: u32,
    ) -> Self {
        let (preamble, splitter) = sheet.split(&header);
        let (report, columns) = (header.report(file), header.columns);
        Self { report, reading, preamble, columns, splitter, max_rows }
    }

    /// Gives each row of data to `take`, in order.
    pub fn read(
        self,
        progress: &mut dyn FnMut(u32),
        mut take: impl FnMut(&Row<'_>) -> Result<(), Reject> + Send,
    ) -> Result<FileReport, ImportError> {
        self.read_in_stages(progress, |_| (), |row, ()| take(row))
    }

    /// One thread splits rows and `prepare`s them while another `take`s the batch before, so
    /// reading is quickest when those two have equal work.
    pub fn read_in_stages<P: Send>(
        self,
        progress: &mut dyn FnMut(u32),
        mut prepare: impl FnMut(&Row<'_>) -> P,
        mut take: impl FnMut(&Row<'_>, P) -> Result<(), Reject> + Send,
    ) -> Result<FileReport, ImportError> {
        let Self { mut report, ref columns, mut splitter, max_rows, .. } = self;
        let header_row = report.header_row;
        let [(mut batch, mut prepared), (mut next, mut next_prepared)] =
            <[(Batch, Vec<Prepared<P>>); 2]>::default();
        loop {
            let split = || {
                splitter.fill(&mut next, usize::MAX)?;
                let rows = next.rows().map(|cells| Row::new(cells, columns));
                next_prepared.extend(rows.map(|row| row.screen(header_row, &mut prepare)));
                Ok(())
            };
            let (split, taken) = parallel::overlap(split, || {
                batch.rows().zip(prepared.drain(..)).try_for_each(|(cells, prepared)| {
                    Row::new(cells, columns).offer(prepared, &mut report, &mut take)
                })
            });
            taken?;
            split.map_err(|problem| report.error(splitter.row, None, problem))?;
            if report.rows > max_rows {
                let problem = Problem::TooManyRows { limit: max_rows };
                return Err(ImportError::new(report.file, problem));
            }
            progress(report.rows);
            if next_prepared.is_empty() {
                return Ok(report);
            }
            std::mem::swap(&mut batch, &mut next);
            std::mem::swap(&mut prepared, &mut next_prepared);
        }
    }
}
