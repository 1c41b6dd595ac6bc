//! Sojourn's engine: where to go, how long to stay and what to see.
//!
//! The engine has no DOM, clock, file system or hidden randomness, so a question gets the same
//! answer natively and in WebAssembly. `app`, `catalogue`, `cli` and `studio` are its callers.

pub mod context;
pub mod geo;
pub mod order;
pub mod pack;
pub mod taste;
pub mod visits;

pub mod destinations;
pub mod plan;
pub mod search;
pub mod sights;
pub mod stay;
pub mod trip;

#[cfg(feature = "builder")]
pub mod evaluation;
#[cfg(feature = "builder")]
pub mod import;
#[cfg(feature = "builder")]
pub mod mining;
#[cfg(feature = "queries")]
pub mod query;

#[cfg(feature = "cli")]
pub mod catalogue;
#[cfg(feature = "cli")]
pub mod cli;

#[cfg(feature = "app")]
pub mod app;
#[cfg(feature = "worker")]
pub mod studio;
