//! Rankers on tourists that they have not seen.
