//! Finds good routes by ruin and recreate: take some stops out, put the best that fit back in,
//! and keep the result unless it is much worse. The seed and the rounds are fixed, so a problem
//! always gets the same answer.

use fastrand::Rng;

use super::{
    problem::{Hold, Problem},
    routes::{Routes, Terms},
};

/// Rounds for any plan, and for each day that is open. Time grows in step with them.
const BASE_ROUNDS: usize = 800;
const ROUNDS_PER_DAY: usize = 250;
/// How much worse a result may be and still be kept, at the start. It falls to nothing.
const FIRST_TOLERANCE: i64 = 30 * 60;
/// The most stops taken out of a day in one run.
const LONGEST_RUN: usize = 4;
/// One candidate in this many is passed over, so that rounds differ.
const BLINK: usize = 7;
/// A round first takes only stops within one of these detours, which grows a day round its core.
const DETOUR_LIMITS: [i32; 4] = [4 * 60, 10 * 60, 25 * 60, i32::MAX];
/// What a highlight may fall short of its ride to save a day from being blank, in seconds. More
/// sends travellers for hours to a minor church.
const BLANK_DAY_LOSS: i64 = 45 * 60;

/// For each day, its candidates in visiting order.
pub(super) fn best_routes(problem: &Problem) -> Vec<Vec<usize>> {
    let mut search = Search::new(problem);
    if search.open_days.is_empty() {
        return search.routes.all_stops();
    }
    let rounds = BASE_ROUNDS + ROUNDS_PER_DAY * search.open_days.len();
    let mut best = (search.routes.score(), search.routes.all_stops());
    for rounds_left in (0..rounds).rev() {
        let tolerance = FIRST_TOLERANCE * rounds_left as i64 / rounds as i64;
        let floor = search.routes.score() - search.rng.i64(0..=tolerance);
        if search.ruin_and_recreate().is_some() && search.routes.score() >= floor {
            search.routes.commit();
        } else {
            search.routes.roll_back();
        }
        if search.routes.score() > best.0 {
            best = (search.routes.score(), search.routes.all_stops());
        }
    }
    arrange_days(problem, best.1)
}

/// Gives each of `days` that is still blank the best highlight left, though it barely pays for the
/// ride, and what goes with it. In the search itself, that would spread sights one to a day.
pub(super) fn fill_blanks(problem: &Problem, found: &mut Vec<Vec<usize>>, days: &[usize]) {
    let Some(mut routes) = Routes::of(problem, found) else { return };
    let stops = 0..problem.candidates.len();
    let at_a_loss = Terms { least_gain: -BLANK_DAY_LOSS, ..Terms::ANY };
    for &day in days.iter().filter(|&&day| found[day].is_empty()) {
        let mut highlights = stops.clone().filter(|&stop| problem.candidates[stop].highlight != 0);
        if highlights.any(|stop| routes.insert(stop, &[day], at_a_loss).is_some()) {
            for stop in stops.clone() {
                routes.insert(stop, &[day], Terms::GAINFUL);
            }
        }
    }
    *found = routes.all_stops();
}

/// Swaps whole days while that gains, which brings the best ones forward.
fn arrange_days(problem: &Problem, mut routes: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    for first in 0..routes.len() {
        for second in first + 1..routes.len() {
            let score = |day, route: usize| Some(problem.tally(day, &routes[route])?.score);
            let both = |a, b| Some(score(first, a)? + score(second, b)?);
            if both(second, first) > both(first, second) {
                routes.swap(first, second);
            }
        }
    }
    routes
}

struct Search<'a> {
    problem: &'a Problem,
    routes: Routes<'a>,
    /// The days that have anything to decide.
    open_days: Vec<usize>,
    rng: Rng,
}

impl<'a> Search<'a> {
    /// Starts from the fixed stops, then the required ones, then the best that fit.
    fn new(problem: &'a Problem) -> Self {
        let is_open = |&day: &usize| {
            let mut offers = problem.days[day].offers.iter().zip(&problem.candidates);
            offers.any(|(offer, candidate)| offer.is_some() && candidate.hold != Hold::Fixed)
        };
        let open_days: Vec<usize> = (0..problem.days.len()).filter(is_open).collect();
        let mut routes = Routes::new(problem);
        for (stop, candidate) in problem.candidates.iter().enumerate() {
            if candidate.hold == Hold::Required {
                routes.insert(stop, candidate.home.as_slice(), Terms::ANY);
            }
        }
        for stop in 0..problem.candidates.len() {
            routes.insert(stop, &open_days, Terms::GAINFUL);
        }
        routes.commit();
        Self { problem, routes, open_days, rng: Rng::with_seed(0) }
    }

    /// `None` if the round reached a dead end.
    fn ruin_and_recreate(&mut self) -> Option<()> {
        let days = [self.any_open_day(), self.any_open_day()];
        let days = &days[..if days[0] == days[1] || self.below(3) == 0 { 1 } else { 2 }];
        let mut taken = Vec::new();
        match (self.below(10), days) {
            (0, &[first, second]) => self.swap_days(first, second)?,
            (0 | 1, _) => self.reverse_run(days[0])?,
            (2, _) => self.take_out(days[0], usize::MAX, &mut taken)?,
            _ => {
                for &day in days {
                    let length = 1 + self.below(LONGEST_RUN);
                    self.take_out(day, length, &mut taken)?;
                }
            }
        }
        self.recreate(days, taken)
    }

    fn recreate(&mut self, days: &[usize], mut taken: Vec<usize>) -> Option<()> {
        for &stop in &taken {
            let candidate = &self.problem.candidates[stop];
            if candidate.hold == Hold::Required {
                self.routes.insert(stop, candidate.home.as_slice(), Terms::ANY)?;
            }
        }
        // A stop put in at a loss can lead the day to a quarter that pays only as a whole.
        if self.below(2) == 0 {
            let among_best = self.below(self.problem.candidates.len()) + 1;
            let stop = self.below(among_best);
            self.routes.insert(stop, &days[..1], Terms::ANY);
        }
        let longest_detour = DETOUR_LIMITS[self.below(DETOUR_LIMITS.len())];
        let nearby = Terms { longest_detour, ..Terms::GAINFUL };
        while !taken.is_empty() {
            let at = self.below(taken.len());
            let stop = taken.swap_remove(at);
            if self.below(BLINK) != 0 {
                self.routes.insert(stop, &self.open_days, nearby);
            }
        }
        self.fill(days, nearby);
        if longest_detour < i32::MAX {
            self.fill(days, Terms::GAINFUL);
        }
        Some(())
    }

    /// Goes down the candidates, best first.
    fn fill(&mut self, days: &[usize], terms: Terms) {
        let most_room = |routes: &Routes| days.iter().map(|&day| routes.room(day)).max();
        let mut room = most_room(&self.routes);
        for (stop, candidate) in self.problem.candidates.iter().enumerate() {
            let may_fit = candidate.home.is_some() || room >= Some(candidate.least_minutes);
            if may_fit && self.below(BLINK) != 0 && self.routes.insert(stop, days, terms).is_some()
            {
                room = most_room(&self.routes);
            }
        }
    }

    /// Takes out a run of stops, which may wrap round the ends of the day.
    fn take_out(&mut self, day: usize, length: usize, taken: &mut Vec<usize>) -> Option<()> {
        let count = self.routes.stops(day).len();
        let first = self.below(count.max(1));
        let (mut left, already) = (Vec::with_capacity(count + LONGEST_RUN), taken.len());
        for (at, &stop) in self.routes.stops(day).iter().enumerate() {
            let goes = (at + count - first) % count < length && !self.is_fixed(stop);
            if goes { taken.push(stop) } else { left.push(stop) }
        }
        self.routes.replace(day, left)?;
        taken[already..].iter().for_each(|&stop| self.routes.release(stop));
        Some(())
    }

    fn reverse_run(&mut self, day: usize) -> Option<()> {
        let mut stops = self.routes.stops(day).to_vec();
        let count = stops.len();
        let ends = [self.below(count + 1), self.below(count + 1)];
        let [from, to] = if self.below(3) == 0 { [0, count] } else { ends };
        let run = &mut stops[from.min(to)..from.max(to)];
        if run.iter().filter(|&&stop| self.is_fixed(stop)).count() > 1 {
            return None;
        }
        run.reverse();
        self.routes.replace(day, stops)
    }

    fn swap_days(&mut self, first: usize, second: usize) -> Option<()> {
        let moved = self.routes.stops(first).to_vec();
        // Half a swap would have a stop on two days, which rolling back does not expect.
        self.problem.tally(second, &moved)?;
        self.routes.replace(first, self.routes.stops(second).to_vec())?;
        self.routes.replace(second, moved)
    }

    fn is_fixed(&self, stop: usize) -> bool {
        self.problem.candidates[stop].hold == Hold::Fixed
    }

    fn any_open_day(&mut self) -> usize {
        let at = self.below(self.open_days.len());
        self.open_days[at]
    }

    /// Draws 32 bits on every platform, so that wasm and native builds agree.
    fn below(&mut self, bound: usize) -> usize {
        self.rng.u32(..bound as u32) as usize
    }
}
