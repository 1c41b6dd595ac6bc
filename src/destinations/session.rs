//! Answers conversations, and remembers enough that a further step or an undo is quick.

use std::rc::Rc;

use super::{Conversation, Round, Step, belief::Belief, table::Table, understanding::Profile};
use crate::pack::Catalogue;

/// The beliefs kept, about 35 kB each. Undoing further back replays the conversation.
const CHECKPOINTS: usize = 12;

/// A cache and nothing more: a round depends on the conversation alone.
pub struct Session {
    catalogue: Rc<Catalogue>,
    table: Option<Table>,
    seed: u32,
    prior: Profile,
    /// The steps last asked about, and the beliefs after the last few of them.
    steps: Vec<Step>,
    beliefs: Vec<Belief>,
}

impl Session {
    pub fn new(catalogue: Rc<Catalogue>) -> Self {
        let (steps, beliefs) = (Vec::new(), Vec::new());
        Self { catalogue, table: None, seed: 0, prior: Profile::default(), steps, beliefs }
    }

    pub fn round(&mut self, conversation: &Conversation) -> Round {
        let other_month = self.table.take_if(|table| table.month != conversation.month).is_some();
        if other_month || self.seed != conversation.seed {
            self.beliefs.clear();
        }
        let table =
            self.table.get_or_insert_with(|| Table::new(&self.catalogue, conversation.month));
        let steps = conversation.recent_steps();
        let shared = self.steps.iter().zip(steps).take_while(|(old, new)| old == new).count();
        self.beliefs.retain(|belief| belief.steps() <= shared);
        (self.seed, self.steps) = (conversation.seed, steps.to_vec());

        let mut belief = self.beliefs.pop().unwrap_or_else(|| {
            let belief = Belief::new(conversation.seed);
            self.prior = Profile::of(&belief.guesses(table), table);
            belief
        });
        for step in &steps[belief.steps()..] {
            self.beliefs.push(belief.clone());
            if self.beliefs.len() >= CHECKPOINTS {
                self.beliefs.remove(0);
            }
            belief.learn(step, &self.catalogue, table);
        }
        let round = Round::new(&self.catalogue, table, conversation, &belief, &self.prior);
        self.beliefs.push(belief);
        round
    }
}
