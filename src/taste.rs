//! What kinds of sight a traveller enjoys. It carries from the conversation to the stay, the
//! sights and the plan, and from one city to the next.

use serde::{Deserialize, Serialize};

use crate::pack::{Kind, Theme};

/// How far one liked sight moves its kind. Larger values let a single like take over a list.
const LIKE_STEP: f32 = 0.35;
/// The same for the other kinds of its theme.
const THEME_STEP: f32 = 0.1;

/// The default is a traveller of whom nothing is known.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Taste {
    /// From -1 (avoids it) to 1 (travels for it), as are the next four.
    pub art: f32,
    pub history: f32,
    pub nature: f32,
    pub beach: f32,
    pub nightlife: f32,
    /// The kind of each sight that they liked, anywhere.
    pub liked: Vec<Kind>,
}

impl Taste {
    /// From -1 (avoids this kind) through 0 (nothing known) to 1.
    pub fn for_kind(&self, kind: Kind) -> f32 {
        let stated = match kind.theme() {
            Theme::Art => self.art,
            Theme::History => self.history,
            Theme::Nature => self.nature,
            Theme::Beach => self.beach,
            Theme::CityLife => self.nightlife / 2.0,
            Theme::Leisure => 0.0,
        };
        let pull = |&liked: &Kind| match liked {
            _ if liked == kind => LIKE_STEP,
            _ if liked.theme() == kind.theme() => THEME_STEP,
            _ => 0.0,
        };
        (stated + self.liked.iter().map(pull).sum::<f32>()).clamp(-1.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_like_lifts_its_kind_most_and_its_theme_a_little() {
        let taste = Taste { liked: vec![Kind::Castle], ..Taste::default() };
        assert!(taste.for_kind(Kind::Castle) > taste.for_kind(Kind::Ruins));
        assert!(taste.for_kind(Kind::Ruins) > 0.0);
        assert_eq!(taste.for_kind(Kind::Beach), 0.0);
    }
}
