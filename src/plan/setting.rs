//! Turns a guide and a request into a problem in numbers.

use super::{
    Freedom, LocalDate, LocalTime, Place, PlanRequest, Purpose,
    cast::{self, Cast, Member},
    hours::{self, Span},
    problem::{Candidate, Frame, Hold, Offer, Problem, Travel},
    rhythm,
    schedule::{TIME_STEP, on_step},
    sun::Daylight,
    travel::{Mobility, Spot},
    worth,
};
use crate::{
    context::{Context, Month, Weather},
    geo::Position,
    pack::{Guide, Kind, Sight, SightId},
    plan::by_fame as sights,
    taste::Taste,
};

/// What the worst hour costs against the best, in seconds. More buys good hours with zigzags.
const WORST_HOUR_COST: f32 = 12.0 * 60.0;
/// The hours in which a sight's best one is sought.
const DAYTIME: std::ops::Range<usize> = 8..20;
/// A museum's worth on a Monday. It moves to another day if there is one.
const MONDAY_FACTOR: f64 = 0.6;
/// A sight known to be step-free, for a traveller who needs that.
const STEP_FREE_FACTOR: f64 = 1.5;
/// Each later day is worth this much less, so that the best comes early.
const DAILY_DISCOUNT: f64 = 0.002;
/// Added to a stop that the traveller has seen in the plan, so that it stays if it fits.
const KEPT_WORTH: f64 = 20.0 * 3600.0;
/// A beach day is worth a trip to the beach, however little known that is.
const BEACH_DAY_WORTH: f64 = 3.0 * 3600.0;

/// All that a plan is made from.
pub(super) struct Setting<'a> {
    pub guide: &'a Guide,
    pub request: &'a PlanRequest,
    pub base: Position,
    pub cast: Cast<'a>,
    pub days: Vec<DaySetting>,
    worth: Vec<f64>,
}

pub(super) struct DaySetting {
    pub date: LocalDate,
    pub daylight: Daylight,
    pub purpose: Purpose,
    /// Indices of the sights that the traveller marked closed for this day.
    pub closed: Vec<usize>,
}

/// A month, and whether it rains.
type Conditions = (Month, bool);
/// How well each hour suits one member, in one month and weather.
type Suits = [f32; 24];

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
            DaySetting { date, daylight, purpose, closed }
        };
        let days = (0..).zip(rhythm::purposes(guide, request, taste)).map(day).collect();
        let worth = worth::of_sights(guide, taste);
        let cast = Cast::new(guide, request, &worth, seen);
        Self { guide, request, base: request.hotel.unwrap_or(guide.centre), cast, days, worth }
    }

    pub fn problem(&self) -> Problem {
        let members = &self.cast.members;
        let candidate = |member: &Member| Candidate {
            hold: member.hold,
            home: member.kept.map(|(day, _)| day),
            kind: member.sight.map(|(_, sight)| sight.kind).filter(|&kind| kind != Kind::Other),
            day_trip: member.sight.map(|(_, sight)| sight.day_trip),
            booked: member.kept.and_then(|(_, stop)| stop.booked).map(LocalTime::minutes),
        };
        let spots = members.iter().map(Member::spot).collect();
        let base = Spot { position: self.base, summit: false };
        let mut suits = SuitsCache::default();
        Problem {
            candidates: members.iter().map(candidate).collect(),
            days: (0..self.days.len()).map(|day| self.frame(day, &mut suits)).collect(),
            lunch_minutes: self.request.pace.routine().lunch,
            travel: Travel::new(Mobility::of(self.request), spots, base),
        }
    }

    fn frame(&self, day: usize, cache: &mut SuitsCache) -> Frame {
        let (request, routine) = (self.request, self.request.pace.routine());
        let earliest = request.arrive.filter(|_| day == 0).map_or(0, LocalTime::minutes);
        let back_by = request.depart.filter(|_| day + 1 == self.days.len()).map(LocalTime::minutes);
        let conditions = (self.days[day].date.month(), request.kept_day(day).rainy);
        let suits = cache.get(conditions, self.cast.members.len());
        let offer = |(member, suits): (&Member, &mut Option<Suits>)| match member.sight {
            _ if !self.admits(day, member) => None,
            Some((index, sight)) => {
                let suits = suits.get_or_insert_with(|| self.suits(index, conditions));
                self.offer(day, member, (index, sight), suits)
            }
            None => own_offer(member),
        };
        Frame {
            earliest,
            active: Span { from: routine.start.max(earliest), to: routine.end },
            back_by,
            most_stops: match self.days[day].purpose {
                Purpose::Beach => 1,
                Purpose::Sights | Purpose::Rest => routine.most_stops,
            },
            offers: self.cast.members.iter().zip(suits).map(offer).collect(),
        }
    }

    fn admits(&self, day: usize, member: &Member) -> bool {
        let (Some((index, sight)), None) = (member.sight, member.kept) else {
            return member.kept.is_some_and(|(home, _)| home == day);
        };
        let fits_purpose = match self.days[day].purpose {
            Purpose::Sights => true,
            Purpose::Beach => sight.kind == Kind::Beach,
            Purpose::Rest => false,
        };
        let fills = self.request.kept_day(day).freedom == Freedom::Fill;
        fills && fits_purpose && !self.days[day].closed.contains(&index)
    }

    fn suits(&self, sight: usize, (month, rainy): Conditions) -> Suits {
        std::array::from_fn(|hour| {
            let (month, weather) = (Some(month), rainy.then_some(Weather::Wet));
            let context = Context { month, weather, hour: Some(hour as u8), ..Context::default() };
            sights::suitability(self.guide, sight, context)
        })
    }

    fn offer(
        &self,
        day: usize,
        member: &Member,
        (index, sight): (usize, &Sight),
        suits: &Suits,
    ) -> Option<Offer> {
        let DaySetting { date, daylight, purpose, .. } = self.days[day];
        let mut spans = hours::visitable(sight, date, daylight);
        for span in &mut spans {
            *span = Span { from: on_step(span.from), to: span.to / TIME_STEP * TIME_STEP };
        }
        let best = suits[DAYTIME].iter().fold(0.0, |best: f32, &suit| best.max(suit));
        if member.kept.is_none() && (spans.is_empty() || best == 0.0) {
            return None;
        }
        // A visit is cut to short opening hours or a short winter day, but not by more than half.
        let minutes = worth::visit_minutes(sight, self.request.pace);
        let longest = spans.iter().map(|span| span.to - span.from).max();
        let minutes =
            longest.filter(|longest| 2 * longest >= minutes).unwrap_or(minutes).min(minutes);

        let when = |applies: bool, factor: f64| if applies { factor } else { 1.0 };
        let step_free = self.request.step_free && cast::step_free(sight) == Some(true);
        let mut worth = self.worth[index] * f64::from(best.min(1.0));
        worth *= when(hours::risks_monday(sight, date), MONDAY_FACTOR);
        worth *= when(step_free, STEP_FREE_FACTOR) * (1.0 - DAILY_DISCOUNT * day as f64);
        worth += if member.kept.is_some() { KEPT_WORTH } else { 0.0 };
        worth += if purpose == Purpose::Beach { BEACH_DAY_WORTH } else { 0.0 };

        // A board's own hours, or a traveller's own choice, overrule our idea of a bad hour.
        let allowed = member.kept.is_some() || hours::published(sight, date).is_some();
        let cost = |suit: f32| (WORST_HOUR_COST * (1.0 - suit / best)) as u16;
        let hour_costs = suits.map(|suit| (allowed || suit > 0.0).then(|| cost(suit)));
        Some(Offer { minutes, worth: worth as i32, hour_costs, spans })
    }
}

fn own_offer(member: &Member) -> Option<Offer> {
    let Place::Own(place) = &member.kept?.1.place else { return None };
    let (minutes, spans) = (place.minutes.into(), vec![Span::ALL_DAY]);
    debug_assert_ne!(member.hold, Hold::Optional);
    Some(Offer { minutes, worth: 0, hour_costs: [Some(0); 24], spans })
}

/// Most days of a trip share a month and a weather, so their suitabilities are worked out once.
#[derive(Default)]
struct SuitsCache(Vec<(Conditions, Vec<Option<Suits>>)>);

impl SuitsCache {
    fn get(&mut self, conditions: Conditions, members: usize) -> &mut [Option<Suits>] {
        let at = self.0.iter().position(|(known, _)| *known == conditions).unwrap_or_else(|| {
            self.0.push((conditions, vec![None; members]));
            self.0.len() - 1
        });
        &mut self.0[at].1
    }
}
