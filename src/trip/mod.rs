//! Everything that a traveller has said and planned. It lives in the link, so Back, reload,
//! sharing and saving all keep it.

mod link;
mod route;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use link::{Link, LinkError};
pub use route::{Route, Subject, Tab};

use crate::{
    context::{Season, TimeOfDay, Weather},
    destinations::Conversation,
    pack::{DestinationId, Kind, SightId},
    plan::{Pace, PlanRequest},
    stay::Party,
};

/// Links store these fields by position: any change, here or in a type inside, is a new version
/// of the link format and needs a migration.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trip {
    pub conversation: Conversation,
    pub shortlist: Vec<DestinationId>,
    /// The nights to split among the shortlist.
    pub nights: Option<u8>,
    pub pace: Pace,
    pub party: Option<Party>,
    sojourns: Vec<(Subject, Sojourn)>,
}

/// The part of a trip that concerns one place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sojourn {
    /// In visiting order.
    pub seen: Vec<SightId>,
    /// With its kind, so that a like shapes other cities without this one's guide.
    pub liked: Vec<(SightId, Kind)>,
    pub season: Option<Season>,
    pub time: Option<TimeOfDay>,
    pub weather: Option<Weather>,
    /// From 0 (the classics) to 100.
    pub hidden_gems: u8,
    pub plan: Option<PlanRequest>,
}

impl Trip {
    pub fn with_conversation(self, conversation: Conversation) -> Self {
        Self { conversation, ..self }
    }

    pub fn sojourn(&self, subject: Subject) -> Sojourn {
        let found = self.sojourns.iter().find(|(place, _)| *place == subject);
        found.map(|(_, sojourn)| sojourn.clone()).unwrap_or_default()
    }

    pub fn set_sojourn(&mut self, subject: Subject, sojourn: Sojourn) {
        self.sojourns.retain(|(place, _)| *place != subject);
        if sojourn != Sojourn::default() {
            self.sojourns.push((subject, sojourn));
        }
    }

    /// The kind of each sight that the traveller has liked, anywhere.
    pub fn liked_kinds(&self) -> Vec<Kind> {
        let likes = self.sojourns.iter().flat_map(|(_, sojourn)| &sojourn.liked);
        likes.map(|&(_, kind)| kind).collect()
    }

    /// The destinations whose guides the trip needs.
    pub fn destinations(&self) -> impl Iterator<Item = DestinationId> {
        let visited = self.sojourns.iter().filter_map(|(subject, _)| subject.destination());
        self.shortlist.iter().copied().chain(visited)
    }
}

/// Adds `item` to `list`, or takes it out if it is there.
pub fn toggle<T: PartialEq>(list: &mut Vec<T>, item: T) {
    match list.iter().position(|listed| *listed == item) {
        Some(at) => drop(list.remove(at)),
        None => list.push(item),
    }
}
