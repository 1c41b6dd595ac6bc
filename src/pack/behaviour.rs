//! What a pack keeps of its visitors' behaviour.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Behaviour {
    pub tourists: u32,
    /// For each sight, how many tourists went. `None` is unknown, or too few to publish.
    pub visitors: Vec<Option<u32>>,
}

impl Behaviour {
    pub(super) fn check(&self, sights: usize) -> Result<(), &'static str> {
        (self.visitors.len() == sights).then_some(()).ok_or("counts that do not match the sights")
    }
}
