//! Saved trips on the device. Storage and the exported file hold the same JSON.

use gloo_storage::{LocalStorage, Storage};
use leptos::prelude::window;
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    app::browser::storage_key,
    trip::{Link, LinkError},
};

const VERSION: u32 = 1;

/// Storage holds about 5 MB, so no larger file could be kept.
pub const MAX_FILE_BYTES: u64 = 4 << 20;

#[derive(Clone, Copy, Debug, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum StoreError {
    /// Storage is full or denied.
    Refused,
    Unreadable,
    Newer,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SavedTrip {
    pub name: String,
    /// The hash of its link.
    pub link: String,
}

#[derive(Serialize, Deserialize)]
struct TripFile {
    sojourn_trips: u32,
    #[serde(default)]
    trips: Vec<SavedTrip>,
}

pub fn to_text(trips: Vec<SavedTrip>) -> String {
    let value = serde_wasm_bindgen::to_value(&TripFile { sojourn_trips: VERSION, trips });
    js_sys::JSON::stringify(&value.unwrap_or_default()).map(String::from).unwrap_or_default()
}

fn from_text(text: &str) -> Result<Vec<SavedTrip>, StoreError> {
    let value = js_sys::JSON::parse(text).map_err(|_| StoreError::Unreadable)?;
    let file: TripFile =
        serde_wasm_bindgen::from_value(value).map_err(|_| StoreError::Unreadable)?;
    if file.sojourn_trips > VERSION {
        return Err(StoreError::Newer);
    }
    Ok(file.trips)
}

fn storage() -> Result<web_sys::Storage, StoreError> {
    // `raw` panics where storage is denied.
    window().local_storage().ok().flatten().map(|_| LocalStorage::raw()).ok_or(StoreError::Refused)
}

/// The newest first.
pub fn read() -> Result<Vec<SavedTrip>, StoreError> {
    let text = storage()?.get_item(&storage_key("trips")).map_err(|_| StoreError::Refused)?;
    text.map_or(Ok(Vec::new()), |text| from_text(&text))
}

/// Reads afresh, as another tab may have saved since, and never writes over what it cannot read.
pub fn change(change: &dyn Fn(&mut Vec<SavedTrip>)) -> Result<(), StoreError> {
    let mut trips = read()?;
    change(&mut trips);
    storage()?.set_item(&storage_key("trips"), &to_text(trips)).map_err(|_| StoreError::Refused)
}

pub fn add(new: &[SavedTrip]) -> Result<(), StoreError> {
    change(&|trips| {
        trips.retain(|trip| !new.contains(trip));
        trips.splice(..0, new.iter().cloned());
    })
}

/// Adds all of a file's trips, or none.
pub fn import(text: &str) -> Result<Vec<SavedTrip>, StoreError> {
    let trips = from_text(text)?;
    match trips.iter().find_map(|trip| Link::parse(&trip.link).error) {
        Some(LinkError::Damaged) => Err(StoreError::Unreadable),
        Some(LinkError::Newer) => Err(StoreError::Newer),
        None => add(&trips).map(|()| trips),
    }
}
