//! Why no guide could be built.

use serde::{Deserialize, Serialize};

use super::Unplaced;
use crate::{import::ImportError, pack::MAX_SIGHTS};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub enum BuildError {
    #[error(transparent)]
    File(#[from] ImportError),
    #[error("\"{0}\" is not a time zone: give its IANA name, such as Europe/Rome")]
    UnknownTimeZone(String),
    #[error("the guide has no name: give it one")]
    NoName,
    #[error("give photos or a visit log, not both")]
    PhotosAndVisits,
    #[error("there are no sights: give photos, a list of sights, or a guide to start from")]
    NoSights,
    #[error("a visit log needs its sights: give a list of them, or a guide to start from")]
    NoList,
    #[error(
        "no place has enough photos by enough tourists: lower the minimum points or widen the radius"
    )]
    NoLocations,
    #[error(
        "there are {0} sights and a guide holds {MAX_SIGHTS}: raise the minimum points, or split the area"
    )]
    TooManySights(u32),
    #[error(
        "the list of sights, row {}: \"{}\" has no position ({count} in all): give its latitude and \
         longitude, or a full map link",
        first.row, first.name
    )]
    Unplaced { first: Unplaced, count: u32 },
    #[error("the longest stay and the longest visit must be above zero")]
    ImpossibleDuration,
    #[error("a floor under five tourists would publish personal data: it needs a per-tourist pack")]
    FloorTooLow,
    #[error("the edits leave {0}: correct them")]
    BadEdit(String),
    #[error("the pack's record of its edits is damaged: build it again from its files")]
    DamagedEdits,
}
