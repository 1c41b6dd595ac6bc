//! Places on the Earth and the distances between them.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

/// The mean radius, as haversine distances usually take it.
pub const EARTH_RADIUS_METRES: f64 = 6_371_008.8;

/// Five decimals of a degree are about a metre. A sixth would grow every pack and link.
const STEPS_PER_DEGREE: f64 = 1e5;

/// A valid WGS84 position, to about a metre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    lat: i32,
    lon: i32,
}

impl Position {
    /// `None` for a latitude beyond ±90°, a longitude beyond ±180°, or NaN.
    pub fn new(lat: f64, lon: f64) -> Option<Self> {
        let steps = |degrees: f64| (degrees * STEPS_PER_DEGREE).round() as i32;
        (lat.abs() <= 90.0 && lon.abs() <= 180.0).then(|| Self { lat: steps(lat), lon: steps(lon) })
    }

    pub fn lat(self) -> f64 {
        f64::from(self.lat) / STEPS_PER_DEGREE
    }

    pub fn lon(self) -> f64 {
        f64::from(self.lon) / STEPS_PER_DEGREE
    }

    pub fn is_southern(self) -> bool {
        self.lat < 0
    }

    /// The great-circle distance.
    pub fn metres_to(self, other: Self) -> f64 {
        let half_chord = |degrees: f64| libm::sin(degrees.to_radians() / 2.0);
        let (north, east) =
            (half_chord(other.lat() - self.lat()), half_chord(other.lon() - self.lon()));
        let shrink = libm::cos(self.lat().to_radians()) * libm::cos(other.lat().to_radians());
        let haversine = (north * north + shrink * east * east).min(1.0);
        2.0 * EARTH_RADIUS_METRES * libm::asin(haversine.sqrt())
    }

    pub fn kilometres_to(self, other: Self) -> f64 {
        self.metres_to(other) / 1000.0
    }
}

/// How JSON spells a position. Packs and links hold the two integers.
#[derive(Serialize, Deserialize)]
struct Degrees {
    lat: f64,
    lon: f64,
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            Degrees { lat: self.lat(), lon: self.lon() }.serialize(serializer)
        } else {
            (self.lat, self.lon).serialize(serializer)
        }
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Degrees { lat, lon } = if deserializer.is_human_readable() {
            Degrees::deserialize(deserializer)?
        } else {
            let (lat, lon) = <(i32, i32)>::deserialize(deserializer)?;
            Degrees { lat: Self { lat, lon }.lat(), lon: Self { lat, lon }.lon() }
        };
        Self::new(lat, lon).ok_or_else(|| D::Error::custom("lat is -90 to 90 and lon -180 to 180"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_degree_of_the_equator_is_111_kilometres_even_across_the_date_line() {
        let [west, east] = [179.5, -179.5].map(|lon| Position::new(0.0, lon).unwrap());
        assert!((west.metres_to(east) - 111_195.08).abs() < 0.1);
    }

    #[test]
    fn impossible_coordinates_are_refused() {
        for (lat, lon) in [(90.1, 0.0), (0.0, -180.1), (f64::NAN, 0.0), (0.0, f64::INFINITY)] {
            assert_eq!(Position::new(lat, lon), None);
        }
    }
}
