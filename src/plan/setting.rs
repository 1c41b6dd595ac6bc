//! Turns a guide and a request into a problem in numbers.

use super::{
    Freedom, LocalDate, LocalTime, PlanRequest, Purpose,
    cast::{Cast, Member},
    hours::Span,
    offer::{self, Suitability},
    problem::{Candidate, Frame, Problem, Travel},
    rhythm, schedule,
    sun::Daylight,
    travel::{Mobility, Spot},
    worth,
};
use crate::{
    geo::Position,
    pack::{Guide, Kind, SightId},
    sights::Ranker,
    taste::Taste,
};

/// A beach day is for taking it easy. With no listed beach this near, it has no stop.
const BEACH_DAY_KILOMETRES: f64 = 25.0;

/// From this appeal up, a day with no sights left is a beach day and not a blank.
const BEACH_AT_HAND: f32 = 0.5;

/// All that a plan is made from.
pub(super) struct Setting<'a> {
    pub guide: &'a Guide,
    pub request: &'a PlanRequest,
    pub base: Position,
    pub cast: Cast<'a>,
    pub days: Vec<DaySetting>,
    /// For each of the guide's sights.
    pub worth: Vec<f64>,
    ranker: Ranker<'a>,
}

pub(super) struct DaySetting {
    pub date: LocalDate,
    pub daylight: Daylight,
    pub purpose: Purpose,
    /// With nothing else to do, the day would go to the beach.
    pub beach_at_hand: bool,
    /// Indices of the sights that the traveller marked closed for this day.
    pub closed: Vec<usize>,
}

impl<'a> Setting<'a> {
    pub fn new(
        guide: &'a Guide,
        request: &'a PlanRequest,
        taste: &Taste,
        seen: &[SightId],
    ) -> Self {
        let day = |(day, purpose): (u8, Purpose)| {
            let date = request.start.plus_days(day);
            let closed = request.kept_day(day.into()).closed.iter();
            let closed = closed.filter_map(|id| guide.index_of(id)).collect();
            let daylight = Daylight::on(date, guide.centre, &guide.zone);
            let beach_at_hand = !request.kept_day(day.into()).rainy
                && rhythm::beach_appeal(guide, date.month(), taste) >= BEACH_AT_HAND;
            DaySetting { date, daylight, purpose, beach_at_hand, closed }
        };
        let days = (0..).zip(rhythm::purposes(guide, request, taste)).map(day).collect();
        let ranker = Ranker::new(guide);
        let worth = worth::of_sights(guide, &ranker.values(taste), Mobility::of(request));
        let cast = Cast::new(guide, request, &worth, seen);
        Self {
            guide,
            request,
            base: request.hotel.unwrap_or(guide.centre),
            cast,
            days,
            worth,
            ranker,
        }
    }

    pub fn problem(&self) -> Problem {
        let members = &self.cast.members;
        let mut known = Vec::new();
        let days: Vec<Frame> =
            (0..self.days.len()).map(|day| self.frame(day, &mut known)).collect();
        let visits = |stop: usize| {
            days.iter().filter_map(move |day| Some(day.offers[stop].as_ref()?.minutes))
        };
        let highlights = self.cast.highlights();
        let candidate = |(stop, member): (usize, &Member)| Candidate {
            highlight: highlights[stop].0,
            neighbours: highlights[stop].1,
            least_minutes: visits(stop).min().unwrap_or(i32::MAX),
            hold: member.hold,
            home: member.kept.map(|(day, _)| day),
            kind: member.sight.map(|(_, sight)| sight.kind).filter(|&kind| kind != Kind::Other),
            day_trip: member.sight.map(|(_, sight)| sight.day_trip),
            booked: member.kept.and_then(|(_, stop)| stop.booked).map(LocalTime::minutes),
        };
        let spots = members.iter().map(Member::spot).collect();
        let base = Spot::at(self.base);
        Problem {
            candidates: members.iter().enumerate().map(candidate).collect(),
            days,
            lunch_minutes: self.request.pace.routine().lunch,
            travel: Travel::new(
                Mobility::of(self.request),
                spots,
                base,
                self.request.hotel.is_some(),
            ),
        }
    }

    /// The days for sights that have no beach to fall back on.
    pub fn days_needing_sights(&self) -> Vec<usize> {
        let needs = |day: &DaySetting| day.purpose == Purpose::Sights && !day.beach_at_hand;
        (0..self.days.len()).filter(|&day| needs(&self.days[day])).collect()
    }

    /// Most days share a month and a weather, so `known` keeps what suits those met so far.
    fn frame(&self, day: usize, known: &mut Vec<Suitability>) -> Frame {
        let (request, routine) = (self.request, self.request.pace.routine());
        let earliest = request.arrive.filter(|_| day == 0).map_or(0, LocalTime::minutes);
        let back_by = request.depart.filter(|_| day + 1 == self.days.len()).map(LocalTime::minutes);
        let conditions = (self.days[day].date.month(), request.kept_day(day).rainy);
        let at =
            known.iter().position(|known| known.conditions == conditions).unwrap_or_else(|| {
                known.push(Suitability::new(&self.ranker, conditions));
                known.len() - 1
            });
        let offer = |member: &Member| match member.sight {
            _ if !self.admits(day, member) => None,
            Some(sight) => self.offer(day, sight, member.kept.is_some(), &known[at]),
            None => offer::own(&member.kept?.1.place),
        };
        let active = Span { from: routine.start.max(earliest), to: routine.end };
        let usable = Span { to: active.to.min(back_by.unwrap_or(i32::MAX)), ..active };
        Frame {
            earliest,
            active,
            capacity: schedule::capacity(usable, routine.lunch),
            back_by,
            most_stops: match self.days[day].purpose {
                Purpose::Beach => 1,
                Purpose::Sights | Purpose::Rest => routine.most_stops,
            },
            offers: self.cast.members.iter().map(offer).collect(),
        }
    }

    fn admits(&self, day: usize, member: &Member) -> bool {
        let (Some((index, sight)), None) = (member.sight, member.kept) else {
            return member.kept.is_some_and(|(home, _)| home == day);
        };
        let fits_purpose = match self.days[day].purpose {
            Purpose::Sights => true,
            Purpose::Beach => {
                sight.kind == Kind::Beach
                    && self.base.kilometres_to(sight.position) <= BEACH_DAY_KILOMETRES
            }
            Purpose::Rest => false,
        };
        let fills = self.request.kept_day(day).freedom == Freedom::Fill;
        fills && fits_purpose && !self.days[day].closed.contains(&index)
    }
}
