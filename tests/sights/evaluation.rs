//! The protocols, on generated data where the truth is known.

use fastrand::Rng;
use sojourn::{
    evaluation::sights::*,
    geo::Position,
    pack::Kind,
    sights::paper::Method::{Modelling, Plain},
};

use crate::support::*;

fn run(samples: &[Sample], options: Options) -> Vec<Section> {
    evaluate(samples, &options, &mut |_| {}).unwrap()
}

fn is_clear(gain: Option<Gain>) -> bool {
    gain.is_some_and(|gain| gain.relative > gain.margin && gain.p_value < 0.001)
}

#[test]
fn across_cities_the_planted_tastes_and_weather_are_found_and_no_effect_of_season_is() {
    let options = Options { split: Split::HeldOutFrom(1200), studies: true, ..Options::default() };
    let sections = run(&planted_cities(1700, 1), options);
    let pooled = sections.last().unwrap();
    assert_eq!((pooled.protocol, &pooled.city, pooled.cases), (Protocol::CrossCity, &None, 500));
    assert!(is_clear(pooled.result(Contender::Paper(Plain)).over_popular));
    assert!(is_clear(pooled.result(Contender::Paper(Modelling)).over_plain));
    assert!(is_clear(pooled.result(Contender::Default).over_plain));
    for effect in &pooled.contexts {
        let planted = matches!(effect.part, ContextPart::Weather | ContextPart::All);
        if effect.method != "post" {
            assert_eq!(is_clear(effect.over_shuffled), planted, "{effect:?}");
        }
    }
    assert_eq!(pooled.thresholds[4].post, pooled.methods[4].accuracy.mean);
    assert_eq!(pooled.by_history.iter().map(|band| band.cases).sum::<usize>(), 500);
}

#[test]
fn where_people_wander_at_random_no_ranker_beats_chance_so_nothing_leaks() {
    let mut town = street(&[Kind::Other; 100]);
    let mut random = Rng::with_seed(1);
    for _ in 0..600 {
        let visits: Vec<(u32, i8)> = (9..15).map(|hour| (random.u32(..100), hour)).collect();
        add_tourists(&mut town, 1, &visits);
    }
    let next = &run(&[town], Options::default())[0];
    for result in &next.methods {
        assert!((result.accuracy.mean - 5.0 / 97.0).abs() < 0.03, "{result:?}");
    }
}

#[test]
fn the_order_of_the_tourists_changes_no_figure() {
    let mut town = [random_town("Town", &mut Rng::with_seed(1))];
    let before = run(&town, Options::default());
    town[0].tourists.reverse();
    town[0].tourists.iter_mut().for_each(|tourist| tourist.person = 500 - tourist.person);
    assert_eq!(run(&town, Options::default()), before);
}

#[test]
fn a_river_makes_two_cities_that_share_the_tourists_who_crossed_it() {
    let mut town = street(&[Kind::Other; 4]);
    add_tourists(&mut town, 10, &[(0, 10), (3, 11)]);
    add_tourists(&mut town, 10, &[(2, 10), (3, 11)]);
    let eastwards = [8.0, 10.0].map(|lon| Position::new(45.0015, lon).unwrap());
    let banks = cut_along(&town, &eastwards);
    assert_eq!(banks.each_ref().map(|bank| bank.tourists.len()), [20, 10]);
    assert_eq!(run(&banks, Options::default()).last().unwrap().cases, 10);
}

#[test]
fn too_few_tourists_are_refused() {
    let mut town = street(&[Kind::Other; 2]);
    add_tourists(&mut town, 3, &[(0, 10), (1, 11)]);
    let result = evaluate(&[town], &Options::default(), &mut |_| {});
    assert_eq!(result, Err(EvaluationError::TooFewTourists));
}
