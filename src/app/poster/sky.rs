//! The month's weather.

use super::{Colour, HEIGHT, Poster, WIDTH};

const CLOUD: &str = "M-34 0a10 10 0 0 1 4-19a15 15 0 0 1 28-6a12 12 0 0 1 20 7a9 9 0 0 1 10 18z";
const RAIN: &str = "M-22 5h2l-5 14h-2zM-8 9h2l-5 14h-2zM6 5h2l-5 14h-2zM20 9h2l-5 14h-2z";
const BIRDS: &str =
    "M0 0q5-5 9 0q4-5 9 0q-5-2-9 3q-4-5-9-3zM20-10q4-4 7 0q3-4 7 0q-4-2-7 2q-3-4-7-2z";

impl Poster<'_> {
    pub(super) fn sky(&mut self) {
        let palette = self.palette;
        self.fill(palette.sky, format_args!("M0 0H{WIDTH}V{HEIGHT}H0z"));
        let (x, y) = (self.between(70, 330), self.between(58, 84));
        let radius = 16 + i32::from(self.high_celsius.clamp(0, 36)) / 2;
        for halo in [130, 78, 34] {
            self.disc(Colour::WHITE.faint(15), x, y, radius + halo);
        }
        self.disc(palette.sun, x, y, radius);

        let clouds = i32::from(self.rainy_days / 4).min(4);
        for cloud in 0..clouds {
            let across = (x + 30 + cloud * WIDTH / clouds + self.between(0, 30)) % WIDTH;
            let (at, size) = ((across, self.between(52, 82)), self.between(70, 115));
            self.stamp(Colour::WHITE.faint(85), CLOUD, at, size);
            if self.rainy_days >= 13 && self.high_celsius > 2 {
                self.stamp(palette.distance.faint(70), RAIN, at, size);
            }
        }
        if clouds < 2 {
            self.stamp(palette.plants.faint(60), BIRDS, ((x + 170) % 340, 62), 100);
        }
        if self.high_celsius <= 2 {
            for _ in 0..36 {
                let (x, y) = (self.between(0, WIDTH), self.between(0, 150));
                self.disc(Colour::WHITE, x, y, 1);
            }
        }
    }
}
