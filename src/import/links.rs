//! Positions as people paste them: a pair of coordinates, or a link from a map.

use super::numbers;
use crate::geo::Position;

/// Marks that a link puts before a latitude, and what it puts between that and the longitude.
/// Those of a pin come before those of the map's centre.
const MARKS: [(&str, &str); 17] = [
    ("!3d", "!4d"),
    ("mlat=", "&mlon="),
    ("?q=", ","),
    ("&q=", ","),
    ("query=", ","),
    ("destination=", ","),
    ("daddr=", ","),
    ("coordinate=", ","),
    ("?ll=", ","),
    ("&ll=", ","),
    ("geo:", ","),
    ("/place/", ","),
    ("/search/", ","),
    ("/@", ","),
    ("center=", ","),
    ("lat=", "&lon="),
    ("#map=", "/"),
];

/// Reads `43.723, 10.396`, `43°43'23"N 10°23'47"E`, a `geo:` address, or a link from Google Maps,
/// Apple Maps or OpenStreetMap. A shortened link holds no position.
pub fn parse_position(text: &str) -> Option<Position> {
    let (lat, lon) = parse_degrees(text)?;
    Position::new(lat, lon)
}

pub(super) fn parse_degrees(text: &str) -> Option<(f64, f64)> {
    in_link(text).or_else(|| pair(text.trim().trim_matches(['(', ')', '[', ']'])))
}

fn in_link(link: &str) -> Option<(f64, f64)> {
    let link = link.to_ascii_lowercase().replace("%2c", ",").replace("%40", "@");
    let link = link.replace("%20", "").replace(['+', ' '], "").replace("=loc:", "=");
    MARKS.iter().find_map(|&(mark, between)| {
        let (_, mut rest) = link.rsplit_once(mark)?;
        if mark == "#map=" {
            (_, rest) = rest.split_once('/')?;
        }
        let (lat, length) = fast_float2::parse_partial::<f64, _>(rest).ok()?;
        let (lon, _) = fast_float2::parse_partial(rest[length..].strip_prefix(between)?).ok()?;
        // `geo:0,0?q=` searches for a name.
        ((lat, lon) != (0.0, 0.0)).then_some((lat, lon))
    })
}

fn pair(text: &str) -> Option<(f64, f64)> {
    let after_compass =
        || text.find(['N', 'S']).filter(|&at| at > 0).map(|at| text.split_at(at + 1));
    let (lat, lon) = after_compass()
        .or_else(|| [";", ", ", " ", ","].iter().find_map(|between| text.split_once(between)))?;
    // `43,72` is one number with a decimal comma.
    if numbers::is_digits(lat) && numbers::is_digits(lon) {
        return None;
    }
    let angle = |text: &str| numbers::degrees(text.trim_matches([' ', ',', ';']));
    Some((angle(lat)?, angle(lon)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pin_is_read_from_every_map_and_wins_over_the_centre() {
        for text in [
            "43.725, -10.4",
            "43,725; -10,4",
            "43,725 -10,4",
            "(43.725,-10.4)",
            "43°43'30\"N 10°24'W",
            "geo:43.725,-10.4;u=35",
            "geo:0,0?q=43.725,-10.4(Tower)",
            "https://www.google.com/maps/place/Tower/@43.7,10.3,17z/data=!4m6!3d43.725!4d-10.4!16s",
            "https://www.google.com/maps/@43.725,-10.4,15z",
            "https://www.google.com/maps/search/?api=1&query=43.725%2C-10.4",
            "https://maps.google.com/?q=43.725,+-10.4",
            "https://www.openstreetmap.org/?mlat=43.725&mlon=-10.4#map=17/43.7/10.3",
            "https://www.openstreetmap.org/way/1#map=19/43.725/-10.4&layers=N",
            "https://maps.apple.com/?q=Tower&ll=43.725,-10.4",
            "https://maps.apple.com/place?coordinate=43.725%2C-10.4&name=Tower",
        ] {
            assert_eq!(parse_position(text), Position::new(43.725, -10.4), "{text}");
        }
    }

    #[test]
    fn what_holds_no_position_gives_none() {
        for text in ["", "43,72", "https://maps.app.goo.gl/abc", "geo:0,0?q=Pisa", "Via Roma 1"] {
            assert_eq!(parse_position(text), None, "{text}");
        }
    }
}
