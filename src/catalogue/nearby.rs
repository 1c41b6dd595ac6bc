//! Finding things by position, anywhere on the globe.

use rstar::{RTree, primitives::GeomWithData};

use crate::geo::{EARTH_RADIUS_METRES, Position};

const EARTH_RADIUS_KILOMETRES: f64 = EARTH_RADIUS_METRES / 1000.0;

pub trait Located {
    fn position(&self) -> Position;
}

impl Located for Position {
    fn position(&self) -> Position {
        *self
    }
}

/// Implements [`Located`] for structs with a `position` field.
macro_rules! located {
    ($($name:ty),+) => {$(
        impl $crate::catalogue::nearby::Located for $name {
            fn position(&self) -> $crate::geo::Position {
                self.position
            }
        }
    )+};
}
pub(crate) use located;

/// A thing that a search found.
pub struct Hit<'a, T> {
    pub item: &'a T,
    /// Its place in [`Nearby::all`].
    pub index: usize,
    pub kilometres: f64,
}

/// A list with a spatial index. Points lie in space, so the date line and poles need no care.
pub struct Nearby<T> {
    items: Vec<T>,
    tree: RTree<GeomWithData<[f64; 3], usize>>,
}

impl<T: Located> Nearby<T> {
    pub fn new(items: Vec<T>) -> Self {
        let point =
            |(index, item): (usize, &T)| GeomWithData::new(in_space(item.position()), index);
        Self { tree: RTree::bulk_load(items.iter().enumerate().map(point).collect()), items }
    }

    pub fn all(&self) -> &[T] {
        &self.items
    }

    pub fn into_all(self) -> Vec<T> {
        self.items
    }

    /// Everything, nearest first.
    pub fn outwards(&self, from: Position) -> impl Iterator<Item = Hit<'_, T>> {
        let nearest = self.tree.nearest_neighbor_iter_with_distance_2(in_space(from));
        nearest.map(|(point, chord_squared)| Hit {
            item: &self.items[point.data],
            index: point.data,
            kilometres: arc_kilometres(chord_squared),
        })
    }

    /// What lies within a distance, nearest first.
    pub fn within(&self, from: Position, kilometres: f64) -> impl Iterator<Item = Hit<'_, T>> {
        self.outwards(from).take_while(move |hit| hit.kilometres <= kilometres)
    }
}

fn in_space(position: Position) -> [f64; 3] {
    let (north, across) = libm::sincos(position.lat().to_radians());
    let (east, ahead) = libm::sincos(position.lon().to_radians());
    [across * ahead, across * east, north]
}

fn arc_kilometres(chord_squared: f64) -> f64 {
    2.0 * EARTH_RADIUS_KILOMETRES * libm::asin((chord_squared.sqrt() / 2.0).min(1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_finds_what_measuring_every_point_finds() {
        let mut random = fastrand::Rng::with_seed(1);
        let mut anywhere =
            || Position::new(random.f64() * 180.0 - 90.0, random.f64() * 360.0 - 180.0).unwrap();
        let points = Nearby::new((0..500).map(|_| anywhere()).collect());
        for _ in 0..50 {
            let from = anywhere();
            let mut expected = points.all().to_vec();
            expected.retain(|&point| from.kilometres_to(point) <= 2000.0);
            expected.sort_by(|&a, &b| from.metres_to(a).total_cmp(&from.metres_to(b)));
            let found: Vec<_> = points.within(from, 2000.0).map(|hit| *hit.item).collect();
            assert_eq!(found, expected);
        }
    }
}
