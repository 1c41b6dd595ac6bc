//! The nearest of some sights.

use rstar::{AABB, RTree, primitives::GeomWithData};

use super::sphere::{self, Bounds, Point};
use crate::geo::Position;

/// Up to this many, trying each sight is quicker than the tree.
const FEW: usize = 48;

type Entry = GeomWithData<Point, u32>;

pub struct Finder {
    entries: Vec<Entry>,
    tree: RTree<Entry>,
}

impl Finder {
    /// The sights are numbered in this order. Of those on one spot, the first stands for all.
    pub fn new(positions: impl Iterator<Item = Position>) -> Self {
        let mut sights: Vec<(Position, u32)> = positions.zip(0..).collect();
        sights.sort_unstable();
        sights.dedup_by_key(|(position, _)| *position);
        Self::of(sights.into_iter().map(|(at, sight)| Entry::new(sphere::point(at), sight)))
    }

    fn of(entries: impl Iterator<Item = Entry>) -> Self {
        let entries: Vec<Entry> = entries.collect();
        Self { tree: RTree::bulk_load(entries.clone()), entries }
    }

    /// Leaves out only sights that are further than this from every point in the bounds.
    pub fn around(&self, bounds: &Bounds, metres: f64) -> Self {
        let [low, high] = bounds.corners(sphere::reach(metres).sqrt());
        Self::of(self.tree.locate_in_envelope(AABB::from_corners(low, high)).copied())
    }

    pub fn only(&self, wanted: impl Fn(u32) -> bool) -> Self {
        Self::of(self.entries.iter().copied().filter(|entry| wanted(entry.data)))
    }

    /// The sight, and its squared distance on the unit sphere.
    pub fn nearest(&self, point: Point) -> Option<(u32, f64)> {
        let measured = |entry: &Entry| (entry.data, sphere::squared_distance(point, *entry.geom()));
        if self.entries.len() > FEW {
            return self.tree.nearest_neighbor(point).map(measured);
        }
        self.entries
            .iter()
            .map(measured)
            .reduce(|best, next| if next.1 < best.1 { next } else { best })
    }

    /// In rising order, the sights that are the nearest one for some points and within this
    /// distance of them, and for how many.
    pub fn tally(&self, points: &[Point], metres: f64) -> Vec<(u32, usize)> {
        let reach = sphere::reach(metres);
        let near = points.iter().filter_map(|&point| self.nearest(point));
        let mut sights: Vec<u32> = near.filter(|near| near.1 <= reach).map(|near| near.0).collect();
        sights.sort_unstable();
        sights.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn few_or_many_sights_give_the_nearest_by_great_circle() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut position = || Position::new(random.f64() * 80.0, random.f64() * 179.0).unwrap();
        for count in [FEW, 10 * FEW] {
            let sights: Vec<Position> = (0..count).map(|_| position()).collect();
            let finder = Finder::new(sights.iter().copied());
            for from in (0..50).map(|_| position()) {
                let found = sights[finder.nearest(sphere::point(from)).unwrap().0 as usize];
                assert!(sights.iter().all(|&other| from.metres_to(other) >= from.metres_to(found)));
            }
        }
    }
}
