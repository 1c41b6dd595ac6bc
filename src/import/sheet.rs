//! The start of a file: whether it is a workbook, its separator, its header and its kind.

use std::io::{Cursor, Read};

use strum::VariantArray;

use super::{
    Drops, FileKind, FileReport, ImportError, Problem, Reading, Source,
    columns::{Columns, Needs},
    rows::Batch,
    splitter::Splitter,
    stream,
    workbook::{self, Workbook},
};

/// How far down the header may be.
pub const HEADER_ROWS: usize = 100;
/// How much of a cell a message quotes.
const QUOTED_LETTERS: usize = 80;
const SEPARATORS: [u8; 4] = *b",;\t|";

/// The kind of file that this one's header shows it to be.
pub fn recognise(file: impl Read) -> Option<FileKind> {
    sheets(Box::new(file)).ok()?.map_while(Result::ok).find_map(|sheet| Some(sheet.kind()?.0))
}

/// A file's headings and the columns that would be taken, even where one that is needed is missing.
/// No row is read.
pub fn layout(source: Source<'_>, file: FileKind) -> Result<FileReport, ImportError> {
    let refuse = |problem| ImportError::new(file, problem);
    let sheets = sheets(source.file).map_err(refuse)?.map_while(Result::ok);
    let headers = sheets.filter_map(|sheet| sheet.header(file, file.needs(), &source.reading));
    let header = headers.min_by_key(|header| header.columns.fault(file.needs()).is_some());
    Ok(header.ok_or(refuse(Problem::Empty))?.report(file))
}

/// A CSV file or one sheet of a workbook, as UTF-8.
pub struct Sheet<'a> {
    head: Vec<u8>,
    rest: Box<dyn Read + 'a>,
    /// The first rows, split by each separator.
    tops: [Batch; SEPARATORS.len()],
    /// The file's own bytes for each row, going by its head.
    pub row_bytes: Option<f64>,
}

pub type Sheets<'a> = Box<dyn Iterator<Item = Result<Sheet<'a>, Problem>> + 'a>;

pub fn sheets<'a>(mut file: Box<dyn Read + 'a>) -> Result<Sheets<'a>, Problem> {
    let head = stream::head(&mut file)?;
    if head.starts_with(workbook::SIGNATURE) {
        let sheets = Workbook::open(head, file)?.sheets();
        return Ok(Box::new(sheets.map(|text| Sheet::new(Box::new(Cursor::new(text?)), None))));
    }
    let row_bytes = head.len() as f64 / memchr::memchr_iter(b'\n', &head).count() as f64;
    Ok(Box::new([Sheet::new(stream::decoded(head, file), Some(row_bytes))].into_iter()))
}

pub struct Header {
    separator: usize,
    row: u32,
    pub columns: Columns,
}

impl Header {
    pub fn report(&self, file: FileKind) -> FileReport {
        let heading = |field| Some((field, self.columns.heading(field)?.to_string()));
        FileReport {
            file,
            header_row: self.row,
            headings: self.columns.headings.clone(),
            columns: file.fields().filter_map(heading).collect(),
            date_order: None,
            rows: 0,
            dropped: Drops::default(),
        }
    }
}

impl<'a> Sheet<'a> {
    fn new(mut rest: Box<dyn Read + 'a>, row_bytes: Option<f64>) -> Result<Self, Problem> {
        let head = stream::head(&mut rest)?;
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
            top.rows().filter(|(_, row)| row.width() > 0).map(move |(number, row)| {
                let headings = row.iter().take(row.width()).map(quoted).collect();
                let columns = Columns::find(file, headings, &reading.columns);
                Header { separator, row: number, columns }
            })
        });
        candidates.min_by_key(|Header { columns, row, .. }| {
            let width = if columns.found() == 0 { columns.headings.len() } else { 0 };
            (columns.fault(needs).is_some(), !columns.found(), !width, *row)
        })
    }

    /// Its kind and how many fields show it. The most demanding kinds are tried first.
    fn kind(&self) -> Option<(FileKind, usize)> {
        FileKind::VARIANTS.iter().find_map(|&file| {
            let Header { columns, .. } = self.header(file, file.needs(), &Reading::default())?;
            columns.fault(file.needs()).is_none().then(|| (file, columns.found()))
        })
    }

    /// The rows above the header, and the whole text from its start.
    pub fn split(self, header: &Header) -> (Vec<Vec<String>>, Splitter<Box<dyn Read + 'a>>) {
        let above = self.tops[header.separator].rows().take_while(|&(row, _)| row < header.row);
        let preamble = above.map(|(_, cells)| cells.iter().map(String::from).collect()).collect();
        let text = Box::new(Cursor::new(self.head).chain(self.rest));
        (preamble, Splitter::new(text, SEPARATORS[header.separator]))
    }

    pub fn accept(
        &self,
        file: FileKind,
        needs: Needs,
        reading: &Reading,
    ) -> Result<Header, ImportError> {
        let refuse = |problem| ImportError::new(file, problem);
        let header = self.header(file, needs, reading).ok_or(refuse(Problem::Empty))?;
        let fault = header.columns.fault(needs);
        // Many a wrong file has a name, which is all that a list needs.
        let doubtful = fault.is_some() || file == FileKind::Sights;
        let other = (doubtful && reading.columns.is_empty()).then(|| self.kind()).flatten();
        let other = other.filter(|&(other, found)| other != file && found > header.columns.found());
        match (other, fault) {
            (Some((other, _)), _) => Err(refuse(Problem::WrongFile(other)).at(header.row, None)),
            (None, Some(_)) if self.head.contains(&0) => Err(refuse(Problem::NotATable)),
            (None, Some(problem)) => Err(refuse(problem).at(header.row, None)),
            (None, None) => Ok(header),
        }
    }
}

pub fn quoted(cell: &str) -> String {
    cell.chars().filter(|letter| !letter.is_control()).take(QUOTED_LETTERS).collect()
}
