//! Downloading the release's data files.

use gloo_net::http::Request;
use leptos::prelude::window;
use strum::IntoStaticStr;
use web_sys::RequestCache;

use super::release_file;
use crate::pack::{PackError, Packed};

/// Why a file could not be had, in terms of what the traveller can do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Failure {
    Offline,
    Network,
    /// The server has no such file: the link is wrong, or a newer release has replaced this one.
    Missing,
    Damaged,
    Newer,
}

impl From<PackError> for Failure {
    fn from(error: PackError) -> Self {
        match error {
            PackError::Version { .. } => Self::Newer,
            PackError::WrongFile(_) | PackError::Damaged(_) => Self::Damaged,
        }
    }
}

/// `path` is under the data folder.
pub async fn fetch_bytes(path: &str) -> Result<Vec<u8>, Failure> {
    fetch(path, RequestCache::Default).await
}

async fn fetch(path: &str, cache: RequestCache) -> Result<Vec<u8>, Failure> {
    let cut_off =
        |_| if window().navigator().on_line() { Failure::Network } else { Failure::Offline };
    let url = release_file(&["data/", path].concat());
    let response = Request::get(&url).cache(cache).send().await.map_err(cut_off)?;
    match response.status() {
        200 => response.binary().await.map_err(cut_off),
        404 => Err(Failure::Missing),
        _ => Err(Failure::Network),
    }
}

pub async fn fetch_packed<T: Packed>(path: &str) -> Result<T, Failure> {
    match T::from_bytes(&fetch_bytes(path).await?) {
        Ok(value) => Ok(value),
        // A damaged copy in a cache would otherwise fail for good.
        Err(_) => Ok(T::from_bytes(&fetch(path, RequestCache::Reload).await?)?),
    }
}
