//! One row of a table, by field.

use std::borrow::Cow;

use super::{
    Field, FileReport, ImportError, Interner, Problem, Reason, columns::Columns,
    interner::Newcomers, numbers, rows::Cells, sheet::quoted,
};

pub const USER: (Field, Reason) = (Field::User, Reason::NoUser);
pub const LOCATION: (Field, Reason) = (Field::Location, Reason::NoLocation);

/// Why a reader turns a row down.
pub enum Reject {
    Drop(Reason, Field),
    /// The whole file is refused.
    Refuse(Box<Problem>, Field),
}

/// The usual spellings are read by inlined functions that return plain numbers. A larger result
/// passes through memory and stalls the processor, which doubles the time of a large file.
pub struct Row<'a> {
    pub number: u32,
    cells: Cells<'a>,
    columns: &'a Columns,
}

impl<'a> Row<'a> {
    /// Empty where the file has no such column.
    #[inline(always)]
    pub fn cell(&self, field: Field) -> &'a str {
        match self.columns.index(field) {
            Some(index) => self.cells.get(index),
            None => "",
        }
    }

    pub fn id(&self, field: Field) -> Result<Option<Cow<'a, str>>, Reject> {
        numbers::id(self.cell(field)).map_err(|problem| Reject::Refuse(problem.into(), field))
    }

    /// The number of an id. A row without one is dropped for the reason given.
    #[inline(always)]
    pub fn numbered(
        &self,
        (field, missing): (Field, Reason),
        ids: &Interner,
        newcomers: &mut Newcomers,
    ) -> Result<u32, Reject> {
        // A cell that is a known id has no number format to undo.
        if let Some(number) = ids.known(self.cell(field), newcomers) {
            return Ok(number);
        }
        Ok(ids.number(&self.id(field)?.ok_or(Reject::Drop(missing, field))?, newcomers))
    }

    pub fn new((number, cells): (u32, Cells<'a>), columns: &'a Columns) -> Self {
        Self { number, cells, columns }
    }

    /// Gives a row of data to `take`, and counts it in the report.
    #[inline]
    pub fn offer(
        &self,
        report: &mut FileReport,
        take: impl FnOnce(&Self) -> Result<(), Reject>,
    ) -> Result<(), ImportError> {
        let Self { number, cells, columns: Columns { headings, .. } } = *self;
        let (width, first) = (cells.width(), cells.get(0));
        // Files that were joined repeat their header, and pasted ones keep their code fence.
        let is_header = || cells.iter().take(width).eq(headings.iter().map(String::as_str));
        let repeats_header = first == headings[0] && is_header();
        if number <= report.header_row || width == 0 || repeats_header || first == "```" {
            return Ok(());
        }
        report.rows += 1;
        if width > headings.len() {
            report.dropped.add(Reason::ExtraCells, number, None, || quoted(cells.get(width - 1)));
            return Ok(());
        }
        match take(self) {
            Ok(()) => Ok(()),
            Err(Reject::Drop(reason, field)) => {
                report.dropped.add(reason, number, Some(field), || quoted(self.cell(field)));
                Ok(())
            }
            Err(Reject::Refuse(problem, field)) => Err(report.error(number, Some(field), *problem)),
        }
    }
}
