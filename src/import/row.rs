//! One row of a table, by field.

use std::borrow::Cow;

use super::{
    Field, FileReport, ImportError, Problem, Reason, columns::Columns, numbers, rows::Cells,
    sheet::quoted,
};

pub enum Prepared<P> {
    NoData,
    ExtraCells,
    Data(P),
}

/// Why a reader turns a row down.
pub enum Reject {
    Drop(Reason, Field),
    /// The whole file is refused.
    Refuse(Box<Problem>, Field),
}

pub struct Row<'a> {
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

    pub fn new(cells: Cells<'a>, columns: &'a Columns) -> Self {
        Self { number: cells.number, cells, columns }
    }

    pub fn screen<P>(&self, header_row: u32, prepare: impl FnOnce(&Self) -> P) -> Prepared<P> {
        let (cells, width, headings) = (self.cells, self.cells.width(), &self.columns.headings);
        // Files that were joined repeat their header, and pasted ones keep their code fence.
        let is_header = || cells.iter().take(width).eq(headings.iter().map(String::as_str));
        if self.number <= header_row || width == 0 || is_header() || cells.get(0) == "```" {
            Prepared::NoData
        } else if width > headings.len() {
            Prepared::ExtraCells
        } else {
            Prepared::Data(prepare(self))
        }
    }

    pub fn offer<P>(
        &self,
        prepared: Prepared<P>,
        report: &mut FileReport,
        take: impl FnOnce(&Self, P) -> Result<(), Reject>,
    ) -> Result<(), ImportError> {
        let Self { number, cells, .. } = *self;
        match prepared {
            Prepared::NoData => return Ok(()),
            Prepared::ExtraCells => {
                let last = || quoted(cells.get(cells.width() - 1));
                report.dropped.add(Reason::ExtraCells, number, None, last);
            }
            Prepared::Data(prepared) => match take(self, prepared) {
                Ok(()) => {}
                Err(Reject::Drop(reason, field)) => {
                    report.dropped.add(reason, number, Some(field), || quoted(self.cell(field)));
                }
                Err(Reject::Refuse(problem, field)) => {
                    return Err(report.error(number, Some(field), *problem));
                }
            },
        }
        report.rows += 1;
        Ok(())
    }
}
