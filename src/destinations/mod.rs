//! Where to go: the belief about a traveller, critiques and trade-offs.
//!
//! A [`Conversation`] is all the state there is. [`Session::round`] turns it into the next
//! [`Round`]: the steps become evidence, the evidence a belief, and the belief a set of cards.

mod affinity;
mod belief;
mod block;
mod conversation;
mod critiques;
mod difference;
mod evidence;
mod feature;
mod limits;
mod outlook;
mod pool;
mod prior;
mod round;
mod season;
mod selection;
mod session;
mod table;
mod understanding;
mod wants;

pub use conversation::{Answer, Conversation, Critique, Edit, MAX_AMONG, MAX_STEPS, Step};
pub use critiques::UnitCritique;
pub use difference::{Amount, Difference, Grade};
pub use feature::{Direction, Feature, Figures, Wish};
pub use limits::{Limit, Limits, flight_hours};
pub use pool::Unmet;
pub use round::{CARDS, Candidate, Card, Confidence, Round};
pub use season::best_months;
pub use session::Session;
pub use understanding::Chip;
