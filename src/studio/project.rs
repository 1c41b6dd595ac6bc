//! All that staff have given and decided. It is small, as files are named by key and not held.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    import::{FileKind, Reading, words},
    mining::Recipe,
    pack::{DestinationId, SightId},
};

/// The key of a file that `public/js/studio/store.js` keeps.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Attachment(pub String);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Upload {
    pub attachment: Attachment,
    pub name: String,
    /// `None` until staff say what an unrecognised file is.
    pub kind: Option<FileKind>,
    pub reading: Reading,
}

/// The guide whose sights a city starts with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Base {
    Bundled(DestinationId),
    Pack(Attachment),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct City {
    /// Its edits hold no pictures.
    pub recipe: Recipe,
    pub pictures: BTreeMap<SightId, Attachment>,
    /// An IANA name.
    pub zone: String,
    /// With the name that it came under.
    pub base: Option<(Base, String)>,
    pub uploads: Vec<Upload>,
}

impl City {
    pub fn upload(&self, kind: FileKind) -> Option<&Upload> {
        self.uploads.iter().find(|upload| upload.kind == Some(kind))
    }
}

/// Cities that are built together, so that a user id is one person in all of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Project {
    /// At least one.
    pub cities: Vec<City>,
    /// The one on the screen.
    pub current: usize,
}

impl Project {
    pub fn city(&self) -> &City {
        &self.cities[self.current]
    }

    /// Names a city's files and its shortcode. No two cities share one.
    pub fn slug(&self, city: usize) -> String {
        let plain = |city: &City| {
            let slug = Some(words(&city.recipe.name).join("-"));
            slug.filter(|slug| !slug.is_empty() && slug.is_ascii()).unwrap_or("guide".into())
        };
        let slug = plain(&self.cities[city]);
        let is_taken = self.cities[..city].iter().any(|other| plain(other) == slug);
        if is_taken { format!("{slug}_{}", city + 1) } else { slug }
    }
}
