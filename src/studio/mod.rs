//! The Studio, where a tourism board builds its own guide.
