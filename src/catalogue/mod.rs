//! Public sources to the bundled data.
