//! The parts that several screens are built from.

pub mod chart;
mod controls;
mod fields;
pub mod map;
mod picture;
mod reactive;
mod status;

pub use controls::*;
pub use fields::*;
pub use picture::*;
pub use reactive::*;
pub use status::*;
