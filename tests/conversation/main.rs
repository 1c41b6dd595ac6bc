//! The conversation and search: their contracts on a generated catalogue, and how they do on the
//! bundled one.

mod bundled;
mod generated;
mod learning;
mod promises;
mod queries;
mod search;

use sojourn::{
    context::Month,
    destinations::{Answer, Conversation, Critique, Direction, Feature, Figures, Round, Wish},
    pack::{Catalogue, DestinationId},
};

fn in_month(month: u8, seed: u32) -> Conversation {
    Conversation::new(seed, Month::new(month))
}

fn ids(round: &Round) -> Vec<DestinationId> {
    round.cards.iter().map(|card| card.id).collect()
}

fn critique(direction: Direction, feature: Feature, than: DestinationId) -> Answer {
    Answer::Critique(Critique::unit(Wish { feature, direction }, Some(than)))
}

fn level(
    catalogue: &Catalogue,
    conversation: &Conversation,
    id: DestinationId,
    feature: Feature,
) -> Option<f32> {
    Figures::of(catalogue.get(id)?, conversation.month).level(feature)
}
