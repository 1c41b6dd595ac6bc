//! Plans of bundled destinations.
