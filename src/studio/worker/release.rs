//! The files of the release that this worker belongs to.

use std::collections::BTreeMap;

use gloo_net::http::Request;
use serde::Deserialize;

use super::attachments::Attachments;
use crate::{
    mining::Records,
    pack::{Catalogue, Gazetteer, Guide, Packed},
    studio::{project::Base, protocol::Fault},
};

/// The release's folder and the site's, from this worker's script.
const RELEASE: &str = "../../";
const SITE: &str = "../../../../";
/// What an embed needs from outside the release's folder, beside its frame's page.
const SITE_FILES: [&str; 3] = ["embed.js", "config.json", "icons/icon.svg"];
const FRAME_PAGE: &str = "embed.html";

/// The data files that have been downloaded, by path.
#[derive(Default)]
pub struct Release(BTreeMap<String, Vec<u8>>);

impl Release {
    async fn packed<T: Packed>(&mut self, path: &str) -> Result<T, Fault> {
        if !self.0.contains_key(path) {
            self.0.insert(path.into(), fetch(RELEASE, &format!("data/{path}")).await?);
        }
        T::from_bytes(&self.0[path]).map_err(|_| Fault::Download)
    }

    pub async fn base(&mut self, base: &Base, attachments: &Attachments) -> Result<Guide, Fault> {
        match base {
            Base::Bundled(id) => self.packed(&Guide::file(*id)).await,
            Base::Pack(pack) => Ok(Guide::from_bytes(&attachments.bytes(pack)?)?),
        }
    }

    /// The bundled guide to the place that the files, or else the name, point to.
    pub async fn near(&mut self, records: &Records, name: &str) -> Result<Option<Guide>, Fault> {
        let catalogue: Catalogue = self.packed(Catalogue::FILE).await?;
        let gazetteer: Gazetteer = self.packed(Gazetteer::FILE).await?;
        match records.nearby_destination(name, &catalogue, &gazetteer) {
            Some(id) => Ok(Some(self.packed(&Guide::file(id)).await?)),
            None => Ok(None),
        }
    }
}

/// All that shows a pack: the traveller's app without the world's guides.
pub struct App {
    /// The release's hash.
    pub version: String,
    /// By their paths in the site.
    pub files: Vec<(String, Vec<u8>)>,
}

/// The release's `files.json`.
#[derive(Deserialize)]
struct Listing {
    app: Vec<String>,
}

pub async fn app() -> Result<App, Fault> {
    let folder = resolved(RELEASE)?.split_off(resolved(SITE)?.len());
    let page = fetch(SITE, FRAME_PAGE).await?;
    if !String::from_utf8_lossy(&page).contains(&folder) {
        return Err(Fault::Outdated);
    }
    let listing = String::from_utf8_lossy(&fetch(RELEASE, "files.json").await?).into_owned();
    let listing = js_sys::JSON::parse(&listing).map_err(|_| Fault::Download)?;
    let Listing { app } = serde_wasm_bindgen::from_value(listing).map_err(|_| Fault::Download)?;
    // A guide to one pack never loads the conversation's own module. It does load the JS API's,
    // for GPX and ICS.
    let in_release = app.iter().filter(|path| !path.starts_with("start"));
    let paths = in_release.map(|path| format!("{folder}{path}"));

    let mut files = vec![(FRAME_PAGE.to_owned(), page)];
    for path in paths.chain(SITE_FILES.map(String::from)) {
        let bytes = fetch(SITE, &path).await?;
        files.push((path, bytes));
    }
    let version = folder.trim_end_matches('/').rsplit('/').next().unwrap_or_default().into();
    Ok(App { version, files })
}

fn resolved(relative: &str) -> Result<String, Fault> {
    Ok(Request::get(relative).build().map_err(|_| Fault::Download)?.url())
}

async fn fetch(folder: &str, path: &str) -> Result<Vec<u8>, Fault> {
    let response = Request::get(&[folder, path].concat()).send().await;
    let response = response.map_err(|_| Fault::Download)?;
    match response.status() {
        200 => response.binary().await.map_err(|_| Fault::Download),
        404 => Err(Fault::Outdated),
        _ => Err(Fault::Download),
    }
}
