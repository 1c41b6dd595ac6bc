//! "What next?", for someone standing in the place.

use std::time::Duration;

use leptos::{prelude::*, task::spawn_local};

use super::{
    Visit,
    sights::{self, Unfolded},
    street_map,
};
use crate::{
    app::{
        browser::{self, text::name, transfer},
        components::{
            self, Control, element,
            map::{Pin, Scene, Tap},
            select, text,
        },
    },
    context::Context,
    geo::Position,
    pack::{Guide, SightId},
    plan::{LocalDate, LocalTime, local_time},
    sights::{Goal, Ranker, Request},
    t,
};

const SUGGESTIONS: usize = 5;
/// Beyond this the device is somewhere else, and its position would only mislead.
const NEAR_KILOMETRES: f64 = 100.0;
/// The most other sights on the map. More slow it down and hide each other.
const MOST_DOTS: usize = 120;

#[derive(Clone, Copy)]
struct Moment {
    visit: Visit,
    minute_passed: Trigger,
    /// An hour that the traveller chose in place of the present one.
    hour: RwSignal<Option<u8>>,
    /// Where the device was, with the last sight seen by then: a later one takes over. It never
    /// goes in the link.
    device: RwSignal<Option<(Position, Option<SightId>)>>,
    unfolded: RwSignal<Unfolded>,
}

pub fn tab(visit: Visit) -> AnyView {
    let unfolded = RwSignal::new(Unfolded { count: SUGGESTIONS, sight: None });
    let moment = Moment {
        visit,
        minute_passed: Trigger::new(),
        hour: RwSignal::new(None),
        device: RwSignal::new(None),
        unfolded,
    };
    if let Ok(clock) =
        set_interval_with_handle(move || moment.minute_passed.notify(), Duration::from_secs(60))
    {
        on_cleanup(move || clock.clear());
    }
    let tapped = move |tap| {
        if let Tap::Pin(id) = tap {
            moment.stand_at(&SightId(id));
        }
    };
    let map = street_map(visit, Box::new(move |guide| moment.scene(guide)), Callback::new(tapped));
    let list = visit
        .live(move |visit, guide| sights::list(visit, guide, &moment.request(guide), unfolded));
    let parts = vec![
        components::section(
            "moment",
            t!("now.title"),
            vec![visit.live(move |_, guide| moment.controls(guide))],
        ),
        components::section("next", t!("now.next"), vec![list, visit.live(sights::seen)]),
        element("div", "plan-map", vec![text("p", "muted", t!("now.tap_map")), map]),
    ];
    element("div", "now", parts)
}

impl Moment {
    fn clock(self, guide: &Guide) -> Option<(LocalDate, LocalTime)> {
        self.minute_passed.track();
        local_time(&guide.zone, browser::now())
    }

    fn device_position(self) -> Option<Position> {
        let (position, last_seen) = self.device.get()?;
        (self.visit.sojourn().seen.last() == last_seen.as_ref()).then_some(position)
    }

    fn request(self, guide: &Guide) -> Request {
        let clock = self.clock(guide);
        let context = Context {
            month: clock.map(|(date, _)| date.month()),
            hour: self.hour.get().or(clock.map(|(_, time)| time.hour())),
            weather: self.visit.sojourn().weather,
            ..Context::default()
        };
        Request {
            goal: Goal::Next,
            position: self.device_position(),
            ..sights::request(self.visit, guide, context)
        }
    }

    fn stand_at(self, id: &SightId) {
        let Some(guide) = self.visit.guide() else { return };
        let Some(index) = guide.index_of(id) else { return };
        self.device.set(None);
        self.visit.arrive_at(id);
        self.visit.app.toast(t!("now.standing_at", name = &guide.sights[index].name));
    }

    async fn locate(self) {
        let (found, app) = (transfer::locate().await, self.visit.app);
        let Some((position, guide)) = found.zip(untrack(|| self.visit.guide())) else {
            return app.toast(t!("now.no_position"));
        };
        let places = guide.sights.iter().map(|sight| sight.position).chain([guide.centre]);
        if places.clone().all(|place| place.kilometres_to(position) > NEAR_KILOMETRES) {
            return app.toast(t!("now.far_away", name = &guide.name));
        }
        self.device.try_set(Some((position, untrack(|| self.visit.sojourn().seen.pop()))));
        app.announce(t!("sights.reranked"));
    }

    fn controls(self, guide: &Guide) -> AnyView {
        let clock = self.clock(guide).map(|(date, time)| {
            let season = name("season", date.month().season(guide.centre.is_southern()));
            text(
                "p",
                "clock",
                t!("now.clock", time = time.minutes(), name = &guide.name, season = season),
            )
        });
        let hours = (0..24).map(|hour| browser::text::formatted("time", hour * 60));
        let hours = std::iter::once(t!("now.now")).chain(hours).collect();
        let hour = select(
            t!("now.hour"),
            hours,
            self.hour.get().map_or(0, |hour| usize::from(hour) + 1),
            move |index| {
                self.hour.set(index.checked_sub(1).map(|hour| hour as u8));
            },
        );
        let locate = Control::new("button", t!("now.locate"))
            .icon("locate")
            .pressed(self.device_position().is_some());
        let parts = vec![
            element(
                "div",
                "row ends",
                vec![self.place_picker(guide), locate.on_press(move || spawn_local(self.locate()))],
            ),
            sights::weather_choice(self.visit),
            element("div", "fields", vec![hour, sights::gems_slider(self.visit)]),
        ];
        element("div", "stack", clock.into_iter().chain(parts).collect())
    }

    fn place_picker(self, guide: &Guide) -> AnyView {
        let sights = &guide.sights;
        let sorted = crate::order::indices_by(sights.len(), &|a, b| {
            browser::text::compare(&sights[a].name, &sights[b].name)
        });
        let ids: Vec<SightId> = sorted.iter().map(|&at| sights[at].id.clone()).collect();
        let located = self.device_position().is_some();
        let last = self.visit.sojourn().seen.pop().filter(|_| !located);
        let chosen = ids.iter().position(|id| Some(id) == last.as_ref()).map_or(0, |at| at + 1);
        let unnamed = t!(if located { "now.device" } else { "now.choose" });
        let options =
            std::iter::once(unnamed).chain(sorted.iter().map(|&at| sights[at].name.clone()));
        select(t!("now.where"), options.collect(), chosen, move |index| {
            index.checked_sub(1).into_iter().for_each(|at| self.stand_at(&ids[at]));
        })
    }

    fn scene(self, guide: &Guide) -> Scene {
        let request = Request { k: MOST_DOTS, ..self.request(guide) };
        let listed = self.unfolded.get().count;
        let pin = |(number, at): (usize, usize)| {
            let sight = &guide.sights[at];
            let dot = Pin::dot(sight.id.to_string(), sight.position, sight.name.clone());
            if number <= listed { dot.labelled(number.to_string(), "day-1") } else { dot }
        };
        let ranked = Ranker::new(guide).rank(&request);
        let mut pins: Vec<Pin> =
            (1..).zip(ranked.iter().map(|suggestion| suggestion.sight)).map(pin).collect();
        let here = request.position.or(request.history.last().map(|&at| guide.sights[at].position));
        pins.extend(
            here.map(|at| Pin::dot(String::new(), at, t!("now.you")).labelled("●".into(), "here")),
        );
        Scene { pins, ..Scene::default() }
    }
}
