//! Clusters as sets of cells. The core points of one cell are all neighbours, so two cells join
//! as soon as one pair of their core points is.

use super::{Label, grid::Grid, sweep};
use crate::{
    import::parallel,
    mining::sphere::{Bounds, Point, squared_distance},
};

/// Points of a cell that the first pass tries. More would join more cells early, at more cost.
const PROBES: usize = 16;
/// Up to this many pairs, trying each is quicker than narrowing them down.
const FEW_PAIRS: usize = 256;

/// The cluster of each cell that has core points, and how many clusters there are.
pub fn clusters(grid: &Grid, core: &[bool], has_core: &[bool]) -> (Vec<Label>, u32) {
    let cores = |cell| grid.points_in(cell).filter(|&at| core[at]).map(|at| grid.point(at));
    // A quick look joins most cells, so the exact test is left with few pairs.
    let looks = parallel::map(grid.bands.clone(), |band| {
        let (mut sure, mut unsure) = (Vec::new(), Vec::new());
        sweep::each_cell(
            grid,
            band,
            |cell| has_core[cell],
            |cell, runs| {
                let from = cores(cell).next().expect("the cell has a core point");
                let later = runs.iter().flat_map(|run| run.start.max(cell + 1)..run.end);
                for other in later.filter(|&other| has_core[other]) {
                    let near = |to| squared_distance(from, to) <= grid.reach;
                    let pairs =
                        if cores(other).take(PROBES).any(near) { &mut sure } else { &mut unsure };
                    pairs.push([cell as u32, other as u32]);
                }
            },
        );
        (sure, unsure)
    });
    let mut sets = Sets((0..has_core.len() as u32).collect());
    looks.iter().flat_map(|(sure, _)| sure).for_each(|&[a, b]| sets.join(a, b));
    let (mut ours, mut theirs) = (Vec::new(), Vec::new());
    for &[a, b] in looks.iter().flat_map(|(_, unsure)| unsure) {
        if sets.root(a) != sets.root(b) {
            for (points, cell) in [(&mut ours, a), (&mut theirs, b)] {
                points.clear();
                points.extend(cores(cell as usize));
            }
            if touch(&mut ours, &mut theirs, grid.reach) {
                sets.join(a, b);
            }
        }
    }

    let (mut labels, mut count) = (vec![Label::NOISE; has_core.len()], 0);
    for cell in (0..has_core.len()).filter(|&cell| has_core[cell]) {
        let root = sets.root(cell as u32) as usize;
        labels[cell] = if root == cell { Label::core(count) } else { labels[root] };
        count += u32::from(root == cell);
    }
    (labels, count)
}

/// Whether some point of `a` is within reach of one of `b`. Halving keeps two heaps that just
/// miss each other from costing the product of their sizes.
fn touch(a: &mut [Point], b: &mut [Point], reach: f64) -> bool {
    if a.len().saturating_mul(b.len()) <= FEW_PAIRS {
        return a.iter().any(|&from| b.iter().any(|&to| squared_distance(from, to) <= reach));
    }
    let a = keep_near(a, &Bounds::of(b.iter().copied()), reach);
    let bounds = Bounds::of(a.iter().copied());
    let b = keep_near(b, &bounds, reach);
    if a.is_empty() || b.is_empty() {
        return false;
    }
    if squared_distance(a[0], b[0]) <= reach {
        return true;
    }
    let (ours, theirs) = (bounds.longest_side(), Bounds::of(b.iter().copied()).longest_side());
    let (wide, other, axis) = if ours.0 >= theirs.0 { (a, b, ours.1) } else { (b, a, theirs.1) };
    let middle = wide.len() / 2;
    wide.select_nth_unstable_by(middle, |p, q| p[axis].total_cmp(&q[axis]));
    let (low, high) = wide.split_at_mut(middle);
    touch(low, other, reach) || touch(high, other, reach)
}

/// Moves the points within reach of the box to the front, and returns them.
fn keep_near<'a>(points: &'a mut [Point], bounds: &Bounds, reach: f64) -> &'a mut [Point] {
    let mut kept = 0;
    for at in 0..points.len() {
        if bounds.squared_distance(points[at]) <= reach {
            points.swap(kept, at);
            kept += 1;
        }
    }
    &mut points[..kept]
}

/// Union-find. A set's root is its lowest member, so clusters are numbered in the grid's order.
struct Sets(Vec<u32>);

impl Sets {
    fn root(&mut self, mut member: u32) -> u32 {
        while self.0[member as usize] != member {
            let grandparent = self.0[self.0[member as usize] as usize];
            self.0[member as usize] = grandparent;
            member = grandparent;
        }
        member
    }

    fn join(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a.max(b) as usize] = a.min(b);
    }
}
