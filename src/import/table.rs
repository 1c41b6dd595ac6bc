//! A file as a table: its header found, and its rows handed on one by one.

use std::{collections::BTreeMap, io::Read};

use serde::{Deserialize, Serialize};

use super::{
    DateOrder, Field, FileKind, FileReport, ImportError, Problem, RainUnit,
    columns::{Columns, Needs},
    parallel,
    row::{Reject, Row},
    rows::Batch,
    sheet::{HEADER_ROWS, sheets},
    splitter::Splitter,
};

/// The most rows in a file. A row takes about 100 bytes, and a browser gives a page 4 GB.
pub const MAX_ROWS: u32 = if cfg!(target_arch = "wasm32") { 5_000_000 } else { 100_000_000 };

/// A file whose size promises this many times the limit is refused unread. A smaller margin would
/// refuse files whose first rows happen to be short.
const HOPELESS: f64 = 1.5;
/// Room is made for this many times the rows that the size promises, as growing copies them all.
const ROOM_TO_SPARE: f64 = 1.1;
/// Keeps a file that begins with empty lines from promising more.
const SHORTEST_ROW_BYTES: u64 = 16;

/// Batches that are read for each thread before they meet. Fewer make them wait for each other.
const BATCHES_PER_THREAD: usize = 8;
/// One thread splits rows for no more than this many others.
const MOST_HELPERS: usize = 4;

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

/// A reader of large files, whose parts are read side by side.
pub(super) trait InParts: Send + Sync {
    type Part: Send;

    fn with_room(rows: usize) -> Self;

    /// An empty part, with room for so many rows.
    fn part(rows: usize) -> Self::Part;

    fn take(&self, part: &mut Self::Part, row: &Row<'_>) -> Result<(), Reject>;

    /// Is given the parts in the file's order.
    fn merge(&mut self, part: Self::Part);
}

pub(super) struct Table<'a> {
    pub report: FileReport,
    pub reading: Reading,
    /// The rows above the header.
    pub preamble: Vec<Vec<String>>,
    columns: Columns,
    splitter: Splitter<Box<dyn Read + 'a>>,
    max_rows: u32,
    /// Zero where the file's size is unknown.
    likely_rows: usize,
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
                Ok(header) => {
                    let (preamble, splitter) = sheet.split(&header);
                    let (report, columns) = (header.report(file), header.columns);
                    let most = (bytes.unwrap_or(0) / SHORTEST_ROW_BYTES).min(max_rows.into());
                    let likely_rows = ((rows * ROOM_TO_SPARE) as u64).min(most) as usize;
                    return Ok(Self {
                        report,
                        reading,
                        preamble,
                        columns,
                        splitter,
                        max_rows,
                        likely_rows,
                    });
                }
                Err(error) if *refusal.problem == Problem::Empty => refusal = error,
                Err(_) => {}
            }
        }
        Err(refusal)
    }

    /// Gives each row of data to `take`, in order.
    pub fn read(
        self,
        mut take: impl FnMut(&Row<'_>) -> Result<(), Reject> + Send,
    ) -> Result<FileReport, ImportError> {
        self.read_batches(&mut |_| {}, |batches, columns, report| {
            let mut rows = batches.iter().flat_map(Batch::rows);
            rows.try_for_each(|cells| Row::new(cells, columns).offer(report, &mut take))
        })
    }

    pub fn read_in_parts<R: InParts>(
        self,
        progress: &mut dyn FnMut(u32),
    ) -> Result<(R, FileReport), ImportError> {
        let (mut reader, blank) = (R::with_room(self.likely_rows), self.report.clone());
        let report = self.read_batches(progress, |batches, columns, whole| {
            let parts = parallel::map(batches.iter().collect(), |batch| {
                let (mut part, mut report) = (R::part(batch.rows.len()), blank.clone());
                for cells in batch.rows() {
                    Row::new(cells, columns)
                        .offer(&mut report, |row| reader.take(&mut part, row))?;
                }
                Ok((part, report))
            });
            for part in parts {
                let (part, report) = part?;
                reader.merge(part);
                whole.rows += report.rows;
                whole.dropped.merge(report.dropped);
            }
            Ok(())
        })?;
        Ok((reader, report))
    }

    /// This thread splits some batches while others `take` those before.
    fn read_batches(
        self,
        progress: &mut dyn FnMut(u32),
        mut take: impl FnMut(&[Batch], &Columns, &mut FileReport) -> Result<(), ImportError> + Send,
    ) -> Result<FileReport, ImportError> {
        let Self { mut report, columns, mut splitter, max_rows, .. } = self;
        // A lone thread is quickest with little in its cache.
        let count = 1 + BATCHES_PER_THREAD * (parallel::threads() - 1).min(MOST_HELPERS);
        let [mut batches, mut next] = [(); 2].map(|()| vec![Batch::default(); count]);
        loop {
            let (split, taken) = parallel::overlap(
                || next.iter_mut().try_for_each(|batch| splitter.fill(batch, usize::MAX)),
                || take(&batches, &columns, &mut report),
            );
            taken?;
            split.map_err(|problem| report.error(splitter.row, None, problem))?;
            if report.rows > max_rows {
                let problem = Problem::TooManyRows { limit: max_rows };
                return Err(ImportError::new(report.file, problem));
            }
            progress(report.rows);
            if next[0].rows.is_empty() {
                return Ok(report);
            }
            std::mem::swap(&mut batches, &mut next);
        }
    }
}
