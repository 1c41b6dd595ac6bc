//! What the conversation makes of each kind of answer.

use sojourn::{
    destinations::{Direction::*, Feature::*, *},
    evaluation::dialogue::{Kind, Trials, simulate},
    pack::{Catalogue, DestinationId},
};
use strum::VariantArray;

use crate::{critique, generated, ids, in_month, level};

/// Answers with the card that `score` puts first, `rounds` times.
fn pick_by(
    session: &mut Session,
    conversation: &mut Conversation,
    rounds: usize,
    score: impl Fn(&Figures) -> f32,
) -> Round {
    for _ in 0..rounds {
        let round = session.round(conversation);
        let best =
            round.cards.iter().max_by(|a, b| score(&a.figures).total_cmp(&score(&b.figures)));
        conversation.say(Answer::Chose { place: best.unwrap().id, among: ids(&round) });
    }
    session.round(conversation)
}

fn nature(figures: &Figures) -> f32 {
    figures.level(Nature).unwrap_or(0.0)
}

fn mean(round: &Round, of: impl Fn(&Figures) -> f32) -> f32 {
    round.cards.iter().map(|card| of(&card.figures)).sum::<f32>() / CARDS as f32
}

fn with_high(catalogue: &Catalogue, celsius: i8) -> DestinationId {
    catalogue.destinations.iter().find(|p| p.climate.highs_celsius[0] == celsius).unwrap().id
}

#[test]
fn picks_alone_become_a_chip_and_a_taste_which_its_removal_clears() {
    let mut session = Session::new(generated::catalogue(600));
    let mut conversation = in_month(5, 1);
    let first = session.round(&conversation);
    assert_eq!((first.chips, first.taste), Default::default());

    let round = pick_by(&mut session, &mut conversation, 5, nature);
    let chip = Chip::Leaning(Wish { feature: Nature, direction: More });
    assert!(round.chips.contains(&chip) && round.taste.nature > 0.5, "{:?}", round.chips);

    conversation.apply(chip.removal());
    let forgotten = session.round(&conversation);
    assert!(!forgotten.chips.contains(&chip) && forgotten.taste.nature == 0.0);
    conversation.steps.pop();
    assert_eq!(session.round(&conversation), round);
}

#[test]
fn warmer_then_cooler_means_warm_but_not_hot() {
    let catalogue = generated::catalogue(600);
    let mut conversation = in_month(1, 2);
    conversation.say(critique(More, Warmth, with_high(&catalogue, 14)));
    conversation.say(critique(Less, Warmth, with_high(&catalogue, 32)));
    let round = Session::new(catalogue).round(&conversation);
    assert!(round.cards.iter().all(|card| (15..32).contains(&card.figures.high_celsius)));
    assert!(round.cards.iter().all(|card| card.gains[0].feature == Warmth));
}

#[test]
fn an_answer_keeps_the_meaning_that_it_had_in_its_month() {
    let catalogue = generated::catalogue(600);
    let northern = catalogue.get(with_high(&catalogue, 2)).unwrap();
    let mut conversation = in_month(7, 3);
    conversation.say(Answer::Like(northern.id));
    conversation.month = in_month(1, 3).month;
    let high =
        mean(&Session::new(catalogue.clone()).round(&conversation), |f| f.high_celsius.into());
    let july = f32::from(northern.climate.highs_celsius[6]);
    assert!((high - july).abs() < (high - 2.0).abs(), "{high} against {july}");
}

#[test]
fn somewhere_like_a_place_gives_places_from_its_nearest_tenth() {
    // All of one style, since that counts beside the features.
    let mut catalogue = generated::catalogue(600);
    for place in &mut std::rc::Rc::make_mut(&mut catalogue).destinations {
        place.style = sojourn::pack::Style::City;
    }
    let mut session = Session::new(catalogue.clone());
    let mut near = 0;
    for example in (1..=10).map(DestinationId) {
        let mut conversation = in_month(6, example.0);
        conversation.say(Answer::Like(example));
        let level = |id, &feature| level(&catalogue, &conversation, id, feature).unwrap_or(0.5);
        let distance = |id| -> f32 {
            Feature::VARIANTS.iter().map(|f| (level(id, f) - level(example, f)).abs()).sum()
        };
        let nearer =
            |id| catalogue.destinations.iter().filter(move |p| distance(p.id) < distance(id));
        near += ids(&session.round(&conversation))
            .iter()
            .filter(|&&id| nearer(id).count() <= 60)
            .count();
    }
    assert!(near >= 54, "{near} of 60");
}

#[test]
fn a_changed_mind_is_followed() {
    let mut session = Session::new(generated::catalogue(600));
    let mut conversation = in_month(5, 4);
    let before = pick_by(&mut session, &mut conversation, 5, nature);
    conversation.say(critique(Less, Nature, before.favourite.unwrap()));
    let after = pick_by(&mut session, &mut conversation, 4, |figures| -nature(figures));
    assert!(mean(&before, nature) > 0.75 && mean(&after, nature) < 0.45);
}

#[test]
fn a_resort_economy_never_passes_as_cheap() {
    let mut catalogue = Catalogue::clone(&generated::catalogue(9));
    for (place, price) in
        catalogue.destinations.iter_mut().zip([120, 20, 30, 40, 50, 60, 70, 80, 125])
    {
        (place.price_level, place.resort_prices) = (Some(price), price == 20);
    }
    let mut conversation = in_month(5, 5);
    conversation.say(critique(Less, Cost, DestinationId(1)));
    let mut cards = ids(&Session::new(catalogue.into()).round(&conversation));
    cards.sort();
    assert_eq!(cards, [3, 4, 5, 6, 7, 8].map(DestinationId));
}

#[test]
fn a_wish_that_a_limit_blocks_offers_to_lift_the_limit() {
    let catalogue = generated::catalogue(600);
    let cold = catalogue.get(with_high(&catalogue, 2)).unwrap();
    let mut conversation = in_month(1, 6);
    conversation.limits.countries.push(cold.country);
    conversation.say(critique(More, Warmth, with_high(&catalogue, 25)));
    let round = Session::new(catalogue.clone()).round(&conversation);
    assert_eq!((round.remaining, round.unmet.unwrap().drop), (0, Some(Edit::Lift(Limit::Area))));
    let there = catalogue.destinations.iter().filter(|place| place.country == cold.country);
    let warmest = there.map(|place| place.climate.highs_celsius[0]).max();
    assert_eq!(Some(round.cards[0].figures.high_celsius), warmest);
}

#[test]
fn with_any_time_each_card_is_in_one_of_its_best_months() {
    let round = Session::new(generated::catalogue(600)).round(&Conversation::new(7, None));
    assert!(round.cards.iter().all(|card| card.best_months.contains(&card.figures.month)));
    assert!(round.cards.iter().all(|card| (18..=30).contains(&card.figures.high_celsius)));
}

#[test]
fn simulated_travellers_need_fewer_rounds_than_with_any_baseline() {
    let catalogue = generated::catalogue(800);
    let mut all = Trials::default();
    for &kind in Kind::VARIANTS {
        all.extend(&simulate(&catalogue, kind, 12, 0));
    }
    let summary = all.summary();
    assert!(summary.ratio + summary.margin < 0.85, "{summary:?}");
}
