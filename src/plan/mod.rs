//! Day plans and their exports.
