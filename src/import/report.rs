//! What was read from a file, and what was left out.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{DateOrder, Field, FileKind, ImportError, Problem};

/// Why a row was left out.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
    thiserror::Error,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Reason {
    #[error("the row has more cells than the header")]
    ExtraCells,
    #[error("the user is missing")]
    NoUser,
    #[error("the date is missing or unreadable")]
    UnreadableDate,
    #[error("the coordinates are missing or unreadable")]
    UnreadableCoordinates,
    #[error("the weather is missing or unreadable")]
    UnreadableWeather,
    #[error("the location is missing")]
    NoLocation,
    #[error("the coordinates are impossible")]
    ImpossibleCoordinates,
    #[error("the date is impossible")]
    ImpossibleDate,
    #[error("the time taken equals the time of upload")]
    TakenEqualsUpload,
    #[error("the photo id is repeated")]
    RepeatedPhoto,
    #[error("the location is not in the list of sights")]
    UnknownLocation,
    #[error("the user counts as a resident")]
    Resident,
    #[error("the photo lies in a heap on one spot that has no sight")]
    DefaultGeotag,
}

impl Reason {
    /// The row is at fault, rather than the photo or visit that it records.
    fn is_unreadable(self) -> bool {
        self <= Self::NoLocation
    }

    pub(super) fn remedy(self) -> &'static str {
        match self {
            Self::ExtraCells => "put quotes round cells that hold the separator",
            Self::NoUser | Self::NoLocation => "fill it in, or choose another column",
            Self::UnreadableDate => "write dates like 2024-05-31 14:30",
            Self::UnreadableCoordinates | Self::ImpossibleCoordinates => {
                "write degrees like 43.7230 and 10.3966, latitude first"
            }
            Self::UnreadableWeather => "write clear, cloudy, dry or rain, or an amount of rain",
            Self::ImpossibleDate => "dates run from 1990 to a day after the upload",
            Self::TakenEqualsUpload => "export the time that the camera recorded",
            Self::RepeatedPhoto => "choose the column that has an id for each photo",
            Self::UnknownLocation => "use the ids or names of the list",
            Self::Resident => "allow a longer stay, or read the file as a city-card log",
            Self::DefaultGeotag => "add the sight to the list if there is one",
        }
    }
}

/// The rows left out for one reason, and the first of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dropped {
    pub rows: u32,
    pub first_row: u32,
    pub field: Option<Field>,
    pub value: String,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Drops(pub BTreeMap<Reason, Dropped>);

impl Drops {
    /// Counts one row. `value` is asked for only if the row becomes the example.
    pub fn add(
        &mut self,
        reason: Reason,
        row: u32,
        field: Option<Field>,
        value: impl FnOnce() -> String,
    ) {
        self.add_many(reason, 1, row, field, value);
    }

    pub fn add_many(
        &mut self,
        reason: Reason,
        rows: u32,
        first_row: u32,
        field: Option<Field>,
        value: impl FnOnce() -> String,
    ) {
        let none = || Dropped { rows: 0, first_row: u32::MAX, field, value: String::new() };
        let dropped = self.0.entry(reason).or_insert_with(none);
        dropped.rows += rows;
        if first_row < dropped.first_row {
            *dropped = Dropped { rows: dropped.rows, first_row, field, value: value() };
        }
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (reason, Dropped { rows, first_row, field, value }) in other.0 {
            self.add_many(reason, rows, first_row, field, || value);
        }
    }

    pub fn rows(&self, reason: Reason) -> u32 {
        self.0.get(&reason).map_or(0, |dropped| dropped.rows)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FileReport {
    pub file: FileKind,
    pub header_row: u32,
    pub headings: Vec<String>,
    /// The heading that each field was read from.
    pub columns: BTreeMap<Field, String>,
    /// `None` where no date depended on it.
    pub date_order: Option<DateOrder>,
    /// Rows of data, the dropped ones included.
    pub rows: u32,
    pub dropped: Drops,
}

impl FileReport {
    pub fn error(&self, row: u32, field: Option<Field>, problem: Problem) -> ImportError {
        let column = field.and_then(|field| self.columns.get(&field));
        ImportError::new(self.file, problem).at(row, column.map(String::as_str))
    }

    /// Names the commonest reason for dropping rows, and its first row.
    pub fn no_usable_rows(&self) -> ImportError {
        match self.dropped.0.iter().max_by_key(|(_, dropped)| dropped.rows) {
            Some((&reason, Dropped { first_row, field, value, .. })) => {
                let problem = Problem::NoUsableRows { reason, value: value.clone() };
                self.error(*first_row, *field, problem)
            }
            None => ImportError::new(self.file, Problem::Empty),
        }
    }

    /// Refuses a file that was mostly misread, as a guide from the rest would mislead.
    /// Photos without a geotag are ordinary, and do not count against it.
    pub(super) fn require_usable(&self, kept: usize) -> Result<(), ImportError> {
        let misread = self
            .dropped
            .0
            .iter()
            .filter(|(reason, dropped)| reason.is_unreadable() && !dropped.value.is_empty());
        let misread: u32 = misread.map(|(_, dropped)| dropped.rows).sum();
        if kept == 0 || misread > self.rows / 2 { Err(self.no_usable_rows()) } else { Ok(()) }
    }
}
