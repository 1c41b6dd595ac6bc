//! How the conversation reads on the real catalogue. Places are named, as ids may be reissued.

use std::{collections::BTreeSet, rc::Rc};

use sojourn::{
    cli::bundled_library,
    destinations::{Direction::*, Feature::*, *},
    pack::{Catalogue, Destination, DestinationId, Style},
};
use strum::VariantArray;

use crate::{critique, ids, in_month, level};

fn catalogue() -> Rc<Catalogue> {
    bundled_library().catalogue().unwrap()
}

fn named<'a>(catalogue: &'a Catalogue, name: &str) -> &'a Destination {
    let namesakes = catalogue.destinations.iter().filter(|place| place.name == name);
    namesakes.max_by_key(|place| place.fame).unwrap()
}

fn places<'a>(catalogue: &'a Catalogue, round: &Round) -> Vec<&'a Destination> {
    round.cards.iter().map(|card| catalogue.get(card.id).unwrap()).collect()
}

/// The share of the catalogue that is better known.
fn obscurity(catalogue: &Catalogue, place: &Destination) -> f64 {
    let better_known = catalogue.destinations.iter().filter(|other| other.fame > place.fame);
    better_known.count() as f64 / catalogue.destinations.len() as f64
}

#[test]
fn first_screens_are_well_known_pleasant_far_apart_and_differ_with_the_seed() {
    let catalogue = catalogue();
    let mut session = Session::new(catalogue.clone());
    for month in 1..=12 {
        let mut shown = BTreeSet::new();
        for seed in 0..4 {
            let round = session.round(&in_month(month, seed));
            let places = places(&catalogue, &round);
            assert!(places.iter().map(|place| place.region).collect::<BTreeSet<_>>().len() >= 4);
            assert!(places.iter().all(|place| obscurity(&catalogue, place) < 0.25));
            for card in &round.cards {
                let Figures { high_celsius, rainy_days, .. } = card.figures;
                assert!((12..=35).contains(&high_celsius) && rainy_days <= 19, "{card:?}");
                assert!(!card.stands_out_for.is_empty());
            }
            shown.extend(ids(&round));
        }
        assert!(shown.len() >= 12);
    }
}

#[test]
fn cheaper_than_rome_is_cheaper_worth_a_trip_and_in_several_countries() {
    let catalogue = catalogue();
    let rome = named(&catalogue, "Rome");
    let mut conversation = in_month(5, 1);
    let among = ["Rome", "Paris", "Lisbon"].map(|name| named(&catalogue, name).id).to_vec();
    conversation.say(Answer::Chose { place: rome.id, among });
    conversation.say(critique(Less, Cost, rome.id));
    let places = places(&catalogue, &Session::new(catalogue.clone()).round(&conversation));
    assert!(
        places.iter().all(|place| place.price_level < rome.price_level && !place.resort_prices)
    );
    assert!(places.iter().filter(|place| obscurity(&catalogue, place) < 0.25).count() >= 4);
    assert!(places.iter().map(|place| place.country).collect::<BTreeSet<_>>().len() >= 4);
}

#[test]
fn somewhere_like_a_ski_resort_in_winter_is_cold_and_in_the_mountains() {
    let catalogue = catalogue();
    let mut conversation = in_month(1, 1);
    conversation.say(Answer::Like(named(&catalogue, "Zermatt").id));
    let round = Session::new(catalogue.clone()).round(&conversation);
    let upland = |place: &&Destination| matches!(place.style, Style::MountainResort | Style::Area);
    assert!(places(&catalogue, &round).iter().all(upland));
    assert!(round.cards.iter().filter(|card| card.figures.high_celsius < 12).count() >= 5);
}

#[test]
fn cheaper_and_then_warmer_than_lisbon_leads_with_places_that_are_both() {
    let catalogue = catalogue();
    let lisbon = named(&catalogue, "Lisbon");
    let mut conversation = in_month(2, 1);
    conversation.say(Answer::Like(lisbon.id));
    conversation.say(critique(Less, Cost, lisbon.id));
    conversation.say(critique(More, Warmth, lisbon.id));
    let round = Session::new(catalogue.clone()).round(&conversation);
    for place in &places(&catalogue, &round)[..2] {
        let warmer = place.climate.highs_celsius[1] - lisbon.climate.highs_celsius[1];
        assert!(place.price_level < lisbon.price_level && warmer >= 3, "{}", place.name);
    }
}

#[test]
fn asking_for_ever_cheaper_places_does_not_lead_to_those_that_nobody_visits() {
    let catalogue = catalogue();
    let mut conversation = in_month(11, 5);
    for than in ["Istanbul", "Jaipur"] {
        conversation.say(critique(Less, Cost, named(&catalogue, than).id));
    }
    let round = Session::new(catalogue.clone()).round(&conversation);
    assert!(places(&catalogue, &round).iter().all(|place| place.fame > 10));
}

#[test]
fn with_no_beach_weather_in_reach_the_compromises_at_least_have_beaches() {
    let catalogue = catalogue();
    let mut conversation = in_month(2, 1);
    conversation.limits.home = Some(named(&catalogue, "London").id);
    conversation.limits.flight_hours = Some(2);
    conversation.say(critique(More, Beach, named(&catalogue, "Paris").id));
    let round = Session::new(catalogue.clone()).round(&conversation);
    assert!(round.unmet.is_some());
    assert!(places(&catalogue, &round).iter().all(|place| place.scores.beach > Some(30)));
}

#[test]
fn most_forecast_costs_are_borne_by_at_least_half_of_the_next_cards() {
    let catalogue = catalogue();
    let mut session = Session::new(catalogue.clone());
    let (mut forecasts, mut borne) = (0, 0);
    for month in [1, 4, 7, 10] {
        let mut conversation = in_month(month, month.into());
        let among = ids(&session.round(&conversation));
        let place = among[usize::from(month) % CARDS];
        conversation.say(Answer::Chose { place, among });
        for button in session.round(&conversation).unit_critiques {
            let mut next = conversation.clone();
            next.say(Answer::Critique(Critique::unit(button.wish, Some(place))));
            let cards = session.round(&next).cards;
            let favourite = Figures::of(catalogue.get(place).unwrap(), next.month);
            for cost in button.costs {
                let bearing = cards.iter().filter(|card| {
                    let difference = Difference::between(&card.figures, &favourite, cost.feature);
                    difference.is_some_and(|difference| difference.direction == cost.direction)
                });
                (forecasts, borne) = (forecasts + 1, borne + usize::from(bearing.count() >= 3));
            }
        }
    }
    println!("{borne} of {forecasts}");
    assert!(forecasts > 50 && borne * 10 >= forecasts * 8);
}

#[test]
fn confidence_comes_in_time_and_is_mostly_about_one_of_the_best_places() {
    let catalogue = catalogue();
    let mut session = Session::new(catalogue.clone());
    let mut ranks = Vec::new();
    for seed in 0..40 {
        let mut rng = fastrand::Rng::with_seed(seed.into());
        let ideal = rng.choice(&catalogue.destinations).unwrap().id;
        let mut features = Feature::VARIANTS.to_vec();
        rng.shuffle(&mut features);
        let mut conversation = in_month(6, seed);
        let june = conversation.clone();
        let level = |id, feature| level(&catalogue, &june, id, feature).unwrap_or(0.5);
        let gaps = |id| features[..3].iter().map(move |&f| (f, level(ideal, f) - level(id, f)));
        let loss = |id: DestinationId| gaps(id).map(|(_, gap)| gap.abs()).sum::<f32>();
        for _ in 0..12 {
            let round = session.round(&conversation);
            if round.confidence == Confidence::Confident {
                let leader = loss(round.leader.unwrap());
                ranks.push(catalogue.destinations.iter().filter(|p| loss(p.id) < leader).count());
                break;
            }
            let among: Vec<_> = ids(&round).into_iter().chain(round.favourite).collect();
            let place = *among.iter().min_by(|&&a, &&b| loss(a).total_cmp(&loss(b))).unwrap();
            conversation.say(Answer::Chose { place, among });
            let (feature, gap) =
                gaps(place).max_by(|a, b| a.1.abs().total_cmp(&b.1.abs())).unwrap();
            if gap.abs() > 0.1 {
                conversation.say(critique(Direction::of(gap), feature, place));
            }
        }
        print!("{} ", conversation.steps.len());
    }
    let best_fiftieth = ranks.iter().filter(|&&rank| rank * 50 < catalogue.destinations.len());
    println!("{ranks:?}");
    assert!(ranks.len() >= 30 && best_fiftieth.count() * 10 >= ranks.len() * 8, "{ranks:?}");
}
