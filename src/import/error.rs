//! Why a file cannot be used: where, what, and the remedy.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use super::{Field, FileKind, Reason};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImportError {
    /// What the file was given as.
    pub file: FileKind,
    /// As a spreadsheet numbers it, from 1.
    pub row: Option<u32>,
    /// The column's heading.
    pub column: Option<String>,
    pub problem: Box<Problem>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Problem {
    #[error("it cannot be read ({0}): save or export it again")]
    Unreadable(String),
    #[error("it is not a table: save it as CSV or as an Excel workbook (.xlsx)")]
    NotATable,
    #[error("it has no rows of data: export it again")]
    Empty,
    #[error("it looks like a {0}: give it as that, or choose another file")]
    WrongFile(FileKind),
    #[error(
        "no column holds the {field} (found: {}): head one \"{}\", or choose it",
        headings.join(", "), field.usual_heading()
    )]
    MissingColumn { field: Field, headings: Vec<String> },
    #[error("no column is headed \"{chosen}\": choose one of {}", headings.join(", "))]
    UnknownColumn { chosen: String, headings: Vec<String> },
    #[error("a quotation mark is never closed: remove it, or double it")]
    UnclosedQuote,
    #[error("it has more than {limit} rows: split it, by city or by year")]
    TooManyRows { limit: u32 },
    #[error("\"{0}\" could have the day or the month first: choose the order of dates")]
    AmbiguousDates(String),
    #[error("\"{day_first}\" has the day first and \"{month_first}\" the month: use one order")]
    MixedDates { day_first: String, month_first: String },
    #[error("a spreadsheet has rounded the id \"{0}\": export the column again as text")]
    RoundedId(String),
    #[error("the id \"{id}\" is in row {other_row} too: give each sight its own")]
    RepeatedId { id: String, other_row: u32 },
    #[error("latitude and longitude look swapped: swap the two columns, or check the time zone")]
    SwappedCoordinates,
    #[error("the unit of rain is not in the file: choose millimetres or inches")]
    UnknownRainUnit,
    #[error("{reason} (\"{value}\"): {}", reason.remedy())]
    BadRow { reason: Reason, value: String },
    #[error("too few rows are usable; here, {reason} (\"{value}\"): {}", reason.remedy())]
    NoUsableRows { reason: Reason, value: String },
}

impl ImportError {
    pub fn new(file: FileKind, problem: Problem) -> Self {
        Self { file, row: None, column: None, problem: Box::new(problem) }
    }

    pub fn at(self, row: u32, column: Option<&str>) -> Self {
        Self { row: Some(row), column: column.map(String::from), ..self }
    }
}

impl fmt::Display for ImportError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "the {}", self.file)?;
        if let Some(row) = self.row {
            write!(formatter, ", row {row}")?;
        }
        if let Some(column) = &self.column {
            write!(formatter, ", column \"{column}\"")?;
        }
        write!(formatter, ": {}", self.problem)
    }
}

impl std::error::Error for ImportError {}
