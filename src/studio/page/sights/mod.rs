//! The fourth step: the sights, on a map and in a list, and an editor for each.

mod editor;
mod editorial;
mod hours;
mod list;
mod placing;
mod subject;

use leptos::prelude::*;

use self::placing::Placing;
use super::{
    parts::{draft_trouble, street_map},
    state::{Editing, Studio},
};
use crate::{
    app::{
        browser::focus,
        components::{
            Control, afresh, element, live,
            map::{Pin, Scene, Tap},
            memo,
        },
    },
    pack::{Sight, SightId},
    studio::protocol::Found,
    t,
};

/// More pins would make the map stutter. The list's search reaches every sight.
const MOST_PINS: usize = 300;
/// The catalogue's sights that are drawn to find one's way by, while there are few others.
const LANDMARKS: usize = 30;

#[derive(Clone, Copy)]
struct Desk {
    studio: Studio,
    placing: Placing,
    search: RwSignal<String>,
    /// How many sights the list shows.
    shown: RwSignal<usize>,
    /// The sight that was last edited, where the focus returns.
    opened: RwSignal<Option<SightId>>,
}

pub fn screen(studio: Studio) -> AnyView {
    let desk = Desk {
        studio,
        placing: Placing::new(),
        search: RwSignal::new(String::new()),
        shown: RwSignal::new(list::PAGE),
        opened: RwSignal::new(None),
    };
    let tapped = move |tap| match tap {
        Tap::Ground(at) => desk.placing.take(at),
        Tap::Pin(id) => untrack(|| desk.tap_pin(&id)),
    };
    let map =
        street_map(studio, move || studio.found(|f| desk.scene(f)).unwrap_or_default(), tapped);
    let has_draft = memo(move || studio.found(|_| ()).is_some());
    let panel = live(move || {
        let (editing, has_draft) = (studio.editing.get(), has_draft.get());
        afresh(untrack(|| match editing {
            Editing::Sight(id) if has_draft => editor::view(desk, id),
            Editing::Unplaced(id) if has_draft => placing::unplaced(desk, id),
            Editing::New(name) => placing::new_sight(desk, name),
            _ => list::view(desk),
        }))
    });
    let beside = element("div", "beside", vec![map]);
    (draft_trouble(studio), element("div", "desk", vec![panel, beside])).into_any()
}

impl Desk {
    fn show(self, editing: Editing) {
        self.placing.stop();
        if let Editing::Sight(id) = &editing {
            self.opened.set(Some(id.clone()));
        }
        self.studio.editing.set(editing);
        // The second takes over where the list has that row.
        focus::move_to("panel");
        focus::move_to("opened");
    }

    fn back(self) -> AnyView {
        let button = Control::new("plain", t!("studio.sights.back")).icon("arrow-left");
        element("div", "row", vec![button.on_press(move || self.show(Editing::List))])
    }

    fn tap_pin(self, id: &str) {
        if self.placing.is_waiting() {
            let pins = self.studio.found(|found| self.scene(found).pins).unwrap_or_default();
            pins.iter().filter(|pin| pin.id == id).for_each(|pin| self.placing.take(pin.at));
        } else if self.studio.found(|f| f.sights.iter().any(|s| s.id.0 == id)) == Some(true) {
            self.show(Editing::Sight(SightId(id.into())));
        }
    }

    fn scene(self, found: &Found) -> Scene {
        let editing = self.studio.editing.get();
        let is_open = |sight: &Sight| matches!(&editing, Editing::Sight(id) if *id == sight.id);
        let landmarks = found.nearby.iter().take(LANDMARKS.saturating_sub(found.sights.len()));
        let landmarks = landmarks.map(|(name, at)| Pin {
            look: "landmark",
            ..Pin::dot(format!("landmark {name}"), *at, name.clone())
        });
        let sights = found.sights.iter().enumerate();
        let sights = sights.filter(|(at, sight)| *at < MOST_PINS || is_open(sight));
        let sights = sights.map(|(_, sight)| {
            let pin = Pin::dot(sight.id.0.clone(), sight.position, sight.name.clone());
            if is_open(sight) {
                pin.labelled("●".into(), "open")
            } else {
                let framed = !matches!(editing, Editing::Sight(_)) && !sight.day_trip;
                Pin { size: 14, framed, ..pin }
            }
        });
        let mut pins: Vec<Pin> = landmarks.chain(sights).collect();
        if let Some(at) = self.placing.pending.get() {
            let pin = Pin::dot(String::new(), at, t!("studio.sights.new"));
            pins.push(Pin { framed: false, ..pin.labelled("+".into(), "open") });
        }
        Scene { pins, ..Scene::default() }
    }
}
