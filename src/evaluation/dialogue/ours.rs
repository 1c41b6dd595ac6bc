//! Sojourn's side of a simulated conversation, through the interface that the app uses.

use super::{Dialogue, traveller::Reply};
use crate::{
    context::Month,
    destinations::{Answer, Conversation, Critique, Session},
    pack::Catalogue,
};

pub struct Ours<'a> {
    session: &'a mut Session,
    catalogue: &'a Catalogue,
    conversation: Conversation,
}

impl<'a> Ours<'a> {
    pub fn new(
        session: &'a mut Session,
        catalogue: &'a Catalogue,
        month: Month,
        seed: u32,
    ) -> Self {
        Self { session, catalogue, conversation: Conversation::new(seed, Some(month)) }
    }
}

impl Dialogue for Ours<'_> {
    fn cards(&mut self) -> Vec<usize> {
        let round = self.session.round(&self.conversation);
        round.cards.iter().filter_map(|card| self.catalogue.index_of(card.id)).collect()
    }

    fn hear(&mut self, cards: &[usize], reply: Reply) {
        let id = |&place: &usize| self.catalogue.destinations[place].id;
        let (place, among) = (id(&reply.pick), cards.iter().map(id).collect());
        self.conversation.say(Answer::Chose { place, among });
        self.conversation.say(Answer::Critique(Critique::unit(reply.wish, Some(place))));
    }
}
