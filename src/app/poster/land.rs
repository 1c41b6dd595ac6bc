//! Mountains, hills, sea and trees.

use super::{Colour, GROUND, HEIGHT, Poster, WIDTH};
use crate::pack::Style;

const PEAK: &str = "M-120 0l62-56l14 8l44-52l40 48l16-9l64 61z";
const PEAK_SHADE: &str = "M0-100l40 48l16-9l64 61h-96l-16-38l8-22z";
const SNOW: &str = "M0-100l27 32l-12-4l-7 10l-10-11l-11 8l-3-7l-11 4z";
const PALM: &str = "M-3 0q-2-44 14-78q-22-4-36 12q4-22 32-18q-10-14-30-8q20-16 36 4q4-18 24-18q-14 8-17 19q22-8 34 12q-16-10-32-7q20 8 16 30q-6-18-21-26q-13 32-9 70z";
const PINE: &str = "M-2 0v-8h-15l10-16h-7l9-15h-5l10-21l10 21h-5l9 15h-7l10 16h-15v8z";
const CYPRESS: &str = "M-1 0v-5q-13-14 1-62q14 48 1 62v5z";
const BROADLEAF: &str = "M-2 0v-14a12 12 0 0 1-13-17a15 15 0 1 1 30 0a12 12 0 0 1-13 17v14z";
const SAIL: &str = "M-12-4h24l-4 4h-17zM0-6v-26l-12 26zM2-6v-21l10 21z";

impl Poster<'_> {
    pub(super) fn backdrop(&mut self) {
        let nature = i32::from(self.place.scores.nature.unwrap_or(0));
        let alpine = self.place.style == Style::MountainResort;
        if alpine || (nature >= 60 && self.place.style != Style::BeachResort) {
            let snowy = self.high_celsius < if alpine { 25 } else { 12 };
            let first = self.between(20, 140);
            for peak in 0..if alpine { 4 } else { 2 } {
                let at = ((first + peak * 215) % WIDTH, GROUND);
                let size = if alpine { self.between(90, 128) } else { self.between(65, 100) };
                let rock = self.palette.distance.lighter(6 - 4 * peak);
                self.stamp(rock, PEAK, at, size);
                if snowy {
                    self.stamp(Colour::WHITE, SNOW, at, size);
                }
                self.stamp(rock.lighter(-30).faint(18), PEAK_SHADE, at, size);
            }
        }
        self.hills(self.palette.distance.faint(55), GROUND - 14, 6 + nature / 5);
    }

    pub(super) fn foreground(&mut self) {
        let palette = self.palette;
        if self.is_by_the_sea() {
            self.seaside();
        } else {
            self.hills(palette.land, GROUND - 1, 3);
            self.hills(palette.land.lighter(-8), GROUND + 20, 12);
        }
        let coldest = self.place.climate.highs_celsius.iter().min().copied().unwrap_or(0);
        let (tree, trees) = match coldest {
            _ if self.place.style == Style::MountainResort => (PINE, 7),
            17.. => (PALM, 2),
            11.. => (CYPRESS, 4),
            3.. => (BROADLEAF, 3),
            _ => (PINE, 4),
        };
        for index in 0..trees {
            let inset = 14 + index / 2 * 24 + self.between(0, 10);
            let x = if index % 2 == 0 { inset } else { WIDTH - 16 - inset };
            let size = self.between(95, 130) - index * 9;
            self.stamp(palette.plants, tree, (x, HEIGHT + 2), size);
        }
    }

    fn seaside(&mut self) {
        let palette = self.palette;
        self.fill(palette.sea, format_args!("M0 {GROUND}H{WIDTH}V{HEIGHT}H0z"));
        for _ in 0..9 {
            let (x, y) = (self.between(0, WIDTH), self.between(GROUND + 4, GROUND + 26));
            self.fill(Colour::WHITE.faint(45), format_args!("M{x} {y}q14-3 28 0q-14 1-28 0z"));
        }
        let boat = (self.between(110, 290), GROUND + 14);
        self.stamp(Colour::WHITE, SAIL, boat, 90);
        let sandy = self.place.scores.beach.is_some_and(|beach| beach >= 45);
        self.hills(Colour::WHITE.faint(50), HEIGHT - 14, 4);
        self.hills(if sandy { palette.sand } else { palette.land }, HEIGHT - 9, 5);
    }

    fn hills(&mut self, colour: Colour, level: i32, swell: i32) {
        let [left, crest, middle, right] = [(); 4].map(|()| level - self.between(0, swell));
        let (turn, crest) = (self.between(150, 250), crest - swell);
        let bend = turn / 2;
        self.fill(
            colour,
            format_args!("M0 {left}Q{bend} {crest} {turn} {middle}T{WIDTH} {right}V{HEIGHT}H0z"),
        );
    }
}
