//! How long to stay.
