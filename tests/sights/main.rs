//! The rankers, their fitting, their query and their evaluation.

mod bundled;
mod command;
mod common_sense;
mod contract;
mod evaluation;
mod fitting;
mod naive;
mod query;
mod support;
