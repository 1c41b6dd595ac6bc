//! Kinds of sight. Packs store a kind by its place in the list, so new ones go at the end.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Kind {
    ArtMuseum,
    Museum,
    Church,
    Temple,
    Mosque,
    Synagogue,
    Castle,
    Palace,
    Ruins,
    Monument,
    Fountain,
    Tower,
    Bridge,
    /// Any other building worth seeing.
    Building,
    Square,
    Street,
    Market,
    Theatre,
    Stadium,
    Park,
    Viewpoint,
    Beach,
    /// A summit or volcano: never reached on a city walk.
    Mountain,
    /// A lake, waterfall, cave, island, gorge or nature reserve.
    Nature,
    /// A zoo or aquarium.
    Zoo,
    ThemePark,
    /// A village or small town that is visited as a whole.
    Village,
    /// The kind is not known.
    Other,
}

/// The interest that a kind of sight serves.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Theme {
    Art,
    History,
    Nature,
    Beach,
    CityLife,
    Leisure,
}

impl Kind {
    pub fn theme(self) -> Theme {
        use Kind::*;
        match self {
            ArtMuseum | Theatre => Theme::Art,
            Museum | Church | Temple | Mosque | Synagogue | Castle | Palace | Ruins | Monument
            | Building | Village => Theme::History,
            Park | Viewpoint | Mountain | Nature => Theme::Nature,
            Beach => Theme::Beach,
            Fountain | Tower | Bridge | Square | Street | Market => Theme::CityLife,
            Stadium | Zoo | ThemePark | Other => Theme::Leisure,
        }
    }

    /// Whether a sight of this kind is usually seen under a roof.
    pub fn is_indoor(self) -> bool {
        use Kind::*;
        matches!(self, ArtMuseum | Museum | Church | Mosque | Synagogue | Palace | Theatre)
    }

    /// Our estimate of an ordinary visit. Great sights take longer.
    pub fn usual_minutes(self) -> u16 {
        use Kind::*;
        match self {
            Fountain | Monument | Bridge => 15,
            Square | Building => 20,
            Church | Mosque | Synagogue | Theatre | Viewpoint | Other => 30,
            Temple | Tower | Street | Market | Ruins => 45,
            Palace | Park | Stadium => 60,
            ArtMuseum | Museum | Castle => 75,
            Nature | Village | Zoo => 120,
            Beach | Mountain => 180,
            ThemePark => 300,
        }
    }
}
