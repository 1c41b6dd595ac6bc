//! Where to go: the belief about a traveller, critiques and trade-offs.
