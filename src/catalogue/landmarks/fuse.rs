//! Joining Wikidata's items to Wikipedia's pages, which share no id.

use std::collections::HashMap;

use rayon::prelude::*;

use super::{Evidence, Landmark, LandmarkId};
use crate::catalogue::{
    names::Key,
    nearby::Nearby,
    sources::{Geotag, Item},
};

/// A page with more tags of its own is a list or an event.
const MOST_TAGS_OF_A_PLACE: usize = 4;

/// Namesakes nearer than this are one thing. More would join neighbouring villages' churches.
const NAMESAKE_KILOMETRES: f64 = 1.5;

/// The same for a title that matches in full, since a park's or an island's centre is arbitrary.
const SAME_TITLE_KILOMETRES: f64 = 40.0;

/// Things this near are one if their names are alike.
const SAME_SPOT_KILOMETRES: f64 = 0.1;

pub struct Fusion {
    pub all: Vec<Landmark>,
    pub by_name: HashMap<Key, Vec<LandmarkId>>,
}

impl Fusion {
    pub fn of_pages(mut tags: Vec<Geotag>) -> Self {
        tags.retain(|tag| tag.label.is_empty() || tag.label == tag.title);
        tags.par_sort_by(|a, b| (&a.title, a.position).cmp(&(&b.title, b.position)));
        tags.dedup_by(|a, b| (&a.title, a.position) == (&b.title, b.position));
        let pages = tags.par_chunk_by(|a, b| a.title == b.title);
        let all: Vec<Landmark> = pages.filter_map(page).collect();
        let mut by_name: HashMap<Key, Vec<LandmarkId>> = HashMap::with_capacity(all.len());
        for (id, landmark) in all.iter().enumerate() {
            by_name.entry(landmark.key.clone()).or_default().push(id);
        }
        Self { all, by_name }
    }

    pub fn add(&mut self, items: Vec<Item>) {
        let positions = Nearby::new(self.all.iter().map(|landmark| landmark.position).collect());
        for item in items {
            let key = Key::of(&item.name);
            let same = self.namesake(&item, &key).or_else(|| {
                let near = positions.within(item.position, SAME_SPOT_KILOMETRES);
                let alike = near.map(|hit| (hit.index, self.all[hit.index].key.likeness(&key)));
                let best = alike.filter(|&(_, likeness)| likeness >= 0.6);
                best.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
            });
            let id = same.unwrap_or_else(|| {
                self.all.push(Landmark::new(item.name.clone(), item.position, Evidence::default()));
                self.all.len() - 1
            });
            let namesakes = self.by_name.entry(key).or_default();
            if !namesakes.contains(&id) {
                namesakes.push(id);
            }
            self.all[id].absorb(item);
        }
    }

    fn namesake(&self, item: &Item, key: &Key) -> Option<LandmarkId> {
        let title = item.article.as_ref().unwrap_or(&item.name);
        let namesakes = [key, &Key::of(title)].map(|key| self.by_name.get(key));
        let candidates = namesakes.into_iter().flatten().flatten().filter_map(|&id| {
            let same_title = self.all[id].title == *title;
            let limit = if same_title { SAME_TITLE_KILOMETRES } else { NAMESAKE_KILOMETRES };
            let kilometres = self.all[id].position.kilometres_to(item.position);
            (kilometres <= limit).then_some((id, kilometres))
        });
        candidates.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
    }
}

fn page(tags: &[Geotag]) -> Option<Landmark> {
    let tag = tags.iter().find(|tag| !tag.class.is_empty()).or(tags.first())?;
    let evidence = Evidence {
        article: Some(tag.title.clone()),
        page_bytes: Some(tag.page_bytes),
        page_class: tag.class.clone(),
        ..Evidence::default()
    };
    (tags.len() <= MOST_TAGS_OF_A_PLACE)
        .then(|| Landmark::new(tag.title.clone(), tag.position, evidence))
}

impl Landmark {
    fn absorb(&mut self, item: Item) {
        let evidence = &mut self.evidence;
        // A geohash is only good to 20 metres, and some pages' tags are far rougher.
        if evidence.sitelinks.is_none() {
            self.position = item.position;
        }
        // The described extract only says "10 or more" or "20 or more".
        let sitelinks =
            if item.description.is_empty() { item.sitelinks } else { item.sitelinks * 7 / 5 };
        evidence.sitelinks.get_or_insert(sitelinks);
        evidence.article = evidence.article.take().or(item.article);
        evidence.photo = evidence.photo.take().or(item.photo);
        if item.description.is_empty() {
            evidence.classes.push(item.class);
        } else {
            // This extract's classes are unreliable, but for the ones that rule a sight out.
            let telling = ["airport", "university", "stadium", "museum"].contains(&&*item.class);
            evidence.classes.push(if telling { item.class } else { "attraction".into() });
            evidence.description = item.description;
        }
    }
}
