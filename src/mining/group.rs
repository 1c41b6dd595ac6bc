//! Some of a file's photos.

use std::cmp::Reverse;

use super::{Clustering, Settings, trips};
use crate::import::{Degrees, Photo, Photos, parallel};

#[derive(Clone)]
pub struct Group<'a> {
    pub all: &'a Photos,
    /// Indices into `all` in rising order, and so user by user.
    pub members: Vec<u32>,
    /// The members' positions, side by side for speed.
    pub places: Vec<Degrees>,
    /// How many users the members are by.
    pub tourists: u32,
}

impl<'a> Group<'a> {
    pub fn new(all: &'a Photos, members: Vec<u32>) -> Self {
        let places = members.iter().map(|&at| all.places[at as usize]).collect();
        let (mut tourists, mut last_user) = (0, None);
        for &at in &members {
            let user = all.photos[at as usize].user;
            tourists += u32::from(last_user.replace(user) != Some(user));
        }
        Self { all, members, places, tourists }
    }

    /// The photos of the tourists. Those of each resident go to `leave_out`.
    pub fn of_tourists(
        all: &'a Photos,
        settings: &Settings,
        mut leave_out: impl FnMut(&[Photo]),
    ) -> Self {
        let (count, mut first) = (all.photos.len(), 0);
        let (members, places) = (Vec::with_capacity(count), Vec::with_capacity(count));
        let mut group = Self { all, members, places, tourists: 0 };
        for own in all.photos.chunk_by(|a, b| a.user == b.user) {
            let times = own.iter().map(|photo| photo.taken.seconds);
            let (from, to) = times.fold((u32::MAX, 0), |(from, to), at| (from.min(at), to.max(at)));
            let end = first + own.len();
            if trips::is_resident(from, to, settings) {
                leave_out(own);
            } else {
                group.members.extend(first as u32..end as u32);
                group.places.extend(&all.places[first..end]);
                group.tourists += 1;
            }
            first = end;
        }
        group
    }

    pub fn photos(&self) -> impl Iterator<Item = &'a Photo> {
        self.members.iter().map(|&at| &self.all.photos[at as usize])
    }

    /// The members, a run for each user.
    pub fn by_user(&self) -> impl Iterator<Item = &[u32]> {
        self.members
            .chunk_by(|&a, &b| self.all.photos[a as usize].user == self.all.photos[b as usize].user)
    }

    /// The clusters of these photos that have enough tourists, the most visited first.
    pub fn clusters(&self, clustering: &Clustering, settings: &Settings) -> Vec<Self> {
        let mut sizes = vec![0; clustering.clusters as usize];
        let numbers = clustering.labels.iter().filter_map(|label| label.cluster());
        numbers.for_each(|cluster| sizes[cluster as usize] += 1);
        let mut lists: Vec<_> = sizes.into_iter().map(Vec::with_capacity).collect();
        for (&member, label) in self.members.iter().zip(&clustering.labels) {
            if let Some(cluster) = label.cluster() {
                lists[cluster as usize].push(member);
            }
        }
        let mut clusters = parallel::map(lists, |members| Self::new(self.all, members));
        clusters.retain(|cluster| cluster.tourists >= settings.min_tourists.get());
        clusters.sort_by_key(|cluster| Reverse(cluster.tourists));
        clusters
    }
}
