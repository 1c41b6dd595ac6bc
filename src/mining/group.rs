//! Some of a file's photos.

use std::cmp::Reverse;

use super::{Clustering, Settings, trips};
use crate::import::{Degrees, Photo, Photos};

#[derive(Clone)]
pub struct Group<'a> {
    pub all: &'a [Photo],
    /// Indices into `all` in rising order, and so user by user.
    pub members: Vec<u32>,
    /// The members' positions, side by side for speed.
    pub places: Vec<Degrees>,
    /// How many users the members are by.
    pub tourists: u32,
    last_user: Option<u32>,
}

impl<'a> Group<'a> {
    pub fn empty(all: &'a [Photo]) -> Self {
        Self { all, members: Vec::new(), places: Vec::new(), tourists: 0, last_user: None }
    }

    /// The photos of the users who are not residents.
    pub fn of_tourists(photos: &'a Photos, settings: &Settings) -> Self {
        let (mut group, mut first) = (Self::empty(&photos.photos), 0);
        for own in photos.photos.chunk_by(|a, b| a.user == b.user) {
            let times = own.iter().map(|photo| photo.taken.seconds);
            let (from, to) = times.fold((u32::MAX, 0), |(from, to), at| (from.min(at), to.max(at)));
            let end = first + own.len() as u32;
            if !trips::is_resident(from, to, settings) {
                (first..end).for_each(|member| group.push(member));
            }
            first = end;
        }
        group
    }

    /// `member` must follow those before it.
    #[inline]
    pub fn push(&mut self, member: u32) {
        let Photo { at, user, .. } = self.all[member as usize];
        self.members.push(member);
        self.places.push(at);
        self.tourists += u32::from(self.last_user.replace(user) != Some(user));
    }

    pub fn photos(&self) -> impl Iterator<Item = &'a Photo> {
        self.members.iter().map(|&at| &self.all[at as usize])
    }

    /// The members, a run for each user.
    pub fn by_user(&self) -> impl Iterator<Item = &[u32]> {
        self.members.chunk_by(|&a, &b| self.all[a as usize].user == self.all[b as usize].user)
    }

    /// The clusters of these photos that have enough tourists, the most visited first.
    pub fn clusters(&self, clustering: &Clustering, settings: &Settings) -> Vec<Self> {
        let mut clusters = vec![Self::empty(self.all); clustering.clusters as usize];
        for (&member, label) in self.members.iter().zip(&clustering.labels) {
            if let Some(cluster) = label.cluster() {
                clusters[cluster as usize].push(member);
            }
        }
        clusters.retain(|cluster| cluster.tourists >= settings.min_tourists.get());
        clusters.sort_by_key(|cluster| Reverse(cluster.tourists));
        clusters
    }
}
