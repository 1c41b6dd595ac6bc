//! What to see: the paper's methods and the default ranker.
