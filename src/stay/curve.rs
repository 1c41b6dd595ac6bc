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
/// The way from one sight to the next. More makes every stay longer.
const LEG_MINUTES: i32 = 15;
/// The share of a day's sightseeing that a party with children gets through. Our estimate.
const CHILDREN_SHARE: f32 = 0.8;
/// A day trip takes in this many of the outlying sights, and the outing adds to each.
const SIGHTS_PER_TRIP: usize = 2;
const TRIP_FACTOR: f32 = 1.5;
/// Enjoyment grows more slowly than fame. At 1, only the world's icons would earn a night.
const VALUE_EXPONENT: f32 = 0.6;
/// A larger city has more than its list shows: quarters, food, streets. Enjoyment grows with
/// this power of its people, in millions, from those of a small town up.
const SIZE_EXPONENT: f32 = 0.12;
const SMALL_TOWN_MILLIONS: f32 = 0.1;
/// What the first day must give to be worth a night. Less makes every stay longer.
const FIRST_BAR: f32 = 0.3;
/// Each day raises the bar by this, as the next place beckons. Less lengthens the longest stays.
const BAR_RISE: f32 = 0.2;
/// Sights whose day would fall below this share of the bar are none that the traveller would miss.
const NEGLIGIBLE: f32 = 0.3;
/// The days that a perfect beach in perfect weather fills, what the first gives, and what each
/// further one gives against the one before.
const BEACH_DAYS: f32 = 6.5;
const FIRST_BEACH_DAY: f32 = 1.0;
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
    /// The days of sights that are worth a night each, with a part for the first that is not.
    pub sight_days: f32,
    pub beach_days: f32,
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
        let mut days = best_first(&sightseeing(guide, request, taste));
        // A slower traveller gets less from each day, and is content with that.
        let speed = day_minutes(request) / day_minutes(&StayRequest::default());
        let merit = |day: usize| {
            days[day].enjoyment / (speed * (FIRST_BAR + BAR_RISE * speed * day as f32))
        };
        let above = |bar: f32| (0..days.len()).take_while(|&day| merit(day) >= bar).count();
        let whole = above(1.0);
        let part = if whole < days.len() { merit(whole) * merit(whole) } else { 0.0 };
        days.truncate(above(NEGLIGIBLE).max(1));

        let appeal = beach_appeal(guide, request.month, taste);
        let beach_days = BEACH_DAYS * appeal * appeal.sqrt();
        let at_beach =
            std::iter::successors(Some(FIRST_BEACH_DAY * appeal), |day| Some(day * BEACH_DECAY));
        let at_beach =
            at_beach.map(|enjoyment| DayOut { enjoyment, beach: true, ..DayOut::default() });
        days.extend(at_beach.take(beach_days.round() as usize));

        Self { points: accumulate(&best_first(&days)), sight_days: whole as f32 + part, beach_days }
    }
}

fn best_first(days: &[DayOut]) -> Vec<DayOut> {
    let enjoyment: Vec<f64> = days.iter().map(|day| day.enjoyment.into()).collect();
    order::best_first(&enjoyment).into_iter().take(MOST_DAYS).map(|day| days[day]).collect()
}

fn accumulate(days: &[DayOut]) -> Vec<Point> {
    let total: f32 = days.iter().map(|day| day.enjoyment).sum();
    let nothing = Point { share: 0.0, sights: 0, day_trips: 0, beach_days: 0 };
    let points = days.iter().scan((0.0, nothing), |(enjoyed, point), day| {
        *enjoyed += day.enjoyment;
        point.share = *enjoyed / total;
        point.sights += day.sights;
        point.day_trips += u8::from(day.day_trip);
        point.beach_days += u8::from(day.beach);
        Some(*point)
    });
    points.collect()
}

/// The minutes that a day has for visits and the legs between them.
fn day_minutes(request: &StayRequest) -> f32 {
    let routine = request.pace.routine();
    let share = if request.party == Some(Party::Family) { CHILDREN_SHARE } else { 1.0 };
    (routine.end - routine.start - routine.lunch) as f32 * share
}

/// For each of the guide's sights.
fn enjoyment(guide: &Guide, month: Option<Month>, taste: &Taste) -> Vec<f64> {
    let thousands = guide.destination().and_then(|destination| destination.population_thousands);
    let millions = (f32::from(thousands.unwrap_or(0)) / 1000.0).max(SMALL_TOWN_MILLIONS);
    let size = libm::powf(millions, SIZE_EXPONENT);
    let ranker = Ranker::new(guide);
    let in_season = ranker.suitability(Context { month, ..Context::default() });
    let enjoyment = |((sight, value), in_season): ((&Sight, f32), f32)| {
        let outing = if sight.day_trip { TRIP_FACTOR } else { 1.0 };
        let draw = libm::powf(value * in_season, VALUE_EXPONENT);
        plan::visit_factor(sight) * f64::from(draw * outing * size)
    };
    guide.sights.iter().zip(ranker.values(taste)).zip(in_season).map(enjoyment).collect()
}

/// Fills days with the best sights first. Routes are left to the planner.
fn sightseeing(guide: &Guide, request: &StayRequest, taste: &Taste) -> Vec<DayOut> {
    let enjoyment = enjoyment(guide, request.month, taste);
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
fn beach_appeal(guide: &Guide, month: Option<Month>, taste: &Taste) -> f32 {
    let months = Month::all().filter(|&each| month.is_none_or(|asked| asked == each));
    months.map(|month| plan::beach_appeal(guide, month, taste)).fold(0.0, f32::max)
}
