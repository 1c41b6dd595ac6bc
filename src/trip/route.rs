//! Which screen a link opens. This part of a link is readable, and can be typed by hand.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::pack::DestinationId;

/// Whose guide is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Subject {
    Destination(DestinationId),
    /// The pack that an embed was given.
    Pack,
}

impl Subject {
    pub fn destination(self) -> Option<DestinationId> {
        match self {
            Self::Destination(id) => Some(id),
            Self::Pack => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum Tab {
    Overview,
    Now,
    Plan,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Route {
    Choose,
    Compare,
    #[strum(serialize = "place")]
    Guide(Subject, Tab),
    Trips,
    Settings,
    About,
}

impl Route {
    pub fn overview(id: DestinationId) -> Self {
        Self::Guide(Subject::Destination(id), Tab::Overview)
    }

    pub fn path(self) -> String {
        let screen: &str = self.into();
        let Self::Guide(subject, tab) = self else { return ["/", screen].concat() };
        let subject = subject.destination().map_or_else(|| "pack".into(), |id| id.to_string());
        ["/", screen, "/", &subject, "/", tab.into()].concat()
    }

    pub fn parse(path: &str) -> Option<Self> {
        let parts: Vec<&str> = path.split('/').filter(|part| !part.is_empty()).collect();
        let guide = |subject: &str, tab: &str| {
            let tab = *Tab::VARIANTS.iter().find(|&known| <&str>::from(known) == tab)?;
            let subject = match subject {
                "pack" => Subject::Pack,
                id => Subject::Destination(DestinationId(id.parse().ok()?)),
            };
            Some(Self::Guide(subject, tab))
        };
        match parts[..] {
            [] => Some(Self::Choose),
            [screen] => [Self::Choose, Self::Compare, Self::Trips, Self::Settings, Self::About]
                .into_iter()
                .find(|route| <&str>::from(route) == screen),
            ["place", subject] => guide(subject, Tab::Overview.into()),
            ["place", subject, tab] => guide(subject, tab),
            _ => None,
        }
    }
}
