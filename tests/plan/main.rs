//! The planner through its public API: on made-up towns, on bundled guides and in its exports.

mod bundled;
mod edits;
mod exports;
mod queries;
mod rules;
mod sun;
mod town;
