//! Finds good routes by ruin and recreate: take some stops out, put the best that fit back in,
//! and keep the result unless it is much worse. The seed and the rounds are fixed, so a problem
//! always gets the same answer.

use fastrand::Rng;

use super::{
    problem::{Hold, Problem},
    schedule::Tally,
    travel::whole_minutes,
};

/// Rounds for any plan, and for each day that is open. Time grows in step with them.
const BASE_ROUNDS: usize = 400;
const ROUNDS_PER_DAY: usize = 250;
/// How much worse a result may be and still be kept, at the start. It falls to nothing.
const FIRST_TOLERANCE: i64 = 40 * 60;
/// The most stops taken out of a day in one run.
const LONGEST_RUN: usize = 4;
/// One candidate in this many is passed over, so that rounds differ.
const BLINK: usize = 8;
/// A round first takes only stops within one of these detours, which grows a day round its core.
const DETOUR_LIMITS: [i32; 4] = [4 * 60, 10 * 60, 25 * 60, i32::MAX];

/// For each day, its candidates in visiting order.
pub(super) fn best_routes(problem: &Problem) -> Vec<Vec<usize>> {
    let mut search = Search::new(problem);
    let mut best = search.routes.clone();
    if search.open_days.is_empty() {
        return best;
    }
    let rounds = BASE_ROUNDS + ROUNDS_PER_DAY * search.open_days.len();
    let (mut score, mut best_score) = (search.score(), search.score());
    for rounds_left in (0..rounds).rev() {
        let tolerance = FIRST_TOLERANCE * rounds_left as i64 / rounds as i64;
        let floor = score - search.rng.i64(0..=tolerance);
        if search.ruin_and_recreate().is_some() && search.score() >= floor {
            score = search.score();
            search.saved.clear();
        } else {
            search.roll_back();
        }
        if score > best_score {
            best_score = score;
            best.clone_from(&search.routes);
        }
    }
    best
}

struct Search<'a> {
    problem: &'a Problem,
    rng: Rng,
    routes: Vec<Vec<usize>>,
    tallies: Vec<Tally>,
    placed: Vec<bool>,
    /// The days that have anything to decide.
    open_days: Vec<usize>,
    /// The days changed in this round, as they were.
    saved: Vec<(usize, Vec<usize>, Tally)>,
}

impl<'a> Search<'a> {
    /// Starts from the fixed stops, then the required ones, then the best that fit.
    fn new(problem: &'a Problem) -> Self {
        let (days, candidates) = (problem.days.len(), &problem.candidates);
        let is_open = |&day: &usize| {
            let mut offers = problem.days[day].offers.iter().zip(candidates);
            offers.any(|(offer, candidate)| offer.is_some() && candidate.hold != Hold::Fixed)
        };
        let mut search = Self {
            problem,
            rng: Rng::with_seed(0),
            routes: vec![Vec::new(); days],
            tallies: vec![Tally::default(); days],
            placed: vec![false; candidates.len()],
            open_days: (0..days).filter(is_open).collect(),
            saved: Vec::new(),
        };
        for (stop, candidate) in candidates.iter().enumerate() {
            if let (Hold::Fixed, Some(day)) = (candidate.hold, candidate.home) {
                search.routes[day].push(stop);
                search.placed[stop] = true;
                search.retally(day);
            }
        }
        for (stop, candidate) in candidates.iter().enumerate() {
            if candidate.hold == Hold::Required {
                search.insert(stop, candidate.home.as_slice(), i64::MIN, i32::MAX);
            }
        }
        let open_days = search.open_days.clone();
        for stop in 0..candidates.len() {
            search.insert(stop, &open_days, 0, i32::MAX);
        }
        search.saved.clear();
        search
    }

    fn score(&self) -> i64 {
        self.tallies.iter().map(|tally| tally.score).sum()
    }

    /// `None` if the round reached a dead end.
    fn ruin_and_recreate(&mut self) -> Option<()> {
        let days = [self.any_open_day(), self.any_open_day()];
        let days = &days[..if days[0] == days[1] || self.below(3) == 0 { 1 } else { 2 }];
        let mut taken = Vec::new();
        days.iter().for_each(|&day| self.save(day));
        match (self.below(10), days) {
            (0, &[first, second]) => self.routes.swap(first, second),
            (0 | 1, _) => self.reverse_run(days[0])?,
            (2, _) => self.take_out(days[0], usize::MAX, &mut taken),
            _ => days.iter().for_each(|&day| self.take_out(day, LONGEST_RUN, &mut taken)),
        }
        days.iter().try_for_each(|&day| self.retally(day))?;

        for &stop in &taken {
            let candidate = &self.problem.candidates[stop];
            if candidate.hold == Hold::Required {
                self.insert(stop, candidate.home.as_slice(), i64::MIN, i32::MAX)?;
            }
        }
        // A stop put in at a loss can lead the day to a quarter that pays only as a whole.
        if self.below(2) == 0 {
            let within = self.below(self.placed.len()) + 1;
            let stop = self.below(within);
            self.insert(stop, &days[..1], i64::MIN, i32::MAX);
        }
        let limit = DETOUR_LIMITS[self.below(DETOUR_LIMITS.len())];
        let open_days = self.open_days.clone();
        while !taken.is_empty() {
            let at = self.below(taken.len());
            let stop = taken.swap_remove(at);
            if self.below(2) == 0 {
                self.insert(stop, &open_days, 0, limit);
            }
        }
        self.fill(days, limit);
        if limit < i32::MAX {
            self.fill(days, i32::MAX);
        }
        Some(())
    }

    fn fill(&mut self, days: &[usize], detour_limit: i32) {
        for stop in 0..self.placed.len() {
            if !self.placed[stop] && self.below(BLINK) != 0 {
                let full =
                    |&day: &usize| self.routes[day].len() >= self.problem.days[day].most_stops;
                if days.iter().all(full) {
                    return;
                }
                self.insert(stop, days, 0, detour_limit);
            }
        }
    }

    /// Puts a stop where it gains most, if that is more than `least_gain`.
    fn insert(&mut self, stop: usize, days: &[usize], least_gain: i64, limit: i32) -> Option<()> {
        if self.placed[stop] {
            return None;
        }
        let (problem, travel) = (self.problem, &self.problem.travel);
        let candidate = &problem.candidates[stop];
        let optional = candidate.hold == Hold::Optional;
        let (mut best, mut best_gain) = (None, least_gain);
        for &day in days {
            let (frame, route, before) =
                (&problem.days[day], &mut self.routes[day], self.tallies[day]);
            let Some(offer) = &frame.offers[stop] else { continue };
            let spare = frame.active.to - frame.active.from - before.busy_minutes - offer.minutes;
            // Kept stops may lie outside the active hours, and the traveller decides their number.
            let proposed = candidate.home.is_none();
            let unbooked = route.iter().all(|&stop| problem.candidates[stop].booked.is_none());
            if proposed && route.len() >= frame.most_stops || optional && unbooked && spare < 0 {
                continue;
            }
            let mut previous = travel.base();
            for at in 0..=route.len() {
                let next = route.get(at).copied().unwrap_or(travel.base());
                let there = travel.seconds(stop, previous);
                let detour = there + travel.seconds(stop, next) - travel.seconds(previous, next);
                let added = whole_minutes(if at == route.len() { there } else { detour });
                previous = next;
                let hopeless = detour > limit
                    || i64::from(offer.worth) - i64::from(detour) <= best_gain
                    || unbooked && added > spare + 1;
                if optional && hopeless {
                    continue;
                }
                route.insert(at, stop);
                if let Some(tally) = problem.tally(day, route)
                    && tally.score - before.score > best_gain
                {
                    (best, best_gain) = (Some((day, at, tally)), tally.score - before.score);
                }
                route.remove(at);
            }
        }
        let (day, at, tally) = best?;
        self.save(day);
        self.routes[day].insert(at, stop);
        self.tallies[day] = tally;
        self.placed[stop] = true;
        Some(())
    }

    /// Takes out a run of up to `longest` stops, which may wrap round the ends of the day.
    fn take_out(&mut self, day: usize, longest: usize, taken: &mut Vec<usize>) {
        let count = self.routes[day].len();
        if count == 0 {
            return;
        }
        let length = if longest > LONGEST_RUN { count } else { 1 + self.below(longest) };
        let first = self.below(count);
        for at in (0..count).rev().filter(|at| (at + count - first) % count < length) {
            let stop = self.routes[day][at];
            if self.problem.candidates[stop].hold != Hold::Fixed {
                self.placed[stop] = false;
                taken.push(self.routes[day].remove(at));
            }
        }
    }

    fn reverse_run(&mut self, day: usize) -> Option<()> {
        let count = self.routes[day].len();
        let ends = [self.below(count + 1), self.below(count + 1)];
        let (from, to) = if self.below(3) == 0 { (0, count) } else { (ends[0], ends[1]) };
        let run = &mut self.routes[day][from.min(to)..from.max(to)];
        let fixed = run.iter().filter(|&&stop| self.problem.candidates[stop].hold == Hold::Fixed);
        (fixed.count() < 2).then(|| run.reverse())
    }

    fn retally(&mut self, day: usize) -> Option<()> {
        self.tallies[day] = self.problem.tally(day, &self.routes[day])?;
        Some(())
    }

    fn save(&mut self, day: usize) {
        if self.saved.iter().all(|&(saved, ..)| saved != day) {
            self.saved.push((day, self.routes[day].clone(), self.tallies[day]));
        }
    }

    fn roll_back(&mut self) {
        for &(day, ..) in &self.saved {
            self.routes[day].iter().for_each(|&stop| self.placed[stop] = false);
        }
        for (day, route, tally) in self.saved.drain(..) {
            route.iter().for_each(|&stop| self.placed[stop] = true);
            (self.routes[day], self.tallies[day]) = (route, tally);
        }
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
