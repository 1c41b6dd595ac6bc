//! A file as a table: its header found, and its rows handed on one by one.

use std::{borrow::Cow, collections::BTreeMap, io::Read};

use serde::{Deserialize, Serialize};

use super::{
    DateOrder, Field, FileKind, FileReport, ImportError, Problem, RainUnit, Reason,
    columns::{Columns, Needs},
    numbers, parallel,
    rows::{Batch, Cells, Splitter},
    sheet::{HEADER_ROWS, Header, Sheet, quoted, sheets},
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

/// Why a reader turns a row down.
pub(super) enum Reject {
    Drop(Reason, Field),
    /// The whole file is refused.
    Refuse(Box<Problem>, Field),
}

pub(super) struct Row<'a> {
    pub number: u32,
    cells: Cells<'a>,
    columns: &'a Columns,
}

impl<'a> Row<'a> {
    /// Empty where the file has no such column.
    #[inline]
    pub fn cell(&self, field: Field) -> &'a str {
        self.columns.index(field).map_or("", |index| self.cells.get(index))
    }

    pub fn id(&self, field: Field) -> Result<Option<Cow<'a, str>>, Reject> {
        numbers::id(self.cell(field)).map_err(|problem| Reject::Refuse(problem.into(), field))
    }

    pub fn user(&self) -> Result<Cow<'a, str>, Reject> {
        self.id(Field::User)?.ok_or(Reject::Drop(Reason::NoUser, Field::User))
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

    /// Gives each row of data to `take`, in order, while the next batch is being split.
    pub fn read(
        self,
        progress: &mut dyn FnMut(u32),
        mut take: impl FnMut(&Row<'_>) -> Result<(), Reject> + Send,
    ) -> Result<FileReport, ImportError> {
        let Self { mut report, columns, mut splitter, max_rows, .. } = self;
        let (mut batch, mut next) = (Batch::default(), Batch::default());
        loop {
            let (split, taken) = parallel::overlap(
                || splitter.fill(&mut next, usize::MAX),
                || {
                    batch
                        .rows()
                        .try_for_each(|cells| offer(cells, &columns, &mut report, &mut take))
                },
            );
            taken?;
            split.map_err(|problem| report.error(splitter.row, None, problem))?;
            if report.rows > max_rows {
                return Err(ImportError::new(
                    report.file,
                    Problem::TooManyRows { limit: max_rows },
                ));
            }
            progress(report.rows);
            if next.rows().len() == 0 {
                return Ok(report);
            }
            std::mem::swap(&mut batch, &mut next);
        }
    }
}

fn offer(
    cells: Cells<'_>,
    columns: &Columns,
    report: &mut FileReport,
    take: &mut impl FnMut(&Row<'_>) -> Result<(), Reject>,
) -> Result<(), ImportError> {
    let (number, width) = (cells.number, cells.width());
    // Files that were joined repeat their header.
    let is_header = || cells.iter().take(width).eq(columns.headings.iter().map(String::as_str));
    if number <= report.header_row || width == 0 || is_header() || cells.get(0) == "```" {
        return Ok(());
    }
    report.rows += 1;
    if width > columns.headings.len() {
        report.dropped.add(Reason::ExtraCells, number, None, || quoted(cells.get(width - 1)));
        return Ok(());
    }
    let row = Row { number, cells, columns };
    match take(&row) {
        Ok(()) => {}
        Err(Reject::Drop(reason, field)) => {
            report.dropped.add(reason, number, Some(field), || quoted(row.cell(field)));
        }
        Err(Reject::Refuse(problem, field)) => {
            return Err(report.error(number, Some(field), *problem));
        }
    }
    Ok(())
}
