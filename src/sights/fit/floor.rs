//! Counts that know whether they cover enough people to be published.

use super::tour::Card;

pub trait Count: Copy + Default + Send + Sync {
    /// Counts a tour. Those of one card must follow each other.
    fn add(&mut self, card: Card);

    fn tours(self) -> u32;

    /// The fewest people who could have made these tours.
    fn people(self) -> u32;

    /// Zero below the floor.
    fn published(self, floor: u32) -> u32 {
        if self.people() >= floor { self.tours() } else { 0 }
    }
}

/// Where each tour is by another person.
impl Count for u32 {
    #[inline]
    fn add(&mut self, _: Card) {
        *self += 1;
    }

    fn tours(self) -> u32 {
        self
    }

    fn people(self) -> u32 {
        self
    }
}

/// A city card's tours may be by the guests of a hotel, or all by one resident.
#[derive(Clone, Copy, Default)]
pub struct ByCard {
    tours: u32,
    people: u32,
    last: Card,
}

impl Count for ByCard {
    fn add(&mut self, card: Card) {
        self.tours += 1;
        self.people += u32::from(card.is_none() || card != self.last);
        self.last = card;
    }

    fn tours(self) -> u32 {
        self.tours
    }

    fn people(self) -> u32 {
        self.people
    }
}
