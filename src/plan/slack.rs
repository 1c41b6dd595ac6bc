//! The time that is free at each place in a day's route.
//!
//! Sights close long before a full day ends, so most stops that the day has minutes for fit
//! nowhere. These bounds rule them out without a walk through the day, and never one that fits.

use super::{
    problem::{Hold, Offer, Problem},
    schedule::{LUNCH_LATEST, TIME_STEP, on_step},
    travel::whole_minutes,
};

/// Later than any day ends, and safe to add to.
const NEVER: i32 = i32::MAX / 2;

/// The place before a stop, or after the last.
#[derive(Clone, Copy, Default)]
pub(super) struct Slack {
    from: i32,
    /// The latest arrival at what follows.
    until: i32,
    /// The lunch that is still to come. Zero if there is none.
    lunch_minutes: i32,
}

impl Slack {
    /// Even if there were no way to go.
    #[inline(always)]
    pub fn is_long_enough(&self, offer: &Offer) -> bool {
        self.from + offer.minutes <= self.until.min(offer.latest_end)
    }

    /// For an optional stop without a booking, given the seconds to it and on from it.
    #[inline(always)]
    pub fn admits(&self, offer: &Offer, there: i32, on: i32) -> bool {
        let end = on_step(self.from + whole_minutes(there)) + offer.minutes;
        end <= less_lunch(offer.latest_end, self.lunch_minutes)
            && end + whole_minutes(on) <= self.until
    }
}

/// A visit that ends in the afternoon has had lunch before it or in it.
#[inline(always)]
fn less_lunch(latest_end: i32, lunch_minutes: i32) -> i32 {
    (latest_end - lunch_minutes).max(latest_end.min(LUNCH_LATEST))
}

impl Problem {
    pub fn slack(&self, day: usize, route: &[usize]) -> Vec<Slack> {
        let (frame, timetable) = (&self.days[day], self.timetable(day, route));
        // A booking may take the place of lunch.
        let unbooked = route.iter().all(|&stop| self.candidates[stop].booked.is_none());
        let lunch =
            if unbooked && frame.active.from < LUNCH_LATEST { self.lunch_minutes } else { 0 };
        let fed_after =
            timetable.lunch.map(|meal| meal.after_stops - usize::from(meal.during_stop));

        let mut slack = vec![Slack::default(); route.len() + 1];
        // With lunch behind, and with lunch to come.
        let (mut latest, mut next) = ([frame.back_by.unwrap_or(NEVER); 2], self.travel.base());
        for at in (0..=route.len()).rev() {
            if let Some(&stop) = route.get(at) {
                let leg = whole_minutes(self.travel.seconds(stop, next));
                let start = |latest: i32, lunch| self.latest_start(day, stop, latest - leg, lunch);
                (latest, next) = ([start(latest[0], 0), start(latest[1], lunch)], stop);
            }
            let hungry = fed_after.is_none_or(|stops| at <= stops);
            let before = at.checked_sub(1);
            slack[at] = Slack {
                from: before.map_or(0, |before| timetable.visits[before].to).max(frame.active.from),
                until: latest[usize::from(hungry)],
                lunch_minutes: if hungry { lunch } else { 0 },
            };
        }
        slack
    }

    fn latest_start(&self, day: usize, stop: usize, leave_by: i32, lunch_minutes: i32) -> i32 {
        let candidate = &self.candidates[stop];
        let Some(offer) = &self.days[day].offers[stop] else { return NEVER };
        // A stop that the traveller insists on may overrun, at a cost.
        let is_bound = candidate.hold == Hold::Optional && candidate.booked.is_none();
        if !is_bound {
            return leave_by - offer.minutes;
        }
        let start = leave_by.min(less_lunch(offer.latest_end, lunch_minutes)) - offer.minutes;
        start - start.rem_euclid(TIME_STEP)
    }
}

#[cfg(test)]
mod tests {
    use crate::{
        pack::{DestinationId, Guide, Packed},
        plan::{LocalDate, LocalTime, Pace, PlanRequest, setting::Setting},
        taste::Taste,
    };

    #[test]
    fn no_stop_that_fits_is_ruled_out_and_most_that_do_not_are() {
        let paris = Guide::file(DestinationId(2_988_507));
        let bytes = std::fs::read(format!("{}/public/data/{paris}", env!("CARGO_MANIFEST_DIR")));
        let guide = Guide::from_bytes(&bytes.unwrap()).unwrap();
        let mut random = fastrand::Rng::with_seed(1);
        let (mut unfit, mut ruled_out) = (0, 0);
        for case in 0..300 {
            let start = LocalDate::new(2027, random.i8(1..=12), random.i8(1..=28)).unwrap();
            let mut time =
                |hours| (random.u8(..3) == 0).then(|| LocalTime::from_minutes(random.i32(hours)));
            let (arrive, depart) = (time(420..900), time(900..1300));
            let pace = [Pace::Relaxed, Pace::Steady, Pace::Full][case % 3];
            let request = PlanRequest { pace, arrive, depart, ..PlanRequest::new(start, 1) };
            let problem = Setting::new(&guide, &request, &Taste::default(), &[]).problem();
            let mut route = Vec::new();
            for (stop, offer) in problem.days[0].offers.iter().enumerate() {
                let Some(offer) = offer else { continue };
                let mut longer = Vec::new();
                for (at, slack) in problem.slack(0, &route).into_iter().enumerate() {
                    let base = problem.travel.base();
                    let way =
                        |at: usize| problem.travel.seconds(stop, *route.get(at).unwrap_or(&base));
                    let admitted = slack.is_long_enough(offer)
                        && slack.admits(offer, way(at.wrapping_sub(1)), way(at));
                    let tried = [&route[..at], &[stop], &route[at..]].concat();
                    if problem.tally(0, &tried).is_some() {
                        assert!(admitted, "case {case}: {tried:?}");
                        longer.push(tried);
                    } else {
                        (unfit, ruled_out) = (unfit + 1, ruled_out + usize::from(!admitted));
                    }
                }
                route = random.choice(longer).unwrap_or(route);
            }
        }
        assert!(ruled_out * 10 > unfit * 8, "{ruled_out} of {unfit}");
    }
}
