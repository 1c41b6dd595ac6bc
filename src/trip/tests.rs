use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::{
    context::Month,
    destinations::{Answer, Critique, Direction, Feature, Limits, Wish},
    geo::Position,
    pack::{Country, Region},
    plan::{Freedom, KeptDay, KeptStop, LocalDate, LocalTime, OwnPlace, Place, Purpose},
};

const ROME: DestinationId = DestinationId(3169070);
const PARIS: DestinationId = DestinationId(2988507);

/// A link in format 1 of [`full_trip`]. Travellers hold such links: it must never need changing.
const FORMAT_1: &str = "#/place/3169070/overview?1.BwEFAQcBAklUAduztgEBBAEGAduztgEGAQUArrbBAQKutsEB27O2AQEFAQGutsEBAQIAAQgBAQUC27O2AQEFA9uztgEBBQSutsEBAQUFBAKutsEB27O2AQEKAAECAgCutsEBAgE3Ajk5AQE3GgEDAQIBAygB1h8FCgMBDgABCw8CAZCt_wOwnJgBAQEBMwEBNAECAAMxMzkBARMeAAEVVG9tICYgSmVycnkncywg5a-_5Y-4AeC8_wOgy5gBWgEBEx4AAQEBAQIBAQEBNQEAAAAAAAoAnJwYiQ";

/// Something in every field, and every kind of step.
fn full_trip() -> Trip {
    let sight = |id: &str| SightId(id.into());
    let mut conversation = Conversation::new(7, Month::new(5));
    conversation.limits = Limits {
        regions: vec![Region::SouthAmerica],
        countries: vec![Country::new("IT").unwrap()],
        home: Some(PARIS),
        flight_hours: Some(4),
        nights: Some(6),
        left_out: vec![PARIS],
    };
    let wish = |feature, direction| vec![Wish { feature, direction }];
    for answer in [
        Answer::Chose { place: ROME, among: vec![ROME, PARIS] },
        Answer::Critique(Critique {
            than: Some(ROME),
            wishes: wish(Feature::Cost, Direction::Less),
            accepting: wish(Feature::Nightlife, Direction::More),
        }),
        Answer::NotThis(PARIS),
        Answer::Loved(PARIS),
        Answer::Like(ROME),
        Answer::Indifferent(Feature::Art),
    ] {
        conversation.say(answer);
    }
    let stop =
        |place| KeptStop { place, pinned: true, booked: LocalTime::new(19, 30), unplaced: false };
    let dinner = OwnPlace {
        name: "Tom & Jerry's, 寿司".into(),
        position: Position::new(41.9, 12.5),
        minutes: 90,
    };
    let mut plan = PlanRequest::new(LocalDate::new(2027, 5, 10).unwrap(), 3);
    (plan.arrive, plan.depart) = (LocalTime::new(14, 0), LocalTime::new(11, 15));
    (plan.hotel, plan.step_free, plan.pace) = (Position::new(41.89, 12.47), true, Pace::Full);
    (plan.kept.removed, plan.kept.closed) = (vec![sight("3")], vec![sight("4")]);
    plan.kept.days = vec![KeptDay {
        stops: vec![stop(Place::Sight(sight("139"))), stop(Place::Own(dinner))],
        freedom: Freedom::Refit,
        hand_ordered: true,
        rainy: true,
        purpose: Some(Purpose::Rest),
        planned_for: Some(Purpose::Beach),
        closed: vec![sight("5")],
    }];
    let sojourn = Sojourn {
        seen: vec![sight("7"), sight("99")],
        liked: vec![(sight("7"), Kind::Village)],
        season: Some(Season::Winter),
        time: Some(TimeOfDay::Night),
        weather: Some(Weather::Wet),
        hidden_gems: 40,
        plan: Some(plan),
    };
    Trip {
        conversation,
        shortlist: vec![ROME, PARIS],
        nights: Some(10),
        pace: Pace::Relaxed,
        party: Some(Party::Family),
        sojourns: vec![
            (Subject::Destination(ROME), sojourn),
            (Subject::Pack, Sojourn { hidden_gems: 10, ..Sojourn::default() }),
        ],
    }
}

fn full_link() -> String {
    Link::hash(Route::overview(ROME), &full_trip())
}

#[test]
fn a_link_of_the_first_format_opens_whole() {
    let link = Link::parse(FORMAT_1);
    assert_eq!(
        link,
        Link { route: Some(Route::overview(ROME)), trip: Some(full_trip()), error: None }
    );
}

#[test]
fn every_screen_has_a_path_that_leads_back_to_it() {
    let subjects = [Subject::Destination(ROME), Subject::Pack];
    let guides = subjects
        .into_iter()
        .flat_map(|subject| Tab::VARIANTS.iter().map(move |&tab| Route::Guide(subject, tab)));
    for route in
        guides.chain([Route::Choose, Route::Compare, Route::Trips, Route::Settings, Route::About])
    {
        assert_eq!(Route::parse(&route.path()), Some(route));
    }
    assert_eq!(Link::parse("#/place/3169070").route, Some(Route::overview(ROME)));
    assert_eq!(Link::parse("#/place/rome").error, Some(LinkError::Damaged));
    assert_eq!(Link::parse(""), Link { route: None, trip: None, error: None });
}

#[test]
fn a_link_cut_anywhere_in_its_trip_is_damaged_but_keeps_its_screen() {
    let link = full_link();
    for end in link.find('?').unwrap() + 2..link.len() {
        let expected = Link {
            route: Some(Route::overview(ROME)),
            trip: None,
            error: Some(LinkError::Damaged),
        };
        assert_eq!(Link::parse(&link[..end]), expected);
    }
}

#[test]
fn what_a_message_adds_after_a_link_is_ignored() {
    for tail in [".", ")", "&utm_source=mail", "%20"] {
        assert_eq!(Link::parse(&(full_link() + tail)).trip, Some(full_trip()));
    }
}

#[test]
fn a_link_of_a_later_format_asks_for_an_update() {
    assert_eq!(Link::parse(&full_link().replace("?1.", "?2.")).error, Some(LinkError::Newer));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn an_altered_link_never_opens_another_trip(at in 0..1000usize, letter in any::<char>()) {
        let mut link = full_link();
        let at = at % link.len();
        link.replace_range(at..=at, letter.encode_utf8(&mut [0; 4]));
        prop_assert!(Link::parse(&link).trip.is_none_or(|trip| trip == full_trip()));
    }
}
