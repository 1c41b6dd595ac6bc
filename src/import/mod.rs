//! Users' files to typed rows.
