//! What a fit learns, and what it keeps to itself.

use std::collections::BTreeSet;

use fastrand::Rng;
use sojourn::{
    context::{Context, TimeOfDay},
    evaluation::sights::{Sample, planted_cities},
    pack::{Attendance, Guide, Kind, Packed, TIMING_BINS},
    sights::{self, Basis, Facet, FitOptions, Goal, Ranker, Reason, Request},
    visits::Tourist,
};

use crate::support::*;

fn order(guide: &Guide, request: Request) -> Vec<usize> {
    Ranker::new(guide).rank(&request).iter().map(|suggestion| suggestion.sight).collect()
}

#[test]
fn the_tourists_order_and_numbers_leave_no_trace() {
    let cities = planted_cities(120, 1);
    let mut renumbered = cities.clone();
    for city in &mut renumbered {
        Rng::with_seed(2).shuffle(&mut city.tourists);
        city.tourists.iter_mut().for_each(|tourist| tourist.person = 7000 - 3 * tourist.person);
    }
    let fit = |cities: &[Sample]| {
        sights::fit_together(&cities.iter().map(Sample::city).collect::<Vec<_>>(), PER_TOURIST)
    };
    assert_eq!(fit(&cities), fit(&renumbered));
}

#[test]
fn every_count_is_exact_where_it_covers_five_tourists_and_withheld_where_not() {
    for seed in 0..20 {
        let town = random_town("Town", &mut Rng::with_seed(seed));
        let behaviour = sights::fit(&town.sights, &town.tourists, FitOptions::default());
        assert_eq!(behaviour.table, None);
        let firsts = |tourist: &Tourist| {
            let mut seen = BTreeSet::new();
            tourist.visits.iter().filter(|visit| seen.insert(visit.sight)).copied().collect()
        };
        let tours: Vec<Vec<_>> = town.tourists.iter().map(firsts).collect();
        let published = |count: usize| if count >= 5 { count as u32 } else { 0 };
        for sight in 0..town.sights.len() {
            let step = |tour: &[sojourn::visits::Visit], to| {
                tour.iter().position(|v| v.sight as usize == to)
            };
            let arrivals = || tours.iter().filter_map(|tour| Some(tour[step(tour, sight)?]));
            assert_eq!(behaviour.visitors(sight).unwrap_or(0), published(arrivals().count()));
            let Some(counts) = behaviour.counts(sight) else { continue };
            assert!(counts.timing.iter().chain([&counts.late]).all(|n| !(1..5).contains(n)));
            let in_may = arrivals().filter(|visit| visit.date.month() == 5).count();
            assert_eq!(counts.timing[12 + 4], published(in_may));
            for to in (0..town.sights.len()).filter(|&to| to != sight) {
                let gap = |tour: &Vec<_>| Some(step(tour, to)? as i32 - step(tour, sight)? as i32);
                let within = |gaps: std::ops::RangeInclusive<i32>| {
                    published(tours.iter().filter_map(gap).filter(|gap| gaps.contains(gap)).count())
                };
                let link = counts.link(to).copied().unwrap_or_default();
                let found = [link.together, link.soon_after, link.straight_after];
                assert_eq!(found, [within(-99..=99), within(1..=3), within(1..=1)]);
            }
        }
    }
}

#[test]
fn four_tourists_leave_no_count_at_all() {
    let mut town = street(&[Kind::Other; 3]);
    add_tourists(&mut town, 4, &[(0, 10), (1, 10), (2, 10)]);
    let guide = fitted(&town, FitOptions::default());
    assert_eq!(Ranker::new(&guide).basis(), Basis::FameAndKind);
    let behaviour = guide.behaviour.unwrap();
    assert_eq!(
        (behaviour.tourists, behaviour.arrivals, behaviour.timing),
        (0, 0, [0; TIMING_BINS])
    );
    assert_eq!(behaviour.sights, vec![Attendance::Uncounted; 3]);
}

#[test]
fn the_default_ranker_loses_nothing_without_the_table() {
    let city = &planted_cities(300, 1)[0];
    let request = Request { history: vec![4, 9], ..Request::default() };
    let [with, without] = [PER_TOURIST, FitOptions::default()].map(|options| fitted(city, options));
    assert_eq!(Ranker::new(&with).rank(&request), Ranker::new(&without).rank(&request));
}

#[test]
fn a_well_trodden_step_beats_a_nearer_and_busier_sight_and_is_given_as_the_reason() {
    let mut town = street(&[Kind::Other; 8]);
    add_tourists(&mut town, 150, &[(0, 10), (6, 11)]);
    add_tourists(&mut town, 50, &[(0, 10)]);
    add_tourists(&mut town, 400, &[(1, 10), (3, 11)]);
    let guide = fitted(&town, FitOptions::default());
    let request = Request { history: vec![0], goal: Goal::Next, ..Request::default() };
    let best = &Ranker::new(&guide).rank(&request)[0];
    assert_eq!(best.sight, 6);
    let (walk, follows) = (Reason::Walk { minutes: 12 }, Reason::Follows { sight: 0, percent: 75 });
    assert_eq!(best.reasons, [walk, follows, Reason::Popular { percent: 25 }]);
}

#[test]
fn a_sight_that_people_see_at_night_leads_at_night_and_its_chart_shows_it() {
    let mut town = street(&[Kind::Other; 3]);
    add_tourists(&mut town, 200, &[(0, 10)]);
    add_tourists(&mut town, 100, &[(1, 21)]);
    let guide = fitted(&town, FitOptions::default());
    let ranker = Ranker::new(&guide);
    let contexts = vec![Context { time: Some(TimeOfDay::Night), ..Context::default() }];
    let best = &ranker.rank(&Request { contexts, ..Request::default() })[0];
    assert_eq!((order(&guide, Request::default())[0], best.sight), (0, 1));
    assert!(matches!(best.reasons[0], Reason::Busier { facet: Facet::Time, .. }));
    let hours = ranker.rhythm(1).hours;
    assert!(hours.observed && hours.bars[10] == 1.0 && hours.bars[5] == 0.0);
    assert!(!ranker.rhythm(2).hours.observed);
}

#[test]
fn a_sight_without_a_scanner_ranks_as_an_ordinary_one_or_by_its_fame() {
    let mut town = street(&[Kind::Other; 7]);
    for (sight, scans) in (0..).zip([400, 200, 100, 20, 10]) {
        add_tourists(&mut town, scans, &[(sight, 10)]);
    }
    (town.sights[1].fame, town.sights[6].fame) = (Some(50), Some(95));
    assert_eq!(
        order(&fitted(&town, FitOptions::default()), Request::default()),
        [6, 0, 1, 2, 5, 3, 4]
    );
}

#[test]
fn a_famous_sight_without_a_scanner_is_still_the_next_stop_from_next_door() {
    let mut town = street(&[Kind::Other; 6]);
    for other in 2..6 {
        add_tourists(&mut town, 60, &[(0, 10), (other, 11)]);
    }
    add_tourists(&mut town, 600, &[(0, 10)]);
    (town.sights[0].fame, town.sights[1].fame) = (Some(80), Some(80));
    let request = Request { history: vec![0], goal: Goal::Next, ..Request::default() };
    assert!(order(&fitted(&town, FitOptions::default()), request)[..2].contains(&1));
}

#[test]
fn among_many_sights_with_one_visitor_a_sight_with_none_is_merely_quiet() {
    let mut town = street(&[Kind::Other; 10]);
    for (sight, visitors) in (1..).zip([400, 100, 6, 1, 1, 1, 1, 1, 2]) {
        add_tourists(&mut town, visitors, &[(sight, 10)]);
    }
    assert_eq!(order(&fitted(&town, FitOptions::default()), Request::default())[..3], [1, 2, 3]);
}

#[test]
fn hiding_adding_and_moving_sights_keeps_what_was_counted() {
    let mut town = street(&[Kind::Other; 4]);
    add_tourists(&mut town, 30, &[(0, 10), (1, 11), (2, 12)]);
    add_tourists(&mut town, 10, &[(3, 10)]);
    let behaviour = sights::fit(&town.sights, &town.tourists, PER_TOURIST);
    let edited = behaviour.reindexed(&[Some(2), None, Some(0), Some(3)]);
    assert_eq!(edited.counts(2).unwrap().link(0).unwrap().soon_after, 30);
    let guide = Guide::from_bytes(&town.guide(Some(edited)).to_bytes()).unwrap();
    assert_eq!(order(&guide, Request::default()), [0, 1, 2, 3]);
}

#[test]
fn kind_effects_show_that_the_planted_tourists_go_indoors_in_rain() {
    let cities = planted_cities(600, 1);
    let bytes = sights::learn_kind_effects(&cities.iter().map(Sample::city).collect::<Vec<_>>());
    let in_rain = |kind: Kind| bytes[(kind as usize + 2) * TIMING_BINS - 1].cast_signed();
    assert!(in_rain(Kind::ArtMuseum) > 10 && in_rain(Kind::Park) < -10);
    assert_eq!(in_rain(Kind::Beach), 0);
}

#[test]
fn no_altered_pack_that_passes_its_checks_makes_a_ranker_panic() {
    let guide = fitted(&random_town("Town", &mut Rng::with_seed(1)), PER_TOURIST);
    let bytes = postcard::to_stdvec(&guide.behaviour).unwrap();
    let (mut random, mut accepted) = (Rng::with_seed(1), 0);
    for _ in 0..1500 {
        let mut bytes = bytes.clone();
        let at = random.usize(..bytes.len());
        bytes[at] = if random.bool() { 0 } else { random.u8(..) };
        let Ok(behaviour @ Some(_)) = postcard::from_bytes(&bytes) else { continue };
        let altered = Guide { behaviour, ..guide.clone() };
        if altered.check().is_ok() && altered.behaviour.as_ref().is_some_and(|b| b.table.is_some())
        {
            accepted += 1;
            Ranker::new(&altered).rhythm(0);
            let library = library([altered]);
            for method in ["default", "post"] {
                let query = serde_json::json!({"method": method, "history": ["0", "2"], "contexts": [{"hour": 9}]});
                assert!(ask(&library, query).iter().all(|sight| sight["score"].is_f64()));
            }
        }
    }
    assert!(accepted > 300, "{accepted}");
}
