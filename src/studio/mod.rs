//! The Studio, where a tourism board builds a guide from its own files.
//!
//! The page holds a [`project`] and never opens a file. It sends the project to the worker, which
//! runs the engine as `sojourn build` does and answers in the terms of the [`protocol`].

mod embedding;
#[cfg(feature = "studio")]
mod page;
mod project;
mod protocol;
mod worker;

#[cfg(feature = "studio")]
pub use page::mount;
pub use worker::Workshop;
