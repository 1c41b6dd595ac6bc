//! The versioned data formats, and the plain types inside them.

mod behaviour;
mod catalogue;
mod container;
mod editorial;
mod guide;
mod kind;
mod zone;

pub use behaviour::*;
pub use catalogue::*;
pub use container::*;
pub use editorial::*;
pub use guide::*;
pub use kind::*;
pub use zone::*;
