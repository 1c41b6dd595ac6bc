//! Points sorted into cells so small that any two in one cell are neighbours.
//!
//! Rows are bands of latitude. Each row cuts its circle into as many columns as it needs, so cells
//! keep their size up to the poles.

use std::{
    f64::consts::{FRAC_PI_2, TAU},
    ops::Range,
};

use super::Radius;
use crate::{
    import::{Degrees, parallel},
    mining::sphere::{self, Bounds, Point, Projector},
};

/// Points to a bounding box. Smaller blocks prune more, and take more tests to do it.
pub const BLOCK: usize = 64;
/// Points to a thread's job. Smaller jobs balance better, and cost more to hand out.
const BAND_POINTS: usize = 4096;
/// Keeps rounding from putting a point on the wrong side of a bound.
pub const SLACK: f64 = 1e-6;

#[derive(Clone, Copy)]
pub struct Row {
    /// Counted from the south pole.
    pub number: u32,
    pub columns: u32,
    /// The cosine of the latitude at the edge nearer the pole.
    pub narrowest: f64,
    pub first_cell: u32,
}

/// The rows and the cells are only those that hold points. Each list ends with an empty one.
pub struct Grid {
    /// The squared chord of the radius.
    pub reach: f64,
    /// A row's height in radians.
    pub height: f64,
    pub rows: Vec<Row>,
    /// For each cell, its column and its first point.
    pub columns: Vec<u32>,
    pub starts: Vec<u32>,
    /// The points by cell, an axis at a time so that distances vectorise.
    pub axes: [Vec<f64>; 3],
    /// Where each point stood in the input.
    pub origins: Vec<u32>,
    pub blocks: Vec<Bounds>,
    /// Runs of rows that make one job each.
    pub bands: Vec<Range<usize>>,
}

impl Grid {
    pub fn new(points: &[Degrees], radius: Radius) -> Self {
        let reach = sphere::reach(radius.metres());
        let height = (reach / 2.0).sqrt() * (1.0 - SLACK);
        let (mut origins, row_sizes) = by_row(points, height);
        let mut rows: Vec<Row> = row_sizes.iter().map(|&(number, _)| row(number, height)).collect();
        let bands = bands(&row_sizes);

        let mut axes = [(); 3].map(|()| vec![0.0; points.len()]);
        let (mut rest, mut first) = (axes.each_mut().map(Vec::as_mut_slice), 0);
        let (mut rest_origins, mut rest_rows) = (origins.as_mut_slice(), rows.as_mut_slice());
        let jobs = bands.iter().map(|band| {
            let sizes = &row_sizes[band.clone()];
            let count: usize = sizes.iter().map(|&(_, size)| size as usize).sum();
            first += count;
            Job {
                rows: front(&mut rest_rows, band.len()),
                sizes,
                first: first - count,
                origins: front(&mut rest_origins, count),
                axes: rest.each_mut().map(|axis| front(axis, count)),
            }
        });
        let cells = parallel::map(jobs.collect(), |job| job.run(points));

        let (mut columns, mut starts) = (Vec::new(), Vec::new());
        for (band, (band_columns, band_starts)) in bands.iter().zip(cells) {
            rows[band.clone()].iter_mut().for_each(|row| row.first_cell += columns.len() as u32);
            columns.extend(band_columns);
            starts.extend(band_starts);
        }
        rows.push(Row { first_cell: columns.len() as u32, ..row(0, height) });
        starts.push(points.len() as u32);
        let blocks = Vec::new();
        let mut grid = Self { reach, height, rows, columns, starts, axes, origins, blocks, bands };
        let firsts = (0..points.len()).step_by(BLOCK).collect();
        grid.blocks = parallel::map(firsts, |first| {
            Bounds::of((first..points.len().min(first + BLOCK)).map(|at| grid.point(at)))
        });
        grid
    }

    #[inline]
    pub fn point(&self, at: usize) -> Point {
        [self.axes[0][at], self.axes[1][at], self.axes[2][at]]
    }

    #[inline]
    pub fn cells_of(&self, rows: Range<usize>) -> Range<usize> {
        self.rows[rows.start].first_cell as usize..self.rows[rows.end].first_cell as usize
    }

    #[inline]
    pub fn points_of(&self, cells: Range<usize>) -> Range<usize> {
        self.starts[cells.start] as usize..self.starts[cells.end] as usize
    }

    #[inline]
    pub fn points_in(&self, cell: usize) -> Range<usize> {
        self.points_of(cell..cell + 1)
    }

    /// The squared distances from `from` to a run of points.
    #[inline]
    pub fn distances(&self, from: Point, run: Range<usize>) -> impl Iterator<Item = f64> {
        let [x, y, z] = &self.axes;
        let points = x[run.clone()].iter().zip(&y[run.clone()]).zip(&z[run]);
        points.map(move |((&x, &y), &z)| sphere::squared_distance(from, [x, y, z]))
    }

    /// Runs `work` on each band, with the band's part of a list that has an item for each point.
    pub fn each_band<T: Send, R: Send>(
        &self,
        mut items: &mut [T],
        work: impl Fn(Range<usize>, &mut [T]) -> R + Sync + Send,
    ) -> Vec<R> {
        let size = |band: &Range<usize>| self.points_of(self.cells_of(band.clone())).len();
        let jobs = self.bands.iter().map(|band| (band.clone(), front(&mut items, size(band))));
        parallel::map(jobs.collect(), |(band, items)| work(band, items))
    }
}

fn front<'a, T>(items: &mut &'a mut [T], count: usize) -> &'a mut [T] {
    items.split_off_mut(..count).expect("the bands add up to the whole")
}

fn row(number: u32, height: f64) -> Row {
    let south = f64::from(number) * height - FRAC_PI_2;
    let [at_south, at_north] = [south, south + height].map(|lat| libm::cos(lat).max(0.0));
    let widest = if south < 0.0 && south + height > 0.0 { 1.0 } else { at_south.max(at_north) };
    let columns = (TAU * widest / height) as u32 + 1;
    Row { number, columns, narrowest: at_south.min(at_north), first_cell: 0 }
}

/// A counting sort: the points' indices by row, and each row's number and size.
fn by_row(points: &[Degrees], height: f64) -> (Vec<u32>, Vec<(u32, u32)>) {
    let rows_per_degree = 1f64.to_radians() / height;
    let numbers: Vec<u32> =
        points.iter().map(|at| ((at.lat + 90.0) * rows_per_degree) as u32).collect();
    let (low, high) =
        numbers.iter().fold((u32::MAX, 0), |(low, high), &n| (low.min(n), high.max(n)));
    let mut places = vec![0u32; (high + 1).saturating_sub(low) as usize];
    numbers.iter().for_each(|number| places[(number - low) as usize] += 1);
    let (mut sizes, mut next) = (Vec::new(), 0);
    for (place, number) in places.iter_mut().zip(low..).filter(|(size, _)| **size > 0) {
        sizes.push((number, *place));
        next += std::mem::replace(place, next);
    }
    let mut origins = vec![0; points.len()];
    for (number, origin) in numbers.iter().zip(0..) {
        let place = &mut places[(number - low) as usize];
        origins[*place as usize] = origin;
        *place += 1;
    }
    (origins, sizes)
}

fn bands(row_sizes: &[(u32, u32)]) -> Vec<Range<usize>> {
    let (mut bands, mut start, mut points) = (Vec::new(), 0, 0);
    for (end, &(_, size)) in (1..).zip(row_sizes) {
        points += size as usize;
        if points >= BAND_POINTS || end == row_sizes.len() {
            bands.push(start..end);
            (start, points) = (end, 0);
        }
    }
    bands
}

/// One band's share of the grid.
struct Job<'a> {
    rows: &'a mut [Row],
    sizes: &'a [(u32, u32)],
    first: usize,
    origins: &'a mut [u32],
    axes: [&'a mut [f64]; 3],
}

impl Job<'_> {
    /// Sorts each row by column, and returns the cells' columns and first points.
    fn run(self, points: &[Degrees]) -> (Vec<u32>, Vec<u32>) {
        let (mut columns, mut starts) = (Vec::new(), Vec::new());
        let (mut keys, mut projector, mut at) = (Vec::new(), Projector::default(), 0);
        let [x, y, z] = self.axes;
        for (row, &(_, size)) in self.rows.iter_mut().zip(self.sizes) {
            let columns_per_degree = f64::from(row.columns) / 360.0;
            let column = |origin: u32| {
                let column = (points[origin as usize].lon + 180.0) * columns_per_degree;
                (column as u32).min(row.columns - 1)
            };
            keys.clear();
            keys.extend(self.origins[at..][..size as usize].iter().map(|&o| (column(o), o)));
            keys.sort_unstable_by_key(|&(column, _)| column);
            row.first_cell = columns.len() as u32;
            for cell in keys.chunk_by(|a, b| a.0 == b.0) {
                columns.push(cell[0].0);
                starts.push((self.first + at) as u32);
                for &(_, origin) in cell {
                    self.origins[at] = origin;
                    [x[at], y[at], z[at]] = projector.point(points[origin as usize]);
                    at += 1;
                }
            }
        }
        (columns, starts)
    }
}
