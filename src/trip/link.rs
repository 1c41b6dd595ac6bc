//! A link's hash: `#/place/3169070/plan?1.STATE`, where 1 is the format and the state is the
//! trip in postcard, then its CRC-32, in URL-safe Base64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use strum::IntoStaticStr;

use super::{Route, Trip};

const VERSION: u8 = 1;

/// Sixty planned days come to about a tenth of this.
const MAX_LINK_BYTES: usize = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum LinkError {
    #[error("the link is cut short or altered")]
    Damaged,
    #[error("the link was made by a newer Sojourn")]
    Newer,
}

/// What could be read of a hash. A damaged trip still leaves the screen to open.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub route: Option<Route>,
    pub trip: Option<Trip>,
    pub error: Option<LinkError>,
}

impl Link {
    pub fn hash(route: Route, trip: &Trip) -> String {
        ["#", &route.path(), "?", &trip.state()].concat()
    }

    pub fn parse(hash: &str) -> Self {
        let hash = hash.strip_prefix('#').unwrap_or(hash);
        let (path, state) = hash.split_once('?').unwrap_or((hash, ""));
        let route = Route::parse(path);
        let trip = (!state.is_empty()).then(|| Trip::from_state(state)).transpose();
        let error = trip.as_ref().err().copied().or(route.is_none().then_some(LinkError::Damaged));
        Self { route: route.filter(|_| !path.is_empty()), trip: trip.ok().flatten(), error }
    }
}

impl Trip {
    /// The part of a link that holds the trip.
    fn state(&self) -> String {
        let mut bytes = postcard::to_stdvec(self).expect("a trip's parts have known lengths");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes))
    }

    fn from_state(state: &str) -> Result<Self, LinkError> {
        let (version, text) = state.split_once('.').ok_or(LinkError::Damaged)?;
        match version.parse::<u8>() {
            Ok(VERSION) if text.len() <= MAX_LINK_BYTES => {
                Self::decode(text).ok_or(LinkError::Damaged)
            }
            Ok(version) if version > VERSION => Err(LinkError::Newer),
            _ => Err(LinkError::Damaged),
        }
    }

    fn decode(text: &str) -> Option<Self> {
        // Messages and mail add a full stop, a bracket or a tracking parameter to a link.
        let is_base64 = |letter: char| letter.is_ascii_alphanumeric() || "-_".contains(letter);
        let bytes = URL_SAFE_NO_PAD.decode(text.split(|letter| !is_base64(letter)).next()?).ok()?;
        let (body, checksum) = bytes.split_last_chunk()?;
        let whole = crc32fast::hash(body) == u32::from_le_bytes(*checksum);
        whole.then(|| postcard::from_bytes(body).ok())?
    }
}
