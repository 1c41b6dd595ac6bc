//! Carries out one edit on a request into which its plan has been written.

use super::{
    Day, DaySort, Edit, Freedom, KeptDay, KeptStop, LocalTime, Place, Plan, PlanError, PlanRequest,
    Purpose, hours,
};
use crate::pack::{Guide, Sight, SightId};

/// A day trip this near to a stop joins that day. Further, and it displaces a whole one.
const SAME_TRIP_METRES: u32 = 10_000;

pub(super) struct Editor<'a> {
    pub request: PlanRequest,
    pub guide: &'a Guide,
    pub plan: &'a Plan,
}

impl<'a> Editor<'a> {
    pub fn apply(&mut self, edit: Edit) -> Result<(), PlanError> {
        match edit {
            Edit::Pin { day, stop } => self.stop(day, stop)?.pinned = true,
            Edit::Unpin { day, stop } => {
                let stop = self.stop(day, stop)?;
                stop.pinned = matches!(stop.place, Place::Own(_));
                stop.booked = None;
            }
            Edit::Remove { day, stop } => {
                if let Place::Sight(id) = self.take(day, stop)?.place {
                    self.request.kept.removed.push(id);
                }
            }
            Edit::MoveUp { day, stop } => self.swap(day, stop, stop.saturating_sub(1))?,
            Edit::MoveDown { day, stop } => self.swap(day, stop, stop.saturating_add(1))?,
            Edit::MoveToDay { day, stop, to } => {
                let stop = self.take(day, stop)?;
                self.add(to, stop.place, stop.booked)?;
            }
            Edit::BestOrder { day } => {
                let day = self.day(day)?;
                (day.hand_ordered, day.freedom) = (false, Freedom::Refit);
            }
            Edit::Book { day, stop, at: None } => self.stop(day, stop)?.booked = None,
            Edit::Book { day, stop, at } => {
                let stop = self.take(day, stop)?;
                self.add(day, stop.place, at)?;
            }
            Edit::AddSight { sight, day, at } => {
                let sight = self.sight(&sight)?;
                let present = self.withdraw(sight, None, Freedom::Settled);
                let day = day.or(present.as_ref().map(|&(day, _)| day));
                let at = at.or(present.and_then(|(_, stop)| stop.booked));
                let day = day.unwrap_or_else(|| self.best_day_for(sight));
                self.restore(sight, Some(day));
                self.add(day, Place::Sight(sight.id.clone()), at)?;
            }
            Edit::AddOwn { place, day, at } => self.add(day, Place::Own(place), at)?,
            Edit::Close { sight, day } => {
                let sight = self.sight(&sight)?;
                self.withdraw(sight, day, Freedom::Fill);
                match day {
                    Some(day) => self.day(day)?.closed.push(sight.id.clone()),
                    None => self.request.kept.closed.push(sight.id.clone()),
                }
            }
            Edit::Restore { sight } => self.restore(self.sight(&sight)?, None),
            Edit::Rainy { day, rainy } => {
                let guide = self.guide;
                let day = self.day(day)?;
                let sheltered = |stop: &KeptStop| match &stop.place {
                    Place::Sight(id) => {
                        guide.index_of(id).is_some_and(|at| guide.sights[at].indoor)
                    }
                    Place::Own(_) => true,
                };
                day.stops.retain(|stop| !rainy || stop.pinned || sheltered(stop));
                day.rainy = rainy;
                day.reopen();
            }
            Edit::Purpose { day, purpose } => {
                let day = self.day(day)?;
                let off = matches!(purpose, Some(Purpose::Beach | Purpose::Rest));
                day.stops.retain(|stop| !off || stop.pinned);
                day.purpose = purpose;
                day.reopen();
            }
            Edit::Replan { day: Some(day) } => self.day(day)?.reopen(),
            Edit::Replan { day: None } => {
                self.request.kept.days.iter_mut().for_each(KeptDay::reopen)
            }
        }
        Ok(())
    }

    fn sight(&self, id: &SightId) -> Result<&'a Sight, PlanError> {
        self.guide.index_of(id).map(|at| &self.guide.sights[at]).ok_or(PlanError::NoSuchSight)
    }

    fn day(&mut self, day: usize) -> Result<&mut KeptDay, PlanError> {
        self.request.kept.days[..self.plan.days.len()].get_mut(day).ok_or(PlanError::NoSuchDay)
    }

    fn stop(&mut self, day: usize, stop: usize) -> Result<&mut KeptStop, PlanError> {
        self.day(day)?.stops.get_mut(stop).ok_or(PlanError::NoSuchStop)
    }

    fn take(&mut self, day: usize, stop: usize) -> Result<KeptStop, PlanError> {
        self.stop(day, stop)?;
        Ok(self.day(day)?.stops.remove(stop))
    }

    /// Moving the first stop up, or the last down, does nothing.
    fn swap(&mut self, day: usize, stop: usize, other: usize) -> Result<(), PlanError> {
        self.stop(day, stop)?;
        let day = self.day(day)?;
        if other != stop && other < day.stops.len() {
            day.stops.swap(stop, other);
            day.hand_ordered = true;
        }
        Ok(())
    }

    fn add(&mut self, day: usize, place: Place, at: Option<LocalTime>) -> Result<(), PlanError> {
        let day = self.day(day)?;
        day.stops.push(KeptStop { place, pinned: true, booked: at, unplaced: true });
        day.freedom = Freedom::Refit;
        Ok(())
    }

    /// Takes a sight out of one day, or out of whichever has it, and leaves that day so free.
    fn withdraw(
        &mut self,
        sight: &Sight,
        only: Option<usize>,
        freedom: Freedom,
    ) -> Option<(usize, KeptStop)> {
        let days = self.request.kept.days.iter_mut().enumerate();
        let is_it = |stop: &KeptStop| matches!(&stop.place, Place::Sight(id) if names(id, sight));
        let mut found = None;
        for (index, day) in days.filter(|&(index, _)| only.is_none_or(|only| only == index)) {
            if let Some(at) = day.stops.iter().position(is_it) {
                day.freedom = freedom;
                found = found.or(Some((index, day.stops.remove(at))));
            }
        }
        found.filter(|&(day, _)| day < self.plan.days.len())
    }

    /// For one day, or for all.
    fn restore(&mut self, sight: &Sight, only: Option<usize>) {
        let kept = &mut self.request.kept;
        let days = kept.days.iter_mut().enumerate();
        let days = days.filter(|&(index, _)| only.is_none_or(|only| only == index));
        let by_day = days.map(|(_, day)| &mut day.closed);
        for ids in by_day.chain([&mut kept.removed, &mut kept.closed]) {
            ids.retain(|id| !names(id, sight));
        }
    }

    /// The day that passes nearest, among those with the fewest objections.
    fn best_day_for(&self, sight: &Sight) -> usize {
        let request = &self.request;
        let cost = |index: usize, day: &Day| {
            let stops = day.stops.iter().filter_map(|stop| stop.position);
            let metres =
                stops.chain([self.plan.base]).map(|at| at.metres_to(sight.position) as u32);
            let cut_short = (index == 0 && request.arrive.is_some())
                || (index + 1 == self.plan.days.len() && request.depart.is_some());
            let objections = [
                hours::risks_monday(sight, day.date),
                day.rainy && !sight.indoor,
                cut_short,
                day.purpose != Purpose::Sights,
                day.sort == DaySort::DayTrip && !sight.day_trip,
                sight.day_trip && (day.hand_ordered || day.stops.iter().any(|stop| stop.pinned)),
            ];
            let closed = hours::published(sight, day.date).is_some_and(|open| open.is_empty())
                || request.kept_day(index).closed.iter().any(|id| names(id, sight));
            // A day trip displaces a whole day, and the later days hold the lesser sights.
            let objections = objections.into_iter().filter(|&objects| objects).count();
            let near = metres.min().filter(|&m| !sight.day_trip || m < SAME_TRIP_METRES);
            (closed, objections, near.unwrap_or(u32::MAX), day.stops.len().min(1), !index)
        };
        let days = self.plan.days.iter().enumerate();
        days.min_by_key(|&(index, day)| cost(index, day)).map_or(0, |(index, _)| index)
    }
}

fn names(id: &SightId, sight: &Sight) -> bool {
    sight.id == *id || sight.parts.contains(id)
}
