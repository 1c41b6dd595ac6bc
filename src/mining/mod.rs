//! Photos and check-ins to a pack.
