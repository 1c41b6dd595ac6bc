//! The public sources, read as they are. Judging them is left to the rest of the catalogue.

mod cities;
mod climate;
mod folder;
mod outlines;
mod places;
mod wikidata;
mod wikipedia;
mod wikivoyage;

pub use cities::{Location, VISITED_CITIES};
pub use climate::{ClimateModel, Station};
pub use folder::Sources;
pub use outlines::Coast;
pub use places::{Airfield, Nation, Town, Venue};
pub use wikidata::{HeritageSite, Item};
pub use wikipedia::{ForeignTag, Geotag};
pub use wikivoyage::Listing;
