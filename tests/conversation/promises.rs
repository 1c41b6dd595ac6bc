//! What holds of every round, checked on random conversations against plain readings of the rules.

use fastrand::Rng;
use sojourn::{
    context::Month,
    destinations::*,
    pack::{Catalogue, Destination, DestinationId, Region, Style},
};
use strum::VariantArray;

use crate::{generated, ids, level};

fn act(conversation: &mut Conversation, round: &Round, places: u32, rng: &mut Rng) {
    let any = DestinationId(rng.u32(1..=places));
    let card = rng.choice(ids(round)).unwrap_or(any);
    let wish = rng.choice(&round.unit_critiques).unwrap().wish;
    let limits = &mut conversation.limits;
    match rng.u8(..18) {
        0..3 => conversation.say(Answer::Chose { place: card, among: ids(round) }),
        3..7 => conversation.say(Answer::Critique(Critique::unit(wish, Some(card)))),
        7 => conversation.say(Answer::NotThis(card)),
        8 => conversation.say(Answer::Loved(any)),
        9 => conversation.say(Answer::Like(any)),
        10 => limits.regions.push(*rng.choice(Region::VARIANTS).unwrap()),
        11 => (limits.home, limits.flight_hours) = (Some(any), Some(rng.u8(1..12))),
        12 => limits.nights = Some(rng.u8(1..8)),
        13 => limits.left_out.push(card),
        14 => conversation.month = Month::new(rng.u8(0..=12)),
        15 => drop(conversation.steps.pop()),
        16 => rng.choice(&round.chips).into_iter().for_each(|c| conversation.apply(c.removal())),
        _ => {
            let suggested = rng.choice(&round.compound_critiques).cloned();
            suggested.into_iter().for_each(|said| conversation.say(Answer::Critique(said)));
        }
    }
}

/// Calls `check` on each round of seeded conversations, over a small and a larger catalogue.
fn for_each_round(check: impl Fn(&Catalogue, &Conversation, &Round, &mut Session)) {
    for (seed, places) in (0..12).zip([40, 400].into_iter().cycle()) {
        let catalogue = generated::catalogue(places);
        let mut session = Session::new(catalogue.clone());
        let mut rng = Rng::with_seed(seed.into());
        let mut conversation = crate::in_month(5, seed);
        for _ in 0..12 {
            let round = session.round(&conversation);
            check(&catalogue, &conversation, &round, &mut session);
            act(&mut conversation, &round, places, &mut rng);
        }
    }
}

fn is_open(catalogue: &Catalogue, conversation: &Conversation, place: &Destination) -> bool {
    let limits = &conversation.limits;
    let home = limits.home.map(|home| catalogue.get(home).unwrap().position);
    let hours = home.map_or(0.0, |home| flight_hours(home, place.position));
    let needs = match place.style {
        Style::Island => 3,
        Style::City | Style::Town => 1,
        _ => 2,
    };
    let named = [Answer::NotThis, Answer::Loved, Answer::Like].map(|answer| answer(place.id));
    (limits.regions.is_empty() || limits.regions.contains(&place.region))
        && limits.flight_hours.is_none_or(|most| hours <= most.into())
        && limits.nights.is_none_or(|nights| nights >= needs && hours <= 1.75 * f32::from(nights))
        && !limits.left_out.contains(&place.id)
        && ![limits.home, conversation.favourite()].contains(&Some(place.id))
        && !conversation.steps.iter().any(|step| named.contains(&step.answer))
}

#[test]
fn there_are_six_different_cards_within_the_limits_or_all_that_are_left() {
    for_each_round(|catalogue, conversation, round, _| {
        let open = |place: &Destination| is_open(catalogue, conversation, place);
        let mut cards = ids(round);
        cards.sort();
        cards.dedup();
        let left = catalogue.destinations.iter().filter(|place| open(place)).count();
        assert_eq!((cards.len(), round.cards.len()), (left.min(CARDS), left.min(CARDS)));
        assert!(cards.iter().all(|id| round.candidates.iter().any(|place| place.id == *id)));
        for candidate in &round.candidates {
            assert!(open(catalogue.get(candidate.id).unwrap()));
            assert!((0.0..=1.0).contains(&candidate.weight));
        }
    });
}

#[test]
fn the_latest_critique_is_met_by_every_card_that_can_and_the_rest_are_marked() {
    for_each_round(|catalogue, conversation, round, _| {
        let mut latest = None;
        for step in &conversation.steps {
            match &step.answer {
                Answer::Critique(critique) => latest = Some(critique),
                Answer::Indifferent(_) => latest = None,
                _ => {}
            }
        }
        let Some(critique) = latest else { return };
        let level = |id, wish: &Wish| level(catalogue, conversation, id, wish.feature);
        let parts = [&critique.wishes[..], &critique.accepting].concat();
        if parts.iter().any(|wish| level(critique.than.unwrap(), wish).is_none()) {
            return;
        }
        let meets = |place: &Destination| {
            parts.iter().all(|wish| {
                let (here, there) = (level(place.id, wish), level(critique.than.unwrap(), wish));
                match wish.direction {
                    Direction::More => here > there,
                    Direction::Less if wish.feature == Feature::Cost && place.resort_prices => {
                        false
                    }
                    Direction::Less => here.is_some() && here < there,
                }
            })
        };
        let open = catalogue.destinations.iter().filter(|p| is_open(catalogue, conversation, p));
        let meeting = open.filter(|place| meets(place)).count();
        assert_eq!(round.unmet.is_some(), meeting < CARDS);
        for (at, card) in round.cards.iter().enumerate() {
            assert_eq!(meets(catalogue.get(card.id).unwrap()), at < meeting);
            assert_eq!(card.misses.is_empty(), at < meeting);
        }
    });
}

#[test]
fn dropping_what_an_unmet_wish_suggests_lets_more_places_in() {
    let checked = std::cell::Cell::new(0);
    for_each_round(|_, conversation, round, session| {
        if let Some(Unmet { drop: Some(edit), would_allow }) = &round.unmet {
            let mut relaxed = conversation.clone();
            relaxed.apply(*edit);
            assert!(session.round(&relaxed).remaining >= round.remaining + would_allow.len());
            assert!(!would_allow.is_empty());
            checked.set(checked.get() + 1);
        }
    });
    assert!(checked.get() > 5);
}

#[test]
fn gains_and_losses_are_the_true_differences_from_the_favourite() {
    for_each_round(|catalogue, conversation, round, _| {
        for card in &round.cards {
            for difference in card.gains.iter().chain(&card.losses) {
                let favourite = catalogue.get(round.favourite.unwrap()).unwrap();
                let (here, there) = (card.figures, Figures::of(favourite, conversation.month));
                let [to, from] = [here, there].map(|f| f.level(difference.feature).unwrap());
                assert_eq!(difference.direction == Direction::More, to > from);
                let signed = |amount: u8| difference.direction.sign() as i8 * amount as i8;
                match difference.amount {
                    Amount::Celsius(by) => {
                        assert_eq!(there.high_celsius + signed(by), here.high_celsius)
                    }
                    Amount::RainyDays(by) => {
                        assert_eq!(there.rainy_days as i8 + signed(by), here.rainy_days as i8);
                    }
                    Amount::PriceRatio(ratio) => {
                        let price = ratio * f32::from(there.price_level.unwrap());
                        assert_eq!(Some(price.round() as u8), here.price_level);
                        assert!(!here.resort_prices && !there.resort_prices);
                    }
                    Amount::Population { thousands, other_thousands } => {
                        assert_eq!(Some(thousands), here.population_thousands);
                        assert_eq!(Some(other_thousands), there.population_thousands);
                    }
                    Amount::Graded(grade) => assert!(grade < Grade::Far || (to - from).abs() > 0.3),
                }
            }
        }
    });
}

#[test]
fn a_button_is_possible_exactly_when_pressing_it_finds_something() {
    for_each_round(|_, conversation, round, session| {
        let mut after = |critique: Critique| {
            let mut next = conversation.clone();
            next.say(Answer::Critique(critique));
            session.round(&next).remaining
        };
        let impossible = round.unit_critiques.iter().find(|button| !button.possible);
        let button = impossible.unwrap_or(&round.unit_critiques[conversation.steps.len()]);
        assert_eq!(after(Critique::unit(button.wish, round.favourite)) > 0, button.possible);
        if let Some(suggested) = round.compound_critiques.last() {
            assert!(after(suggested.clone()) >= CARDS);
        }
    });
}

#[test]
fn a_link_opened_cold_gives_the_round_that_was_on_screen() {
    for_each_round(|catalogue, conversation, round, _| {
        let link = postcard::to_stdvec(conversation).unwrap();
        let opened: Conversation = postcard::from_bytes(&link).unwrap();
        assert_eq!(&Session::new(catalogue.clone().into()).round(&opened), round);
    });
}

#[test]
fn tiny_catalogues_unknown_places_and_endless_talk_still_get_a_round() {
    let gone = DestinationId(999);
    let mut conversation = crate::in_month(1, 0);
    conversation.limits.home = Some(gone);
    conversation.say(Answer::Chose { place: gone, among: vec![gone, DestinationId(1)] });
    conversation.say(Answer::Like(gone));
    conversation.say(Answer::Critique(Critique { than: Some(gone), ..Critique::default() }));
    Feature::VARIANTS.iter().for_each(|&feature| conversation.apply(Edit::Forget(feature)));
    conversation.apply(Edit::RemoveStep(999));
    for places in [0, 1, 7] {
        let round = Session::new(generated::catalogue(places)).round(&conversation);
        assert_eq!((round.cards.len(), round.favourite), (CARDS.min(places as usize), None));
    }
    for &direction in Direction::VARIANTS.iter().cycle().take(MAX_STEPS + 10) {
        conversation.say(crate::critique(direction, Feature::Warmth, DestinationId(3)));
    }
    let round = Session::new(generated::catalogue(40)).round(&conversation);
    assert!(round.cards.len() == CARDS && round.candidates[0].weight == 1.0);
}
