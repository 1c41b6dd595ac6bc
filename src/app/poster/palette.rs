//! A poster's colours.

use std::fmt;

use crate::pack::Destination;

/// Hue, saturation, lightness and opacity.
#[derive(Clone, Copy)]
pub struct Colour(i32, i32, i32, i32);

impl Colour {
    pub const WHITE: Self = Self(40, 60, 98, 100);

    pub fn lighter(self, by: i32) -> Self {
        Self(self.0, self.1, (self.2 + by).clamp(0, 100), self.3)
    }

    pub fn faint(self, opacity: i32) -> Self {
        Self(self.0, self.1, self.2, opacity)
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(hue, saturation, lightness, opacity) = self;
        write!(formatter, "hsl({hue} {saturation}% {lightness}%/{opacity}%)")
    }
}

#[derive(Clone, Copy)]
pub struct Palette {
    pub sky: Colour,
    pub sun: Colour,
    /// Whatever is far enough off to take on the sky's haze.
    pub distance: Colour,
    pub land: Colour,
    pub plants: Colour,
    pub sea: Colour,
    pub sand: Colour,
    pub walls: Colour,
    pub roofs: Colour,
}

impl Palette {
    pub fn new(place: &Destination, high: i8, rainy_days: u8, random: &mut fastrand::Rng) -> Self {
        // Each place leans its own way, so that two with one climate still differ.
        let lean = random.i32(-12..=12);
        let grey = i32::from(rainy_days.saturating_sub(9)).min(10) * 3;
        let colour = |hue, saturation, lightness| Colour(hue + lean, saturation, lightness, 100);
        let (sky, sun, distance) = match high {
            31.. => (colour(26, 95 - grey, 76), Colour(8, 82, 58, 100), colour(8, 48, 62)),
            26.. => (colour(178, 58 - grey, 74), Colour(44, 100, 68, 100), colour(186, 36, 52)),
            20.. => (colour(40, 92 - grey, 81), Colour(20, 92, 63, 100), colour(345, 26, 66)),
            13.. => (colour(200, 68 - grey, 80), Colour(46, 100, 78, 100), colour(208, 34, 62)),
            5.. => (colour(345, 58 - grey, 86), Colour(34, 100, 80, 100), colour(255, 22, 68)),
            _ => (colour(222, 52 - grey, 78), Colour(30, 100, 92, 100), colour(226, 30, 58)),
        };
        let yearly_rain: u32 = place.climate.rainy_days.iter().map(|&days| u32::from(days)).sum();
        let land = match (high, yearly_rain) {
            (..=2, _) => colour(215, 50, 92),
            (_, ..40) => Colour(30, 62, 62, 100),
            (_, ..80) => colour(78, 30, 48),
            _ => colour(148, 32, 42),
        };
        Self {
            sky,
            sun,
            distance,
            land,
            plants: colour(172, 52, 19),
            sea: if high >= 24 { colour(186, 72, 42) } else { colour(208, 48, 42) },
            sand: Colour(40, 78, 83, 100),
            walls: colour(34, 70, 90),
            roofs: colour(12, 60, 50),
        }
    }
}
