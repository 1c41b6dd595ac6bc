//! A map, drawn by `public/js/map.js`, which loads when the first one is shown.

use leptos::{html::Div, prelude::*, task::spawn_local};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::{effect, live, note, when};
use crate::{app::browser::call_lazily, geo::Position, t};

const MODULE: &str = "js/map.js";

#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Scene {
    pub pins: Vec<Pin>,
    pub lines: Vec<Line>,
    pub land: Vec<Vec<Position>>,
    pub streets: bool,
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Pin {
    pub id: String,
    pub at: Position,
    pub title: String,
    /// A number or letter on the pin. Without one it is a dot.
    pub label: Option<String>,
    /// A class of `style/map.css`.
    pub look: &'static str,
    /// In CSS pixels.
    pub size: u8,
    /// The map opens on these, or on all pins where there are none.
    pub framed: bool,
}

impl Pin {
    pub fn dot(id: String, at: Position, title: String) -> Self {
        Self { id, at, title, label: None, look: "dot", size: 10, framed: false }
    }

    pub fn labelled(self, label: String, look: &'static str) -> Self {
        Self { label: Some(label), look, size: 26, framed: true, ..self }
    }
}

#[derive(Clone, PartialEq, Serialize)]
pub struct Line {
    pub points: Vec<Position>,
    pub look: &'static str,
}

/// What was tapped.
pub enum Tap {
    Pin(String),
    Ground(Position),
}

#[wasm_bindgen]
extern "C" {
    type SceneMap;

    #[wasm_bindgen(method)]
    fn show(this: &SceneMap, scene: JsValue);

    #[wasm_bindgen(method)]
    fn remove(this: &SceneMap);
}

/// Owns the map and the callbacks that it holds.
struct Mounted {
    map: SceneMap,
    _on_pin: Closure<dyn Fn(String)>,
    _on_ground: Closure<dyn Fn(f64, f64)>,
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.map.remove();
    }
}

/// Loads the maps' code, so that the first one need not wait for it.
pub fn prepare() {
    spawn_local(async { _ = call_lazily(MODULE, "prepare", &[]).await });
}

/// The map follows the signals that `scene` reads. A list beside it must give the same places.
pub fn map(label: String, scene: Box<dyn Fn() -> Scene>, tapped: Callback<Tap>) -> AnyView {
    let node = NodeRef::<Div>::new();
    let mounted = RwSignal::new_local(None::<Mounted>);
    let broken = RwSignal::new(false);
    node.on_load(move |element| {
        spawn_local(async move {
            let on_pin = Closure::<dyn Fn(String)>::new(move |id| tapped.run(Tap::Pin(id)));
            let on_ground = Closure::<dyn Fn(f64, f64)>::new(move |lat, lon| {
                Position::new(lat, lon).into_iter().for_each(|at| tapped.run(Tap::Ground(at)));
            });
            let values = [element.into(), on_pin.as_ref().clone(), on_ground.as_ref().clone()];
            match call_lazily(MODULE, "SceneMap", &values).await {
                Ok(map) => {
                    let map = map.unchecked_into();
                    mounted.try_set(Some(Mounted { map, _on_pin: on_pin, _on_ground: on_ground }));
                }
                Err(_) => _ = broken.try_set(true),
            }
        });
    });
    let mut drawn = None;
    effect(move || {
        let Some(Mounted { map, .. }) = &*mounted.read() else { return };
        let scene = Some(scene());
        if scene != drawn {
            map.show(serde_wasm_bindgen::to_value(&scene).unwrap_or_default());
            drawn = scene;
        }
    });
    view! {
        <div class="map" role="group" aria-label=label node_ref=node></div>
        {live(move || when(broken.get(), || note("warning", t!("map.failed"))))}
    }
    .into_any()
}
