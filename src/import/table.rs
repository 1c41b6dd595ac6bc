//! A file as a table: its header found, and its rows handed on one by one.

use std::{
    borrow::Cow,
    collections::BTreeMap,
    io::{Cursor, Read},
};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    DateOrder, Drops, Field, FileKind, FileReport, ImportError, Problem, RainUnit, Reason,
    columns::{Columns, Needs},
    numbers, parallel,
    rows::{self, Batch, Cells, Splitter},
    workbook::{self, Workbook},
};

/// The most rows in a file. A row takes about 100 bytes, and a browser gives a page 4 GB.
pub const MAX_ROWS: u32 = if cfg!(target_arch = "wasm32") { 5_000_000 } else { 100_000_000 };

/// A file whose size promises this many times the limit is refused unread. A smaller margin would
/// refuse files whose first rows happen to be short.
const HOPELESS: f64 = 1.5;
/// How far down the header may be.
const HEADER_ROWS: usize = 100;
/// How much of a cell a message quotes.
const QUOTED_LETTERS: usize = 80;
const SEPARATORS: [u8; 4] = *b",;\t|";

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

/// The kind of file that this one's header shows it to be.
pub fn recognise(file: impl Read) -> Option<FileKind> {
    sheets(Box::new(file)).ok()?.map_while(Result::ok).find_map(|sheet| sheet.kind())
}

/// A CSV file or one sheet of a workbook, as UTF-8.
struct Sheet<'a> {
    head: Vec<u8>,
    rest: Box<dyn Read + 'a>,
    /// The first rows, split by each separator.
    tops: [Batch; SEPARATORS.len()],
    /// The file's own bytes for each row, going by its head.
    row_bytes: Option<f64>,
}

type Sheets<'a> = Box<dyn Iterator<Item = Result<Sheet<'a>, Problem>> + 'a>;

fn sheets<'a>(mut file: Box<dyn Read + 'a>) -> Result<Sheets<'a>, Problem> {
    let head = rows::head(&mut file)?;
    if head.starts_with(workbook::SIGNATURE) {
        let sheets = Workbook::open(head, file)?.sheets();
        return Ok(Box::new(sheets.map(|text| Sheet::new(Box::new(Cursor::new(text?)), None))));
    }
    let row_bytes = head.len() as f64 / memchr::memchr_iter(b'\n', &head).count() as f64;
    Ok(Box::new([Sheet::new(rows::decoded(head, file), Some(row_bytes))].into_iter()))
}

#[derive(Clone)]
struct Header {
    separator: usize,
    row: u32,
    columns: Columns,
}

impl<'a> Sheet<'a> {
    fn new(mut rest: Box<dyn Read + 'a>, row_bytes: Option<f64>) -> Result<Self, Problem> {
        let head = rows::head(&mut rest)?;
        let tops = SEPARATORS.map(|separator| {
            let mut top = Batch::default();
            // A fault here comes from a wrong separator or the cut, or else is met again later.
            Splitter::new(head.as_slice(), separator).fill(&mut top, HEADER_ROWS).ok();
            top
        });
        Ok(Self { head, rest, tops, row_bytes })
    }

    /// The row that names the most fields, of those that meet the needs if any does.
    fn header(&self, file: FileKind, needs: Needs, reading: &Reading) -> Option<Header> {
        let candidates = self.tops.iter().enumerate().flat_map(|(separator, top)| {
            top.rows().filter(|row| row.width() > 0).map(move |row| {
                let headings = row.iter().take(row.width()).map(quoted).collect();
                let columns = Columns::find(file, headings, &reading.columns);
                Header { separator, row: row.number, columns }
            })
        });
        candidates.min_by_key(|Header { columns, row, .. }| {
            let width = if columns.found() == 0 { columns.headings.len() } else { 0 };
            (columns.fault(needs).is_some(), !columns.found(), !width, *row)
        })
    }

    fn fits(&self, file: FileKind) -> bool {
        let header = self.header(file, file.needs(), &Reading::default());
        header.is_some_and(|header| header.columns.fault(file.needs()).is_none())
    }

    /// The kinds go from the most demanding to the list, which needs only a name.
    fn kind(&self) -> Option<FileKind> {
        FileKind::VARIANTS.iter().copied().find(|&file| self.fits(file))
    }

    fn accept(
        &self,
        file: FileKind,
        needs: Needs,
        reading: &Reading,
    ) -> Result<Header, ImportError> {
        let refuse = |problem| ImportError::new(file, problem);
        let header = self.header(file, needs, reading).ok_or(refuse(Problem::Empty))?;
        let fault = header.columns.fault(needs);
        let doubtful = fault.is_some() || file == FileKind::Sights;
        let other = (doubtful && reading.columns.is_empty()).then(|| self.kind()).flatten();
        // A visit log that lacks a column has all that a list needs.
        let other = other.filter(|&other| {
            other != file
                && (other != FileKind::Sights || header.columns.index(Field::User).is_none())
        });
        match (other, fault) {
            (Some(other), _) => Err(refuse(Problem::WrongFile(other)).at(header.row, None)),
            (None, Some(_)) if self.head.contains(&0) => Err(refuse(Problem::NotATable)),
            (None, Some(problem)) => Err(refuse(problem).at(header.row, None)),
            (None, None) => Ok(header),
        }
    }
}

fn quoted(cell: &str) -> String {
    cell.chars().filter(|letter| !letter.is_control()).take(QUOTED_LETTERS).collect()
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
        let Header { separator, row, columns } = header;
        let above = sheet.tops[separator].rows().take_while(|cells| cells.number < row);
        let preamble = above.map(|cells| cells.iter().map(String::from).collect()).collect();
        let heading = |field| Some((field, columns.heading(field)?.to_string()));
        let report = FileReport {
            file,
            header_row: row,
            headings: columns.headings.clone(),
            columns: file.fields().filter_map(heading).collect(),
            date_order: None,
            rows: 0,
            dropped: Drops::default(),
        };
        let text: Box<dyn Read> = Box::new(Cursor::new(sheet.head).chain(sheet.rest));
        let splitter = Splitter::new(text, SEPARATORS[separator]);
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
