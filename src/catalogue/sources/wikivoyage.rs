//! Wikivoyage's first sentences and listings.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::Deserialize;

use super::Sources;
use crate::{catalogue::nearby::located, geo::Position};

const EDITIONS: [&str; 3] = ["de", "fr", "ru"];

pub struct Listing {
    /// Numbers the editions from 0.
    pub edition: u8,
    pub name: String,
    /// The page that lists it.
    pub page: String,
    /// Such as `see`, `do`, `drink`, or `listing` where it has no type.
    pub section: String,
    pub position: Position,
}

located!(Listing);

impl Sources {
    /// The first sentence of each English page, by title. A signal only: never for display.
    pub fn bylines(&self) -> Result<BTreeMap<String, String>> {
        #[derive(Deserialize)]
        struct Page {
            byline: Option<String>,
        }
        let pages: BTreeMap<String, Page> = self.json("places/wikivoyage-bylines.json.gz")?;
        Ok(pages
            .into_iter()
            .map(|(title, page)| (title, page.byline.unwrap_or_default()))
            .collect())
    }

    pub fn listings(&self) -> Result<Vec<Listing>> {
        let mut listings = Vec::new();
        for (edition, language) in (0..).zip(EDITIONS) {
            self.parse(&format!("sights/wikivoyage-listings-{language}.gpx.gz"), |bytes| {
                let document = roxmltree::Document::parse(str::from_utf8(bytes)?)?;
                let points = document.root_element().children();
                listings.extend(points.filter_map(|point| listing(edition, point)));
                Ok(())
            })?;
        }
        Ok(listings)
    }
}

/// A waypoint is named `Name (Page, section)`.
fn listing(edition: u8, point: roxmltree::Node) -> Option<Listing> {
    let degrees = |attribute| point.attribute(attribute)?.parse().ok();
    let label = point.first_element_child()?.text()?;
    let (rest, section) = label.strip_suffix(')')?.rsplit_once(", ")?;
    let name = rest.split_once(" (")?.0;
    Some(Listing {
        edition,
        name: name.into(),
        page: rest.rsplit_once(" (").map_or(rest, |(_, page)| page).into(),
        section: section.into(),
        position: Position::new(degrees("lat")?, degrees("lon")?)?,
    })
}
