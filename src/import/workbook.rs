//! Excel workbooks. Each sheet becomes CSV text, so that one reader serves both.

use std::io::{Cursor, Read};

use calamine::{DataRef, Reader, Xlsx, XlsxError};

use super::{Problem, stream::unreadable};

/// Every workbook is a ZIP archive.
pub const SIGNATURE: &[u8] = b"PK\x03\x04";

/// A sheet holds about a million rows. This bounds the memory that a damaged one can claim.
const MAX_BYTES: usize = 1 << 30;

pub struct Workbook(Xlsx<Cursor<Vec<u8>>>);

impl Workbook {
    pub fn open(mut head: Vec<u8>, rest: impl Read) -> Result<Self, Problem> {
        rest.take(MAX_BYTES as u64).read_to_end(&mut head).map_err(unreadable)?;
        Xlsx::new(Cursor::new(head)).map(Self).map_err(|_| Problem::NotATable)
    }

    pub fn sheets(mut self) -> impl Iterator<Item = Result<Vec<u8>, Problem>> {
        self.0.sheet_names().into_iter().map(move |name| self.sheet(&name))
    }

    fn sheet(&mut self, name: &str) -> Result<Vec<u8>, Problem> {
        let mut cells = match self.0.worksheet_cells_reader(name) {
            Err(XlsxError::NotAWorksheet(_)) => return Ok(Vec::new()),
            cells => cells.map_err(unreadable)?,
        };
        let (mut text, mut row, mut column) = (Vec::new(), 0, 0);
        while let Some(cell) = cells.next_cell().map_err(unreadable)? {
            let ((to_row, to_column), value) = (cell.get_position(), spelt(cell.get_value()));
            if value.is_empty() {
                continue;
            }
            let lines = to_row.saturating_sub(row) as usize;
            let commas = to_column.saturating_sub(if lines > 0 { 0 } else { column }) as usize;
            if text.len().saturating_add(lines).saturating_add(commas) > MAX_BYTES {
                return Err(unreadable("a sheet is larger than 1 GB"));
            }
            text.resize(text.len() + lines, b'\n');
            text.resize(text.len() + commas, b',');
            text.extend(["\"", &value.replace('"', "\"\""), "\""].concat().bytes());
            (row, column) = (to_row, to_column);
        }
        Ok(text)
    }
}

fn spelt(value: &DataRef<'_>) -> String {
    /// The last day of the year 9999.
    const MAX_SERIAL: f64 = 2_958_465.0;
    match value {
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(value) => value.to_string(),
        DataRef::SharedString(text) => text.to_string(),
        DataRef::String(text) | DataRef::DateTimeIso(text) => text.clone(),
        DataRef::DateTime(time) if (0.0..MAX_SERIAL).contains(&time.as_f64()) => {
            let (year, month, day, hour, minute, second, milli) = time.to_ymd_hms_milli();
            // A serial number falls just short of many whole seconds.
            let second = second + u8::from(milli >= 990);
            let clock = format!("{hour:02}:{minute:02}:{second:02}");
            if time.as_f64() < 1.0 {
                clock
            } else {
                format!("{year:04}-{month:02}-{day:02} {clock}")
            }
        }
        _ => String::new(),
    }
}
