//! The cells round each cell, found by sliding a window along the nearby rows.

use std::{f64::consts::TAU, ops::Range};

use super::grid::{Grid, SLACK};

/// A radius spans under two rows' heights.
const ROWS_IN_REACH: u32 = 2;

/// Calls `visit` for each wanted cell of these rows, with the runs of cells that may hold
/// neighbours of its points. The runs of nearer rows come first, and no cell is in two.
pub fn each_cell(
    grid: &Grid,
    rows: Range<usize>,
    wanted: impl Fn(usize) -> bool,
    mut visit: impl FnMut(usize, &[Range<usize>]),
) {
    let (mut windows, mut runs) = (Vec::new(), Vec::new());
    for row in rows {
        windows.clear();
        for cell in grid.cells_of(row..row + 1).filter(|&cell| wanted(cell)) {
            if windows.is_empty() {
                let others =
                    [0, -1, 1, -2, 2].into_iter().filter_map(|by| row.checked_add_signed(by));
                windows.extend(others.filter_map(|other| Window::new(grid, row, other)));
            }
            runs.clear();
            for window in &mut windows {
                window.slide_to(&grid.columns, grid.columns[cell], &mut runs);
            }
            visit(cell, &runs);
        }
    }
}

/// The cells of one row that are in reach of a cell of another.
struct Window {
    row: Range<usize>,
    columns: i64,
    /// This row's columns to one of the other's.
    scale: f64,
    /// The radius, in this row's columns.
    reach: f64,
    open: Range<usize>,
}

impl Window {
    fn new(grid: &Grid, from: usize, to: usize) -> Option<Self> {
        let (source, target) = (grid.rows[from], grid.rows[..grid.rows.len() - 1].get(to)?);
        let apart = Some(source.number.abs_diff(target.number)).filter(|&n| n <= ROWS_IN_REACH)?;
        // The haversine formula, solved for the longitude. The tangent bounds the angle above.
        let gap = f64::from(apart.saturating_sub(1)) * grid.height * (1.0 - 1e-3);
        let sine_squared = (grid.reach - gap * gap) / 4.0 / (source.narrowest * target.narrowest);
        let angle = if sine_squared < 0.9 {
            2.0 * (sine_squared / (1.0 - sine_squared)).sqrt()
        } else {
            TAU
        };
        let (columns, row) = (f64::from(target.columns), grid.cells_of(to..to + 1));
        Some(Self {
            columns: target.columns.into(),
            scale: columns / f64::from(source.columns),
            reach: angle / TAU * columns + SLACK * 10.0,
            open: row.start..row.start,
            row,
        })
    }

    /// `column` must not decrease from call to call.
    #[inline]
    fn slide_to(&mut self, columns: &[u32], column: u32, runs: &mut Vec<Range<usize>>) {
        let west = f64::from(column) * self.scale;
        // Below zero a cast rounds up, so the sum is first moved above it.
        let first = (west - self.reach + self.columns as f64) as i64 - self.columns;
        let last = (west + self.scale + self.reach) as i64;
        if last - first + 1 >= self.columns {
            return runs.push(self.row.clone());
        }
        let start = skip_before(columns, self.open.start..self.row.end, first);
        self.open = start..skip_before(columns, self.open.end.max(start)..self.row.end, last + 1);
        runs.push(self.open.clone());

        let first_from = |column: i64| {
            self.row.start + columns[self.row.clone()].partition_point(|&c| i64::from(c) < column)
        };
        // Over the date line.
        if first < 0 {
            runs.push(first_from(first + self.columns)..self.row.end);
        } else if last >= self.columns {
            runs.push(self.row.start..first_from(last + 1 - self.columns));
        }
    }
}

/// The first of these cells that is not before the column, or their end.
#[inline]
fn skip_before(columns: &[u32], cells: Range<usize>, column: i64) -> usize {
    let (mut at, column) = (cells.start, column as i32);
    // Most steps are short, and four at a time take them without a branch to mispredict.
    while let Some(next) = columns[at..cells.end].first_chunk::<4>() {
        let before = next.iter().filter(|&&other| other.cast_signed() < column).count();
        at += before;
        if before < next.len() {
            return at;
        }
    }
    at + columns[at..cells.end].partition_point(|&other| other.cast_signed() < column)
}
