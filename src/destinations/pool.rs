//! Which places may be cards: those within the limits, and of them those that meet the critique.

use strum::VariantArray;

use super::{
    Answer, CARDS, Conversation, Critique, Direction, Edit, Feature, Limit, Wish, flight_hours,
    table::{Row, Table},
};
use crate::{
    order,
    pack::{Catalogue, DestinationId},
};

/// Cards beat a critique by this much where enough can: about 1 °C or a twentieth of a price.
/// A wider margin skips places that the traveller may want.
const CLEAR_MARGIN: f32 = 0.02;
/// How much nearer to "more beach" a perfect one is when too cold for bathing than none at all.
const COLD_BEACH: f32 = 0.1;
const MORE_BEACH: Wish = Wish { feature: Feature::Beach, direction: Direction::More };
/// How many places [`Unmet::would_allow`] names.
const EXAMPLES: usize = 3;

/// Too few places meet all that was asked: the round's `remaining` says how many do.
#[derive(Clone, Debug, PartialEq)]
pub struct Unmet {
    /// The wish or limit to give up first. `None` if no single one would help.
    pub drop: Option<Edit>,
    /// The best-known places that this would let in.
    pub would_allow: Vec<DestinationId>,
}

pub(super) struct Pool<'a> {
    catalogue: &'a Catalogue,
    table: &'a Table,
    pub critique: Critique,
    than: Row,
    /// For each place, a bit for each [`Limit`] that bars it, and one more if a step does.
    barred: Vec<u8>,
    favourite: Option<usize>,
}

const BARRED_BY_STEP: u8 = 1 << Limit::VARIANTS.len();

impl<'a> Pool<'a> {
    pub fn new(catalogue: &'a Catalogue, table: &'a Table, conversation: &Conversation) -> Self {
        let limits = &conversation.limits;
        let home = limits.home.and_then(|home| catalogue.get(home));
        let mut barred = vec![0; catalogue.destinations.len()];
        for (bits, place) in barred.iter_mut().zip(&catalogue.destinations) {
            let hours = home.map(|home| flight_hours(home.position, place.position));
            for &limit in Limit::VARIANTS {
                *bits |= u8::from(limits.bars(limit, place, hours)) << limit as u8;
            }
        }
        let named = conversation.steps.iter().filter_map(|step| match step.answer {
            Answer::NotThis(place) | Answer::Loved(place) | Answer::Like(place) => Some(place),
            _ => None,
        });
        for place in named.chain(limits.home).filter_map(|id| catalogue.index_of(id)) {
            barred[place] |= BARRED_BY_STEP;
        }
        let critique = conversation.latest_critique().unwrap_or_default();
        let than = *table.row_or_average(critique.than.and_then(|id| catalogue.index_of(id)));
        let favourite = conversation.favourite().and_then(|id| catalogue.index_of(id));
        Self { catalogue, table, critique, than, barred, favourite }
    }

    /// For each place, whether the traveller could go there.
    pub fn allowed(&self) -> Vec<bool> {
        self.barred.iter().map(|&bits| bits == 0).collect()
    }

    /// The allowed places, less the favourite, which is on screen already.
    pub fn open(&self) -> Vec<usize> {
        self.passing(None, f32::NEG_INFINITY)
    }

    /// The open places that meet the critique, clearly if enough do.
    pub fn meeting(&self) -> Vec<usize> {
        let clearly = self.passing(None, CLEAR_MARGIN);
        if clearly.len() >= CARDS { clearly } else { self.passing(None, 0.0) }
    }

    /// The parts of the critique that a place does not meet.
    pub fn missed(&self, place: usize) -> Vec<Wish> {
        let missed = |&wish: &Wish| self.table.progress(place, wish, &self.than) <= 0.0;
        self.critique.parts().filter(missed).collect()
    }

    /// How far a place is from meeting the critique.
    pub fn distance(&self, place: usize) -> f32 {
        let short = |wish| (CLEAR_MARGIN - self.table.progress(place, wish, &self.than)).max(0.0);
        let seaside = self.critique.wishes.contains(&MORE_BEACH);
        let beaches = self.catalogue.destinations[place].scores.beach.filter(|_| seaside);
        let out_of_season = COLD_BEACH * f32::from(beaches.unwrap_or(0)) / 100.0;
        self.critique.parts().map(short).sum::<f32>() - out_of_season
    }

    /// What to say when only the places in `meeting` are left.
    pub fn unmet(&self, meeting: &[usize]) -> Unmet {
        // Among equals the first wins: concessions go before limits, and limits before wishes.
        let forget = |wish: &Wish| Edit::Forget(wish.feature);
        let edits = (self.critique.accepting.iter().map(forget))
            .chain(Limit::VARIANTS.iter().map(|&limit| Edit::Lift(limit)))
            .chain(self.critique.wishes.iter().rev().map(forget));
        let (mut drop, mut freed) = (None, Vec::new());
        for edit in edits {
            let mut places = self.passing(Some(edit), 0.0);
            places.retain(|place| !meeting.contains(place));
            if places.len().min(CARDS) > freed.len() {
                (drop, freed) = (Some(edit), places);
            }
        }
        let place = |at: usize| &self.catalogue.destinations[freed[at]];
        let by_fame = order::indices_by(freed.len(), &|a, b| place(b).fame.cmp(&place(a).fame));
        let would_allow = by_fame.iter().take(EXAMPLES).map(|&at| place(at).id).collect();
        Unmet { drop, would_allow }
    }

    fn passing(&self, waived: Option<Edit>, margin: f32) -> Vec<usize> {
        let binding = match waived {
            Some(Edit::Lift(limit)) => !(1 << limit as u8),
            _ => u8::MAX,
        };
        let mut places: Vec<_> = (0..self.barred.len())
            .filter(|&place| self.barred[place] & binding == 0 && Some(place) != self.favourite)
            .collect();
        for wish in self.critique.parts().filter(|w| waived != Some(Edit::Forget(w.feature))) {
            places.retain(|&place| self.table.progress(place, wish, &self.than) > margin);
        }
        places
    }
}
