//! Simplified outlines: the world's land, and the coast around a destination.

use geo::{Area, Coord, LineString, Polygon, Simplify};

use super::{places::Place, sources::Coast};
use crate::{
    geo::Position,
    pack::{Sight, WorldOutline},
};

/// Halving it about doubles the world's file.
const WORLD_TOLERANCE_DEGREES: f64 = 0.25;

/// Smaller islands would be under a pixel.
const LEAST_SQUARE_DEGREES: f64 = 0.08;

/// No destination lies further south.
const SOUTHERN_EDGE: f64 = -60.0;

/// Each costs a guide about six bytes.
const MOST_COAST_POINTS: usize = 400;

pub fn world(land: &[Vec<Position>]) -> WorldOutline {
    let mut rings = Vec::new();
    for ring in land.iter().filter(|ring| ring.iter().any(|point| point.lat() > SOUTHERN_EDGE)) {
        let line = unwrapped(ring).simplify(WORLD_TOLERANCE_DEGREES);
        // A ring that crosses the date line is drawn on both sides, each cut off at the edge.
        for shift in [-360.0, 0.0, 360.0] {
            let cut =
                |point: &Coord| Coord { x: (point.x + shift).clamp(-180.0, 180.0), y: point.y };
            let side = Polygon::new(line.coords().map(cut).collect(), Vec::new());
            if side.unsigned_area() >= LEAST_SQUARE_DEGREES {
                let tenths = |degrees: f64| (10.0 * degrees).round() as i16;
                let points =
                    side.exterior().coords().map(|point| (tenths(point.x), tenths(point.y)));
                let points: Vec<_> = points.collect();
                // Along the edge only the corners matter, and the rest would draw a stray line.
                let on_edge = |at: usize| points[at % points.len()].0.abs() == 1800;
                let is_corner = |&at: &usize| {
                    !(on_edge(at + points.len() - 1) && on_edge(at) && on_edge(at + 1))
                };
                let mut points: Vec<_> =
                    (0..points.len()).filter(is_corner).map(|at| points[at]).collect();
                points.push(points[0]);
                points.dedup();
                rings.push(points);
            }
        }
    }
    WorldOutline { rings }
}

/// The shores that a map of the place and its sights would show.
pub fn coast(place: &Place, sights: &[Sight], coast: &Coast) -> Vec<Vec<Position>> {
    let local = sights.iter().filter(|sight| !sight.day_trip);
    let furthest = local.map(|sight| place.position.kilometres_to(sight.position));
    let reach = 1.5 * furthest.fold(place.extent_kilometres, f64::max) + 10.0;
    let mut lines: Vec<_> = coast.lines_near(place.position, reach).map(unwrapped).collect();
    let mut tolerance = 0.001;
    while lines.iter().map(|line| line.0.len()).sum::<usize>() > MOST_COAST_POINTS {
        lines = lines.iter().map(|line| line.simplify(tolerance)).collect();
        lines.retain(|line| line.0.len() > 3 || !line.is_closed());
        tolerance *= 1.5;
        // What is left may be many short pieces, which no tolerance shortens.
        if tolerance > 1.0 {
            break;
        }
    }
    // The source is only good to a few hundred metres, and round numbers pack better.
    let round = |degrees: f64| (degrees * 1e3).round() / 1e3;
    let position =
        |point: &Coord| Position::new(round(point.y), round((point.x + 540.0) % 360.0 - 180.0));
    lines.iter().map(|line| line.coords().filter_map(position).collect()).collect()
}

/// Longitudes run on past ±180° instead of jumping.
fn unwrapped(line: &[Position]) -> LineString {
    let mut x = line.first().map_or(0.0, |point| point.lon());
    let next = |point: &Position| {
        x = point.lon() + 360.0 * ((x - point.lon()) / 360.0).round();
        Coord { x, y: point.lat() }
    };
    line.iter().map(next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_island_on_the_date_line_is_drawn_on_both_sides() {
        let corners = [(0.0, 178.0), (0.0, -177.0), (4.0, -177.0), (4.0, 178.0), (0.0, 178.0)];
        let ring = corners.map(|(lat, lon)| Position::new(lat, lon).unwrap());
        let span = |ring: &Vec<(i16, i16)>| {
            let east = ring.iter().map(|point| point.0);
            (east.clone().min().unwrap(), east.max().unwrap())
        };
        let spans: Vec<_> = world(&[ring.into()]).rings.iter().map(span).collect();
        assert_eq!(spans, [(-1800, -1770), (1780, 1800)]);
    }
}
