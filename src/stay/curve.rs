//! What this traveller needs: how much of what they would enjoy fits into each further day.

use super::{Party, StayRequest};
use crate::{
    context::{Context, Month},
    order,
    pack::{Guide, Sight},
    plan,
    sights::Ranker,
    taste::Taste,
};

/// The most days on a curve.
const MOST_DAYS: usize = 21;
/// The way from one sight to the next, on average, in the plans of bundled cities.
const LEG_MINUTES: i32 = 15;
/// The share of a day's sightseeing that a party with children gets through. Our estimate.
const CHILDREN_SHARE: f32 = 0.8;
/// A day trip takes in this many of the outlying sights.
const SIGHTS_PER_TRIP: usize = 2;
/// A day that gives less than this is not worth another night. Less makes every stay longer.
const WORTHWHILE_DAY: f32 = 1.0;
/// The first day at a perfect beach in perfect weather, against a day that is just worthwhile.
const FIRST_BEACH_DAY: f32 = 2.6;
/// Each further beach day gives this much of the one before.
const BEACH_DECAY: f32 = 0.85;

/// A stay up to and including one day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// How much of all that the traveller would enjoy here fits, from 0 to 1.
    pub share: f32,
    pub sights: u16,
    pub day_trips: u8,
    pub beach_days: u8,
}

pub(super) struct Curve {
    /// For one day, two days and so on, until nothing is left.
    pub points: Vec<Point>,
    /// The days that are worth a night each, with a part for the first that falls short.
    pub days_needed: f32,
}

#[derive(Clone, Copy, Default)]
struct DayOut {
    enjoyment: f32,
    sights: u16,
    day_trip: bool,
    beach: bool,
}

impl Curve {
    pub fn new(guide: &Guide, request: &StayRequest, taste: &Taste) -> Self {
        let mut days = sightseeing(guide, request, taste);
        days.extend(beach_days(guide, request, taste));
        let enjoyment: Vec<f64> = days.iter().map(|day| day.enjoyment.into()).collect();
        let best_first = order::best_first(&enjoyment);
        let days = || best_first.iter().map(|&day| days[day]).take(MOST_DAYS);

        let total: f32 = days().map(|day| day.enjoyment).sum();
        let nothing = Point { share: 0.0, sights: 0, day_trips: 0, beach_days: 0 };
        let points = days().scan((0.0, nothing), |(enjoyed, point), day| {
            *enjoyed += day.enjoyment;
            point.share = *enjoyed / total;
            point.sights += day.sights;
            point.day_trips += u8::from(day.day_trip);
            point.beach_days += u8::from(day.beach);
            Some(*point)
        });
        // A slower traveller gets less from each day, and is content with that.
        let enough = WORTHWHILE_DAY * day_minutes(request) / day_minutes(&StayRequest::default());
        let whole = days().take_while(|day| day.enjoyment >= enough).count();
        let part = days().nth(whole).map_or(0.0, |day| day.enjoyment / enough);
        Self { points: points.collect(), days_needed: whole as f32 + part * part }
    }
}

/// The minutes that a day has for visits and the legs between them.
fn day_minutes(request: &StayRequest) -> f32 {
    let routine = request.pace.routine();
    let share = if request.party == Some(Party::Family) { CHILDREN_SHARE } else { 1.0 };
    (routine.end - routine.start - routine.lunch) as f32 * share
}

/// Fills days with the best sights first. Routes are left to the planner.
fn sightseeing(guide: &Guide, request: &StayRequest, taste: &Taste) -> Vec<DayOut> {
    let ranker = Ranker::new(guide);
    let in_season = ranker.suitability(Context { month: request.month, ..Context::default() });
    let enjoyment = |((sight, value), in_season): ((&Sight, f32), f32)| {
        plan::visit_factor(sight) * f64::from(value * in_season.min(1.0))
    };
    let valued = guide.sights.iter().zip(ranker.values(taste));
    let enjoyment: Vec<f64> = valued.zip(in_season).map(enjoyment).collect();

    let whole_day = day_minutes(request);
    let least_minutes = whole_day / request.pace.routine().most_stops as f32;
    let (mut in_town, mut trips) = (Vec::<DayOut>::new(), Vec::<DayOut>::new());
    let (mut minutes_spent, mut outlying) = (0.0, 0);
    for index in order::best_first(&enjoyment).into_iter().filter(|&at| enjoyment[at] > 0.0) {
        let sight = &guide.sights[index];
        let (days, day) = if sight.day_trip {
            outlying += 1;
            (&mut trips, (outlying - 1) / SIGHTS_PER_TRIP)
        } else {
            let minutes = (plan::visit_minutes(sight, request.pace) + LEG_MINUTES) as f32;
            let minutes = minutes.max(least_minutes);
            minutes_spent += minutes;
            (&mut in_town, ((minutes_spent - minutes / 2.0) / whole_day) as usize)
        };
        if day >= days.len() {
            days.push(DayOut { day_trip: sight.day_trip, ..DayOut::default() });
        }
        if let Some(day) = days.last_mut() {
            day.enjoyment += enjoyment[index] as f32;
            day.sights += 1;
        }
    }
    in_town.append(&mut trips);
    in_town
}

/// Without a month, a beach is judged in its best.
fn beach_days(guide: &Guide, request: &StayRequest, taste: &Taste) -> impl Iterator<Item = DayOut> {
    let months = Month::all().filter(|&month| request.month.is_none_or(|asked| asked == month));
    let appeal = |month| guide.destination().map_or(0.0, |at| plan::beach_appeal(at, month, taste));
    let first = FIRST_BEACH_DAY * WORTHWHILE_DAY * months.map(appeal).fold(0.0, f32::max);
    std::iter::successors(Some(first), |day| Some(day * BEACH_DECAY))
        .take_while(|&enjoyment| enjoyment > WORTHWHILE_DAY / 2.0)
        .map(|enjoyment| DayOut { enjoyment, beach: true, ..DayOut::default() })
}
