//! The dates, times, pace and hotel that a plan starts from.

use leptos::prelude::*;
use strum::VariantArray;

use super::{Picking, Planner, map::position_picker};
use crate::{
    app::{
        browser::{self, text::name},
        components::{Input, element, fold, nothing, section, select, switch, when},
        guide::Visit,
        state::App,
    },
    pack::Guide,
    plan::{LocalDate, LocalTime, MAX_DAYS, Pace, PlanRequest},
    stay, t,
};

/// The advised stay, from tomorrow or from the first of the trip's month.
pub fn first_request(Visit { app, .. }: Visit, guide: &Guide) -> Option<PlanRequest> {
    let tomorrow = browser::today()?.plus_days(1);
    let start = match app.month().filter(|&month| month != tomorrow.month()) {
        None => tomorrow,
        Some(month) => {
            let year = tomorrow.civil().year() + i16::from(month < tomorrow.month());
            LocalDate::new(year, month.number().cast_signed(), 1)?
        }
    };
    let nights = stay::advise(guide, &app.stay_request(), &app.taste()).nights;
    Some(PlanRequest {
        pace: app.stay_request().pace,
        ..PlanRequest::new(start, nights.clamp(1, MAX_DAYS))
    })
}

pub fn pace_picker(app: App, pace: Pace, chosen: Box<dyn Fn(Pace)>) -> AnyView {
    let options = Pace::VARIANTS.iter().map(|&pace| name("pace", pace)).collect();
    let current = Pace::VARIANTS.iter().position(|&listed| listed == pace).unwrap_or(0);
    select(t!("pace.label"), options, current, move |index| {
        app.adjust(&|trip| trip.pace = Pace::VARIANTS[index]);
        chosen(Pace::VARIANTS[index]);
    })
}

pub fn form(planner: Planner) -> AnyView {
    let basics = planner.live_by(
        move || planner.request().map(|it| (it.start, it.days, it.pace, it.step_free)),
        move |guide, _| basics(planner, guide),
    );
    let picking = move || planner.panels.read().picking;
    let more = planner.live_by(
        move || planner.request().map(|it| (it.arrive, it.depart, it.hotel, picking())),
        move |guide, _| arrival_and_hotel(planner, guide),
    );
    section("setup", t!("plan.title"), vec![basics, more])
}

fn basics(planner: Planner, guide: &Guide) -> AnyView {
    let Some(request) = planner.request() else { return nothing() };
    let start =
        Input::new("date", t!("plan.start"), request.start.to_string()).on_input(move |text| {
            if let Some(start) = LocalDate::parse(&text) {
                planner.reshape(&|request| request.start = start);
            }
        });
    let lengths = (1..=MAX_DAYS).map(|days| t!("days", n = days)).collect();
    let days = select(t!("plan.days"), lengths, usize::from(request.days) - 1, move |index| {
        planner.reshape(&|request| request.days = index as u8 + 1);
    });
    let set_pace = move |pace| planner.reshape(&|request| request.pace = pace);
    let pace = pace_picker(planner.visit.app, request.pace, Box::new(set_pace));

    let knows_access = |sight: &crate::pack::Sight| {
        sight.editorial.as_ref().is_some_and(|own| own.step_free.is_some())
    };
    let set_step_free = move |on| planner.reshape(&|request| request.step_free = on);
    let step_free = when(guide.sights.iter().any(knows_access), || {
        switch(t!("plan.step_free"), request.step_free, set_step_free)
    });
    vec![element("div", "fields", vec![start, days, pace]), step_free].into_any()
}

fn arrival_and_hotel(planner: Planner, guide: &Guide) -> AnyView {
    let Some(request) = planner.request() else { return nothing() };
    let times = vec![
        time_input(
            t!("plan.arrive"),
            request.arrive,
            Box::new(move |time| planner.reshape(&|request| request.arrive = time)),
        ),
        time_input(
            t!("plan.depart"),
            request.depart,
            Box::new(move |time| planner.reshape(&|request| request.depart = time)),
        ),
    ];
    let more = vec![
        element("div", "fields", times),
        position_picker(planner, guide, Picking::Hotel, request.hotel),
    ];
    fold(t!("plan.more"), more)
}

/// An empty field is no time.
pub fn time_input(
    label: String,
    time: Option<LocalTime>,
    set: Box<dyn Fn(Option<LocalTime>)>,
) -> AnyView {
    let value = time.map(|time| time.to_string()).unwrap_or_default();
    Input::new("time", label, value).on_input(move |text| set(LocalTime::parse(&text)))
}
