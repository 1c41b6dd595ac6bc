//! What each edit does, and what it leaves alone.

use fastrand::Rng;
use sojourn::{
    pack::{Guide, SightId},
    plan::{
        DayNote, DaySort, Edit, LocalTime, OwnPlace, Pace, Plan, PlanError, PlanNote, PlanRequest,
        Purpose, StopNote,
    },
};

use crate::town::*;

struct Trip {
    guide: Guide,
    request: PlanRequest,
    plan: Plan,
}

impl Trip {
    fn new(seed: u64) -> Self {
        let (guide, request) = (town(seed, 70), request(3));
        Self { plan: lay_out(&guide, &request), guide, request }
    }

    fn edit(&mut self, edit: Edit) {
        self.ask(self.request.edited(&self.guide, &self.plan, edit).unwrap());
    }

    /// By way of a link, as in the app.
    fn ask(&mut self, request: PlanRequest) {
        self.request = postcard::from_bytes(&postcard::to_stdvec(&request).unwrap()).unwrap();
        assert_eq!(self.request, request);
        self.plan = lay_out(&self.guide, &self.request);
        assert_possible(&self.plan);
    }

    fn sights(&self, day: usize) -> Vec<usize> {
        self.plan.days[day].stops.iter().filter_map(|stop| stop.sight).collect()
    }

    fn day_of(&self, sight: usize) -> Option<usize> {
        (0..self.plan.days.len()).find(|&day| self.sights(day).contains(&sight))
    }
}

fn id(sight: usize) -> SightId {
    SightId(sight.to_string())
}

fn own(name: &str, minutes: u16) -> OwnPlace {
    OwnPlace { name: name.into(), position: None, minutes }
}

#[test]
fn no_edit_changes_a_day_that_it_does_not_name_or_loses_a_pin() {
    for seed in 0..25 {
        let (mut trip, mut random) = (Trip::new(seed), Rng::with_seed(seed));
        for _ in 0..20 {
            let (day, mut to) = (random.usize(..3), None);
            let Some(stop) = random.choice(0..trip.plan.days[day].stops.len()) else { continue };
            let at = LocalTime::new(random.u8(7..36), 0);
            let edit = match random.u8(..11) {
                0 => Edit::Pin { day, stop },
                1 => Edit::MoveUp { day, stop },
                2 => Edit::MoveDown { day, stop },
                3 => Edit::MoveToDay { day, stop, to: *to.insert(random.usize(..3)) },
                4 => Edit::Book { day, stop, at },
                5 => Edit::AddOwn { place: own("Ours", random.u16(1..200)), day, at },
                6 => Edit::AddSight { sight: id(trip.plan.left_out[0]), day: Some(day), at },
                7 => Edit::Rainy { day, rainy: random.bool() },
                8 => Edit::Purpose { day, purpose: random.bool().then_some(Purpose::Rest) },
                9 => Edit::Replan { day: Some(day) },
                _ if trip.plan.days[day].stops[stop].pinned => continue,
                _ => Edit::Remove { day, stop },
            };
            let before = trip.plan.clone();
            trip.edit(edit.clone());
            for other in (0..3).filter(|&other| other != day && Some(other) != to) {
                assert_eq!(trip.plan.days[other].stops, before.days[other].stops, "{edit:?}");
            }
            for pin in stops(&before).filter(|stop| stop.pinned) {
                assert!(stops(&trip.plan).any(|stop| stop.pinned && stop.place == pin.place));
            }
        }
    }
}

#[test]
fn a_removed_sight_leaves_a_gap_and_stays_out_until_it_is_restored() {
    let mut trip = Trip::new(1);
    let day = trip.day_of(0).unwrap();
    let mut rest = trip.sights(day);
    let stop = rest.iter().position(|&sight| sight == 0).unwrap();
    rest.remove(stop);
    trip.edit(Edit::Remove { day, stop });
    assert_eq!(trip.sights(day), rest);
    trip.edit(Edit::Replan { day: None });
    assert_eq!(trip.day_of(0), None);
    trip.edit(Edit::Restore { sight: id(0) });
    trip.edit(Edit::Replan { day: None });
    assert!(trip.day_of(0).is_some());
}

#[test]
fn a_hand_made_order_and_a_pin_outlast_a_change_of_pace() {
    let mut trip = Trip::new(2);
    let mut order = trip.sights(0);
    order.swap(1, 2);
    trip.edit(Edit::MoveDown { day: 0, stop: 1 });
    assert_eq!(trip.sights(0), order);
    trip.edit(Edit::AddSight { sight: id(68), day: Some(1), at: None });

    trip.ask(PlanRequest { pace: Pace::Full, ..trip.request.clone() }.replanned());
    let mut kept = trip.sights(0);
    kept.retain(|sight| order.contains(sight));
    assert_eq!((kept, trip.day_of(68)), (order, Some(1)));

    let stop = trip.sights(1).iter().position(|&sight| sight == 68).unwrap();
    trip.edit(Edit::BestOrder { day: 0 });
    assert!(!trip.plan.days[0].hand_ordered);
    trip.edit(Edit::Unpin { day: 1, stop });
    assert!(stops(&trip.plan).all(|stop| !stop.pinned));
}

#[test]
fn a_booking_keeps_its_time_and_says_what_made_way_for_it() {
    let mut trip = Trip::new(3);
    let before = trip.sights(0);
    for (name, at, minutes) in
        [("Tour", "14:00", 180), ("Dinner", "20:30", 120), ("Run", "06:30", 40)]
    {
        trip.edit(Edit::AddOwn { place: own(name, minutes), day: 0, at: Some(time(at)) });
        let stop = trip.plan.days[0].stops.iter().find(|stop| stop.name == name).unwrap();
        assert_eq!((stop.arrive, stop.leg, &stop.notes[..]), (time(at), None, &[][..]));
        if name == "Tour" {
            let gone = before.iter().filter(|&&sight| trip.day_of(sight).is_none());
            let notes: Vec<_> = gone.map(|&sight| DayNote::MadeWay { sight }).collect();
            assert!(!notes.is_empty());
            assert_eq!(trip.plan.days[0].notes, notes);
        }
    }
}

#[test]
fn an_early_booking_does_not_drag_the_sights_to_dawn() {
    let mut trip = Trip::new(3);
    trip.edit(Edit::AddOwn { place: own("Run", 30), day: 0, at: Some(time("05:30")) });
    assert!(trip.plan.days[0].stops[1].arrive >= time("09:00"));
}

#[test]
fn a_table_booked_for_midday_is_the_lunch() {
    let mut trip = Trip::new(3);
    assert!(trip.plan.days[0].lunch.is_some());
    trip.edit(Edit::AddOwn { place: own("Trattoria", 60), day: 0, at: Some(time("12:30")) });
    assert_eq!(trip.plan.days[0].lunch, None);
}

#[test]
fn what_cannot_fit_stays_with_a_note() {
    let mut trip = Trip::new(4);
    trip.edit(Edit::AddOwn { place: own("First", 120), day: 0, at: Some(time("10:00")) });
    trip.edit(Edit::AddOwn { place: own("Second", 120), day: 0, at: Some(time("10:30")) });
    editorial(&mut trip.guide.sights[60]).hours = vec![all_year([false; 7], 9, 17)];
    trip.edit(Edit::AddSight { sight: id(60), day: Some(1), at: None });
    let noted =
        |name: &str, note| stops(&trip.plan).any(|s| s.name == name && s.notes.contains(&note));
    assert!(noted("Second", StopNote::LateForBooking) && noted("Sight 60", StopNote::Closed));

    trip.ask(
        PlanRequest { days: 1, depart: Some(time("11:00")), ..trip.request.clone() }.replanned(),
    );
    assert_eq!(trip.plan.days[0].notes, [DayNote::MissesDeparture]);
    assert_eq!(trip.plan.notes, [PlanNote::PinnedAfterLastDay { stops: 1 }]);
}

#[test]
fn a_sight_closed_on_one_day_can_come_back_on_another() {
    let mut trip = Trip::new(5);
    let day = trip.day_of(0).unwrap();
    trip.edit(Edit::Close { sight: id(0), day: Some(day) });
    assert_eq!((trip.day_of(0), trip.plan.left_out.contains(&0)), (None, true));
    trip.edit(Edit::AddSight { sight: id(0), day: None, at: None });
    assert!(trip.day_of(0).is_some_and(|other| other != day));
    trip.edit(Edit::Close { sight: id(0), day: None });
    trip.edit(Edit::Replan { day: None });
    assert_eq!(trip.day_of(0), None);
}

#[test]
fn rain_moves_a_day_indoors_and_rest_empties_it() {
    let mut trip = Trip::new(6);
    let indoors =
        |trip: &Trip| trip.sights(1).iter().filter(|&&at| trip.guide.sights[at].indoor).count();
    let dry = indoors(&trip);
    trip.edit(Edit::Rainy { day: 1, rainy: true });
    assert!(indoors(&trip) > dry);
    trip.edit(Edit::Purpose { day: 1, purpose: Some(Purpose::Rest) });
    assert_eq!((trip.plan.days[1].sort, trip.sights(1)), (DaySort::Rest, vec![]));
}

#[test]
fn a_day_trip_that_is_added_takes_a_day_of_its_own() {
    let mut trip = Trip::new(7);
    trip.edit(Edit::AddSight { sight: id(59), day: None, at: None });
    let day = trip.day_of(59).unwrap();
    assert!(trip.sights(day).iter().all(|&sight| trip.guide.sights[sight].day_trip));
}

#[test]
fn a_shared_plan_outlives_a_rebuild_that_reorders_merges_and_drops_sights() {
    let mut trip = Trip::new(8);
    let shared = trip.request.settled(&trip.plan);
    let (before, first_day) = (trip.plan.clone(), trip.sights(0));
    let sights = &mut trip.guide.sights;
    sights[first_day[1]].parts.push(id(first_day[1]));
    sights[first_day[1]].id = SightId("merged".into());
    sights.remove(first_day[0]);
    sights.reverse();
    sights.iter_mut().for_each(|sight| sight.fame = sight.fame.map(|fame| 100 - fame));

    trip.ask(shared);
    assert_eq!(names(&trip.plan.days[0]), names(&before.days[0])[1..]);
    assert!((1..3).all(|day| names(&trip.plan.days[day]) == names(&before.days[day])));
    assert_eq!(trip.plan.notes, [PlanNote::UnknownSight { id: id(first_day[0]) }]);
}

#[test]
fn an_edit_to_nothing_is_refused() {
    let trip = Trip::new(9);
    for (edit, error) in [
        (Edit::Pin { day: 3, stop: 0 }, PlanError::NoSuchDay),
        (Edit::MoveDown { day: 0, stop: usize::MAX }, PlanError::NoSuchStop),
        (Edit::MoveToDay { day: 0, stop: 0, to: 9 }, PlanError::NoSuchDay),
        (Edit::Restore { sight: id(700) }, PlanError::NoSuchSight),
        (Edit::AddOwn { place: own(" ", 30), day: 0, at: None }, PlanError::Name),
        (Edit::AddOwn { place: own("Nap", 0), day: 0, at: None }, PlanError::Length),
    ] {
        assert_eq!(trip.request.edited(&trip.guide, &trip.plan, edit), Err(error));
    }
}
