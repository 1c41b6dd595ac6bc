//! GPX 1.1: a waypoint for each stop, and a route for each day.

use geo_types::Point;
use gpx::{Gpx, GpxVersion, Metadata, Route, Waypoint};

use super::printable;
use crate::{
    geo::Position,
    pack::Guide,
    plan::{Day, Plan, Stop},
};

/// Stops without a position are left out.
pub fn gpx(guide: &Guide, plan: &Plan) -> String {
    let title = printable(&guide.name);
    let mut file = Gpx {
        version: GpxVersion::Gpx11,
        creator: Some("Sojourn".into()),
        metadata: Some(Metadata { name: Some(title.clone()), ..Metadata::default() }),
        ..Gpx::default()
    };
    for (number, day) in (1..).zip(&plan.days) {
        let points: Vec<_> = day.stops.iter().filter_map(|stop| waypoint(day, stop)).collect();
        if !points.is_empty() {
            file.waypoints.extend_from_slice(&points);
            let name = Some(format!("{title} {}", day.date));
            file.routes.push(Route { name, number: Some(number), points, ..Route::default() });
        }
    }
    let mut bytes = Vec::new();
    gpx::write(&file, &mut bytes).expect("writing to memory cannot fail");
    String::from_utf8(bytes).expect("the writer emits UTF-8")
}

fn waypoint(day: &Day, stop: &Stop) -> Option<Waypoint> {
    let mut waypoint = Waypoint::new(point(stop.position?));
    waypoint.name = Some(printable(&stop.name));
    waypoint.description = Some(format!("{} {}–{}", day.date, stop.arrive, stop.leave));
    Some(waypoint)
}

fn point(position: Position) -> Point {
    // The schema's longitudes stop short of 180° east.
    Point::new(if position.lon() == 180.0 { -180.0 } else { position.lon() }, position.lat())
}
