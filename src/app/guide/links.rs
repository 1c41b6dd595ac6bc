//! Links out of the app. Nothing is requested until the traveller follows one.

use crate::{
    app::browser::{encode_uri_component, text::formatted},
    geo::Position,
    pack::Sight,
    plan::{Leg, Mode},
};

/// These addresses open the map app where it is installed, and the web page elsewhere.
const MAPS: &str = "https://www.google.com/maps/";

fn coordinates(position: Position) -> String {
    [formatted("plain", position.lat()), formatted("plain", position.lon())].join("%2C")
}

pub fn on_map(position: Position) -> String {
    format!("{MAPS}search/?api=1&query={}", coordinates(position))
}

pub fn directions(leg: &Leg) -> String {
    let mode = match leg.mode {
        Mode::Walk => "walking",
        Mode::Transport => "transit",
    };
    let (from, to) = (coordinates(leg.from), coordinates(leg.to));
    format!("{MAPS}dir/?api=1&origin={from}&destination={to}&travelmode={mode}")
}

/// Its article, or a search for one where the title is not known.
pub fn wikipedia(sight: &Sight) -> String {
    match &sight.wikipedia {
        Some(title) => {
            ["https://en.wikipedia.org/wiki/", &encode_uri_component(&title.replace(' ', "_"))]
                .concat()
        }
        None => {
            ["https://en.wikipedia.org/w/index.php?search=", &encode_uri_component(&sight.name)]
                .concat()
        }
    }
}
