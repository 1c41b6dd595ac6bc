//! Who can be in a plan: the stops that the traveller kept, then the sights worth proposing.

use super::{Freedom, KeptStop, Place, PlanNote, PlanRequest, problem::Hold, travel::Spot};
use crate::{
    order,
    pack::{Guide, Kind, Sight, SightId},
};

/// Sights proposed to the search, for any plan and for each open day. Time grows with them.
const BASE_PROPOSALS: usize = 30;
const PROPOSALS_PER_DAY: usize = 14;
const MOST_PROPOSALS: usize = 600;
/// Beaches and day trips proposed beyond those, since either can make a day by itself.
const EXTRA_PROPOSALS: usize = 20;

/// Highlights this near are seen together. More would join whole quarters.
const NEXT_DOOR_METRES: f64 = 700.0;

pub(super) struct Member<'a> {
    /// Its index in the guide. `None` for an own place.
    pub sight: Option<(usize, &'a Sight)>,
    /// Its day and entry, if the traveller kept it.
    pub kept: Option<(usize, &'a KeptStop)>,
    pub hold: Hold,
}

impl Member<'_> {
    pub fn spot(&self) -> Option<Spot> {
        match (self.sight, self.kept.map(|(_, stop)| &stop.place)) {
            (Some((_, sight)), _) => Some(Spot::of(sight)),
            (None, Some(Place::Own(place))) => place.position.map(Spot::at),
            (None, _) => None,
        }
    }
}

pub(super) struct Cast<'a> {
    pub members: Vec<Member<'a>>,
    /// Every sight that may be proposed, or is kept, best first.
    pub eligible: Vec<usize>,
    pub notes: Vec<PlanNote>,
}

impl<'a> Cast<'a> {
    pub fn new(
        guide: &'a Guide,
        request: &'a PlanRequest,
        worth: &[f64],
        seen: &[SightId],
    ) -> Self {
        let mut cast = Self { members: Vec::new(), eligible: Vec::new(), notes: Vec::new() };
        let mut taken = vec![false; guide.sights.len()];
        cast.add_kept(guide, request, &mut taken);

        let mut barred = vec![false; guide.sights.len()];
        for id in seen.iter().chain(&request.kept.removed).chain(&request.kept.closed) {
            guide.index_of(id).into_iter().for_each(|sight| barred[sight] = true);
        }
        cast.eligible = order::best_first(worth);
        cast.eligible.retain(|&sight| {
            let has_steps = step_free(&guide.sights[sight]) == Some(false);
            !(barred[sight] || request.step_free && has_steps)
        });

        let fills = |&day: &usize| request.kept_day(day).freedom == Freedom::Fill;
        let open_days = (0..request.days.into()).filter(fills).count();
        let wanted = (BASE_PROPOSALS + PROPOSALS_PER_DAY * open_days).min(MOST_PROPOSALS);
        let mut extras = 0..EXTRA_PROPOSALS;
        let free = cast.eligible.iter().filter(|&&sight| open_days > 0 && !taken[sight]);
        for (rank, &index) in free.enumerate() {
            let sight = &guide.sights[index];
            let extra = sight.kind == Kind::Beach || sight.day_trip && rank < 2 * wanted;
            if rank < wanted || extra && extras.next().is_some() {
                let sight = Some((index, sight));
                cast.members.push(Member { sight, kept: None, hold: Hold::Optional });
            }
        }
        cast
    }

    /// For each member, a bit of its own if it is among the best proposals, and the bits of those
    /// next door to it.
    pub fn highlights(&self) -> Vec<(u16, u16)> {
        let proposed = self.members.iter().enumerate().filter(|(_, member)| member.kept.is_none());
        let placed = proposed.filter_map(|(at, member)| Some((at, member.sight?.1.position)));
        let best = placed.zip((0..u16::BITS).map(|bit| 1 << bit));
        let mut highlights = vec![(0, 0); self.members.len()];
        for ((at, position), bit) in best.clone() {
            let near = best
                .clone()
                .filter(|&((_, other), _)| position.metres_to(other) <= NEXT_DOOR_METRES);
            highlights[at] = (bit, near.map(|(_, bit): (_, u16)| bit).sum());
        }
        highlights
    }

    fn add_kept(&mut self, guide: &'a Guide, request: &'a PlanRequest, taken: &mut [bool]) {
        let mut stranded = 0;
        for (day, kept) in request.kept.days.iter().enumerate() {
            if day >= request.days.into() {
                stranded += kept.stops.iter().filter(|stop| stop.pinned).count();
                continue;
            }
            for stop in &kept.stops {
                let sight = match &stop.place {
                    Place::Own(_) => None,
                    Place::Sight(id) => match guide.index_of(id) {
                        // Two kept sights can have been merged into one since.
                        Some(index) if std::mem::replace(&mut taken[index], true) => continue,
                        Some(index) => Some((index, &guide.sights[index])),
                        None => {
                            self.notes.push(PlanNote::UnknownSight { id: id.clone() });
                            continue;
                        }
                    },
                };
                let in_order = kept.hand_ordered || kept.freedom == Freedom::Settled;
                let hold = match () {
                    () if in_order && !stop.unplaced => Hold::Fixed,
                    () if stop.pinned || stop.unplaced || sight.is_none() => Hold::Required,
                    () => Hold::Optional,
                };
                self.members.push(Member { sight, kept: Some((day, stop)), hold });
            }
        }
        if stranded > 0 {
            self.notes.push(PlanNote::PinnedAfterLastDay { stops: stranded });
        }
    }
}

/// `None` is unknown. A summit has steps unless a board says otherwise.
pub(super) fn step_free(sight: &Sight) -> Option<bool> {
    let stated = sight.editorial.as_ref().and_then(|editorial| editorial.step_free);
    stated.or((sight.kind == Kind::Mountain).then_some(false))
}
