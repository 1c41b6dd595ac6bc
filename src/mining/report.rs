//! What mining made of the files. It is for the staff who built the guide, and is not published.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    geo::Position,
    import::{FileKind, FileReport, Reason},
    pack::SightId,
    visits::Tourist,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub files: Vec<FileReport>,
    /// The visit log was read as one of city cards.
    pub city_card: bool,
    pub residents: u32,
    /// Those who made at least one visit.
    pub tourists: u32,
    pub visits: u32,
    /// Visits on a day whose weather is known.
    pub visits_with_weather: u32,
    /// For each of the draft's sights, how many tourists went.
    pub visitors: Vec<u32>,
    /// Tourists' photos outside every location.
    pub noise: u32,
    /// The photos' clusters, after splitting.
    pub locations: Vec<Location>,
    /// What the log's rows name and the list lacks, the commonest first.
    pub unmatched: Vec<Unmatched>,
    /// Listed sights that wait for a position. The draft cannot be finished while there are any.
    pub unplaced: Vec<Unplaced>,
    /// Listed sights whose position came from a namesake in the catalogue, and its name.
    pub placed_by_name: Vec<(SightId, String)>,
}

impl Report {
    /// The report of the photos or the visit log, or else of the list.
    pub fn main_file(&self) -> Option<&FileReport> {
        self.files.iter().find(|report| report.file != FileKind::Weather)
    }

    /// How many rows of the main file were left out, by reason.
    pub fn dropped(&self) -> BTreeMap<Reason, u32> {
        let drops = self.main_file().into_iter().flat_map(|file| &file.dropped.0);
        drops.map(|(&reason, dropped)| (reason, dropped.rows)).collect()
    }

    pub(super) fn count(&mut self, tourists: &[Tourist], sights: usize) {
        self.tourists = tourists.len() as u32;
        self.visitors = vec![0; sights];
        let mut last_visitor = vec![None; sights];
        for Tourist { person, visits, .. } in tourists {
            for visit in visits {
                let is_new = last_visitor[visit.sight as usize].replace(person) != Some(person);
                self.visitors[visit.sight as usize] += u32::from(is_new);
                self.visits += 1;
                self.visits_with_weather += u32::from(visit.weather.is_some());
            }
        }
    }
}

/// A cluster of photos, or the part of one that is nearest to a sight.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Location {
    /// Before edits: the sight may since have been hidden or merged.
    pub sight: SightId,
    pub naming: Naming,
    pub centre: Position,
    pub photos: u32,
    pub tourists: u32,
    /// Most photos share one coordinate, which is often a default geotag.
    pub heap: bool,
    /// Some of its photos, for a map.
    pub sample: Vec<Position>,
}

/// Where a location's name came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Naming {
    /// The list, the guide that was started from, or a sight that staff added.
    Given,
    Catalogue,
    Tags,
    Unnamed,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unmatched {
    pub text: String,
    pub rows: u32,
    pub first_row: u32,
    /// A sight with a similar name.
    pub suggestion: Option<SightId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Unplaced {
    pub id: SightId,
    pub name: String,
    pub row: u32,
}
