//! Natural Earth's land, from TopoJSON.

use anyhow::{Context, Result};
use serde::Deserialize;

use super::Sources;
use crate::{
    catalogue::nearby::{Nearby, located},
    geo::Position,
};

/// Longer stretches of coast are cut up, so that the nearest point stands for the nearest shore.
const LONGEST_STEP_KILOMETRES: f64 = 2.0;

/// A step this long is the edge of the map, not a shore.
const MAP_EDGE_KILOMETRES: f64 = 300.0;

/// The sea's shores. Lakes are left out, apart from the Caspian.
pub struct Coast {
    /// Closed rings around land.
    rings: Vec<Vec<Position>>,
    shore: Nearby<ShorePoint>,
}

struct ShorePoint {
    position: Position,
    /// Its ring, and the corner of that ring that it follows.
    corner: (usize, usize),
}

located!(ShorePoint);

impl Coast {
    pub fn kilometres_from(&self, position: Position) -> f64 {
        self.shore.outwards(position).next().map_or(f64::INFINITY, |hit| hit.kilometres)
    }

    /// The corners in the outline of the land whose shore is nearest: a measure of its size.
    pub fn size_of_land(&self, position: Position) -> usize {
        let nearest = self.shore.outwards(position).next();
        nearest.map_or(0, |hit| self.rings[hit.item.corner.0].len())
    }

    /// The stretches of shore within a distance.
    pub fn lines_near(&self, from: Position, kilometres: f64) -> impl Iterator<Item = &[Position]> {
        let mut corners: Vec<_> =
            self.shore.within(from, kilometres).map(|hit| hit.item.corner).collect();
        corners.sort_unstable();
        let runs = corners.chunk_by(|a, b| a.0 == b.0 && b.1 <= a.1 + 1);
        let lines = runs.map(|run| &self.rings[run[0].0][run[0].1..=run[run.len() - 1].1 + 1]);
        lines.collect::<Vec<_>>().into_iter()
    }
}

#[derive(Deserialize)]
struct Topology {
    objects: Objects,
    /// Each point is a step from the one before.
    arcs: Vec<Vec<[i32; 2]>>,
    transform: Transform,
}

#[derive(Deserialize)]
struct Objects {
    land: Collection,
}

#[derive(Deserialize)]
struct Collection {
    geometries: Vec<MultiPolygon>,
}

#[derive(Deserialize)]
struct MultiPolygon {
    /// Polygons of rings of arcs. A negative index is the complement of an arc that runs backwards.
    arcs: Vec<Vec<Vec<i32>>>,
}

#[derive(Deserialize)]
struct Transform {
    scale: [f64; 2],
    translate: [f64; 2],
}

impl Sources {
    pub fn coast(&self) -> Result<Coast> {
        let rings = self.land("outlines/land-10m.json.gz")?;
        let mut shore = Vec::new();
        for (ring, corners) in rings.iter().enumerate() {
            for (corner, step) in corners.windows(2).enumerate() {
                let point = |position| ShorePoint { position, corner: (ring, corner) };
                shore.extend(points_along(step[0], step[1]).map(point));
            }
        }
        Ok(Coast { rings, shore: Nearby::new(shore) })
    }

    /// Closed rings around land, at a scale for a map of the world. Some jump the date line.
    pub fn coarse_land(&self) -> Result<Vec<Vec<Position>>> {
        self.land("outlines/countries-50m.json.gz")
    }

    fn land(&self, file: &str) -> Result<Vec<Vec<Position>>> {
        let Topology { objects, arcs, transform } = self.json(file)?;
        let ring = |indices: &Vec<i32>| {
            let mut ring = Vec::new();
            for &index in indices {
                let arc = arcs.get(index.max(!index) as usize);
                let mut arc =
                    transform.decode(arc.with_context(|| format!("{file} lacks an arc"))?);
                if index < 0 {
                    arc.reverse();
                }
                ring.extend(arc);
            }
            ring.dedup();
            Ok(ring)
        };
        objects.land.geometries.iter().flat_map(|land| &land.arcs).flatten().map(ring).collect()
    }
}

impl Transform {
    fn decode(&self, arc: &[[i32; 2]]) -> Vec<Position> {
        let degrees =
            |at: i32, axis: usize| f64::from(at) * self.scale[axis] + self.translate[axis];
        let (mut x, mut y) = (0, 0);
        let point = |[east, north]: &[i32; 2]| {
            (x, y) = (x + east, y + north);
            Position::new(degrees(y, 1), degrees(x, 0).clamp(-180.0, 180.0))
        };
        arc.iter().filter_map(point).collect()
    }
}

fn points_along(from: Position, to: Position) -> impl Iterator<Item = Position> {
    let (north, east) = (to.lat() - from.lat(), to.lon() - from.lon());
    let kilometres = from.kilometres_to(to);
    let is_shore = kilometres < MAP_EDGE_KILOMETRES && east.abs() < 180.0;
    let count = if is_shore { (kilometres / LONGEST_STEP_KILOMETRES).ceil() as u32 } else { 1 };
    (0..count).filter_map(move |step| {
        let share = f64::from(step) / f64::from(count);
        Position::new(from.lat() + share * north, from.lon() + share * east)
    })
}
