//! Finding a destination by name.
