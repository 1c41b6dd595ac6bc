//! Exact DBSCAN with great-circle distances, on a grid.
//!
//! A point is core if at least `min_points` lie within the radius, itself included. A border point
//! joins its nearest core point. The result does not depend on the order of the points.

mod grid;
mod link;
mod sweep;
#[cfg(test)]
mod tests;

use std::{num::NonZeroU32, ops::Range};

use serde::{Deserialize, Serialize};

use self::grid::{BLOCK, Grid};
use super::sphere::Point;
use crate::import::Degrees;

/// From a metre to 100 kilometres.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(try_from = "f64", into = "f64")]
pub struct Radius(f64);

impl Radius {
    pub const PAPER: Self = Self(30.0);

    pub fn metres(self) -> f64 {
        self.0
    }
}

impl TryFrom<f64> for Radius {
    type Error = &'static str;

    fn try_from(metres: f64) -> Result<Self, Self::Error> {
        let valid = (1.0..=100_000.0).contains(&metres);
        valid.then_some(Self(metres)).ok_or("a radius is from 1 to 100000 metres")
    }
}

impl From<Radius> for f64 {
    fn from(radius: Radius) -> Self {
        radius.0
    }
}

/// A point's cluster, and whether it is one of its core points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(u32);

impl Label {
    const NOISE: Self = Self(0);

    fn core(cluster: u32) -> Self {
        Self((cluster + 1) << 1 | 1)
    }

    fn border(self) -> Self {
        Self(self.0 & !1)
    }

    /// `None` for noise.
    pub fn cluster(self) -> Option<u32> {
        (self.0 >> 1).checked_sub(1)
    }

    pub fn is_core(self) -> bool {
        self.0 & 1 == 1
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clustering {
    pub clusters: u32,
    /// In the order of the points.
    pub labels: Vec<Label>,
}

/// Points made ready for clustering with one radius.
pub struct Dbscan(Grid);

impl Dbscan {
    /// The points must be possible ones, as the readers give them.
    pub fn new(points: &[Degrees], radius: Radius) -> Self {
        Self(Grid::new(points, radius))
    }

    pub fn cluster(&self, min_points: NonZeroU32) -> Clustering {
        let grid = &self.0;
        let mut core = vec![false; grid.origins.len()];
        let has_core = grid.each_band(&mut core, |band, core| {
            mark_core(grid, band, min_points.get() as usize, core)
        });
        let (by_cell, clusters) = link::clusters(grid, &core, &has_core.concat());
        let mut labels = vec![Label::NOISE; core.len()];
        if clusters > 0 {
            let mut sorted = labels.clone();
            grid.each_band(&mut sorted, |band, labels| label(grid, band, &core, &by_cell, labels));
            for (&origin, label) in grid.origins.iter().zip(sorted) {
                labels[origin as usize] = label;
            }
        }
        Clustering { clusters, labels }
    }
}

/// Marks a band's core points, and returns which of its cells have any.
fn mark_core(grid: &Grid, band: Range<usize>, min_points: usize, core: &mut [bool]) -> Vec<bool> {
    let cells = grid.cells_of(band.clone());
    let first = grid.points_of(cells.clone()).start;
    let own = |cell| grid.points_in(cell).start - first..grid.points_in(cell).end - first;
    let is_full = |cell| grid.points_in(cell).len() >= min_points;
    let mut candidates = Vec::new();
    sweep::each_cell(
        grid,
        band,
        |cell| !is_full(cell),
        |cell, runs| {
            candidates.clear();
            candidates.extend(runs.iter().map(|run| grid.points_of(run.clone())));
            let total: usize = candidates.iter().map(Range::len).sum();
            if total >= min_points {
                for at in own(cell) {
                    core[at] = has_neighbours(
                        grid,
                        grid.point(first + at),
                        &candidates,
                        total,
                        min_points,
                    );
                }
            }
        },
    );
    cells.clone().filter(|&cell| is_full(cell)).for_each(|cell| core[own(cell)].fill(true));
    cells.map(|cell| core[own(cell)].contains(&true)).collect()
}

/// Stops counting as soon as the answer is certain.
#[cfg_attr(feature = "cli", multiversion::multiversion(targets = "simd"))]
fn has_neighbours(
    grid: &Grid,
    from: Point,
    runs: &[Range<usize>],
    mut left: usize,
    wanted: usize,
) -> bool {
    let mut found = 0;
    for run in runs {
        for (piece, least) in pieces(grid, from, run.clone()) {
            left -= piece.len();
            if least <= grid.reach {
                found += grid.distances(from, piece).filter(|&d| d <= grid.reach).count();
            }
            if found >= wanted || found + left < wanted {
                return found >= wanted;
            }
        }
    }
    false
}

/// A run of points in pieces, each with a lower bound of its squared distance. A long run is cut
/// at its blocks, so that a heap just out of reach is passed over.
#[inline]
fn pieces(
    grid: &Grid,
    from: Point,
    mut run: Range<usize>,
) -> impl Iterator<Item = (Range<usize>, f64)> {
    let is_short = run.len() <= 2 * BLOCK;
    std::iter::from_fn(move || {
        let (start, block) = (run.start, run.start / BLOCK);
        run.start = if is_short { run.end } else { run.end.min((block + 1) * BLOCK) };
        let least = || if is_short { 0.0 } else { grid.blocks[block].squared_distance(from) };
        (start < run.end).then(|| (start..run.start, least()))
    })
}

/// Gives a band's core points their cell's cluster, and border points that of the nearest.
fn label(grid: &Grid, band: Range<usize>, core: &[bool], by_cell: &[Label], labels: &mut [Label]) {
    let cells = grid.cells_of(band.clone());
    let first = grid.points_of(cells.clone()).start;
    for cell in cells.filter(|&cell| by_cell[cell] != Label::NOISE) {
        grid.points_in(cell)
            .filter(|&at| core[at])
            .for_each(|at| labels[at - first] = by_cell[cell]);
    }
    let mut near = Vec::new();
    let has_others = |cell| core[grid.points_in(cell)].contains(&false);
    sweep::each_cell(grid, band, has_others, |cell, runs| {
        near.clear();
        near.extend(runs.iter().cloned().flatten().filter(|&other| by_cell[other] != Label::NOISE));
        let Some(&some) = near.first() else { return };
        // Where there is one cluster to join, any core point in reach will do.
        let one_cluster = near.iter().all(|&other| by_cell[other] == by_cell[some]);
        for at in grid.points_in(cell).filter(|&at| !core[at]) {
            let found = match one_cluster && by_cell[cell] != Label::NOISE {
                true => Some(cell),
                false => cell_of_core(grid, grid.point(at), core, &near, one_cluster),
            };
            labels[at - first] = found.map_or(Label::NOISE, |cell| by_cell[cell].border());
        }
    });
}

/// The cell of the nearest core point in reach, or of `any` one. Ties go to the earlier cell.
fn cell_of_core(
    grid: &Grid,
    from: Point,
    core: &[bool],
    cells: &[usize],
    any: bool,
) -> Option<usize> {
    let (mut best, mut found) = (grid.reach.next_up(), None);
    for &cell in cells {
        for (piece, least) in pieces(grid, from, grid.points_in(cell)) {
            if least >= best {
                continue;
            }
            for (distance, &is_core) in grid.distances(from, piece.clone()).zip(&core[piece]) {
                if distance < best && is_core {
                    if any {
                        return Some(cell);
                    }
                    (best, found) = (distance, Some(cell));
                }
            }
        }
    }
    found
}
