//! Turns the chosen routes into a plan, with a note on whatever does not fit.

use super::{
    Day, DayNote, DaySort, Freedom, LocalTime, Place, Plan, PlanNote, Purpose, Stop, StopNote,
    cast::{self, Member},
    hours::{self, Span},
    problem::Problem,
    setting::Setting,
};
use crate::pack::{Kind, Sight};

/// How many left-out sights are offered.
const LEFT_OUT: usize = 12;
/// A day with less time than this is empty for that reason.
const SHORT_DAY_MINUTES: i32 = 180;
/// No day trip is further than this, so a hotel beyond it is probably a slip.
const FAR_HOTEL_KILOMETRES: u32 = 150;

impl Setting<'_> {
    pub fn present(self, problem: &Problem, routes: &[Vec<usize>]) -> Plan {
        let days = routes.iter().enumerate().map(|(day, route)| self.day(problem, day, route));
        let days: Vec<Day> = days.collect();

        let mut planned = vec![false; self.guide.sights.len()];
        let mut access_unknown = 0;
        for sight in days.iter().flat_map(|day| &day.stops).filter_map(|stop| stop.sight) {
            planned[sight] = true;
            access_unknown += usize::from(cast::step_free(&self.guide.sights[sight]).is_none());
        }
        let mut left_out = self.cast.eligible;
        left_out.retain(|&sight| !planned[sight]);
        left_out.truncate(LEFT_OUT);

        let mut notes = self.cast.notes;
        if self.request.step_free && access_unknown > 0 {
            notes.push(PlanNote::StepFreeUnknown { stops: access_unknown });
        }
        let kilometres = self.base.kilometres_to(self.guide.centre) as u32;
        if kilometres > FAR_HOTEL_KILOMETRES {
            notes.push(PlanNote::HotelFarAway { kilometres });
        }
        Plan { base: self.base, days, left_out, notes }
    }

    fn day(&self, problem: &Problem, day: usize, route: &[usize]) -> Day {
        let (timetable, travel) = (problem.timetable(day, route), &problem.travel);
        let mut here = travel.base();
        let mut leg_to = |place: usize| {
            let (from, to) = travel.spot(here).zip(travel.spot(place)).filter(|_| here != place)?;
            here = place;
            Some(travel.mobility.leg(from, to))
        };
        let mut stops = Vec::new();
        for (&stop, &visit) in route.iter().zip(&timetable.visits) {
            let member = &self.cast.members[stop];
            let kept = member.kept.map(|(_, kept)| kept);
            let (place, name) = match (member.sight, kept.map(|kept| &kept.place)) {
                (Some((_, sight)), _) => (Place::Sight(sight.id.clone()), sight.name.clone()),
                (None, Some(place @ Place::Own(own))) => (place.clone(), own.name.clone()),
                (None, _) => continue,
            };
            stops.push(Stop {
                place,
                sight: member.sight.map(|(index, _)| index),
                name,
                position: member.spot().map(|spot| spot.position),
                leg: leg_to(stop),
                arrive: LocalTime::from_minutes(visit.from),
                leave: LocalTime::from_minutes(visit.to),
                pinned: kept.is_some_and(|kept| kept.pinned),
                booked: kept.and_then(|kept| kept.booked),
                notes: self.stop_notes(problem, day, member, visit),
            });
        }
        let short = problem.days[day].capacity < SHORT_DAY_MINUTES;
        let sort = self.sort(day, &stops, short);
        let mut notes = self.made_way(day, route);
        if sort == DaySort::Rest && self.days[day].purpose != Purpose::Rest {
            let fills = self.request.kept_day(day).freedom == Freedom::Fill;
            notes.extend(if short {
                Some(DayNote::TooShort)
            } else {
                fills.then_some(DayNote::NothingLeft)
            });
        }
        notes.extend(timetable.misses_departure.then_some(DayNote::MissesDeparture));
        Day {
            date: self.days[day].date,
            sort,
            purpose: self.days[day].purpose,
            rainy: self.request.kept_day(day).rainy,
            hand_ordered: self.request.kept_day(day).hand_ordered,
            daylight: self.days[day].daylight,
            stops,
            lunch: timetable.lunch,
            back: leg_to(travel.base()),
            notes,
        }
    }

    fn sort(&self, day: usize, stops: &[Stop], short: bool) -> DaySort {
        let sights = || stops.iter().filter_map(|stop| stop.sight).map(|at| &self.guide.sights[at]);
        let no_sights = sights().next().is_none();
        match self.days[day].purpose {
            _ if stops.is_empty() && short => DaySort::Rest,
            Purpose::Beach if no_sights => DaySort::Beach,
            Purpose::Sights if no_sights && self.days[day].beach_at_hand => DaySort::Beach,
            Purpose::Rest if no_sights => DaySort::Rest,
            _ if stops.is_empty() => DaySort::Rest,
            _ if !no_sights && sights().all(|sight| sight.kind == Kind::Beach) => DaySort::Beach,
            _ if sights().any(|sight| sight.day_trip) => DaySort::DayTrip,
            _ => DaySort::City,
        }
    }

    fn made_way(&self, day: usize, route: &[usize]) -> Vec<DayNote> {
        let mut notes = Vec::new();
        for (stop, member) in self.cast.members.iter().enumerate() {
            if let (Some((sight, _)), Some((home, _))) = (member.sight, member.kept)
                && home == day
                && !route.contains(&stop)
            {
                notes.push(DayNote::MadeWay { sight });
            }
        }

        notes
    }

    fn stop_notes(
        &self,
        problem: &Problem,
        day: usize,
        member: &Member,
        visit: Span,
    ) -> Vec<StopNote> {
        let booked = member.kept.and_then(|(_, kept)| kept.booked).map(LocalTime::minutes);
        let mut notes = Vec::new();
        match booked {
            Some(at) if visit.from > at => notes.push(StopNote::LateForBooking),
            None if visit.to > problem.days[day].active.to => notes.push(StopNote::PastEndOfDay),
            _ => {}
        }
        if let Some((_, sight)) = member.sight {
            self.note_sight(day, sight, visit, booked.is_some(), &mut notes);
        }
        notes
    }

    /// A booking is the traveller's own word that a sight is open, against our guesses.
    fn note_sight(
        &self,
        day: usize,
        sight: &Sight,
        visit: Span,
        booked: bool,
        notes: &mut Vec<StopNote>,
    ) {
        let (date, daylight) = (self.days[day].date, self.days[day].daylight);
        let open = hours::open(sight, date);
        let trusted = !booked || hours::published(sight, date).is_some();
        let outside = !open.is_empty() && !open.iter().any(|span| span.holds(visit));
        let checks = [
            (StopNote::Closed, open.is_empty()),
            (StopNote::OutsideHours, outside && trusted),
            (StopNote::AfterDark, !booked && !hours::lit(sight, daylight).holds(visit)),
            (
                StopNote::NotStepFree,
                self.request.step_free && cast::step_free(sight) == Some(false),
            ),
            (StopNote::MondayMuseum, !booked && hours::risks_monday(sight, date)),
            (StopNote::OutdoorsInRain, self.request.kept_day(day).rainy && !sight.indoor),
            (StopNote::Summit, sight.kind == Kind::Mountain),
        ];
        notes.extend(checks.into_iter().filter_map(|(note, applies)| applies.then_some(note)));
    }
}
