//! What the page asks of the worker, and what comes back.

use serde::{Deserialize, Serialize};

use super::{
    embedding::Look,
    project::{Attachment, Base, Project},
};
use crate::{
    geo::Position,
    import::{FileKind, FileReport},
    mining::{BuildError, Progress, Recipe, Report},
    pack::{PackError, Sight, SightId},
};

#[derive(Serialize, Deserialize)]
pub struct Request {
    pub job: Job,
    pub project: Project,
}

/// Each is answered with a `Result` of the type that it names, or a [`Fault`].
#[derive(Serialize, Deserialize)]
pub enum Job {
    /// [`Recognised`].
    Recognise(Attachment),
    /// [`Opened`].
    Open(Base),
    /// [`Drafted`], for the current city.
    Draft,
    /// `Option<mining::Sweep>`, for the current city.
    Sweep,
    /// `Vec<evaluation::sights::Section>`, for all cities.
    Evaluate,
    /// [`Contents`]: the current city's pack.
    Pack,
    /// [`Contents`]: a zip file.
    Export(Export, Look),
}

#[derive(Serialize, Deserialize)]
pub enum Export {
    /// The current city. The language is the page's own.
    Site { language: String },
    /// All cities.
    WordPress,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stage {
    Mining(Progress),
    Drafting,
    /// With the share that is done.
    Evaluating(f64),
    Fitting,
    Packaging,
}

/// A file's bytes. They pass between the threads as a handle, uncopied.
#[derive(Clone, Serialize, Deserialize)]
pub struct Contents(#[serde(with = "serde_wasm_bindgen::preserve")] pub web_sys::Blob);

#[derive(Serialize, Deserialize)]
pub enum Recognised {
    Pack,
    Table(Option<FileKind>),
}

#[derive(Serialize, Deserialize)]
pub struct Opened {
    pub recipe: Recipe,
    pub pictures: Vec<(SightId, Contents)>,
    pub zone: String,
}

#[derive(Serialize, Deserialize)]
pub struct Drafted {
    /// The header of each file that has one, whether or not its rows could be read.
    pub layouts: Vec<FileReport>,
    pub found: Result<Found, BuildError>,
}

#[derive(Serialize, Deserialize)]
pub struct Found {
    /// Without their pictures.
    pub sights: Vec<Sight>,
    pub report: Report,
    /// What keeps the guide from being finished.
    pub obstacle: Option<BuildError>,
    /// The catalogue's sights in the same place.
    pub nearby: Vec<(String, Position)>,
    /// That place's name and time zone, if its clocks differ from the chosen zone's.
    pub other_zone: Option<(String, String)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fault {
    Build(BuildError),
    /// In the city of this name, which is not the current one.
    Elsewhere(String, Box<Fault>),
    DamagedPack,
    NewerPack,
    TooFewTourists,
    /// The browser no longer has one of the files.
    LostFile,
    Download,
    /// The server has another release than this page.
    Outdated,
    Cancelled,
    /// Most likely for want of memory.
    Crashed,
}

impl From<BuildError> for Fault {
    fn from(error: BuildError) -> Self {
        Self::Build(error)
    }
}

impl From<PackError> for Fault {
    fn from(error: PackError) -> Self {
        match error {
            PackError::Version { .. } => Self::NewerPack,
            PackError::WrongFile(_) | PackError::Damaged(_) => Self::DamagedPack,
        }
    }
}
