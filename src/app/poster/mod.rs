//! A small travel poster for each destination, drawn from its figures: the sky from the month's
//! weather, the land from its nature and coast, the town from its size and part of the world.
//! It shows the sort of place, and is no picture of it.

mod land;
mod palette;
mod sky;
mod town;

use std::fmt::{Arguments, Write};

use palette::{Colour, Palette};

use crate::{
    context::Month,
    pack::{Destination, Style},
};

const WIDTH: i32 = 400;
const HEIGHT: i32 = 200;
/// Where the town stands.
const GROUND: i32 = 164;

struct Poster<'a> {
    place: &'a Destination,
    high_celsius: i8,
    rainy_days: u8,
    palette: Palette,
    random: fastrand::Rng,
    markup: String,
}

/// SVG markup. It holds no text, so nothing from a pack can end up in it.
pub fn svg(place: &Destination, month: Month) -> String {
    let mut random = fastrand::Rng::with_seed(place.id.0.into());
    let high_celsius = place.climate.highs_celsius[month.index()];
    let rainy_days = place.climate.rainy_days[month.index()];
    let palette = Palette::new(place, high_celsius, rainy_days, &mut random);
    let markup = format!(
        r#"<svg viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="xMidYMax slice" aria-hidden="true">"#
    );
    let mut poster = Poster { place, high_celsius, rainy_days, palette, random, markup };
    poster.sky();
    poster.backdrop();
    poster.town();
    poster.foreground();
    poster.markup + "</svg>"
}

impl Poster<'_> {
    fn between(&mut self, low: i32, high: i32) -> i32 {
        self.random.i32(low..=high)
    }

    fn fill(&mut self, colour: Colour, outline: Arguments) {
        _ = write!(self.markup, r#"<path fill="{colour}" d="{outline}"/>"#);
    }

    fn disc(&mut self, colour: Colour, x: i32, y: i32, radius: i32) {
        _ = write!(self.markup, r#"<circle fill="{colour}" cx="{x}" cy="{y}" r="{radius}"/>"#);
    }

    /// A shape drawn around its foot, at a size in percent.
    fn stamp(&mut self, colour: Colour, shape: &str, (x, y): (i32, i32), size: i32) {
        _ = write!(
            self.markup,
            r#"<path fill="{colour}" fill-rule="evenodd" transform="translate({x} {y}) scale({size}e-2)" d="{shape}"/>"#
        );
    }

    fn is_by_the_sea(&self) -> bool {
        matches!(self.place.style, Style::BeachResort | Style::Island)
            || self.place.scores.beach.is_some_and(|beach| beach >= 25)
    }
}
