//! Points on the unit sphere. Straight-line distance there ranks as great-circle distance does,
//! costs no trigonometry, and has no seam at the poles or the date line.

use crate::{
    geo::{EARTH_RADIUS_METRES, Position},
    import::Degrees,
};

pub type Point = [f64; 3];

/// The squared distance between points that are this far apart on the Earth.
pub fn reach(metres: f64) -> f64 {
    let chord = 2.0 * libm::sin(metres / EARTH_RADIUS_METRES / 2.0);
    chord * chord
}

#[inline]
pub fn squared_distance(a: Point, b: Point) -> f64 {
    let [x, y, z] = [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
    x * x + y * y + z * z
}

pub fn point(position: Position) -> Point {
    Projector::default().point(position.into())
}

/// The mean position. It is summed in integers, so the order of the points cannot change it.
pub fn centre(points: &[Point]) -> Position {
    const STEPS: f64 = (1u64 << 36) as f64;
    let sum = |axis: usize| points.iter().map(|p| (p[axis] * STEPS) as i64).sum::<i64>() as f64;
    let (x, y, z) = (sum(0), sum(1), sum(2));
    let (lat, lon) = (libm::atan2(z, libm::hypot(x, y)), libm::atan2(y, x));
    Position::new(lat.to_degrees(), lon.to_degrees()).expect("atan2 stays in range")
}

/// Turns degrees into points: quickly, when one is within a few kilometres of the last.
#[derive(Default)]
pub struct Projector {
    lat: Angles,
    lon: Angles,
}

impl Projector {
    #[inline]
    pub fn point(&mut self, at: Degrees) -> Point {
        let (sin_lat, cos_lat) = self.lat.sin_cos(at.lat.to_radians());
        let (sin_lon, cos_lon) = self.lon.sin_cos(at.lon.to_radians());
        [cos_lat * cos_lon, cos_lat * sin_lon, sin_lat]
    }
}

/// Sines and cosines by a short series from the last of some fixed angles.
struct Angles {
    step: i32,
    sin_cos: (f64, f64),
}

impl Default for Angles {
    fn default() -> Self {
        Self { step: 0, sin_cos: (0.0, 1.0) }
    }
}

impl Angles {
    /// With fewer, the series below would need more terms to be exact to the last bit.
    const STEPS_PER_RADIAN: f64 = 256.0;

    #[inline]
    fn sin_cos(&mut self, angle: f64) -> (f64, f64) {
        let step = (angle * Self::STEPS_PER_RADIAN) as i32;
        let from = f64::from(step) / Self::STEPS_PER_RADIAN;
        if step != self.step {
            *self = Self { step, sin_cos: libm::sincos(from) };
        }
        let (rest, (sin, cos)) = (angle - from, self.sin_cos);
        let square = rest * rest;
        let sin_rest = rest + rest * square * (square * (1.0 / 120.0) - 1.0 / 6.0);
        let cos_less_one = square * (square * (1.0 / 24.0) - 0.5);
        (sin + (sin * cos_less_one + cos * sin_rest), cos + (cos * cos_less_one - sin * sin_rest))
    }
}

/// The smallest box round some points.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    low: Point,
    high: Point,
}

impl Bounds {
    pub fn of(points: impl IntoIterator<Item = Point>) -> Self {
        let (mut low, mut high) = ([f64::MAX; 3], [f64::MIN; 3]);
        for point in points {
            for axis in 0..3 {
                low[axis] = if point[axis] < low[axis] { point[axis] } else { low[axis] };
                high[axis] = if point[axis] > high[axis] { point[axis] } else { high[axis] };
            }
        }
        Self { low, high }
    }

    /// At most the squared distance to any of the points.
    #[inline]
    pub fn squared_distance(&self, point: Point) -> f64 {
        let nearest = |axis: usize| point[axis].max(self.low[axis]).min(self.high[axis]);
        squared_distance(point, [nearest(0), nearest(1), nearest(2)])
    }

    /// The corners of the box, grown on every side.
    pub fn corners(&self, margin: f64) -> [Point; 2] {
        [self.low.map(|low| low - margin), self.high.map(|high| high + margin)]
    }

    /// The longest side's length and axis.
    pub fn longest_side(&self) -> (f64, usize) {
        let sides = (0..3).map(|axis| (self.high[axis] - self.low[axis], axis));
        sides.max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are three axes")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_series_agrees_with_libm_to_the_last_bits() {
        let mut angles = Angles::default();
        for angle in (-31_415..31_415).map(|step| f64::from(step) / 1e4) {
            let ((sin, cos), exact) = (angles.sin_cos(angle), libm::sincos(angle));
            assert!((sin - exact.0).abs() < 3e-16 && (cos - exact.1).abs() < 3e-16, "{angle}");
        }
    }

    #[test]
    fn a_centre_may_lie_on_the_date_line() {
        let points = [179.9, -179.9].map(|lon| point(Position::new(0.0, lon).unwrap()));
        assert_eq!(centre(&points).lon().abs(), 180.0);
    }
}
