//! Clusters of tourists' photos, and the known sights that they lie at.

use std::{cmp::Reverse, collections::BTreeMap};

use rstar::{RTree, primitives::GeomWithData};

use super::{
    Clustering, Settings,
    sphere::{self, Point, Projector},
    trips,
};
use crate::{
    geo::Position,
    import::{Photo, Photos, parallel},
};

/// A cluster with no sight in it may take the name of one this near. Further, and it would take
/// that of a building in the next street.
pub const NAMING_METRES: f64 = 75.0;
/// A cluster is a heap if this share of its photos has one coordinate.
const HEAP_SHARE: f64 = 0.8;

/// Some photos of a file, by their indices in rising order, and so user by user.
#[derive(Clone)]
pub struct Group<'a> {
    pub all: &'a [Photo],
    pub members: Vec<u32>,
}

impl<'a> Group<'a> {
    /// The photos of the users who are not residents.
    pub fn of_tourists(photos: &'a Photos, settings: &Settings) -> Self {
        let (mut members, mut first) = (Vec::new(), 0);
        for own in photos.photos.chunk_by(|a, b| a.user == b.user) {
            let end = first + own.len() as u32;
            if !trips::is_resident(own[0].taken.seconds, own[own.len() - 1].taken.seconds, settings)
            {
                members.extend(first..end);
            }
            first = end;
        }
        Self { all: &photos.photos, members }
    }

    pub fn photos(&self) -> impl ExactSizeIterator<Item = &'a Photo> + Clone {
        self.members.iter().map(|&at| &self.all[at as usize])
    }

    pub fn points(&self) -> Vec<Point> {
        let mut projector = Projector::default();
        self.photos().map(|photo| projector.point(photo.at)).collect()
    }

    /// The members, a run for each user.
    pub fn by_user(&self) -> impl Iterator<Item = &[u32]> {
        self.members.chunk_by(|&a, &b| self.all[a as usize].user == self.all[b as usize].user)
    }

    pub fn tourists(&self) -> u32 {
        self.by_user().count() as u32
    }

    pub fn is_heap(&self) -> bool {
        // Boyer and Moore's vote finds the only coordinate that can have a majority.
        let (leader, _) = self.photos().fold((None, 0), |(leader, lead), photo| match lead {
            0 => (Some(photo.at), 1),
            _ => (leader, if leader == Some(photo.at) { lead + 1 } else { lead - 1 }),
        });
        let on_spot = self.photos().filter(|photo| Some(photo.at) == leader).count();
        on_spot as f64 >= self.members.len() as f64 * HEAP_SHARE
    }

    /// The clusters of these photos that have enough tourists, the most visited first.
    pub fn clusters(&self, clustering: &Clustering, settings: &Settings) -> Vec<Self> {
        let none = Self { all: self.all, members: Vec::new() };
        let mut clusters = vec![none; clustering.clusters as usize];
        for (&member, label) in self.members.iter().zip(&clustering.labels) {
            if let Some(cluster) = label.cluster() {
                clusters[cluster as usize].members.push(member);
            }
        }
        clusters.retain(|cluster| cluster.tourists() >= settings.min_tourists.get());
        clusters.sort_by_cached_key(|cluster| Reverse(cluster.tourists()));
        clusters
    }
}

/// Finds the nearest of some sights.
pub struct Finder(RTree<GeomWithData<Point, u32>>);

impl Finder {
    pub fn new(sights: impl IntoIterator<Item = (Position, u32)>) -> Self {
        let mut sights: Vec<_> = sights.into_iter().collect();
        // Of the sights on one spot, the first stands for all.
        sights.sort_unstable();
        sights.dedup_by_key(|(position, _)| *position);
        let entry = |(position, sight)| GeomWithData::new(sphere::point(position), sight);
        Self(RTree::bulk_load(sights.into_iter().map(entry).collect()))
    }

    /// The sight and its squared chord.
    pub fn nearest(&self, point: Point) -> Option<(u32, f64)> {
        self.0.nearest_neighbor_with_distance_2(point).map(|(entry, squared)| (entry.data, squared))
    }

    fn nearest_to_each(&self, points: &[Point]) -> Vec<(u32, f64)> {
        const JOB: usize = 4096;
        let job =
            |points: &[Point]| points.iter().filter_map(|&p| self.nearest(p)).collect::<Vec<_>>();
        parallel::map(points.chunks(JOB).collect(), job).concat()
    }

    /// The sight that is the nearest one for most of the points, within the naming distance.
    pub fn most_photographed(&self, points: &[Point]) -> Option<u32> {
        let (mut photos, reach) = (BTreeMap::new(), sphere::reach(NAMING_METRES));
        for (sight, _) in self.nearest_to_each(points).into_iter().filter(|near| near.1 <= reach) {
            *photos.entry(sight).or_insert(0) += 1;
        }
        photos
            .into_iter()
            .max_by_key(|&(sight, photos)| (photos, Reverse(sight)))
            .map(|(sight, _)| sight)
    }
}

/// Shares a cluster among the sights that it holds: those with one of its photos in the radius.
/// Each photo goes to the nearest of them that has enough tourists. Empty if it holds none.
pub fn split<'a>(
    cluster: &Group<'a>,
    finder: &Finder,
    positions: &[Position],
    settings: &Settings,
) -> Vec<(u32, Group<'a>)> {
    if positions.is_empty() {
        return Vec::new();
    }
    let points = cluster.points();
    let mut nearest = finder.nearest_to_each(&points);
    let reach = sphere::reach(settings.radius.metres());
    let mut held: Vec<u32> =
        nearest.iter().filter(|near| near.1 <= reach).map(|near| near.0).collect();
    held.sort_unstable();
    held.dedup();
    while !held.is_empty() {
        let among_held = Finder::new(held.iter().map(|&sight| (positions[sight as usize], sight)));
        let empty = |&sight| (sight, Group { all: cluster.all, members: Vec::new() });
        let mut parts: Vec<_> = held.iter().map(empty).collect();
        for ((near, &point), &member) in nearest.iter_mut().zip(&points).zip(&cluster.members) {
            let part = held.binary_search(&near.0).or_else(|_| {
                *near = among_held.nearest(point).expect("a sight is held");
                held.binary_search(&near.0)
            });
            parts[part.expect("the sight is held")].1.members.push(member);
        }
        let is_enough =
            |(_, part): &(u32, Group<'_>)| part.tourists() >= settings.min_tourists.get();
        if parts.iter().all(is_enough) {
            return parts;
        }
        // The cluster as a whole has enough, so its busiest part always stays.
        let busiest =
            parts.iter().min_by_key(|(_, part)| Reverse(part.tourists())).map(|part| part.0);
        held = parts.iter().filter(|p| is_enough(p) || Some(p.0) == busiest).map(|p| p.0).collect();
    }
    Vec::new()
}
