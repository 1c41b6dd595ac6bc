//! What one stop is worth on one day, and when it can be made.

use std::ops::RangeInclusive;

use super::{
    Place, Purpose, cast,
    hours::{self, Span},
    problem::Offer,
    schedule::{TIME_STEP, on_step},
    setting::{DaySetting, Setting},
    worth,
};
use crate::{
    context::{Context, Month, Weather},
    pack::{Kind, Sight},
    sights::Ranker,
};

/// What the worst hour costs against the best, in seconds. More buys good hours with zigzags.
const WORST_HOUR_COST: f32 = 12.0 * 60.0;
/// The hours that are told apart. Earlier and later ones count as the nearest.
const DAYTIME: RangeInclusive<u8> = 8..=19;
/// A museum's worth on a Monday. It moves to another day if there is one.
const MONDAY_FACTOR: f64 = 0.6;
/// A day trip stands against a whole day in town, and there is more to it than its best sight:
/// the outing adds this many times that sight's worth.
const OUTING_FACTOR: f64 = 1.5;
/// It adds nothing in a stay this short, on the first day or on the day of departure, unless the
/// trip is to the best sight of all, which is what the traveller came for.
const SHORT_STAY_DAYS: usize = 3;
/// A sight known to be step-free, for a traveller who needs that.
const STEP_FREE_FACTOR: f64 = 1.5;
/// A sight in town is worth this much less each day, so the best come first and day trips last.
const DAILY_DISCOUNT: f64 = 0.003;
/// In seconds. More would pull a great sight away from its neighbours to have it a day sooner.
const MOST_DAILY_DISCOUNT: f64 = 60.0;
/// A stop that the traveller has seen in the plan stays if it fits, however far the way. A factor
/// and not a sum, so that two minor stops make way before a great one.
const KEPT_FACTOR: f64 = 20.0;
/// A beach day is worth a trip to the beach, however little known that is.
const BEACH_DAY_WORTH: f64 = 3.0 * 3600.0;
/// The stay on a beach day, without lunch. More would not fit a relaxed day.
const BEACH_DAY_MINUTES: i32 = 290;

/// How well one month and weather suit each of the guide's sights.
pub(super) struct Suitability {
    /// The month, and whether it rains.
    pub conditions: (Month, bool),
    overall: Vec<f32>,
    /// For each hour of [`DAYTIME`].
    by_hour: Vec<Vec<f32>>,
}

impl Suitability {
    pub fn new(ranker: &Ranker, conditions @ (month, rainy): (Month, bool)) -> Self {
        let (month, weather) = (Some(month), rainy.then_some(Weather::Wet));
        let at = |hour| ranker.suitability(Context { month, weather, hour, ..Context::default() });
        Self { conditions, overall: at(None), by_hour: DAYTIME.map(Some).map(at).collect() }
    }

    /// `None` for an hour at which the sight is no use.
    fn hour_costs(&self, sight: usize) -> [Option<u16>; 24] {
        let best = self.by_hour.iter().map(|hour| hour[sight]).fold(0.0, f32::max);
        std::array::from_fn(|hour| {
            let hour = (hour as u8).clamp(*DAYTIME.start(), *DAYTIME.end()) - DAYTIME.start();
            let suit = self.by_hour[usize::from(hour)][sight];
            (suit > 0.0).then(|| (WORST_HOUR_COST * (1.0 - suit / best)) as u16)
        })
    }
}

impl Setting<'_> {
    /// A sight that the traveller `kept` always has an offer, even on a day when it is shut.
    pub fn offer(
        &self,
        day: usize,
        (index, sight): (usize, &Sight),
        kept: bool,
        suits: &Suitability,
    ) -> Option<Offer> {
        let DaySetting { date, daylight, purpose, .. } = self.days[day];
        let mut spans = hours::visitable(sight, date, daylight);
        for span in &mut spans {
            *span = Span { from: on_step(span.from), to: span.to / TIME_STEP * TIME_STEP };
        }
        let suit = f64::from(suits.overall[index]);
        if !kept && (spans.is_empty() || suit == 0.0) {
            return None;
        }
        // A visit is cut to short opening hours or a short winter day, but not by more than half.
        let lazing = purpose == Purpose::Beach && sight.kind == Kind::Beach;
        let usual =
            if lazing { BEACH_DAY_MINUTES } else { worth::visit_minutes(sight, self.request.pace) };
        let longest = spans.iter().map(|span| span.to - span.from).max();
        let minutes = longest.filter(|longest| 2 * longest >= usual).unwrap_or(usual).min(usual);

        let when = |applies: bool, factor: f64| if applies { factor } else { 1.0 };
        let step_free = self.request.step_free && cast::step_free(sight) == Some(true);
        // Whoever marks a day rainy wants more shelter than the average visitor seeks.
        let mut worth = self.worth[index] * suit * when(suits.conditions.1, suit);
        worth *= when(hours::risks_monday(sight, date), MONDAY_FACTOR);
        let departs = day + 1 == self.days.len() && self.request.depart.is_some();
        let arrives = day == 0 && self.request.arrive.is_some();
        let came_for = self.cast.eligible.first() == Some(&index) && !arrives;
        let timely = (came_for || self.days.len() > SHORT_STAY_DAYS && day > 0) && !departs;
        let outing = if sight.day_trip && timely { OUTING_FACTOR * worth } else { 0.0 };
        worth *= when(step_free, STEP_FREE_FACTOR);
        if !sight.day_trip {
            worth -= (worth * DAILY_DISCOUNT).min(MOST_DAILY_DISCOUNT) * day as f64;
        }
        worth *= when(kept, KEPT_FACTOR);
        worth += if lazing { BEACH_DAY_WORTH } else { 0.0 };

        let mut hour_costs = suits.hour_costs(index);
        // A board's own hours, or a traveller's own choice, overrule our idea of a bad hour.
        if kept || hours::published(sight, date).is_some() {
            hour_costs = hour_costs.map(|cost| cost.or(Some(WORST_HOUR_COST as u16)));
        }
        let routine = self.request.pace.routine();
        let last_hour = hour_costs.iter().rposition(Option::is_some).unwrap_or(0) as i32;
        // An hour is judged by the middle of the visit, which lunch may lengthen.
        let by_hour = 60 * (last_hour + 1) + (minutes + routine.lunch) / 2;
        let closes = spans.iter().map(|span| span.to).max().unwrap_or(0);
        Some(Offer {
            latest_end: closes.min(by_hour).min(routine.end),
            minutes,
            worth: (worth + outing) as i32,
            outing: outing as i32,
            hour_costs,
            spans,
        })
    }
}

pub(super) fn own(place: &Place) -> Option<Offer> {
    let Place::Own(place) = place else { return None };
    let (minutes, spans) = (place.minutes.into(), vec![Span::ALL_DAY]);
    Some(Offer {
        minutes,
        worth: 0,
        outing: 0,
        hour_costs: [Some(0); 24],
        spans,
        latest_end: Span::ALL_DAY.to,
    })
}
