//! What one cluster of photos lies at.

use std::cmp::Reverse;

use super::{
    Settings,
    finder::Finder,
    group::Group,
    sphere::{self, Bounds, Point, Projector},
};
use crate::{geo::Position, import::Degrees};

/// A cluster with no sight in it may take the name of one this near. Further, and it would take
/// that of a building in the next street.
pub const NAMING_METRES: f64 = 75.0;
/// A cluster is a heap if this share of its photos has one coordinate.
const HEAP_SHARE: f64 = 0.8;

/// A cluster, or one sight's part of it.
pub struct Place<'a> {
    pub group: Group<'a>,
    pub centre: Position,
    pub heap: bool,
}

pub enum Survey<'a> {
    /// Known sights are within the radius of its photos, and each has its part.
    Holds(Vec<(u32, Place<'a>)>),
    /// It holds none. These are the nearest for most of its photos, within the naming distance.
    Near { place: Place<'a>, known: Option<u32>, nearby: Option<u32> },
}

pub struct Surroundings<'a> {
    pub known: Finder,
    /// The catalogue's sights.
    pub nearby: Finder,
    pub settings: &'a Settings,
}

impl Surroundings<'_> {
    pub fn survey<'a>(&self, cluster: Group<'a>) -> Survey<'a> {
        let points = points(&cluster);
        let (bounds, radius) = (Bounds::of(points.iter().copied()), self.settings.radius.metres());
        let known = self.known.around(&bounds, radius.max(NAMING_METRES));
        let held: Vec<u32> = known.tally(&points, radius).iter().map(|tally| tally.0).collect();
        if !held.is_empty() {
            return Survey::Holds(self.split(&cluster, &points, &known, held));
        }
        let most_photographed = |finder: &Finder| {
            let tallies = finder.tally(&points, NAMING_METRES);
            tallies.into_iter().min_by_key(|&(_, photos)| Reverse(photos)).map(|tally| tally.0)
        };
        Survey::Near {
            known: most_photographed(&known),
            nearby: most_photographed(&self.nearby.around(&bounds, NAMING_METRES)),
            place: Place::new(cluster, &points),
        }
    }

    /// Each photo goes to the nearest of the held sights that then has enough tourists.
    fn split<'a>(
        &self,
        cluster: &Group<'a>,
        photos: &[Point],
        known: &Finder,
        mut held: Vec<u32>,
    ) -> Vec<(u32, Place<'a>)> {
        let is_enough = |part: &Group<'_>| part.tourists >= self.settings.min_tourists.get();
        loop {
            let among_held = known.only(|sight| held.binary_search(&sight).is_ok());
            let mut parts = vec![Vec::new(); held.len()];
            for (&point, &member) in photos.iter().zip(&cluster.members) {
                let (sight, _) = among_held.nearest(point).expect("a sight is held");
                parts[held.partition_point(|&other| other < sight)].push(member);
            }
            let parts: Vec<_> =
                parts.into_iter().map(|part| Group::new(cluster.all, part)).collect();
            if parts.iter().all(is_enough) {
                let place = |part| (points(&part), part);
                let places = parts.into_iter().map(place).map(|(at, part)| Place::new(part, &at));
                return held.into_iter().zip(places).collect();
            }
            // The cluster as a whole has enough, so its busiest part always stays.
            let busiest = (0..held.len()).min_by_key(|&at| Reverse(parts[at].tourists));
            let stays = |&at: &usize| is_enough(&parts[at]) || Some(at) == busiest;
            held = (0..held.len()).filter(stays).map(|at| held[at]).collect();
        }
    }
}

impl<'a> Place<'a> {
    fn new(group: Group<'a>, points: &[Point]) -> Self {
        Self { centre: sphere::centre(points), heap: is_heap(&group.places), group }
    }
}

fn points(group: &Group<'_>) -> Vec<Point> {
    let mut projector = Projector::default();
    group.places.iter().map(|&at| projector.point(at)).collect()
}

fn is_heap(places: &[Degrees]) -> bool {
    // Boyer and Moore's vote finds the only coordinate that can have a majority.
    let (leader, _) = places.iter().fold((None, 0), |(leader, lead), at| match lead {
        0 => (Some(at), 1),
        _ => (leader, if leader == Some(at) { lead + 1 } else { lead - 1 }),
    });
    places.iter().filter(|&at| Some(at) == leader).count() as f64
        >= places.len() as f64 * HEAP_SHARE
}
