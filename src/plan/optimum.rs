//! Tests of the search against trying every plan, on small samples of real guides.

use super::{
    LocalDate, Pace, PlanRequest, problem::Problem, search::best_routes, setting::Setting,
};
use crate::{
    pack::{DestinationId, Guide, Packed},
    taste::Taste,
};

const SIGHTS: usize = 8;
/// London, Kyoto, Lisbon, Mexico City and Istanbul.
const CITIES: [u32; 5] = [2_643_743, 1_857_910, 2_267_057, 3_530_597, 745_044];

/// The best score of one day for each set of stops, over every order.
fn best_by_set(problem: &Problem, day: usize, route: &mut Vec<usize>, best: &mut [Option<i64>]) {
    let set: usize = route.iter().map(|stop| 1 << stop).sum();
    best[set] = best[set].max(problem.tally(day, route).map(|tally| tally.score));
    if route.len() < problem.days[day].most_stops {
        for stop in (0..problem.candidates.len()).filter(|stop| set >> stop & 1 == 0) {
            route.push(stop);
            best_by_set(problem, day, route, best);
            route.pop();
        }
    }
}

fn optimum(problem: &Problem) -> i64 {
    let sets = 1 << problem.candidates.len();
    let add_day = |before: Vec<i64>, day: usize| {
        let mut best = vec![None; sets];
        best_by_set(problem, day, &mut Vec::new(), &mut best);
        let within = |all: usize| {
            let today = (0..sets).filter(|today| today & all == *today);
            today.filter_map(|today| Some(best[today]? + before[all ^ today])).max().unwrap()
        };
        (0..sets).map(within).collect()
    };
    (0..problem.days.len()).fold(vec![0; sets], add_day)[sets - 1]
}

#[test]
fn small_plans_are_within_two_percent_of_the_exact_optimum() {
    let mut random = fastrand::Rng::with_seed(6);
    let (cases, mut exact, mut worst) = (100, 0, 0.0_f64);
    for case in 0..cases {
        let file = Guide::file(DestinationId(CITIES[case % CITIES.len()]));
        let bytes = std::fs::read(format!("{}/public/data/{file}", env!("CARGO_MANIFEST_DIR")));
        let mut guide = Guide::from_bytes(&bytes.unwrap()).unwrap();
        random.shuffle(&mut guide.sights);
        guide.sights.truncate(SIGHTS);

        let start = LocalDate::new(2027, random.i8(1..=12), random.i8(1..=28)).unwrap();
        let pace = [Pace::Relaxed, Pace::Steady, Pace::Full][case % 3];
        let request = PlanRequest { pace, ..PlanRequest::new(start, random.u8(1..=4)) };
        let problem = Setting::new(&guide, &request, &Taste::default(), &[]).problem();
        let score = |(day, route): (usize, &Vec<usize>)| problem.tally(day, route).unwrap().score;
        let found: i64 = best_routes(&problem).iter().enumerate().map(score).sum();

        let best = optimum(&problem);
        assert!(found <= best, "case {case} beat the exhaustive search");
        exact += usize::from(found == best);
        worst = worst.max((best - found) as f64 / best.max(1) as f64);
    }
    println!("{exact} of {cases} exact, the worst {:.2}% short", 100.0 * worst);
    assert!(worst <= 0.02);
}
