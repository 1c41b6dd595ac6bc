//! What holds of every plan that the traveller has not edited.

use fastrand::Rng;
use sojourn::{
    pack::{Kind, Sight},
    plan::{
        self, DayNote, DaySort, LocalDate, LocalTime, MAX_DAYS, Mode, Pace, PlanError, PlanNote,
        PlanRequest, StopNote, sun::Daylight,
    },
    taste::Taste,
};
use strum::VariantArray;

use crate::town::*;

#[test]
fn any_trip_keeps_to_its_times_the_daylight_and_the_published_hours() {
    for seed in 0..120 {
        let mut random = Rng::with_seed(seed);
        let mut guide = town(seed, random.usize(0..80));
        for sight in guide.sights.iter_mut().step_by(3) {
            let weekdays = std::array::from_fn(|_| random.u8(..4) > 0);
            editorial(sight).hours = vec![all_year(weekdays, 15, 19), all_year(weekdays, 10, 12)];
        }
        let start = LocalDate::new(2027, random.i8(1..=12), random.i8(1..=28)).unwrap();
        let request = PlanRequest {
            arrive: LocalTime::new(random.u8(6..30), random.u8(..60)),
            depart: LocalTime::new(random.u8(6..30), random.u8(..60)),
            pace: *random.choice(Pace::VARIANTS).unwrap(),
            hotel: random.bool().then(|| at(45.02, 8.97)),
            ..PlanRequest::new(start, random.u8(2..6))
        };
        let plan = lay_out(&guide, &request);
        assert_possible(&plan);
        assert_eq!(plan.days.len(), usize::from(request.days));

        if let (Some(arrive), Some(first)) = (request.arrive, plan.days[0].stops.first()) {
            assert!(
                first.arrive.minutes() >= arrive.minutes() + i32::from(first.leg.unwrap().minutes)
            );
        }
        let last_day = plan.days.last().unwrap();
        if let (Some(depart), Some(last)) = (request.depart, last_day.stops.last()) {
            assert!(
                last.leave.minutes() + i32::from(last_day.back.unwrap().minutes)
                    <= depart.minutes()
            );
        }
        for day in &plan.days {
            let mut from_summit = false;
            for stop in &day.stops {
                let sight = &guide.sights[stop.sight.unwrap()];
                assert_eq!(sight.day_trip, guide.sights[day.stops[0].sight.unwrap()].day_trip);
                assert!(sight.indoor || stop.leave <= day.daylight.sunset().unwrap());
                let (leg, summit) = (stop.leg.unwrap(), sight.kind == Kind::Mountain);
                assert!(
                    leg.mode == Mode::Transport || !(summit || from_summit || leg.metres > 2000)
                );
                from_summit = summit;

                let hours = sight.editorial.as_ref().map_or(&[][..], |editorial| &editorial.hours);
                let mut today = hours.iter().filter(|line| line.applies_on(day.date.civil()));
                let (from, to) = (stop.arrive.minutes(), stop.leave.minutes());
                assert!(
                    hours.is_empty()
                        || today.any(|l| from >= l.opens.into() && to <= l.closes.into())
                );
            }
            let over_lunch = day.stops.first().is_some_and(|stop| stop.arrive < time("12:00"))
                && day.stops.last().is_some_and(|stop| stop.leave > time("14:00"));
            assert!(
                !over_lunch || day.lunch.is_some_and(|lunch| lunch.start <= time("15:00")),
                "{day:#?}"
            );
        }
    }
}

#[test]
fn a_fuller_pace_sees_more() {
    let guide = town(1, 150);
    let count = |pace| stops(&lay_out(&guide, &PlanRequest { pace, ..request(3) })).count();
    assert!(count(Pace::Relaxed) < count(Pace::Steady) && count(Pace::Steady) < count(Pace::Full));
}

#[test]
fn a_boards_must_see_is_in_however_little_known() {
    let mut guide = town(2, 100);
    editorial(&mut guide.sights[97]).must_see = true;
    guide.sights[97].kind = Kind::Church;
    assert!(stops(&lay_out(&guide, &request(1))).any(|stop| stop.sight == Some(97)));
}

#[test]
fn a_step_free_plan_avoids_known_steps_and_says_what_is_unknown() {
    let mut guide = town(3, 40);
    guide.sights.iter_mut().step_by(2).for_each(|sight| editorial(sight).step_free = Some(false));
    let plan = lay_out(&guide, &PlanRequest { step_free: true, ..request(2) });
    assert!(stops(&plan).all(|stop| stop.sight.unwrap() % 2 == 1));
    assert_eq!(plan.notes, [PlanNote::StepFreeUnknown { stops: stops(&plan).count() }]);
}

#[test]
fn sights_already_seen_are_not_proposed() {
    let guide = town(4, 40);
    let seen: Vec<_> = guide.sights[..10].iter().map(|sight| sight.id.clone()).collect();
    let plan = plan::plan(&guide, &request(2), &Taste::default(), &seen).unwrap();
    assert_eq!(
        stops(&plan).filter_map(|stop| stop.sight).min().map(|first| first >= 10),
        Some(true)
    );
}

#[test]
fn a_museum_avoids_monday_or_else_gets_a_word() {
    let mut guide = town(5, 1);
    guide.sights[0] = Sight { kind: Kind::Museum, indoor: true, ..guide.sights[0].clone() };
    let from_monday = |days| lay_out(&guide, &PlanRequest::new(date("2027-05-10"), days));
    assert_eq!(names(&from_monday(2).days[1]), ["Sight 0"]);
    assert_eq!(from_monday(1).days[0].stops[0].notes, [StopNote::MondayMuseum]);
}

#[test]
fn an_empty_day_says_why() {
    let late = PlanRequest { arrive: Some(time("22:00")), ..request(5) };
    let plan = lay_out(&town(6, 3), &late);
    assert_eq!(plan.days[0].notes, [DayNote::TooShort]);
    assert_eq!(
        (plan.days[4].sort, &plan.days[4].notes[..]),
        (DaySort::Rest, &[DayNote::NothingLeft][..])
    );
}

#[test]
fn a_polar_night_leaves_only_the_midday_twilight_outdoors() {
    let mut guide = town(7, 30);
    guide.centre = at(69.65, 18.96);
    for sight in &mut guide.sights {
        sight.position = at(sight.position.lat() + 24.65, sight.position.lon() + 9.96);
    }
    let plan = lay_out(&guide, &PlanRequest::new(date("2027-12-21"), 2));
    assert_eq!(plan.days[0].daylight, Daylight::PolarNight);
    let outdoors = stops(&plan).filter(|stop| !guide.sights[stop.sight.unwrap()].indoor);
    assert!(outdoors.map(|stop| stop.leave).max().unwrap() <= time("14:00"));
}

#[test]
fn odd_sights_and_a_hotel_across_the_world_still_give_a_plan() {
    let mut guide = town(8, 30);
    (guide.sights[0].minutes, guide.sights[1].minutes) = (0, u16::MAX);
    guide.sights[2].position = at(-90.0, 180.0);
    assert_possible(&lay_out(&guide, &request(MAX_DAYS)));
    let plan = lay_out(&guide, &PlanRequest { hotel: Some(at(9.0, 45.0)), ..request(2) });
    assert!(matches!(plan.notes[..], [PlanNote::HotelFarAway { .. }]));
}

#[test]
fn impossible_trips_are_refused() {
    let refusal = |request| plan::plan(&town(0, 5), &request, &Taste::default(), &[]).unwrap_err();
    assert_eq!(refusal(request(0)), PlanError::Days);
    assert_eq!(refusal(request(MAX_DAYS + 1)), PlanError::Days);
    let backwards =
        PlanRequest { arrive: Some(time("15:00")), depart: Some(time("10:00")), ..request(1) };
    assert_eq!(refusal(backwards), PlanError::DepartsBeforeArriving);
}
